"""A value and its parts, written much as a program would write them."""

from collections.abc import Iterator, Sequence
from itertools import islice

from frostboard.tracing.record.values import C_STRING, Shape, Value

Labels = tuple[str, ...]  # the way to a part, such as ("[2]", ".x")

_IN_SUMMARY = 6
_LONGEST_TEXT = 80
_PAIR = ("first", "second")
BRACKETS = {Shape.LIST: "[{}]", Shape.SET: "{{{}}}", Shape.MAP: "{{{}}}", Shape.RECORD: "({})"}


def text_in(value: Value) -> str | None:
    """Of a string, or of an array of `char` that begins with one."""
    atom = value.atom()
    if value.shape is Shape.ATOM:
        return atom if isinstance(atom, str) else None
    if atom != C_STRING:
        return None
    letters = ""
    for _, part in islice(value.parts(), _LONGEST_TEXT + 1):
        if not isinstance(letter := part.atom(), str):
            return letters if letters and letter == 0 else None
        letters += letter
    return letters


def summary(value: Value, depth: int = 0) -> str:
    if value.shape is Shape.UNKNOWN:
        return f"<{value.atom() or '?'}>"
    if (text := text_in(value)) is not None:
        return repr(text[:_LONGEST_TEXT] + "…" * (len(text) > _LONGEST_TEXT))
    if value.shape is Shape.ATOM:
        atom = value.atom()
        return str(atom).lower() if isinstance(atom, bool) else str(atom)
    room = _IN_SUMMARY if depth < 1 + (value.shape is Shape.RECORD) else 0
    parts = [
        _named(name, depth) + summary(part, depth + 1) for name, part in islice(value.parts(), room)
    ]
    return BRACKETS[value.shape].format(", ".join(parts + ["…"] * (value.size() > room)))


def _named(name: int | str | Value, depth: int) -> str:
    if not isinstance(name, int | str):
        return f"{summary(name, depth + 1)}: "
    return f"{name}=" if depth == 0 and str(name).isidentifier() and name not in _PAIR else ""


def labelled(value: Value, *, sparse: bool = False) -> Iterator[tuple[str, Value]]:
    """A set's members and a map's items keep their labels as others come and go."""
    is_set = value.shape is Shape.SET
    for name, part in value.parts(sparse=sparse):
        if is_set:
            yield f"{{{summary(part)}}}", part
        elif isinstance(name, str):
            yield f".{name}", part
        else:
            yield f"[{name if isinstance(name, int) else summary(name)}]", part


def part_at(value: Value | None, labels: Sequence[str]) -> Value | None:
    for wanted in labels:
        value = value and next((part for label, part in labelled(value) if label == wanted), None)
    return value
