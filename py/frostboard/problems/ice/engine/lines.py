"""The judge's output lines."""

from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from . import outcomes as did
from .house import DOOR_HEIGHT, Zone
from .outcomes import Outcome, Refusal


class LineKind(Enum):
    """All 25 kinds of line. The uneven spellings are the judge's."""

    FROZE = "CIRNO FREEZED {} BLOCK(S)"
    GATHERED = "CIRNO MADE {} ICE BLOCK(S),NOW SHE HAS {} ICE BLOCK(S)"
    NO_STOCK = "CIRNO HAS NO ICE_BLOCK"
    CANNOT_PUT = "BAKA CIRNO,CAN'T PUT HERE"
    PUT_OUTSIDE = "CIRNO MISSED THE PLACE"
    PUT_INSIDE = "CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE"
    PUT_ON_RING = "CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS {} ICE_BLOCK(S)"
    NO_BLOCK = "BAKA CIRNO,THERE IS NO ICE_BLOCK"
    REMOVED = "CIRNO REMOVED AN ICE_BLOCK"
    COLLAPSED = "CIRNO REMOVED AN ICE_BLOCK,AND {} BLOCK(S) ARE BROKEN"
    ROOF_TOO_DEAR = "SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF"
    TOO_SMALL = "SORRY CIRNO,HOUSE IS TOO SMALL"
    STRAYS_INSIDE = "{} ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED"
    STRAYS_OUTSIDE = "{} ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED"
    ROOF_FELL = "SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS"
    WALL_TOO_DEAR = "SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL"
    BUILT = "GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE"
    DOOR_OK = "DOOR IS OK"
    NO_DOOR = "HOUSE HAS NO DOOR"
    WALL_OK = "WALL IS OK"
    WALL_REPAIRED = "WALL NEED TO BE FIXED"
    CORNERS_OK = "CORNER IS OK"
    CORNERS_REPAIRED = "CORNER NEED TO BE FIXED"
    FINAL_STOCK = "CIRNO FINALLY HAS {} ICE_BLOCK(S)"
    PERFECT = "CIRNO IS PERFECT!"


class Line(NamedTuple):
    kind: LineKind
    numbers: tuple[int, ...] = ()

    def __str__(self) -> str:
        return self.kind.value.format(*self.numbers)


_REFUSALS = {
    Refusal.NO_STOCK: LineKind.NO_STOCK,
    Refusal.TAKEN: LineKind.CANNOT_PUT,
    Refusal.FLOATING: LineKind.CANNOT_PUT,
    Refusal.NO_BLOCK: LineKind.NO_BLOCK,
}


def lines_of(outcome: Outcome) -> list[Line]:
    """One line for a building command; from none to three for a substep of the roof."""
    delta = outcome.delta
    match outcome:
        case did.Placed(zone=Zone.OUTSIDE):
            return [Line(LineKind.PUT_OUTSIDE)]
        case did.Placed(zone=Zone.FLOOR):
            return [Line(LineKind.PUT_INSIDE)]
        case did.Placed():
            return [Line(LineKind.PUT_ON_RING, (delta.stock,))]
        case did.Froze():
            return [Line(LineKind.FROZE, (len(delta.frost),))]
        case did.Gathered():
            return [Line(LineKind.GATHERED, (len(delta.frost), delta.stock))]
        case did.Removed(fallen=()):
            return [Line(LineKind.REMOVED)]
        case did.Removed():
            return [Line(LineKind.COLLAPSED, (len(outcome.fallen),))]
        case did.Refused():
            return [Line(_REFUSALS[outcome.reason])]
    return _substep_lines(outcome)


def _substep_lines(substep: Outcome) -> list[Line]:
    match substep:
        case did.RoofLaid(failed=True):
            return [Line(LineKind.ROOF_TOO_DEAR)]
        case did.SizeChecked(failed=True):
            return [Line(LineKind.TOO_SMALL)]
        case did.StraysCleared():
            return [
                Line(LineKind.STRAYS_INSIDE, (len(substep.inside),)),
                Line(LineKind.STRAYS_OUTSIDE, (len(substep.outside),)),
            ]
        case did.SupportChecked(failed=True):
            return [Line(LineKind.ROOF_FELL)]
        case did.DoorChosen(door=None):
            return [Line(LineKind.WALL_TOO_DEAR)]
        case did.WallRepaired(door=door):
            return [
                Line(LineKind.BUILT),
                Line(LineKind.DOOR_OK if door.gaps == DOOR_HEIGHT else LineKind.NO_DOOR),
                Line(LineKind.WALL_REPAIRED if door.bill else LineKind.WALL_OK),
            ]
        case did.CornersRepaired(delta=delta):
            return [
                Line(LineKind.CORNERS_REPAIRED if delta.added else LineKind.CORNERS_OK),
                Line(LineKind.FINAL_STOCK, (delta.stock,)),
            ]
        case did.Judged(perfect=True):
            return [Line(LineKind.PERFECT)]
    return []


def printed(outcomes: Iterable[Outcome]) -> list[str]:
    """The lines of some outcomes, without line ends."""
    return [str(line) for outcome in outcomes for line in lines_of(outcome)]
