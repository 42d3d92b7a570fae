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
    Put,
    Remove,
    Site,
)
from ..engine.outcomes import has_failed
from ..engine.parsing import COUNT_TOKEN, FOOTPRINT_TOKEN, ParsedText
from ..engine.world import World
from ..narration.explanations import explain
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


def commands_for(world: World, tool: str, start: Cell, end: Cell) -> list[BuildingCommand]:
    """A click has `start` equal to `end`. It is written even if the rules will refuse it."""
    if tool == "gather":
        return [Gather()]
    if tool == "barrage":
        return [_aim_barrage(start, end)]
    row = _row(start, end)
    if tool == "put":
        return [Put(cell) for cell in [c for c in row if c not in world.blocks] or [start]]
    return [Remove(cell) for cell in [c for c in row if c in world.blocks] or [start]]


def preview(world: World, commands: list[BuildingCommand]) -> Ghost:
    composer = Composer(world)
    outcomes = [composer.do(command) for command in commands]
    telling = next((outcome for outcome in outcomes if has_failed(outcome)), outcomes[-1])
    effect = effect_of(outcomes, commands[-1], world.site)
    return Ghost(
        effect, str(commands[0]), len(commands) - 1, explain(telling)[0], has_failed(telling)
    )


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
