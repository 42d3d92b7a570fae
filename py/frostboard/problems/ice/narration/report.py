"""MAKE_ROOF laid open: the account of the stock, the door candidates, the checklist."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from frostboard.core.messages import Text

from ..engine.house import Cell, Square
from ..engine.lines import printed
from ..engine.outcomes import DoorChosen, DoorSite, Judged, RoofLaid, Substep, has_failed
from ..engine.readings import OpenPoint, OtherReading

SUBSTEP_TITLES = (
    Text("Pay for the roof", "铺设屋顶"),
    Text("Check the size", "检查大小"),
    Text("Clear the strays", "清理多余冰砖"),
    Text("Check support", "检查支撑"),
    Text("Choose the door", "选择门的位置"),
    Text("Repair the wall, cut the door", "补墙、开门"),
    Text("Repair the corners", "修补墙角"),
    Text("Is it perfect?", "完美判定"),
)

Standing = Literal["chosen", "too-dear", "smaller", "dearer", "tied"]


class StockEntry(NamedTuple):
    """One substep in the account of the stock."""

    paid: int
    gained: int
    stock: int
    failed: bool


class Candidate(NamedTuple):
    square: Square
    gaps: int
    exposed: tuple[Cell, ...]
    bill: int
    standing: Standing


class Doors(NamedTuple):
    holes: int
    stock: int
    candidates: list[Candidate]  # from the most preferred


class Criterion(NamedTuple):
    label: Text
    met: bool


class Alternative(NamedTuple):
    """What another reading prints from the first line that differs, beside what ours does."""

    reading: Text
    ours: list[str]
    theirs: list[str]


@dataclass(frozen=True)
class RoofReport:
    substep: int  # the present one, from 1
    height: int
    laid: bool
    titles: tuple[Text, ...]
    opening_stock: int
    entries: list[StockEntry]  # every substep that runs, later ones included
    doors: Doors | None  # at the door substep
    door: Square | None  # from the door substep on
    checklist: list[Criterion]  # at the last substep
    perfect: bool  # whether this is the verdict on a perfect house
    alternatives: list[Alternative]  # from the open decision on


def report_roof(substeps: list[Substep], others: list[OtherReading], number: int) -> RoofReport:
    first, present = substeps[0], substeps[number - 1]
    assert isinstance(first, RoofLaid)
    door = next((each.door for each in substeps[:number] if isinstance(each, DoorChosen)), None)
    return RoofReport(
        substep=number,
        height=first.height,
        laid=not first.failed,
        titles=SUBSTEP_TITLES,
        opening_stock=first.delta.stock_before,
        entries=[_entry(substep) for substep in substeps],
        doors=_doors(present) if isinstance(present, DoorChosen) else None,
        door=door.square if door else None,
        checklist=checklist(present) if isinstance(present, Judged) else [],
        perfect=isinstance(present, Judged) and present.perfect,
        alternatives=[
            _alternative(substeps, other)
            for other in others
            if other.substeps[:number] != substeps[:number]
        ],
    )


def checklist(verdict: Judged) -> list[Criterion]:
    return [
        Criterion(Text("no strays inside", "屋内没有多余冰砖"), verdict.nothing_inside),
        Criterion(Text("no strays outside", "屋外没有多余冰砖"), verdict.nothing_outside),
        Criterion(Text("a full doorway left open", "留好了完整的门洞"), verdict.door_ok),
        Criterion(Text("no holes in the wall", "墙壁无需修补"), verdict.wall_ok),
        Criterion(Text("no holes in the corners", "墙角无需修补"), verdict.corners_ok),
        Criterion(Text("the door in the middle of its wall", "门在墙的正中间"), verdict.central),
    ]


def _entry(substep: Substep) -> StockEntry:
    delta = substep.delta
    paid = len(delta.added)
    # What she gathers for the corners when she is short counts as gained.
    return StockEntry(
        paid, delta.stock - delta.stock_before + paid, delta.stock, has_failed(substep)
    )


def _doors(choice: DoorChosen) -> Doors:
    candidates = [
        Candidate(site.square, site.gaps, site.exposed, site.bill, _standing(site, choice))
        for site in choice.sites
    ]
    return Doors(len(choice.holes), choice.delta.stock, candidates)


def _standing(site: DoorSite, choice: DoorChosen) -> Standing:
    door = choice.door
    if door is None or site.bill > choice.delta.stock:
        return "too-dear"
    if site == door:
        return "chosen"
    if site.gaps < door.gaps:
        return "smaller"
    return "dearer" if site.bill > door.bill else "tied"


def _alternative(substeps: list[Substep], other: OtherReading) -> Alternative:
    ours, theirs = printed(substeps), printed(other.substeps)
    while ours and theirs and ours[0] == theirs[0]:
        del ours[0], theirs[0]
    return Alternative(_describe_reading(other), ours, theirs)


def _describe_reading(other: OtherReading) -> Text:
    door = other.reading.door
    return {
        OpenPoint.DOOR: Text(f"If the door is at {door}", f"如果门开在 {door}"),
        OpenPoint.BARE_RING: Text("If the roof is at height 1", "如果屋顶在高度 1"),
        OpenPoint.SINGLE_SQUARE: Text("If one square is no room", "如果认为一格地面太小"),
    }[other.point]


def substep_name(number: int) -> Text:
    title, substeps = SUBSTEP_TITLES[number - 1], len(SUBSTEP_TITLES)
    return Text(
        f"Stage {number} of {substeps}: {title.en}", f"第 {number} / {substeps} 阶段：{title.zh}"
    )
