"""What a command, or one substep of the roof, did. Lines and explanations are made from these."""

from dataclasses import dataclass
from enum import Enum

from .house import Cell, Square, Zone
from .world import Delta


class Refusal(Enum):
    NO_STOCK = "no-stock"
    TAKEN = "taken"
    FLOATING = "floating"
    NO_BLOCK = "no-block"


@dataclass(frozen=True, slots=True)
class Froze:
    """A barrage. The squares that it counted are in `delta.frost`."""

    delta: Delta
    path: tuple[Square, ...]
    full: tuple[Square, ...]  # on the path, but already at 4
    blocker: Cell | None
    left_field: bool


@dataclass(frozen=True, slots=True)
class Gathered:
    """The squares that became blocks are in `delta.frost`."""

    delta: Delta


@dataclass(frozen=True, slots=True)
class Placed:
    delta: Delta
    cell: Cell
    zone: Zone
    supports: tuple[Cell, ...]  # the blocks that it touches


@dataclass(frozen=True, slots=True)
class Removed:
    delta: Delta
    cell: Cell
    fallen: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Refused:
    delta: Delta
    cell: Cell
    reason: Refusal


@dataclass(frozen=True, slots=True)
class RoofLaid:
    """Substep 1. The price is the number of `cells`: those of the roof that were empty."""

    delta: Delta
    height: int
    cells: tuple[Cell, ...]
    failed: bool


@dataclass(frozen=True, slots=True)
class SizeChecked:
    """Substep 2."""

    delta: Delta
    height: int
    failed: bool


@dataclass(frozen=True, slots=True)
class StraysCleared:
    """Substep 3: K1 and K2."""

    delta: Delta
    inside: tuple[Cell, ...]
    outside: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class SupportChecked:
    """Substep 4. `loose` blocks go back to stock, unless the roof is loose too and they fall."""

    delta: Delta
    loose: tuple[Cell, ...]
    failed: bool


@dataclass(frozen=True, slots=True)
class DoorSite:
    square: Square
    gaps: int
    exposed: tuple[Cell, ...]  # the empty corner cells seen through its gaps
    bill: int
    central: bool

    @property
    def cells(self) -> tuple[Cell, Cell]:
        return (*self.square, 0), (*self.square, 1)


@dataclass(frozen=True, slots=True)
class DoorChosen:
    """Substep 5. `sites` run from the most preferred; `door` is None if she can afford none."""

    delta: Delta
    holes: tuple[Cell, ...]
    sites: tuple[DoorSite, ...]
    door: DoorSite | None

    @property
    def cheapest(self) -> DoorSite:
        return min(self.sites, key=lambda site: site.bill)


@dataclass(frozen=True, slots=True)
class WallRepaired:
    """Substep 6: the repairs are `delta.added`, and the blocks cut for the door `delta.removed`."""

    delta: Delta
    door: DoorSite


@dataclass(frozen=True, slots=True)
class CornersRepaired:
    """Substep 7: the missing corner cells are `delta.added`."""

    delta: Delta


@dataclass(frozen=True, slots=True)
class Judged:
    """Substep 8: the conditions for a perfect house."""

    delta: Delta
    door: Square
    nothing_inside: bool
    nothing_outside: bool
    door_ok: bool
    wall_ok: bool
    corners_ok: bool
    central: bool

    @property
    def perfect(self) -> bool:
        no_strays = self.nothing_inside and self.nothing_outside
        return no_strays and self.door_ok and self.wall_ok and self.corners_ok and self.central


BuildingOutcome = Froze | Gathered | Placed | Removed | Refused
Substep = (
    RoofLaid
    | SizeChecked
    | StraysCleared
    | SupportChecked
    | DoorChosen
    | WallRepaired
    | CornersRepaired
    | Judged
)
Outcome = BuildingOutcome | Substep


def has_failed(outcome: Outcome) -> bool:
    """Whether a command was refused, or a substep ended the roof with a SORRY."""
    match outcome:
        case RoofLaid() | SizeChecked() | SupportChecked():
            return outcome.failed
        case DoorChosen():
            return outcome.door is None
    return isinstance(outcome, Refused)
