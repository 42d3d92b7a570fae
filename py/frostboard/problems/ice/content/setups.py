"""Sets up an example or a trap in a line: a few blocks and commands, or a house with flaws."""

from collections.abc import Iterable, Sequence

from frostboard.core.messages import NO_TEXT, Text
from frostboard.core.problem import Example
from frostboard.core.run import Position
from frostboard.core.traps import Flaw, Mistake, Trap

from ..engine.house import Cell, Footprint, Square, neighbours
from ..engine.input import (
    EAST,
    Barrage,
    BuildingCommand,
    Command,
    Gather,
    Input,
    MakeRoof,
    Put,
    Site,
)
from ..engine.simulation import play
from ..engine.world import FULL_FROST, World
from ..live.composer import Composer, wall_cells

ROOF, SIZE, STRAYS, SUPPORT, DOOR, WALL, CORNERS, VERDICT = range(1, 9)
PLAN = Footprint(1, 1, 4, 5)
_FRONT_DOOR = (4, 3)
_SMALLEST = Site(4, 5, Footprint(0, 0, 4, 4))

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


def gathering(size: int, count: int) -> list[Command]:
    """The fewest commands that make just `count` blocks on an empty field, and leave no frost."""
    commands: list[Command] = []
    while count > 0:
        for row in range(size):
            if count > 0:
                commands += [Barrage(row, 0, EAST, min(size, count) - 1)] * FULL_FROST
                count -= size
        commands.append(Gather())
    return commands


def bare(*commands: Command, stock: int, site: Site = _SMALLEST) -> _Moment:
    """Gather `stock` blocks, then play the commands."""
    return Input(site, (*gathering(site.size, stock), *commands)).padded(), Position()


def hut(
    height: int,
    *,
    holes: Iterable[Cell] = (),
    extra: Iterable[Cell] = (),
    stock: int,
    site: Site = _SMALLEST,
) -> _Moment:
    """Gather `stock` blocks, put up walls with no door, lowest cells first, then MAKE_ROOF."""
    cells = {*wall_cells(site.footprint, height), *extra}.difference(holes)
    waiting = sorted(cells, key=lambda cell: (cell[2], cell))
    puts: list[Put] = []
    while waiting:
        standing = cells.difference(waiting)
        cell = next(c for c in waiting if c[2] == 0 or standing.intersection(neighbours(c)))
        waiting.remove(cell)
        puts.append(Put(cell))
    return bare(*puts, MakeRoof(), stock=stock, site=site)


def trap(
    name: str,
    moment: _Moment,
    mistake: Text | None = None,
    flaw: Flaw | None = None,
    *,
    group: Text | None = None,
    title: Text = NO_TEXT,
    notice: Text = NO_TEXT,
    link_id: str | None = None,  # of its card, where that is not its name
    let_through: bool = False,
) -> Trap:
    """The checker's input is the card's, padded to the ten commands that the judge guarantees."""
    return Trap(
        name,
        str(moment[0].padded()),
        Mistake(name, mistake, flaw, let_through) if mistake and flaw else None,
        example(link_id or name, group, title, notice, moment) if group else None,
    )
