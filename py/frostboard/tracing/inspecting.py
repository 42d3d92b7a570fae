"""Stepping through a record, and looking at its variables."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import islice

from .lining_up import LinedUp
from .places import Place, place_of
from .values import Shape, Value

_MOST_PARTS = 200
_GRID_SIDE = 32
_IN_SUMMARY = 6
_LONGEST_TEXT = 80
_MOST_FRAMES = 20
_BRACKETS = {Shape.LIST: "[{}]", Shape.SET: "{{{}}}", Shape.MAP: "{{{}}}", Shape.RECORD: "({})"}


class Stride(Enum):
    INTO = "into"
    OVER = "over"
    OUT = "out"


@dataclass(frozen=True)
class Shown:
    name: str
    summary: str
    size: int | None  # of its parts; None if it cannot be opened


@dataclass(frozen=True)
class Scope:
    call: int | None  # None for the globals
    function: str
    moment: int  # at which the call stands
    line: int
    variables: list[Shown]


@dataclass(frozen=True)
class Stop:
    """The state in which a line begins."""

    place: Place
    scopes: list[Scope]  # the innermost call first, and the globals last


@dataclass(frozen=True)
class Address:
    """A variable, and the number of the part to take at each level inside it."""

    call: int | None
    name: str
    parts: tuple[int, ...] = ()


@dataclass(frozen=True)
class Opened:
    """The first parts of a value; of a list of lists of numbers, as a grid too."""

    parts: list[Shown]
    grid: list[list[str]] | None
    is_cut_short: bool


def moved(run: LinedUp, moment: int, stride: Stride, *, forwards: bool) -> int | None:
    """None at either end of the record."""
    record = run.record
    here = record.frames[moment], record.lines[moment]
    deepest = record.depths[here[0]] - (stride is Stride.OUT)
    for other in range(moment + 1, len(record)) if forwards else reversed(range(moment)):
        call = record.frames[other]
        if stride is Stride.INTO:
            return other
        if record.depths[call] <= deepest and (call, record.lines[other]) != here:
            return other
    return None


def stop_at(run: LinedUp, moment: int) -> Stop:
    record = run.record
    record.memory.seek(moment)
    stack = record.stack(moment)[::-1]
    scopes = [
        Scope(
            call,
            record.function(call),
            at,
            record.lines[at],
            _listed(record.memory.locals(call, record.lines[at])),
        )
        for call, at in stack[:_MOST_FRAMES] + stack[_MOST_FRAMES:][-1:]
    ]
    scopes.append(Scope(None, "", moment, record.lines[moment], _listed(record.memory.globals())))
    return Stop(place_of(run, moment), scopes)


def opened(run: LinedUp, moment: int, address: Address) -> Opened | None:
    """None if there is no such value at this moment."""
    if (value := _find(run, moment, address)) is None:
        return None
    parts = list(islice(value.parts(), _MOST_PARTS))
    shown = [_shown(_name(value, name), part) for name, part in parts]
    rows = [part for _, part in parts[:_GRID_SIDE]]
    if value.shape is Shape.LIST and rows and all(row.shape is Shape.LIST for row in rows):
        cells = [[cell for _, cell in islice(row.parts(), _GRID_SIDE)] for row in rows]
        if any(cells) and all(cell.shape is Shape.ATOM for row in cells for cell in row):
            grid = [[_in_grid(cell) for cell in row] for row in cells]
            return Opened(shown, grid, max(each.size() for each in (value, *rows)) > _GRID_SIDE)
    return Opened(shown, None, value.size() > _MOST_PARTS)


def last_write(run: LinedUp, moment: int, address: Address) -> Place | None:
    """None if nothing in the record wrote it."""
    value = _find(run, moment, address)
    written = -1 if value is None else next(value.writes(), -1)
    return place_of(run, written) if written >= 0 else None


def _find(run: LinedUp, moment: int, address: Address) -> Value | None:
    record = run.record
    record.memory.seek(moment)
    standing = dict(record.stack(moment))
    if address.call is None:
        variables = record.memory.globals()
    elif address.call in standing:
        variables = record.memory.locals(address.call, record.lines[standing[address.call]])
    else:
        return None
    value = dict(variables).get(address.name)
    for number in address.parts:
        value = value and next((part for _, part in islice(value.parts(), number, None)), None)
    return value


def _listed(variables: Sequence[tuple[str, Value]]) -> list[Shown]:
    return [_shown(name, value) for name, value in variables[:_MOST_PARTS]]


def _shown(name: str, value: Value) -> Shown:
    return Shown(name, _summary(value), value.size() if value.shape in _BRACKETS else None)


def _name(whole: Value, name: "int | str | Value") -> str:
    if isinstance(name, int | str):
        return "" if whole.shape is Shape.SET else str(name)
    return _summary(name)


def _in_grid(cell: Value) -> str:
    atom = cell.atom()
    return str(int(atom) if isinstance(atom, bool) else atom)[:_LONGEST_TEXT]


def _summary(value: Value, depth: int = 0) -> str:
    if value.shape is Shape.UNKNOWN:
        return f"<{value.atom() or '?'}>"
    if value.shape is Shape.ATOM:
        atom = value.atom()
        if isinstance(atom, str):
            return repr(atom[:_LONGEST_TEXT] + "…" * (len(atom) > _LONGEST_TEXT))
        return str(atom).lower() if isinstance(atom, bool) else str(atom)
    room = _IN_SUMMARY if depth < 1 + (value.shape is Shape.RECORD) else 0
    parts = [
        (f"{_summary(name, depth + 1)}: " if not isinstance(name, int | str) else "")
        + _summary(part, depth + 1)
        for name, part in islice(value.parts(), room)
    ]
    return _BRACKETS[value.shape].format(", ".join(parts + ["…"] * (value.size() > room)))
