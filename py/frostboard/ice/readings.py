"""The points that the problem leaves open, and what a program that reads them otherwise prints."""

from dataclasses import dataclass
from enum import Enum

from frostboard.ice.lines import printed
from frostboard.ice.outcomes import DoorChosen, DoorSite, SizeChecked, Stage
from frostboard.ice.roof import Reading, raise_roof
from frostboard.ice.world import World


class OpenPoint(Enum):
    DOOR = "door"  # the biggest opening is not the cheapest
    BARE_RING = "bare-ring"  # no wall says how high the roof goes
    SINGLE_SQUARE = "single-square"  # is one square of floor a room?


@dataclass(frozen=True, slots=True)
class OtherReading:
    point: OpenPoint
    reading: Reading
    stages: list[Stage]  # all of MAKE_ROOF under this reading


def other_readings(world: World, stages: list[Stage]) -> list[OtherReading]:
    """Every other reading of MAKE_ROOF in `world`, whose `stages` are ours. Empty unless open.

    Door sites that tie on gaps and bill print the same, so one stands for them all. Where she can
    afford no site, the input is open even though each reading prints what ours does.
    """
    found = []

    def add(point: OpenPoint, reading: Reading) -> None:
        found.append(OtherReading(point, reading, raise_roof(world, reading)))

    if world.wall_height() == 0:
        reading = Reading(bare_roof_height=1)
        if printed(raise_roof(world, reading)) != printed(stages):
            add(OpenPoint.BARE_RING, reading)
    for stage in stages:
        if isinstance(stage, SizeChecked) and not stage.failed and world.site.plan.floor_area == 1:
            add(OpenPoint.SINGLE_SQUARE, Reading(least_floor=2))
        if isinstance(stage, DoorChosen) and len(rivals := _unbeaten_sites(stage)) > 1:
            for site in rivals:
                if site != stage.door:
                    add(OpenPoint.DOOR, Reading(door=site.square))
    return found


def _unbeaten_sites(choice: DoorChosen) -> list[DoorSite]:
    """The best site of each opening size, if it is cheaper than every bigger opening."""
    unbeaten: list[DoorSite] = []
    for site in choice.sites:
        if not unbeaten or site.bill < unbeaten[-1].bill:
            unbeaten.append(site)
    return unbeaten
