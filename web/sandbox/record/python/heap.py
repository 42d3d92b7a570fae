"""Follows a Python solution's objects, for py/frostboard/tracing/record/python_memory.py."""

from array import array
from collections import deque
from collections.abc import Iterable
from enum import Enum
from itertools import compress, count
from operator import is_, is_not
from types import ModuleType
from typing import Any

MOST_ITEMS = 20_000  # of one container
MOST_CHARACTERS = 2_000  # of one string
SEQUENCES = (list, deque, bytearray, array)
ABSENT = object()


class Heap:
    """The objects that the program's variables reach, and every change to them."""

    def __init__(self) -> None:
        self.moment = -1
        self.objects: list[tuple[str, str]] = []  # shape and type name
        self.changes: list[list[object]] = []
        self.weight = 0
        # By id: its number, the object (so that the id stays its own), and its last contents.
        self._known: dict[int, tuple[int, object, Any]] = {}
        self._unread: list[object] = []

    def new_scope(self) -> int:
        self.objects.append(("record", ""))
        return len(self.objects) - 1

    def put(self, number: int, key: object, value: object) -> None:
        change = [self.moment, number, self._encode(key)]
        self.changes.append(change if value is ABSENT else [*change, self._encode(value)])
        self.weight += 1

    def knows(self, item: object) -> bool:
        return id(item) in self._known

    def compare(self, items: Iterable[object]) -> None:
        """Log how these have changed, and all that they have brought into reach."""
        self._unread += items
        while self._unread:
            number, item, last = self._known[id(self._unread.pop())]
            if isinstance(last, list):
                self._compare_list(number, last, list(item))  # type: ignore[call-overload]
            elif isinstance(last, set):
                changed = last.symmetric_difference(item)  # type: ignore[arg-type]
                for member in changed:
                    self.put(number, member, ABSENT if member in last else True)
                last ^= changed
            else:
                self._compare_dict(number, last, item if isinstance(item, dict) else _fields(item))

    def _compare_list(self, number: int, last: list[object], now: list[object]) -> None:
        unlike = compress(count(), map(is_not, last, now))
        if len(last) == len(now):
            for index in unlike:
                if not is_same(last[index], now[index]):
                    self.put(number, index, now[index])
        else:
            shorter = min(len(last), len(now))
            start = next(unlike, shorter)
            from_end = compress(count(), map(is_not, reversed(last), reversed(now)))
            kept = min(next(from_end, shorter), shorter - start)
            added = [self._encode(each) for each in now[start : len(now) - kept]]
            self.changes.append([self.moment, number, start, len(last) - kept, added])
            self.weight += 1 + len(added) // 4
        last[:] = now

    def _compare_dict(self, number: int, last: dict[Any, Any], now: dict[Any, Any]) -> None:
        if len(last) == len(now) and all(map(is_, last, now)):
            keys = list(compress(now, map(is_not, last.values(), now.values())))
        else:
            keys = [*last.keys() - now.keys()]
            keys += [key for key, value in now.items() if last.get(key, ABSENT) is not value]
        for key in keys:
            self.put(number, key, now.get(key, ABSENT))
        if keys:
            last.clear()
            last.update(now)

    def _encode(self, value: object) -> object:
        if value is None or isinstance(value, bool | float):
            return value
        if isinstance(value, int):
            return int(value) if value.bit_length() < MOST_CHARACTERS else {"?": "int"}
        if isinstance(value, Enum):
            return self._encode(value.value)
        if isinstance(value, str | bytes):
            start = value[: MOST_CHARACTERS + 1]
            text = start if isinstance(start, str) else start.decode("latin-1")
            return text[:MOST_CHARACTERS] + "…" * (len(text) > MOST_CHARACTERS)
        if id(value) in self._known:
            return {"@": self._known[id(value)][0]}
        kind = type(value)
        is_container = isinstance(value, (*SEQUENCES, tuple, set, frozenset, dict))
        if is_container and len(value) > MOST_ITEMS:  # type: ignore[arg-type]
            return {"?": kind.__name__}
        if isinstance(value, tuple):
            return [self._encode(each) for each in value]
        empty: object
        if isinstance(value, SEQUENCES):
            shape, empty = "list", []
        elif isinstance(value, set | frozenset):
            shape, empty = "set", set()
        elif isinstance(value, dict):
            shape, empty = "map", {}
        elif _is_own(value):
            shape, empty = "record", {}
        else:
            return {"?": kind.__name__}
        self._known[id(value)] = len(self.objects), value, empty
        self.objects.append((shape, kind.__name__))
        self._unread.append(value)
        return {"@": len(self.objects) - 1}


def is_same(one: object, other: object) -> bool:
    return one is other or (type(one) is type(other) is int and one == other)


def _is_own(value: object) -> bool:
    kind = value if isinstance(value, type) else type(value)
    return kind.__module__ == "__main__" or kind.__name__ == "SimpleNamespace"


def is_data(value: object) -> bool:
    if isinstance(value, type):
        return _is_own(value) and bool(_fields(value))
    is_code = callable(value) or hasattr(type(value), "__get__")
    return not (is_code or isinstance(value, ModuleType))


def _fields(item: object) -> dict[str, object]:
    slots = {name: getattr(item, name, ABSENT) for name in getattr(type(item), "__slots__", ())}
    fields = {**getattr(item, "__dict__", {}), **slots}
    return {
        name: value
        for name, value in fields.items()
        if value is not ABSENT
        and not name.startswith("__")
        and not (isinstance(item, type) and (name[0] == "_" or not is_data(value)))
    }
