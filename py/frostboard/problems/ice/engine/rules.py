"""The four building commands."""

from collections.abc import Callable, Set

from .house import Cell, Square, neighbours
from .input import DIRECTIONS, Barrage, BuildingCommand, Gather, Put, Remove
from .outcomes import BuildingOutcome, Froze, Gathered, Placed, Refusal, Refused, Removed
from .support import cut_off
from .world import FULL_FROST, Delta, World

FindFallen = Callable[[Set[Cell], Cell], list[Cell]]


def decide(
    world: World, command: BuildingCommand, find_fallen: FindFallen = cut_off
) -> BuildingOutcome:
    """What a command would do. The world changes only when the outcome's delta is applied."""
    match command:
        case Put(cell):
            return _put(world, cell)
        case Barrage():
            return _fire(world, command)
        case Remove(cell):
            return _remove(world, cell, find_fallen)
        case Gather():
            return _gather(world)


def _fire(world: World, barrage: Barrage) -> Froze:
    row, column = barrage.row, barrage.column
    row_step, column_step = DIRECTIONS[barrage.direction]
    path: list[Square] = []
    blocker, left_field = None, False
    while len(path) <= barrage.strength:
        if not world.on_field(row, column):
            left_field = True
            break
        if (row, column, 0) in world.blocks:
            blocker = (row, column, 0)
            break
        path.append((row, column))
        row, column = row + row_step, column + column_step
    levels = [(square, world.frost_at(square)) for square in path]
    frost = tuple((square, level, level + 1) for square, level in levels if level < FULL_FROST)
    full = tuple(square for square, level in levels if level == FULL_FROST)
    delta = Delta(world.stock, world.stock, frost=frost)
    return Froze(delta, tuple(path), full, blocker, left_field)


def _gather(world: World) -> Gathered:
    frost = tuple((square, FULL_FROST, 0) for square in world.frozen_squares())
    return Gathered(Delta(world.stock, world.stock + len(frost), frost=frost))


def _put(world: World, cell: Cell) -> Placed | Refused:
    row, column, height = cell
    if world.stock == 0:
        return Refused(world.unchanged(), cell, Refusal.NO_STOCK)
    if cell in world.blocks:
        return Refused(world.unchanged(), cell, Refusal.TAKEN)
    supports = tuple(other for other in neighbours(cell) if other in world.blocks)
    if height > 0 and not supports:
        return Refused(world.unchanged(), cell, Refusal.FLOATING)
    delta = world.trade(added=(cell,))
    if height == 0 and (level := world.frost_at((row, column))):
        delta = delta._replace(frost=(((row, column), level, 0),))
    return Placed(delta, cell, world.site.footprint.zone(row, column), supports)


def _remove(world: World, cell: Cell, find_fallen: FindFallen) -> Removed | Refused:
    if cell not in world.blocks:
        return Refused(world.unchanged(), cell, Refusal.NO_BLOCK)
    fallen = tuple(find_fallen(world.blocks, cell))
    return Removed(Delta(world.stock, world.stock + 1, removed=(cell, *fallen)), cell, fallen)
