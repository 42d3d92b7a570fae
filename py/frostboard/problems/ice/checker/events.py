"""What happened in a run, in the terms that tell rules and faults apart."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from ..engine import outcomes as did
from ..engine.house import RING
from ..engine.lines import Line, LineKind
from ..engine.outcomes import Outcome, Refusal
from ..engine.readings import OpenPoint
from ..engine.simulation import Simulation
from .comparing import Transcript

OPEN_RULES = {point: f"open-{point.value}" for point in OpenPoint}
_RULES: dict[type[Outcome], str] = {
    did.Froze: "barrage",
    did.Gathered: "gather",
    did.Placed: "put",
    did.Refused: "put",
    did.Removed: "remove",
    did.RoofLaid: "roof",
    did.SizeChecked: "size",
    did.StraysCleared: "strays",
    did.SupportChecked: "support",
    did.DoorChosen: "door",
    did.WallRepaired: "wall",
    did.CornersRepaired: "corners",
    did.Judged: "perfect",
}
# A substep that passes prints nothing, so a SORRY that should not be there points back to it.
_SILENT_SUBSTEPS: dict[LineKind, type[Outcome]] = {
    LineKind.ROOF_TOO_DEAR: did.RoofLaid,
    LineKind.TOO_SMALL: did.SizeChecked,
    LineKind.ROOF_FELL: did.SupportChecked,
    LineKind.WALL_TOO_DEAR: did.DoorChosen,
}
_PRINTING_STOCK = (LineKind.GATHERED, LineKind.PUT_ON_RING)
_SILENT_ON_STOCK = {
    LineKind.PUT_OUTSIDE: "put",
    LineKind.PUT_INSIDE: "put",
    LineKind.REMOVED: "remove",
    LineKind.COLLAPSED: "remove",
}


def rule_of(outcome: Outcome) -> str:
    is_removal = isinstance(outcome, did.Refused) and outcome.reason is Refusal.NO_BLOCK
    return "remove" if is_removal else _RULES[type(outcome)]


def rules_reached(simulation: Simulation) -> set[str]:
    reached = {"input", *map(rule_of, simulation.outcomes)}
    reached.update(OPEN_RULES[other.point] for other in simulation.other_readings)
    if any(isinstance(step, did.Placed) for step in simulation.steps):
        reached.add("footprint")
    if any(isinstance(step, did.Removed) and step.fallen for step in simulation.steps):
        reached.add("grounded")
    return reached


def deciding_stop(transcript: Transcript, index: int, found: Line | None) -> int:
    """The outcome, from 0, at which a program went astray that prints `found` as line `index`."""
    outcomes = transcript.up_to(index)
    last = outcomes[-1]
    earlier = _SILENT_SUBSTEPS.get(found.kind) if found else None
    if isinstance(last, did.WallRepaired) and found:
        # Only the door's own substep shows the sites, and the corner cells seen through them.
        is_seen = found.kind is LineKind.WALL_OK and bool(last.door.exposed)
        if is_seen or found.kind in (LineKind.DOOR_OK, LineKind.NO_DOOR):
            earlier = did.DoorChosen
    stops = (stop for stop, outcome in enumerate(outcomes) if type(outcome) is earlier)
    return next(stops, len(outcomes) - 1)


def rule_at_stake(transcript: Transcript, index: int, found: Line | None) -> str:
    """The rule that a program has probably broken, if it prints `found` as line `index`.

    A removal changes the stock without printing it, so a wrong stock can show many lines later.
    """
    own = rule_of(transcript.outcomes[deciding_stop(transcript, index, found)])
    if not (found and found.kind in _PRINTING_STOCK and index < len(transcript.printed)):
        return own
    line = transcript.printed[index].line
    if (line.kind, line.numbers[:-1]) != (found.kind, found.numbers[:-1]):
        return own
    earlier = (each.line.kind for each in reversed(transcript.printed[:index]))
    unchecked = takewhile(lambda kind: kind not in _PRINTING_STOCK, earlier)
    rules = {_SILENT_ON_STOCK[kind] for kind in unchecked if kind in _SILENT_ON_STOCK}
    return rules.pop() if len(rules) == 1 else own


def circumstances(outcomes: Iterable[Outcome]) -> frozenset[str]:
    """Whatever goes beyond gathering blocks and building a plain house with them."""
    return frozenset(name for outcome in outcomes for name, holds in _unusual(outcome) if holds)


def _unusual(outcome: Outcome) -> Iterator[tuple[str, object]]:
    match outcome:
        case did.Froze():
            yield "blocked barrage", outcome.blocker
            yield "full frost", outcome.full
        case did.Placed():
            yield "wiped frost", outcome.delta.frost
            yield outcome.zone.name, outcome.zone not in RING
        case did.Removed():
            yield "removal", True
            yield "collapse", outcome.fallen
        case did.Refused():
            yield outcome.reason.value, True
        case did.StraysCleared():
            yield "strays", outcome.inside or outcome.outside
        case did.SupportChecked():
            yield "loose blocks", outcome.loose
        case did.DoorChosen():
            yield "corner seen", outcome.sites[0].exposed or (outcome.door and outcome.door.exposed)
        case did.WallRepaired():
            yield "door cut", outcome.delta.removed
        case did.CornersRepaired(delta=delta):
            yield "short for corners", len(delta.added) > delta.stock_before
