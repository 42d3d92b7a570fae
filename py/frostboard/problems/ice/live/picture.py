"""What the page draws."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from ..engine import outcomes as did
from ..engine.house import Cell, Square, Zone
from ..engine.input import DIRECTIONS, Barrage, Command, Put, Remove, Site
from ..engine.outcomes import Outcome
from ..engine.world import World
from ..narration.report import RoofReport

_MOST_ROOM_CELLS = 500


class Part(IntEnum):
    """What a block is to the house. The first four are the zones of their squares."""

    OUTSIDE = Zone.OUTSIDE
    INSIDE = Zone.FLOOR
    WALL = Zone.SIDE
    CORNER = Zone.CORNER
    ROOF = 4


MarkKind = Literal[
    "added",  # blocks that have just arrived
    "taken",  # blocks that went back to stock
    "fallen",
    "refused",
    "blocker",
    "support",
    "lacking",  # empty cells that need a block
    "exposed",
    "door",
    "room",
    "frozen",  # this and the rest mark squares, at height 0
    "full",
    "gathered",
    "footprint",
]


class Mark(NamedTuple):
    """Cells that a step points at, packed like `Picture.blocks`."""

    kind: MarkKind
    cells: bytes


class Arrow(NamedTuple):
    """A barrage's line of flight."""

    start: Square
    step: tuple[int, int]
    squares: int


@dataclass(frozen=True)
class Effect:
    """What a step did, or would do."""

    marks: list[Mark]
    arrow: Arrow | None = None


@dataclass(frozen=True)
class Aim:
    """Where a command points, which gives nothing of its outcome away."""

    cell: Cell | None = None
    arrow: Arrow | None = None


@dataclass(frozen=True)
class Picture:
    site: Site
    zones: bytes  # a Zone for each square, row by row
    frost: bytes
    blocks: Annotated[bytes, Part]  # row, column, height and Part of each
    stock: int
    stock_before: int
    frost_before: list[tuple[int, int, int]]  # row, column and frost, where this step changed it
    effect: Effect
    aim: Aim
    roof: RoofReport | None


@lru_cache(maxsize=4)
def zones_of(site: Site) -> bytes:
    places = range(site.size)
    return bytes(site.footprint.zone(row, column) for row in places for column in places)


def pack(cells: Iterable[Cell], site: Site, roof_height: int | None = None) -> bytes:
    zones, size = zones_of(site), site.size
    packed: list[int] = []
    for row, column, height in cells:
        part = zones[row * size + column]
        if roof_height is not None and part and height >= roof_height:
            part = Part.ROOF if height == roof_height else Part.OUTSIDE
        packed += (row, column, height, part)
    return bytes(packed)


def take_picture(
    world: World,
    command: Command | None = None,
    outcome: Outcome | None = None,
    roof: RoofReport | None = None,
) -> Picture:
    """`world` as `outcome` left it."""
    site = world.site
    delta = outcome.delta if outcome else world.unchanged()
    roof_height = roof.height if roof and roof.laid else None
    return Picture(
        site=site,
        zones=zones_of(site),
        frost=bytes(world.frost),
        blocks=pack(world.blocks, site, roof_height),
        stock=world.stock,
        stock_before=delta.stock_before,
        frost_before=[(*square, before) for square, before, _ in delta.frost],
        effect=effect_of([outcome] if outcome else [], command, site, roof_height),
        aim=_aim(command, world),
        roof=roof,
    )


def effect_of(
    outcomes: Sequence[Outcome], command: Command | None, site: Site, roof_height: int | None = None
) -> Effect:
    """The marks of some outcomes together. `command` led to the last of them."""
    cells: dict[MarkKind, list[Cell]] = {}
    for outcome in outcomes:
        for kind, marked in _marked_cells(outcome, site).items():
            cells.setdefault(kind, []).extend(marked)
    marks = [Mark(kind, pack(each, site, roof_height)) for kind, each in cells.items() if each]
    if isinstance(command, Barrage) and isinstance(outcomes[-1], did.Froze):
        return Effect(marks, _arrow(command, len(outcomes[-1].path)))
    return Effect(marks)


def _on_ground(squares: Iterable[Square]) -> list[Cell]:
    return [(*square, 0) for square in squares]


def _marked_cells(outcome: Outcome, site: Site) -> dict[MarkKind, Iterable[Cell]]:
    delta = outcome.delta
    match outcome:
        case did.Froze():
            return {
                "frozen": _on_ground(change[0] for change in delta.frost),
                "full": _on_ground(outcome.full),
                "blocker": [outcome.blocker] if outcome.blocker else [],
            }
        case did.Gathered():
            return {"gathered": _on_ground(change[0] for change in delta.frost)}
        case did.Placed():
            # A block that rests on the ground or on another needs no explaining.
            rests = outcome.cell[2] == 0 or outcome.supports[0][2] < outcome.cell[2]
            return {"added": delta.added, "support": () if rests else outcome.supports}
        case did.Removed():
            return {"taken": [outcome.cell], "fallen": outcome.fallen}
        case did.Refused():
            return {"refused": [outcome.cell]}
        case did.RoofLaid(failed=True):
            return {"lacking": outcome.cells}
        case did.SizeChecked():
            floor = site.footprint.squares(Zone.FLOOR)
            # Of a very large room, only the layers that show under the roof.
            levels = range(outcome.height)[-(1 + _MOST_ROOM_CELLS // max(1, len(floor))) :]
            return {"room": [(*square, level) for square in floor for level in levels]}
        case did.SupportChecked(failed=True):
            return {"fallen": outcome.loose}
        case did.DoorChosen():
            site_shown = outcome.door or outcome.cheapest
            return {
                "lacking": [cell for cell in outcome.holes if cell not in site_shown.cells],
                "exposed": site_shown.exposed,
                "door": site_shown.cells if outcome.door else (),
            }
        case did.WallRepaired():
            return {"added": delta.added, "taken": delta.removed, "door": outcome.door.cells}
    return {"added": delta.added, "taken": delta.removed}


def _arrow(barrage: Barrage, squares: int) -> Arrow:
    return Arrow((barrage.row, barrage.column), DIRECTIONS[barrage.direction], squares)


def _aim(command: Command | None, world: World) -> Aim:
    match command:
        case Put(cell) | Remove(cell):
            return Aim(cell=cell)
        case Barrage(row, column, direction, strength):
            down, across = DIRECTIONS[direction]
            reach = range(min(strength + 1, world.site.size))
            squares = sum(world.on_field(row + down * k, column + across * k) for k in reach)
            return Aim(arrow=_arrow(command, squares))
    return Aim()
