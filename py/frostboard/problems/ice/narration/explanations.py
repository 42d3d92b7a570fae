"""Why each line is printed, in a sentence or two."""

from typing import assert_never

from frostboard.core.messages import Text, plural
from frostboard.core.run import Tone

from ..engine import outcomes as did
from ..engine.house import Zone
from ..engine.input import Site
from ..engine.outcomes import BuildingOutcome, Outcome, Refusal, has_failed

START_TITLE = Text("An empty field", "空空的场地")


def blocks(count: int) -> str:
    return plural(count, "block")


def explain_start(site: Site) -> Text:
    size, footprint = site.size, site.footprint
    corner = (footprint.top, footprint.left)
    return Text(
        f"The field is {size} × {size}. The house is planned on the marked {footprint.rows} × "
        f"{footprint.columns} plot, from square {corner}. Cirno has no blocks yet: "
        "she has to freeze the ground first.",
        f"场地大小为 {size} × {size}，"
        f"房屋规划在从 {corner} 开始的 {footprint.rows} × {footprint.columns} 区域。"
        "琪露诺还没有冰砖，得先把地面冻起来。",
    )


def tone_of(outcome: Outcome) -> Tone:
    match outcome:
        case did.Placed():
            return Tone.NOTABLE if outcome.zone in (Zone.OUTSIDE, Zone.FLOOR) else Tone.GOOD
        case did.Froze():
            return Tone.NOTABLE if outcome.blocker else Tone.PLAIN
        case did.Removed():
            return Tone.NOTABLE if outcome.fallen else Tone.PLAIN
        case did.Gathered():
            return Tone.GOOD if outcome.delta.frost else Tone.PLAIN
        case did.Judged():
            return Tone.GOOD if outcome.perfect else Tone.NOTABLE
        case did.StraysCleared() | did.SupportChecked(failed=False):
            return Tone.NOTABLE if outcome.delta.removed else Tone.GOOD
        case did.WallRepaired() | did.CornersRepaired():
            return Tone.NOTABLE if outcome.delta.added or outcome.delta.removed else Tone.GOOD
        case did.DoorChosen(door=did.DoorSite(exposed=exposed)):
            return Tone.NOTABLE if exposed else Tone.GOOD
    return Tone.REFUSED if has_failed(outcome) else Tone.GOOD


def explain(outcome: BuildingOutcome) -> tuple[Text, Text]:
    """A title and an explanation."""
    match outcome:
        case did.Froze():
            return _barrage(outcome)
        case did.Gathered():
            return _gathering(outcome)
        case did.Placed():
            return _placing(outcome)
        case did.Removed():
            return _removal(outcome)
        case did.Refused():
            return _refusal(outcome)
    assert_never(outcome)


def describe_taking(taken: int, broken: int) -> Text:
    """A whole drag with Remove."""
    if broken:
        return Text(
            f"{blocks(taken)} back to stock, and a collapse: {broken:,} more broken",
            f"收回 {taken} 块冰砖，另有 {broken} 块坍塌摔碎",
        )
    return Text(f"{blocks(taken)} back to stock", f"收回 {taken} 块冰砖")


def describe_laying(placed: int, wanted: int) -> Text:
    """A whole drag with Put. Once one block holds, only the stock can stop the row."""
    if placed < wanted:
        return Text(
            f"Only {placed} of {blocks(wanted)}: the stock runs out",
            f"库存不够，{wanted} 块里只能放下 {placed} 块",
        )
    return Text(f"{blocks(placed)} in a line", f"连放 {placed} 块冰砖")


def _barrage(outcome: did.Froze) -> tuple[Text, Text]:
    count, full = len(outcome.delta.frost), len(outcome.full)
    if outcome.blocker and not outcome.path:
        square = outcome.blocker[:2]
        return Text("The barrage is blocked at once", "弹幕一出手就被挡住"), Text(
            f"A block stands on the starting square {square}, so nothing is frozen. "
            "The line is still printed, with a count of 0.",
            f"起点 {square} 上就有冰砖，所以一格也没冻到。这一行仍要输出，数量为 0。",
        )
    effect = f"其中 {count} 格的冷冻度加 1" if count else "冷冻度都没有增加"
    why = Text(
        f"The barrage crosses {plural(len(outcome.path), 'square')} from {outcome.path[0]} and "
        f"adds frost to {count or 'none'} of them.",
        f"弹幕从 {outcome.path[0]} 出发，经过 {len(outcome.path)} 格，{effect}。",
    )
    if full:
        why += Text(
            f"It passes over {plural(full, 'square')} already at 4 without counting.",
            f"有 {full} 格已经是 4，不计数，弹幕照常穿过。",
        )
    if outcome.blocker:
        square = outcome.blocker[:2]
        why += Text(f"The block on {square} stops it.", f"它被 {square} 上的冰砖挡住了。")
    if outcome.left_field:
        why += Text("Then it leaves the field.", "随后飞出了场地。")
    return Text(f"A barrage freezes {plural(count, 'square')}", f"弹幕冻住了 {count} 格"), why


def _gathering(outcome: did.Gathered) -> tuple[Text, Text]:
    count, stock = len(outcome.delta.frost), outcome.delta.stock
    if count == 0:
        return Text("Nothing to gather", "没有冰砖可收"), Text(
            f"No square has reached frost 4, so the stock stays at {stock}.",
            f"还没有格子的冷冻度达到 4，库存仍是 {stock}。",
        )
    return Text(f"Cirno gathers {blocks(count)}", f"收集了 {count} 块冰砖"), Text(
        f"Each square at frost 4 becomes a block and goes back to 0; the others keep their frost. "
        f"She now has {stock}.",
        f"冷冻度为 4 的格子各变成一块冰砖，冷冻度归零；其余格子不变。现在库存是 {stock}。",
    )


_PLACES = {
    Zone.SIDE: (
        Text("A block for the wall", "给墙壁添一块冰砖"),
        Text("is on a wall of the plan.", "是墙壁的位置。"),
    ),
    Zone.CORNER: (
        Text("A block for a corner", "给墙角添一块冰砖"),
        Text("is on a corner of the plan.", "是墙角的位置。"),
    ),
    Zone.FLOOR: (
        Text("A block inside the house", "冰砖放进了屋里"),
        Text("is within the walls. The block is placed all the same.", "在屋内，但冰砖照样放下。"),
    ),
    Zone.OUTSIDE: (
        Text("A block outside the house", "冰砖放到了屋外"),
        Text(
            "is off the plan. The block is placed all the same.", "在房屋范围之外，但冰砖照样放下。"
        ),
    ),
}


def _placing(outcome: did.Placed) -> tuple[Text, Text]:
    title, place = _PLACES[outcome.zone]
    why = Text(f"{outcome.cell} {place.en}", f"{outcome.cell} {place.zh}")
    height = outcome.cell[2]
    if outcome.delta.frost:
        level = outcome.delta.frost[0][1]
        return title, why + Text(
            f"It wipes out the frost of {level} on its square.",
            f"这一格原有的冷冻度 {level} 被清零。",
        )
    if height == 0:
        return title, why + Text("It rests on the ground.", "它直接落在地面上。")
    support = outcome.supports[0]
    if support[2] < height:
        return title, why + Text("It rests on the block below.", "它叠在下方的冰砖上。")
    if support[2] == height:
        return title, why + Text(
            f"Nothing is under it, but it sticks to the side of {support}.",
            f"它下方是空的，但贴在了 {support} 的侧面。",
        )
    return title, why + Text(
        f"It hangs under {support}: any shared face will do.",
        f"它挂在 {support} 的下面：只要有一个面相邻就行。",
    )


def _removal(outcome: did.Removed) -> tuple[Text, Text]:
    cell, count = outcome.cell, len(outcome.fallen)
    if count == 0:
        return Text("A block goes back to stock", "收回一块冰砖"), Text(
            f"Without {cell}, every other block is still linked to the ground, so nothing falls.",
            f"拿走 {cell} 后，其余冰砖仍与地面相连，没有冰砖掉落。",
        )
    return Text(f"Collapse: {blocks(count)} broken", f"坍塌：摔碎 {count} 块冰砖"), Text(
        f"{cell} was the last link to the ground for {blocks(count)}. What falls is lost: only the "
        "removed block goes back to stock.",
        f"有 {count} 块冰砖只靠 {cell} 与地面相连。掉落的冰砖会摔碎，只有拿走的那一块回到库存。",
    )


def _refusal(outcome: did.Refused) -> tuple[Text, Text]:
    cell = outcome.cell
    return {
        Refusal.NO_STOCK: (
            Text("No block to put", "没有冰砖可放"),
            Text(
                f"The stock is empty. That is tested first, whatever is at {cell}.",
                f"库存是空的。这一条最先判断，与 {cell} 能不能放无关。",
            ),
        ),
        Refusal.TAKEN: (
            Text("That cell is taken", "这里已经有冰砖了"),
            Text(
                f"{cell} already holds a block, so nothing changes.", f"{cell} 已有冰砖，一切不变。"
            ),
        ),
        Refusal.FLOATING: (
            Text("Nothing to hold it", "冰砖不能悬空"),
            Text(
                f"{cell} is above the ground and shares no face with a block. Edges do not count.",
                f"{cell} 不在地面上，六个面也都不挨着冰砖。只有棱相接不算。",
            ),
        ),
        Refusal.NO_BLOCK: (
            Text("No block to remove", "这里没有冰砖"),
            Text(f"{cell} is empty, so nothing changes.", f"{cell} 是空的，一切不变。"),
        ),
    }[outcome.reason]
