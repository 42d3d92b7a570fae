"""Follows a Python solution's objects, for py/frostboard/tracing/record/python_memory.py."""

from array import array
from collections import deque
from enum import Enum
from itertools import compress, count, repeat
from operator import is_, is_not
from types import ModuleType
from typing import Any

MOST_ITEMS = 20_000  # of one container
MOST_NEW_ITEMS = 200_000  # of all that one statement brings into reach
ITEMS_PER_CHANGE = 64  # comparing or repeating so many costs about as much as logging one change
MOST_CHARACTERS = 2_000  # of one string
FEW_KEYS = 4
SEQUENCES = (list, deque, bytearray, array)
ABSENT = object()


class Heap:
    """The objects that the program's variables reach, and every change to them."""

    def __init__(self) -> None:
        self.moment = -1
        self.objects: list[tuple[str, str]] = []  # shape and type name
        self.changes: list[list[object]] = []
        self.weight = 0  # the work done, in changes
        self._room = MOST_NEW_ITEMS
        # By id: its number, the object (so that the id stays its own), and its last contents.
        self._known: dict[int, tuple[int, Any, Any]] = {}
        self._unread: list[int] = []

    def new_scope(self) -> int:
        self.objects.append(("record", ""))
        return len(self.objects) - 1

    def put(self, number: int, key: object, value: object) -> None:
        change = [self.moment, number, self._encode(key)]
        self.changes.append(change if value is ABSENT else [*change, self._encode(value)])
        self.weight += 1

    def compare(self, touched: list[int], indexed: list[int], keys: list[Any]) -> None:
        """Log how the objects with these ids have changed, and all that they brought into reach.

        Of one that was only indexed, it is enough to look at its length, and under the keys.
        """
        known = self._known
        if touched:
            self._unread += known.keys() & touched
        for identity in known.keys() & indexed if indexed else ():
            if not self._compare_at(*known[identity], keys):
                self._unread.append(identity)
        while self._unread:
            number, item, last = known[self._unread.pop()]
            self.weight += len(last) // ITEMS_PER_CHANGE
            if isinstance(last, list):
                self._compare_list(number, last, list(item))
            elif isinstance(last, set):
                changed = last.symmetric_difference(item)
                for member in changed:
                    self.put(number, member, ABSENT if member in last else True)
                last ^= changed
            else:
                now = item if isinstance(item, dict) else _fields(item)
                for key in updated(last, now):
                    self.put(number, key, last.get(key, ABSENT))
        self._room = MOST_NEW_ITEMS

    def _compare_at(self, number: int, item: Any, last: Any, keys: list[Any]) -> bool:
        """False if all of it must be compared."""
        if not keys and type(item) is list:
            return True
        are_few = len(keys) <= FEW_KEYS + len(last) // ITEMS_PER_CHANGE
        if not are_few or _is_own(item) or isinstance(last, set) or len(item) != len(last):
            return False
        for key in keys:
            if isinstance(last, list) and type(key) is int:
                if -len(last) <= key < len(last) and not is_same(last[key], item[key]):
                    last[key] = item[key]
                    self.put(number, key % len(last), last[key])
            elif isinstance(last, list) or not key.__hash__ or (key in last) != (key in item):
                return False
            elif key in last and not is_same(last[key], item[key]):
                last[key] = item[key]
                self.put(number, key, last[key])
        return True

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
            new = now[start : len(now) - kept]
            times = len(new) if _is_repetition(new) else 1
            added = [self._encode(each) for each in new[: len(new) // times]]
            self.changes.append([self.moment, number, start, len(last) - kept, added, times])
            self.weight += 1 + len(added) + times // ITEMS_PER_CHANGE
        last[:] = now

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
        if isinstance(value, (*SEQUENCES, tuple, set, frozenset, dict)):
            is_cheap = isinstance(value, SEQUENCES) and _is_repetition(value)
            items = len(value) // (ITEMS_PER_CHANGE if is_cheap else 1)
            if items > min(MOST_ITEMS, self._room):
                return {"?": kind.__name__}
            self._room -= items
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
        self._unread.append(id(value))
        return {"@": len(self.objects) - 1}


def updated(last: dict[Any, Any], now: dict[Any, Any]) -> list[Any]:
    """Makes `last` a copy of `now`, and gives the keys under which they differed."""
    if len(last) == len(now) and all(map(is_, last, now)):
        keys = list(compress(now, map(is_not, last.values(), now.values())))
    else:
        keys = [*last.keys() - now.keys()]
        keys += [key for key, value in now.items() if last.get(key, ABSENT) is not value]
    changed = [key for key in keys if not is_same(last.get(key, ABSENT), now.get(key, ABSENT))]
    if keys:
        last.clear()
        last.update(now)
    return changed


def _is_repetition(items: Any) -> bool:
    return len(items) > 1 and all(map(is_, items, repeat(items[0])))


def is_same(one: object, other: object) -> bool:
    return one is other or (type(one) is type(other) is int and one == other)


def _is_own(value: object) -> bool:
    kind = value if isinstance(value, type) else type(value)
    return kind.__module__ == "__main__" or kind.__name__ == "SimpleNamespace"


def is_special(name: str) -> bool:
    """Like `__name__`."""
    return name.startswith("__") and name.endswith("__")


def is_data(value: object) -> bool:
    if isinstance(value, type):
        return _is_own(value) and not issubclass(value, Enum | tuple) and bool(_fields(value))
    is_code = callable(value) or hasattr(type(value), "__get__")
    return not (is_code or isinstance(value, ModuleType))


def _fields(item: object) -> dict[str, object]:
    slots = {name: getattr(item, name, ABSENT) for name in getattr(type(item), "__slots__", ())}
    fields = {**getattr(item, "__dict__", {}), **slots}
    return {
        name: value
        for name, value in fields.items()
        if value is not ABSENT
        and not (isinstance(item, type) and (is_special(name) or not is_data(value)))
    }
