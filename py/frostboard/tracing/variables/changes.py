"""What differs in a variable between two moments."""

from typing import NamedTuple

from frostboard.tracing.record.values import Atom, Shape, Value

from .wording import Labels, labelled

_DEEPEST = 6
_MOST_VALUES = 6000
_PRESENT = ""


class Contents(NamedTuple):
    """A copy of a value that outlasts its moment."""

    atoms: dict[Labels, Atom]  # without zeros, but with every member of a set or a map
    lengths: dict[Labels, int]


def contents(variable: Value) -> Contents | None:
    """None if there is too much of it."""
    found, room = Contents({}, {}), _MOST_VALUES

    def walk(value: Value, labels: Labels) -> None:
        nonlocal room
        shape = value.shape
        if shape is Shape.ATOM:
            if atom := value.atom():
                found.atoms[labels] = atom if atom == atom else "nan"
            return
        if shape is Shape.LIST:
            found.lengths[labels] = value.size()
        for label, part in labelled(value, sparse=True) if len(labels) < _DEEPEST else ():
            if (room := room - 1) < 0:
                return
            if shape in (Shape.SET, Shape.MAP):
                found.atoms[*labels, label] = _PRESENT
            if shape is not Shape.SET:
                walk(part, (*labels, label))

    walk(variable, ())
    return found if room >= 0 else None


def differences(before: Contents, after: Contents) -> list[Labels]:
    """The lists of another length, and then the other parts that differ."""
    resized = [key for key, size in after.lengths.items() if before.lengths.get(key, size) != size]
    return resized + [
        key for key in after.atoms | before.atoms if before.atoms.get(key) != after.atoms.get(key)
    ]
