"""A recorded C++ program's variables, read from its bytes by their types."""

import math
import struct
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from . import cpp_containers as containers
from .cpp_types import Type, aligned, read_types
from .pages import Pages
from .values import C_STRING, Atom, Shape, Value

_NUMBERS = ("bool", "signed", "unsigned", "float")
_FLOATS = {4: "<f", 8: "<d"}
_WRAPPERS = ("array", "queue", "stack", "priority_queue")  # shown as their first member
# A larger array is read only where the run wrote, since even an empty `map` has non-zero bytes.
_MOST_LOOKED_AT = 20_000
_LETTERS = range(32, 127)


class CppMemory:
    def __init__(self, data: dict[str, Any]) -> None:
        self.pages = Pages(data)
        self.types = read_types(data["types"])
        self._globals = data["globals"]
        self._routines = data["routines"]
        self._calls = data["calls"]

    def seek(self, moment: int) -> None:
        self.pages.seek(moment)

    def globals(self) -> Sequence[tuple[str, Value]]:
        return [self._variable(each, [0]) for each in self._globals]

    def locals(self, call: int, line: int) -> Sequence[tuple[str, Value]]:
        routine, _, *addresses = self._calls[call]
        variables = self._routines[routine]["locals"]
        # An inner variable comes later, and hides an outer one of its name.
        existing = {
            each["name"]: each for each in variables if each["lines"][0] < line <= each["lines"][1]
        }
        return [self._variable(each, addresses) for each in existing.values()]

    def outlives_its_scope(self, name: str) -> bool:
        return name == "this"

    def first_holding(self, text: str, moments: range) -> int | None:
        return self.pages.first_holding(text.encode(), moments)

    def _variable(self, variable: dict[str, Any], addresses: list[int]) -> tuple[str, Value]:
        at = addresses[variable.get("parameter", -1) + 1] + variable["at"]
        at = self.pages.word(at) if variable.get("indirect") else at
        return variable["name"], self.value(self.types[variable["type"]], at)

    def value(self, kind: Type, at: int) -> Value:
        template, pages = kind.template, self.pages
        if kind.kind in _NUMBERS:
            return _Number(self, kind, at)
        if kind.kind == "array" and kind.of:
            return _Array(self, kind, at, kind.of, at, kind.count)
        if kind.of and (target := pages.word(at)) and (kind.kind == "reference" or kind.of.members):
            return self.value(kind.of, target)
        if template == "basic_string":
            return _String(self, kind, at)
        if not kind.members:
            return _Place(self, kind, at)
        if template in _WRAPPERS:
            _, offset, inner = kind.fields()[0]
            return self.value(inner, at + offset)
        if template == "bitset":
            return _Bits(self, kind, at, at, kind.arguments[0])
        if template == "vector":
            item = self.types[kind.arguments[0]]
            if item.kind == "bool":
                count = min(pages.word(at + 4), containers.MOST_ITEMS)
                return _Bits(self, kind, at, pages.word(at), count)
            count = containers.count(pages, template, at, item)
            return _Array(self, kind, at, item, pages.word(at), count)
        if template in containers.LINKED:
            return _Linked(self, kind, at)
        is_shown = kind.kind == "struct" or template in ("pair", "tuple")
        return _Struct(self, kind, at) if is_shown else _Place(self, kind, at)


@dataclass
class _Place:
    """The base of all values. By itself, it stands for a type that is not shown."""

    memory: CppMemory
    kind: Type
    at: int

    @property
    def shape(self) -> Shape:
        return Shape.UNKNOWN

    def atom(self) -> Atom:
        return "*" if self.kind.kind == "pointer" else self.kind.name.partition("<")[0]

    def size(self) -> int:
        return 0

    def parts(self, *, sparse: bool = False) -> Iterable[tuple[int | str | Value, Value]]:
        return ()

    def writes(self) -> Iterator[int]:
        return self.memory.pages.writes(self.at, self.at + self.kind.size)


class _Number(_Place):
    shape = Shape.ATOM

    def atom(self) -> Atom:
        kind, raw = self.kind, self.memory.pages.read(self.at, self.kind.size)
        if kind.kind == "float":
            return struct.unpack(_FLOATS[kind.size], raw)[0] if kind.size in _FLOATS else _quad(raw)
        number = int.from_bytes(raw, "little", signed=kind.kind == "signed")
        if kind.name == "char" and number in _LETTERS:
            return chr(number)
        return bool(number) if kind.kind == "bool" and number < 2 else number


def _quad(raw: bytes) -> float:
    """A `long double` has 128 bits here. This is the nearest `double`."""
    head, fraction = divmod(int.from_bytes(raw, "little"), 1 << 112)
    sign, exponent = -1 if head >> 15 else 1, (head & 0x7FFF) - 16383
    if exponent > 1023:
        return math.nan if exponent == 16384 and fraction else sign * math.inf
    return sign * math.ldexp(1 + min(fraction / 2**112, 1 - 2**-52), exponent)


class _String(_Place):
    shape = Shape.ATOM

    def atom(self) -> Atom:
        return containers.string(self.memory.pages, self.at)


class _Struct(_Place):
    shape = Shape.RECORD

    def size(self) -> int:
        return len(self.kind.fields())

    def parts(self, *, sparse: bool = False) -> Iterable[tuple[int | str | Value, Value]]:
        fields = self.kind.fields()
        if self.kind.template == "tuple" and fields:
            _, start, leaves = fields[0]
            fields = [(str(index), *leaf[1:]) for index, leaf in enumerate(leaves.fields(start))]
        return [(name, self.memory.value(kind, self.at + offset)) for name, offset, kind in fields]


@dataclass
class _Array(_Place):
    shape = Shape.LIST
    item: Type
    start: int
    count: int

    def atom(self) -> Atom:
        return C_STRING if (self.kind.kind, self.item.name) == ("array", "char") else super().atom()

    def size(self) -> int:
        return self.count

    def parts(self, *, sparse: bool = False) -> Iterable[tuple[int | str | Value, Value]]:
        item, start = self.item, self.start
        indices: Iterable[int] = range(self.count)
        # A vector of cells may hold (0, 0, 0), which is not nothing.
        if sparse and item.size and (self.kind.kind == "array" or not item.members):
            is_long = self.count > _MOST_LOOKED_AT
            runs = self.memory.pages.occupied(
                start, start + self.count * item.size, written=is_long
            )
            repeated = (
                index
                for first, stop in runs
                for index in range(
                    (first - start) // item.size, (stop - 1 - start) // item.size + 1
                )
            )
            indices = (index for index, _ in groupby(repeated))
        return ((index, self.memory.value(item, start + index * item.size)) for index in indices)


@dataclass
class _Bits(_Place):
    shape = Shape.LIST
    start: int
    count: int

    def size(self) -> int:
        return self.count

    def parts(self, *, sparse: bool = False) -> Iterable[tuple[int | str | Value, Value]]:
        raw = self.memory.pages.read(self.start, -(-self.count // 8))
        return (
            (8 * place + bit, _Bit(self.memory, _BYTE, self.start + place, bool(byte >> bit & 1)))
            for place, byte in enumerate(raw)
            if byte or not sparse
            for bit in range(min(8, self.count - 8 * place))
        )


_BYTE = Type("bool", size=1)


@dataclass
class _Bit(_Place):
    shape = Shape.ATOM
    is_set: bool

    def atom(self) -> Atom:
        return self.is_set


class _Linked(_Place):
    @property
    def shape(self) -> Shape:
        template = self.kind.template
        return Shape.MAP if "map" in template else Shape.SET if "set" in template else Shape.LIST

    def size(self) -> int:
        return containers.count(self.memory.pages, self.kind.template, self.at, self.kind)

    def parts(self, *, sparse: bool = False) -> Iterable[tuple[int | str | Value, Value]]:
        memory, template = self.memory, self.kind.template
        if not self.size():
            return ()
        key = memory.types[self.kind.arguments[0]]
        if self.shape is not Shape.MAP:
            places = containers.addresses(memory.pages, template, self.at, key)
            return enumerate(memory.value(key, at) for at in places)
        item = memory.types[self.kind.arguments[1]]
        pair = max(key, item, key=lambda each: each.alignment)
        return (
            (memory.value(key, at), memory.value(item, at + aligned(key.size, item)))
            for at in containers.addresses(memory.pages, template, self.at, pair)
        )
