"""The points that the problem leaves open, and what a program that reads them otherwise prints."""

from dataclasses import dataclass
from enum import Enum

from .lines import printed
from .outcomes import DoorChosen, DoorSite, SizeChecked, Substep
from .roof import Reading, raise_roof
from .world import World


class OpenPoint(Enum):
    DOOR = "door"  # the biggest opening is not the cheapest
    BARE_RING = "bare-ring"  # no wall says how high the roof goes
    SINGLE_SQUARE = "single-square"  # is one square of floor a room?


@dataclass(frozen=True, slots=True)
class OtherReading:
    point: OpenPoint
    reading: Reading
    substeps: list[Substep]  # all of MAKE_ROOF under this reading


def other_readings(world: World, substeps: list[Substep]) -> list[OtherReading]:
    """Every other reading of MAKE_ROOF in `world`, whose `substeps` are ours. Empty unless open.

    Door sites that tie on gaps and bill print the same, so one stands for them all. Where she can
    afford no site, the input is open even though each reading prints what ours does.
    """
    found = []

    def add(point: OpenPoint, reading: Reading) -> None:
        found.append(OtherReading(point, reading, raise_roof(world, reading)))

    if world.wall_height() == 0:
        reading = Reading(bare_roof_height=1)
        if printed(raise_roof(world, reading)) != printed(substeps):
            add(OpenPoint.BARE_RING, reading)
    for substep in substeps:
        if (
            isinstance(substep, SizeChecked)
            and not substep.failed
            and world.site.footprint.floor_area == 1
        ):
            add(OpenPoint.SINGLE_SQUARE, Reading(least_floor=2))
        if isinstance(substep, DoorChosen) and len(rivals := _unbeaten_sites(substep)) > 1:
            for site in rivals:
                if site != substep.door:
                    add(OpenPoint.DOOR, Reading(door=site.square))
    return found


def _unbeaten_sites(choice: DoorChosen) -> list[DoorSite]:
    """The best site of each opening size, if it is cheaper than every bigger opening."""
    unbeaten: list[DoorSite] = []
    for site in choice.sites:
        if not unbeaten or site.bill < unbeaten[-1].bill:
            unbeaten.append(site)
    return unbeaten
