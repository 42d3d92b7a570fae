"""Everything that a link restores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from frostboard.core.messages import Text
from frostboard.core.run import Position

Kind = TypeVar("Kind")
ViewValue = str | int | float | bool
# Links keep the names that their fields were released with.
_LINK_NAMES = {"substep": "stage"}


@dataclass(frozen=True)
class Note:
    """A teacher's note, tied to its command's characters. An empty span is the start."""

    start: int
    end: int
    substep: int
    text: Text


@dataclass(frozen=True)
class State:
    problem: str
    text: str
    position: Position = field(default_factory=Position)
    view: Mapping[str, ViewValue] = field(default_factory=dict)
    notes: Sequence[Note] = ()


def state_to_fields(state: State) -> dict[str, object]:
    """All but the text, as JSON values. Defaults are left out, to keep links short."""
    position = {
        _LINK_NAMES.get(name, name): value
        for name, value in vars(state.position).items()
        if value != getattr(Position(), name)
    }
    notes = [
        {"start": start, "end": end, "stage": substep, "text": {"en": words.en, "zh": words.zh}}
        for start, end, substep, words in (vars(note).values() for note in state.notes)
    ]
    fields = {"problem": state.problem, "position": position, "view": state.view, "notes": notes}
    return {name: value for name, value in fields.items() if value}


def state_from_fields(fields: object, text: str) -> State:
    """The reverse. Skips fields it does not know, and raises ValueError for a malformed one."""
    position = _read(fields, "position", dict, {})
    view = _read(fields, "view", dict, {})
    if not all(isinstance(value, ViewValue) for value in view.values()):
        raise ValueError("view")
    return State(
        _read(fields, "problem", str),
        text,
        Position(
            _read(position, "track", str, Position().track),
            max(0, _read(position, "step", int, 0)),
            max(0, _read(position, "stage", int, 0)),
        ),
        view,
        tuple(_read_note(note, text) for note in _read(fields, "notes", list, [])),
    )


def _read_note(fields: object, text: str) -> Note:
    words = _read(fields, "text", dict)
    start, end = _read(fields, "start", int), _read(fields, "end", int)
    # The page counts UTF-16 units, of which a character has at most two.
    if not 0 <= start <= end <= 2 * len(text):
        raise ValueError("note")
    return Note(
        start,
        end,
        _read(fields, "stage", int),
        Text(_read(words, "en", str), _read(words, "zh", str)),
    )


def _read(fields: Any, name: str, kind: type[Kind], default: Kind | None = None) -> Kind:
    value = fields.get(name, default) if isinstance(fields, dict) else None
    if not isinstance(value, kind) or isinstance(value, bool):
        raise ValueError(name)
    return value
