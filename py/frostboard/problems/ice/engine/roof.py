"""MAKE_ROOF, as up to eight substeps."""

from collections.abc import Iterator
from dataclasses import dataclass

from .house import DOOR_HEIGHT, Cell, Square, Zone, neighbours
from .outcomes import (
    CornersRepaired,
    DoorChosen,
    DoorSite,
    Judged,
    RoofLaid,
    SizeChecked,
    StraysCleared,
    Substep,
    SupportChecked,
    WallRepaired,
)
from .support import flood
from .world import Delta, World


@dataclass(frozen=True, slots=True)
class Reading:
    """How the open points are read. The defaults are Frostboard's own."""

    door: Square | None = None  # insist on this site, and fail if it costs too much
    bare_roof_height: int = 0  # where the roof goes when the ring has no block
    least_floor: int = 1  # squares


OUR_READING = Reading()


def raise_roof(world: World, reading: Reading = OUR_READING) -> list[Substep]:
    """The substeps, up to the first that fails. Leaves `world` as it is."""
    world = world.copy()
    substeps = []
    for substep in _substeps(world, reading):
        world.apply(substep.delta)
        substeps.append(substep)
    return substeps


def _substeps(world: World, reading: Reading) -> Iterator[Substep]:
    """Each substep must be applied to `world` before the next is asked for."""
    footprint = world.site.footprint
    height = world.wall_height() or reading.bare_roof_height
    roof = world.empty_cells(footprint.squares(), range(height, height + 1))
    if len(roof) > world.stock:
        yield RoofLaid(world.unchanged(), height, roof, failed=True)
        return
    yield RoofLaid(world.trade(added=roof), height, roof, failed=False)

    too_small = height < DOOR_HEIGHT or footprint.floor_area < reading.least_floor
    yield SizeChecked(world.unchanged(), height, too_small)
    if too_small:
        return

    yield (strays := _clear_strays(world, height))
    yield (support := _check_support(world, height))
    if support.failed:
        return

    yield (choice := _choose_door(world, height, reading.door))
    if (door := choice.door) is None:
        return
    repairs = tuple(cell for cell in choice.holes if cell not in door.cells) + door.exposed
    cut = tuple(cell for cell in door.cells if cell in world.blocks)
    yield WallRepaired(world.trade(repairs, cut), door)

    missing = world.empty_cells(footprint.squares(Zone.CORNER), range(height))
    yield CornersRepaired(Delta(world.stock, max(0, world.stock - len(missing)), missing))
    yield Judged(
        world.unchanged(),
        door=door.square,
        nothing_inside=not strays.inside,
        nothing_outside=not strays.outside,
        door_ok=door.gaps == DOOR_HEIGHT,
        wall_ok=door.bill == 0,
        corners_ok=not missing,
        central=door.central,
    )


def _clear_strays(world: World, roof_height: int) -> StraysCleared:
    inside, outside = [], []
    for cell in sorted(world.blocks):
        zone = world.site.footprint.zone(cell[0], cell[1])
        if zone is Zone.OUTSIDE or cell[2] > roof_height:
            outside.append(cell)
        elif zone is Zone.FLOOR and cell[2] < roof_height:
            inside.append(cell)
    return StraysCleared(world.trade(removed=(*inside, *outside)), tuple(inside), tuple(outside))


def _check_support(world: World, roof_height: int) -> SupportChecked:
    loose = tuple(sorted(world.blocks.difference(flood(world.blocks))))
    if any(cell[2] == roof_height for cell in loose):
        return SupportChecked(Delta(world.stock, world.stock, removed=loose), loose, failed=True)
    return SupportChecked(world.trade(removed=loose), loose, failed=False)


def _choose_door(world: World, roof_height: int, insisted: Square | None) -> DoorChosen:
    sides = world.site.footprint.squares(Zone.SIDE)
    holes = world.empty_cells(sides, range(roof_height))
    sites = sorted(
        (_survey(world, square, len(holes)) for square in sides),
        key=lambda site: (-site.gaps, site.bill, not site.central, site.square),
    )
    allowed = (site for site in sites if insisted in (None, site.square))
    door = next((site for site in allowed if site.bill <= world.stock), None)
    return DoorChosen(world.unchanged(), holes, tuple(sites), door)


def _survey(world: World, square: Square, holes: int) -> DoorSite:
    footprint = world.site.footprint
    gaps = world.empty_cells([square], range(DOOR_HEIGHT))
    exposed: tuple[Cell, ...] = tuple(
        cell
        for gap in gaps
        for cell in neighbours(gap)
        if footprint.zone(cell[0], cell[1]) is Zone.CORNER and cell not in world.blocks
    )
    bill = holes - len(gaps) + len(exposed)
    return DoorSite(square, len(gaps), exposed, bill, footprint.is_central(square))
