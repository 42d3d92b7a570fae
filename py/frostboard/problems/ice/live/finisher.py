"""Finish it for me: the commands that lead from any position to a perfect house."""

from collections.abc import Set

from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text

from ..engine.house import DOOR_HEIGHT, Cell, Square, Zone
from ..engine.input import Command, MakeRoof, Remove, Site
from ..engine.support import cut_off, flood
from ..engine.world import World
from .composer import Composer, wall_cells


def finish(world: World) -> list[Command]:
    """Raises FrostboardError if the footprint allows no perfect house.

    The walls rise to the highest block on the ring, so every ring block stays but for the door.
    """
    _check_possible(world.site)
    footprint = world.site.footprint
    walls = wall_cells(footprint, max(DOOR_HEIGHT, world.wall_height()), _best_door(world))
    right = set(walls)
    composer = Composer(world)

    # Strays that hold up a wall block have to wait until the wall stands by itself.
    for cell in _farthest_first(world.blocks, right):
        if not cut_off(composer.world.blocks, cell):
            composer.do(Remove(cell))
    while True:
        missing = len(right - composer.world.blocks)
        props = len(composer.world.blocks - right)
        if composer.stock_up(missing + max(0, footprint.rows * footprint.columns - props)):
            break
        composer.do(Remove(_cheapest_ground_block(composer.world.blocks)))
    composer.put(walls)
    composer.remove(_farthest_first(composer.world.blocks, right))
    return [*composer.commands, MakeRoof()]


def _check_possible(site: Site) -> None:
    footprint = site.footprint
    if footprint.floor_area == 0:
        raise FrostboardError(
            Text(
                f"No house on a {footprint.rows} × {footprint.columns} plan can be perfect: "
                "it has no room inside. Draw a plan of at least 3 × 3.",
                f"{footprint.rows} × {footprint.columns} 的房屋没有室内空间，建不成完美的小屋。"
                "房屋至少要 3 × 3。",
            )
        )
    if site.height_limit < DOOR_HEIGHT:
        raise FrostboardError(
            Text(
                "No house can be perfect here: walls must be 2 high, and HM allows only 1.",
                "这里建不成完美的小屋：墙至少要 2 格高，而 HM 只允许 1 格。",
            )
        )


def _best_door(world: World) -> Square:
    """The central site with the least to cut out; on a tie, one that faces the default camera."""
    footprint = world.site.footprint
    central = [square for square in footprint.squares(Zone.SIDE) if footprint.is_central(square)]
    return max(central, key=lambda site: (len(world.empty_cells([site], range(DOOR_HEIGHT))), site))


def _farthest_first(blocks: Set[Cell], right: Set[Cell]) -> list[Cell]:
    """The wrong blocks, in an order in which none is taken before another that needs it."""
    sound = flood(blocks & right)
    distances = flood(blocks, {*sound, *(cell for cell in blocks if cell[2] == 0)})
    return [cell for cell in reversed(distances) if cell not in right]


def _cheapest_ground_block(blocks: Set[Cell]) -> Cell:
    """With all the ground covered, the block whose square can be freed with the least loss."""
    ground = sorted(cell for cell in blocks if cell[2] == 0)
    return min(ground, key=lambda cell: len(cut_off(blocks, cell)))
