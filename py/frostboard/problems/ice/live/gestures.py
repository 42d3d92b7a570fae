"""From a drag between two cells to commands, and from commands to an edit of the text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import atan2, pi

from frostboard.core.edits import Edit, replace_lines, set_number
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text
from frostboard.core.run import Position

from ..engine.house import Cell, Footprint
from ..engine.input import (
    DIRECTIONS,
    LIMIT,
    Barrage,
    BuildingCommand,
    Command,
    Gather,
    Input,
    MakeRoof,
    Put,
    Remove,
    Site,
)
from ..engine.outcomes import has_failed
from ..engine.parsing import COUNT_TOKEN, FOOTPRINT_TOKEN, ParsedText
from ..engine.support import flood
from ..engine.world import World
from ..narration.explanations import describe_laying, describe_taking, explain
from .composer import Composer, wall_cells
from .picture import Effect, Mark, effect_of, pack


@dataclass(frozen=True)
class Ghost:
    """What a gesture would do."""

    effect: Effect
    command: str  # the first line that it would write
    more: int  # how many lines would follow that one
    title: Text
    refused: bool
    surprising: bool = False  # the caption of its last line would not tell all that it did


def commands_for(world: World, tool: str, start: Cell, end: Cell) -> list[BuildingCommand]:
    """A click has `start` equal to `end`.

    A drag writes the lines that work. If none does, it writes one that the rules refuse.
    """
    if tool == "gather":
        return [Gather()]
    if tool == "barrage":
        return [_aim_barrage(start, end)]
    cells = _targets(world, tool, start, end)
    if tool == "put":
        composer = Composer(world)
        composer.put(cells)
        return composer.commands or [Put(cells[0])]
    if len(cells) > 1:
        # Farthest from the ground first, so that none falls before its turn.
        distances = flood(world.blocks)
        cells.sort(key=lambda cell: -distances[cell])
    return [Remove(cell) for cell in cells]


def preview(world: World, tool: str, start: Cell, end: Cell) -> Ghost:
    commands, composer = commands_for(world, tool, start, end), Composer(world)
    outcomes = [composer.do(command) for command in commands]
    effect = effect_of(outcomes, commands[-1], world.site)
    title, refused, surprising = explain(outcomes[0])[0], has_failed(outcomes[0]), False
    wanted = len(_targets(world, tool, start, end)) if tool in ("put", "remove") else 1
    if wanted > 1 and tool == "remove":
        broken = len(world.blocks) - len(composer.world.blocks) - wanted
        title, surprising = describe_taking(wanted, broken), broken > 0
    elif wanted > 1 and not refused:
        title, surprising = describe_laying(len(commands), wanted), len(commands) < wanted
    return Ghost(effect, str(commands[0]), len(commands) - 1, title, refused, surprising)


def why_out_of_reach(site: Site, cell: Cell) -> Text | None:
    """Why no command can name this cell, if none can."""
    row, column, height = cell
    if height >= site.height_limit:
        return Text(
            f"Too high: HM is {site.height_limit}, so heights end at {site.height_limit - 1}",
            f"太高了：HM 是 {site.height_limit}，高度最多到 {site.height_limit - 1}",
        )
    if height < 0:
        return Text("No block can go under the ground", "冰砖不能放到地下")
    if not (0 <= row < site.size and 0 <= column < site.size):
        return Text("No block can go off the field", "冰砖不能放到场地之外")
    return None


def preview_footprint(site: Site, footprint: Footprint) -> Ghost:
    ring = pack(wall_cells(footprint, 1), replace(site, footprint=footprint))
    size = f"{footprint.rows} × {footprint.columns}"
    title = Text(f"A {size} house", f"{size} 的小屋")
    if footprint.floor_area == 0:
        title = Text(f"{size}: no room inside", f"{size}：没有室内空间")
    return Ghost(Effect([Mark("footprint", ring)]), str(footprint), 0, title, refused=False)


def footprint_between(start: Cell, end: Cell) -> Footprint:
    top, left = min(start[0], end[0]), min(start[1], end[1])
    return Footprint(top, left, abs(start[0] - end[0]) + 1, abs(start[1] - end[1]) + 1)


def supply(world: World, count: int) -> list[BuildingCommand]:
    """The commands that add `count` blocks to the stock."""
    composer = Composer(world)
    if not composer.stock_up(world.stock + min(max(1, count), LIMIT.commands)):
        raise FrostboardError(
            Text(
                "Blocks cover all the ground, so there is nothing to freeze. Remove one first.",
                "地面全被冰砖盖住了，没有地方可以冻。请先移除一块。",
            )
        )
    return composer.commands


def blank_field(size: int, height_limit: int) -> Input:
    """No commands yet, and a footprint in the middle."""
    size = min(max(1, size), LIMIT.size)
    side = min(size, max(3, size // 2 | 1))
    margin = (size - side) // 2
    height_limit = min(max(1, height_limit), LIMIT.height_limit)
    return Input(Site(size, height_limit, Footprint(margin, margin, side, side)), ())


def write(source: ParsedText, first: int, stop: int, commands: Sequence[Command]) -> Edit:
    """Put `commands` in place of those from `first` up to `stop`, and stand after them."""
    count = len(source.input.commands) - (stop - first) + len(commands)
    if count > LIMIT.commands:
        raise FrostboardError(
            Text(
                f"That would make {count:,} commands, and the limit is {LIMIT.commands:,}.",
                f"这样会有 {count} 条指令，超过了 {LIMIT.commands} 条的上限。",
            )
        )
    lines = [str(command) for command in commands]
    changes = [
        set_number(source.tokens, COUNT_TOKEN, count),
        replace_lines(source.tokens, source.starts[first], source.starts[stop], lines),
    ]
    return Edit(changes, Position(step=first + len(commands)))


def end_with_roof(source: ParsedText, commands: Sequence[Command]) -> Edit:
    """Add `commands` at the end, then a roof, and stand on it. A roof that is there stays."""
    count = len(source.input.commands)
    if not source.input.has_roof:
        return write(source, count, count, [*commands, MakeRoof()])
    changes = write(source, count - 1, count - 1, commands).changes if commands else []
    return Edit(changes, Position(step=count + len(commands)))


def cut_after(source: ParsedText, step: int) -> Edit:
    """The one gesture that removes commands."""
    count = len(source.input.commands)
    if step == count:
        raise FrostboardError(Text("No command follows this step.", "这一步之后没有指令。"))
    return write(source, step, count, [])


def write_footprint(source: ParsedText, footprint: Footprint, step: int) -> Edit:
    values = enumerate(
        (footprint.top, footprint.left, footprint.rows, footprint.columns), FOOTPRINT_TOKEN
    )
    return Edit(
        [set_number(source.tokens, index, value) for index, value in values], Position(step=step)
    )


def _aim_barrage(start: Cell, end: Cell) -> Barrage:
    """Along the nearest of the eight directions."""
    down, across = end[0] - start[0], end[1] - start[1]
    direction = round(atan2(-across, -down) / (pi / 4)) % len(DIRECTIONS)
    return Barrage(start[0], start[1], direction, max(abs(down), abs(across)))


def _targets(world: World, tool: str, start: Cell, end: Cell) -> list[Cell]:
    """The cells of a drag on which the tool has work to do, or else its first."""
    return [c for c in _row(start, end) if (c in world.blocks) == (tool == "remove")] or [start]


def _row(start: Cell, end: Cell) -> list[Cell]:
    """Straight from `start`, along the axis on which `end` is farthest."""
    offsets = [to - origin for origin, to in zip(start, end, strict=True)]
    length = max(offsets, key=abs)
    step = [0, 0, 0]
    step[offsets.index(length)] = 1 if length > 0 else -1
    return [
        (start[0] + k * step[0], start[1] + k * step[1], start[2] + k * step[2])
        for k in range(abs(length) + 1)
    ]
