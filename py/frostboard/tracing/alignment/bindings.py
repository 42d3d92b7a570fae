"""One way to read a quantity out of a variable, and where that parts from the truth."""

from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from frostboard.tracing.truth import Cell, Differing, Series

from .tables import Key, Path, Table

_BITS = 64


class Form(Enum):
    PLAIN = "plain"
    BITS = "bits"  # each number's bits are one more axis
    VALUES = "values"  # what counts is which numbers stand anywhere in it

    def axes(self, path: Path) -> int:
        return {Form.PLAIN: path.axes, Form.BITS: path.axes + 1, Form.VALUES: 1}[self]

    def of(self, table: Table) -> Table:
        if self is Form.VALUES:
            return {(number,): 1 for number in table.values()}
        if self is Form.BITS:
            return {
                (*key, bit): 1
                for key, number in table.items()
                for bit in range(min(number.bit_length(), _BITS))
                if number >> bit & 1
            }
        return table


class Source(NamedTuple):
    """A table inside a variable."""

    function: str  # empty for a global
    variable: str
    path: Path
    form: Form = Form.PLAIN
    after: str = ""  # for what is known only at the end: the function whose work that is

    @property
    def name(self) -> str:
        return self.variable + self.path.steps.replace("[]", "").replace("{}", "")


class Layout(NamedTuple):
    """The key of cell 0, and how far a key moves for one along each axis."""

    origin: Key
    strides: tuple[Key, ...]

    def key(self, cell: Cell) -> Key:
        return tuple(
            start
            + sum(along * stride[place] for along, stride in zip(cell, self.strides, strict=True))
            for place, start in enumerate(self.origin)
        )


class Predicate(NamedTuple):
    """Reads a number as yes or no, by whether it equals `number` or differs from it."""

    number: int = 0
    equals: bool = False


class Binding(NamedTuple):
    source: Source
    layout: Layout
    test: Predicate | None = None  # None takes the number as it is
    skips_hidden: bool = False

    def value(self, table: Table, key: Key) -> int:
        number = table.get(key, 0)
        return (
            number if self.test is None else int((number == self.test.number) == self.test.equals)
        )


class Comparison(NamedTuple):
    """A variable against the truth after one step. The next step overwrites `differing`."""

    differing: Mapping[Cell, Differing]
    alike: int  # changes that both made
    unlike: int
    together: int  # of the unlike: places that both changed, but by different amounts
    total: int  # of the program's values


def changed_keys(before: Table, after: Table) -> set[Key]:
    return {key for key, _ in before.items() ^ after.items()}


def compare(binding: Binding, series: Series, tables: Iterable[Table]) -> Iterator[Comparison]:
    """Step by step, for as long as there are tables."""
    keys, cells = _places(binding.layout, series.extent)
    ours: dict[Cell, int] = {}
    theirs: dict[Cell, int] = {}
    hidden: dict[Cell, int] = {}
    differing: dict[Cell, Differing] = {}
    before: Table = {}
    total = 0
    for step, (changes, table) in enumerate(zip(series.changes, tables, strict=False)):
        hiding = series.hidden[step] if series.hidden else {}
        hidden |= hiding
        touched = {cells[key] for key in changed_keys(before, table) if key in cells}
        if step == 0 and binding.value({}, ()):
            touched = set(keys)
        alike = unlike = together = 0
        for cell in touched.union(changes, hiding):
            right, found = changes.get(cell, ours.get(cell, 0)), binding.value(table, keys[cell])
            # Many programs mark a hidden cell with a number that it could not have.
            is_mark = not 0 <= found <= (series.quantity.most or found)
            if hidden.get(cell) and (binding.skips_hidden or is_mark):
                found = right
            moves = right - ours.get(cell, 0), found - theirs.get(cell, 0)
            total += moves[1]
            alike += moves[0] == moves[1] != 0
            unlike += moves[0] != moves[1]
            together += moves[0] != moves[1] and all(moves)
            ours[cell], theirs[cell] = right, found
            if found == right:
                differing.pop(cell, None)
            else:
                differing[cell] = Differing(cell, found, right)
        before = table
        yield Comparison(differing, alike, unlike, together, total)


@lru_cache(maxsize=16)
def _places(layout: Layout, extent: tuple[int, ...]) -> tuple[dict[Cell, Key], dict[Key, Cell]]:
    keys: dict[Cell, Key] = {(): layout.origin}
    for length, stride in zip(extent, layout.strides, strict=True):
        keys = {
            (*cell, along): tuple(
                [start + along * by for start, by in zip(key, stride, strict=True)]
            )
            for (cell, key), along in product(keys.items(), range(length))
        }
    return keys, {key: cell for cell, key in keys.items()}
