"""Sets up a gallery example in a line: a few blocks and commands, or a house with flaws."""

from collections.abc import Iterable, Sequence

from frostboard.core.messages import Text
from frostboard.core.problem import Example
from frostboard.core.run import Position
from frostboard.problems.ice.engine.house import Cell, Footprint, Square
from frostboard.problems.ice.engine.input import BuildingCommand, Input, Site
from frostboard.problems.ice.engine.simulation import play
from frostboard.problems.ice.engine.world import World
from frostboard.problems.ice.live.composer import Composer, wall_cells

ROOF, SIZE, STRAYS, SUPPORT, DOOR, WALL, CORNERS, VERDICT = range(1, 9)
PLAN = Footprint(1, 1, 4, 5)
_FRONT_DOOR = (4, 3)

_Moment = tuple[Input, Position]


def _site(footprint: Footprint, height_limit: int) -> Site:
    return Site(max(footprint.bottom, footprint.right, 3) + 2, max(5, height_limit), footprint)


def column(square: Square, *heights: int) -> list[Cell]:
    return [(*square, height) for height in heights]


def after(cells: Sequence[Cell], *commands: BuildingCommand, spare: int = 1) -> _Moment:
    """Build `cells`, then play the commands, and open at the last."""
    composer = Composer(World(_site(PLAN, 5)))
    composer.stock_up(len(cells) + spare)
    composer.put(cells)
    for command in commands:
        composer.do(command)
    return composer.finish(roof=False), Position(step=len(composer.commands))


def house(
    substep: int,
    *,
    footprint: Footprint = PLAN,
    height: int = 3,
    door: Square | None = _FRONT_DOOR,
    holes: Iterable[Cell] = (),
    strays: Sequence[Cell] = (),
    spare: int = 0,
) -> _Moment:
    """Walls, then MAKE_ROOF with `spare` blocks more than the plot has squares."""
    composer = Composer(World(_site(footprint, height)))
    left_out = set(holes)
    cells = [cell for cell in wall_cells(footprint, height, door) if cell not in left_out] + [
        *strays
    ]
    composer.stock_up(len(cells) + footprint.rows * footprint.columns + spare)
    composer.put(cells)
    source = composer.finish(roof=True)
    is_last = substep == len(play(source).substeps)
    return source, Position(step=len(source.commands), substep=0 if is_last else substep)


def example(name: str, group: Text, title: Text, notice: Text, moment: _Moment) -> Example:
    return Example(name, group, title, notice, str(moment[0]), moment[1])
