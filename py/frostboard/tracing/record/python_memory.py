"""A recorded Python program's objects, at any moment.

Each of the record's `objects` has a shape and a type name; a call's variables are one too, and the
first holds the globals. Each of `changes` has a moment and an object, then a key and its value, a
key alone to delete it, or for a list a start, a stop, the items that go there and how often they
repeat. A value is plain, a list for a tuple, {"@": object} or {"?": type name}.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from operator import itemgetter
from typing import Any

from .values import Atom, Shape, Value

_ABSENT = object()
_SPLICE = 6  # the length of a change to a stretch of a list


@dataclass(eq=False, slots=True)
class _Object:
    number: int
    shape: Shape
    name: str
    items: Any  # a list or a dict


@dataclass(frozen=True, slots=True)
class _Unknown:
    name: str


class PythonMemory:
    def __init__(self, data: dict[str, Any]) -> None:
        self._objects = [
            _Object(number, Shape(shape), name, [] if shape == "list" else {})
            for number, (shape, name) in enumerate(data["objects"])
        ]
        self._calls, self._changes = data["calls"], data["changes"]
        self._replaced: list[tuple[Any, Any]] = []  # the key and old value of each change applied

    def seek(self, moment: int) -> None:
        changes, replaced, objects = self._changes, self._replaced, self._objects
        while replaced and changes[len(replaced) - 1][0] >= moment:
            key, old = replaced.pop()
            items = objects[changes[len(replaced)][1]].items
            if old is _ABSENT:
                items.pop(key, None)
            else:
                items[key] = old
        while len(replaced) < len(changes) and (change := changes[len(replaced)])[0] < moment:
            items = objects[change[1]].items
            if len(change) == _SPLICE:
                _, _, start, stop, added, times = change
                replaced.append((slice(start, start + len(added) * times), items[start:stop]))
                items[start:stop] = [*map(self._decode, added)] * times
                continue
            key = self._decode(change[2])
            replaced.append((key, items[key] if type(items) is list else items.get(key, _ABSENT)))
            if len(change) == 4:
                items[key] = self._decode(change[3])
            else:
                items.pop(key, None)

    def globals(self) -> Sequence[tuple[str, Value]]:
        return self._variables(0) if self._objects else []

    def locals(self, call: int, line: int) -> Sequence[tuple[str, Value]]:
        number = self._calls[call][2]
        return self._variables(number) if number else []

    def outlives_its_scope(self, name: str) -> bool:
        return True

    def first_holding(self, text: str, moments: range) -> int | None:
        start = bisect_left(self._changes, moments.start, key=itemgetter(0))
        for change in takewhile(lambda each: each[0] < moments.stop, self._changes[start:]):
            values = change[4] if len(change) == _SPLICE else change[3:]
            if any(isinstance(value, str) and value.rstrip().endswith(text) for value in values):
                return int(change[0])
        return None

    def writes(self, owner: _Object, key: object, item: object) -> Iterator[int]:
        """To a place, or into the object that it holds."""
        inner = item.number if isinstance(item, _Object) else -1
        for index in reversed(range(len(self._replaced))):
            moment, number = self._changes[index][:2]
            if number == inner:
                yield moment
            elif number == owner.number:
                place = self._replaced[index][0]
                if not (isinstance(place, slice) and isinstance(key, int)):
                    if place == key:
                        yield moment
                elif place.start <= key < place.stop:
                    yield moment
                    return
                elif key >= place.stop:  # it stood elsewhere in the list before
                    key += len(self._replaced[index][1]) - (place.stop - place.start)

    def _variables(self, number: int) -> list[tuple[str, Value]]:
        scope = self._objects[number]
        return [(name, _Held(self, scope, name, item)) for name, item in scope.items.items()]

    def _decode(self, value: Any) -> Any:
        if type(value) is list:
            return tuple(map(self._decode, value))
        if type(value) is dict:
            return self._objects[value["@"]] if "@" in value else _Unknown(value["?"])
        return value


class _Held:
    """An item, and the place that holds it."""

    __slots__ = ("_item", "_key", "_memory", "_owner", "shape")

    def __init__(self, memory: PythonMemory, owner: _Object, key: object, item: Any) -> None:
        self._memory, self._owner, self._key, self._item = memory, owner, key, item
        kind = type(item)
        self.shape: Shape = item.shape if kind is _Object else _SHAPES.get(kind, Shape.ATOM)

    def atom(self) -> Atom:
        item = self._item
        if self.shape is not Shape.ATOM:
            return "" if isinstance(item, tuple) else str(item.name)
        atom: Atom = item
        return atom

    def size(self) -> int:
        if isinstance(self._item, _Object):
            return len(self._item.items)
        return len(self._item) if isinstance(self._item, tuple) else 0

    def parts(self, *, sparse: bool = False) -> Iterable[tuple[int | str | Value, Value]]:
        memory, item = self._memory, self._item
        if isinstance(item, tuple):
            return [
                (str(index), _Held(memory, self._owner, self._key, each))
                for index, each in enumerate(item)
            ]
        if self.shape is Shape.LIST:
            return (
                (index, _Held(memory, item, index, each))
                for index, each in enumerate(item.items)
                if not sparse or (each and (type(each) is not _Object or _has_any(each)))
            )
        if self.shape is Shape.SET:
            return enumerate(_Held(memory, item, key, key) for key in item.items)
        if self.shape is Shape.MAP:
            return (
                (_Held(memory, item, key, key), _Held(memory, item, key, each))
                for key, each in item.items.items()
            )
        if self.shape is Shape.RECORD:
            return ((key, _Held(memory, item, key, each)) for key, each in item.items.items())
        return ()

    def writes(self) -> Iterator[int]:
        return self._memory.writes(self._owner, self._key, self._item)


_SHAPES: dict[type, Shape] = {tuple: Shape.RECORD, _Unknown: Shape.UNKNOWN}


def _has_any(item: _Object) -> bool:
    return any(item.items) if item.shape is Shape.LIST else bool(item.items)
