"""A program's variables as tables of numbers, whatever containers hold them."""

import re
from collections import defaultdict
from typing import NamedTuple

from frostboard.tracing.record.values import Shape, Value

Key = tuple[int, ...]
Table = dict[Key, int]  # without the zeros of lists

_DEEPEST = 6
_MOST_VALUES = 30_000
_NUMBER = re.compile(r"-?[0-9]{1,9}")


class Path(NamedTuple):
    """The way from a variable to its numbers: `[]` is an index, and `{}` is being a member."""

    steps: str
    axes: int


class TooLargeError(Exception):
    """A variable holds too much to be a small input's world."""


def tables_of(variable: Value) -> dict[Path, Table]:
    tables: dict[Path, Table] = defaultdict(dict)
    room = _MOST_VALUES

    def note(steps: str, key: Key, number: int) -> None:
        tables[Path(steps, len(key))][key] = number

    def walk(value: Value, steps: str, key: Key, depth: int) -> None:
        nonlocal room
        room -= 1
        if room < 0:
            raise TooLargeError
        shape = value.shape
        if shape is Shape.ATOM:
            atom = value.atom()
            number = ord(atom) if isinstance(atom, str) and len(atom) == 1 else atom
            if number and isinstance(number, int):
                note(steps, key, int(number))
            return
        for name, part in value.parts(sparse=True) if depth < _DEEPEST else ():
            if isinstance(name, str):
                walk(part, f"{steps}.{name}", key, depth + 1)
            elif isinstance(name, int):
                is_member = shape is Shape.SET or part.shape is Shape.RECORD
                if is_member and (cell := _numbers(part)):
                    note(steps + "{}", key + cell, 1)
                if shape is Shape.LIST:
                    walk(part, steps + "[]", (*key, name), depth + 1)
            elif cell := _numbers(name):
                note(steps + "{}", key + cell, 1)
                walk(part, steps + "[]", key + cell, depth + 1)
                if part.shape is Shape.ATOM and part.atom() == 0:
                    note(steps + "[]", key + cell, 0)
            elif name.shape is Shape.ATOM:
                walk(part, f"{steps}.{name.atom()}", key, depth + 1)

    walk(variable, "", (), 0)
    return tables


def _numbers(value: Value, depth: int = 0) -> Key:
    """A cell, however it is written: 5, (1, 2), (1, (2, 3)), a struct or "1,2". Else nothing."""
    if value.shape is Shape.ATOM:
        atom = value.atom()
        if isinstance(atom, str):
            return tuple(map(int, _NUMBER.findall(atom)))
        return (int(atom),) if isinstance(atom, int) else ()
    if value.shape in (Shape.RECORD, Shape.LIST) and value.size() <= 3 and depth < 2:
        parts = [_numbers(part, depth + 1) for _, part in value.parts()]
        return sum(parts, ()) if all(parts) else ()
    return ()
