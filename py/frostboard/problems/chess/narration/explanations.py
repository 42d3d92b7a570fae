"""What a move did, in words."""

from collections.abc import Sequence

from frostboard.core.messages import Text

from ..engine.history import Outcome, OutcomeKind, Ray
from ..engine.moves import Cell

DIRECTION_WORDS = {
    "U": Text("up", "向上"),
    "D": Text("down", "向下"),
    "L": Text("left", "向左"),
    "R": Text("right", "向右"),
}
_OPEN = Text(
    "The statement does not cover this, so other programs may treat it differently.",
    "题面没有规定这种情况，其他程序的处理可能不同。",
)


def name_cell(cell: Cell) -> str:
    return f"({cell[0]}, {cell[1]})"


def explain_outcome(outcome: Outcome) -> tuple[Text, Text]:
    """A title, and a sentence or two."""
    move, colour = outcome.move, outcome.colour
    here = name_cell((move.x, move.y))
    match outcome.result:
        case OutcomeKind.OFF_BOARD:
            return Text("Off the board", "位置在棋盘之外"), Text(
                f"{here} is not a cell of the board, so the move fails.",
                f"{here} 不在棋盘上，这次操作失败。",
            ) + _OPEN
        case OutcomeKind.SAME_DIRECTION:
            way = DIRECTION_WORDS[move.first]
            return Text("The same direction twice", "两个方向相同"), Text(
                f"Looking {way.en} twice cannot meet two pieces, so the move fails.",
                f"两次都{way.zh}看，遇不到两枚棋子，这次操作失败。",
            ) + _OPEN
        case OutcomeKind.OCCUPIED:
            return Text("The cell is occupied", "格子上有棋子"), Text(
                f"A piece of colour {colour} is on {here}. A move must stand on an empty cell, "
                "so nothing changes.",
                f"{here} 上有一枚颜色 {colour} 的棋子。操作必须选空格，所以棋盘不变。",
            )
        case OutcomeKind.NOTHING_MET:
            title = Text("A ray meets nothing", "有一个方向没有棋子")
            if not any(ray.colour for ray in outcome.rays):
                title = Text("Neither ray meets a piece", "两个方向都没有棋子")
            ending = Text("Both rays must meet a piece.", "两个方向都必须遇到棋子。")
        case OutcomeKind.COLOURS_DIFFER:
            title = Text("The colours differ", "颜色不同")
            ending = Text("Only the nearest piece counts.", "每个方向只看最近的一枚。")
        case OutcomeKind.REMOVED:
            title = Text(f"Pair {colour} goes", f"消去颜色 {colour}")
            ending = Text("They match, so both leave the board.", "颜色相同，两枚棋子一起消去。")
    return title, describe_rays(outcome) + ending


def describe_rays(outcome: Outcome) -> Text:
    here = name_cell((outcome.move.x, outcome.move.y))
    one, other = map(_describe_ray, outcome.rays)
    return Text(f"From {here}, {one.en}, and {other.en}.", f"从 {here} {one.zh}，{other.zh}。")


def _describe_ray(ray: Ray) -> Text:
    way, end = DIRECTION_WORDS[ray.direction], name_cell(ray.end)
    if not ray.colour:
        return Text(f"{way.en} reaches the edge", f"{way.zh}一直到边界都没有棋子")
    return Text(
        f"{way.en} meets colour {ray.colour} at {end}", f"{way.zh}在 {end} 遇到颜色 {ray.colour}"
    )


def name_colours(colours: Sequence[int], most: int = 6) -> Text:
    """A list in prose, cut short if it is long."""
    shown, rest = [str(colour) for colour in colours[:most]], len(colours) - most
    if rest > 0:
        return Text(
            f"{', '.join(shown)} and {rest:,} more", f"{'、'.join(shown)}……（共 {len(colours)} 种）"
        )
    return Text(" and ".join(filter(None, (", ".join(shown[:-1]), shown[-1]))), "、".join(shown))


def spaced(names: str) -> str:
    """For Chinese words to follow: a digit takes a space, and a full-width bracket none."""
    return f"{names} " if names[-1].isdigit() else names
