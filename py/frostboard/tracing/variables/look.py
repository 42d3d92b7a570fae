"""A program's variables once a line or a whole step has run, and what that changed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from frostboard.tracing.record.moments import Record
from frostboard.tracing.record.values import LAMBDA, Shape, Value

from .changes import Contents, contents, differences
from .grids import Grid, grid, sides_of
from .wording import BRACKETS, Labels, labelled, part_at, summary, text_in

_MOST_VARIABLES = 200
_MOST_PARTS = 100
_MOST_FRAMES = 8
_MOST_CHANGES = 8
_SHORT_TEXT = 24


@dataclass(frozen=True)
class Address:
    """A variable or a part of it, as a moment begins."""

    moment: int
    call: int | None  # None for a global
    line: int  # on which that call stands
    name: str = ""
    parts: Labels = ()

    def scope(self, record: Record) -> dict[str, Value]:
        memory = record.memory
        memory.seek(self.moment)
        found = memory.globals() if self.call is None else memory.locals(self.call, self.line)
        return {
            name: value
            for name, value in found
            if value.shape is Shape.ATOM or value.atom() != LAMBDA
        }

    def value(self, record: Record) -> Value | None:
        return part_at(self.scope(record).get(self.name), self.parts)


class Shown(NamedTuple):
    key: str  # the same in each call of its function
    address: Address
    summary: str
    size: int | None  # of its parts; None if it cannot be opened
    sides: list[int]  # of an array of numbers
    is_changed: bool
    grid: Grid | None  # if it is open. Without a grid, its parts follow it
    left_out: int  # of those parts


class Scope(NamedTuple):
    function: str  # empty for the globals
    line: int
    variables: list[Shown]


class ChangedValue(NamedTuple):
    address: Address
    was: str | None  # None for what is new
    now: str | None  # None for what has gone
    is_length: bool


class Look(NamedTuple):
    scopes: list[Scope]  # the innermost call first, and the globals last
    changes: list[ChangedValue]  # the first few
    more_changes: int
    too_large: list[str]  # the variables that were not compared


class _Variable(NamedTuple):
    before: Address | None  # None if it is new
    after: Address


def look(record: Record, moments: range, standing: int, opened: Mapping[str, int | None]) -> Look:
    """After `moments` have run, in the calls under way at `standing`.

    `opened` has the keys of what is unfolded, each with the axis to make layers of, if chosen.
    """
    stack = record.stack(standing)[::-1]
    frames = [*stack[:_MOST_FRAMES], *stack[_MOST_FRAMES:][-1:], (None, standing)]
    listed = [(call, at, list(_variables(record, moments, call, at))) for call, at in frames]
    variables = [each for *_, own in listed for each in own]
    # One pass for each state, since a long step is slow to seek across.
    before = _contents(record, [each.before for each in variables if each.before])
    after = _contents(record, [each.after for each in variables])
    too_large = [address.name for address, held in after.items() if held is None]
    changed: dict[Address, list[Labels]] = {}
    for old, new in variables:
        was, now = before[old] if old else None, after[new]
        changed[new] = differences(was, now) if was and now else [] if old else [()]
        if changed[new] and (value := new.value(record)) and text_in(value):
            changed[new].append(())  # as a whole, and not letter by letter

    scopes = []
    for call, at, own in listed:
        function = "" if call is None else record.function(call)
        rows: list[Shown] = []
        for _, address in own:
            if value := address.value(record):
                tree = _Tree(f"{function}:{address.name}", after[address], changed[address], opened)
                rows += tree.rows(address, value)
        scopes.append(Scope(function, record.lines[at], rows))
    outermost = [(each, labels) for each in variables for labels in _outermost(changed[each.after])]
    changes = _changes(record, _once_each(outermost, before, after))
    return Look(scopes, *changes, list(dict.fromkeys(too_large)))


def _variables(record: Record, moments: range, call: int | None, at: int) -> Iterator[_Variable]:
    line, last = record.lines[at], len(record) - 1
    first, final = (dict(record.stack(min(each, last))) for each in (moments.start, moments.stop))

    def scope(moment: int, stack: Mapping[int, int]) -> Address | None:
        if call is None:
            return Address(moment, None, 0)
        return Address(moment, call, record.lines[stack[call]]) if call in stack else None

    start, end = scope(moments.start, first), scope(moments.stop, final)
    earlier = set(start.scope(record)) if start else set()
    lasting = set(end.scope(record)) if end else set()
    # What a line declares exists from the next one on.
    here, below = (Address(moments.stop, call, each) for each in (line, line + 1))
    names = dict.fromkeys(here.scope(record), here)
    if at in moments:
        names |= {name: below for name in below.scope(record) if name in lasting - set(names)}
    for name, where in islice(names.items(), _MOST_VARIABLES):
        is_readable = name in lasting or record.memory.outlives_its_scope(name)
        after = replace(where, name=name, moment=moments.stop if is_readable else at)
        yield _Variable(replace(start, name=name) if start and name in earlier else None, after)


def _contents(record: Record, addresses: list[Address]) -> dict[Address, Contents | None]:
    return {each: contents(value) if (value := each.value(record)) else None for each in addresses}


def _outermost(changed: list[Labels]) -> list[Labels]:
    whole = set(changed)
    return [
        labels
        for labels in dict.fromkeys(changed)
        if not any(labels[:length] in whole for length in range(len(labels)))
    ]


def _once_each(
    changed: list[tuple[_Variable, Labels]],
    before: Mapping[Address, Contents | None],
    after: Mapping[Address, Contents | None],
) -> list[tuple[_Variable, Labels]]:
    """Lists an object once, though several calls name it: it is equal before and after."""
    first: list[tuple[tuple[Contents | None, Contents | None], _Variable]] = []
    aliases = set()
    for variable, labels in dict(changed).items():
        states = before[variable.before] if variable.before else None, after[variable.after]
        if not (labels or (states[0] and states[0].lengths)):  # a plain number is never shared
            continue
        if any(states == seen and other.after.call != variable.after.call for seen, other in first):
            aliases.add(variable)
        first.append((states, variable))
    return [(each, labels) for each, labels in changed if each not in aliases]


def _changes(
    record: Record, changed: list[tuple[_Variable, Labels]]
) -> tuple[list[ChangedValue], int]:
    def read(address: Address | None, labels: Labels) -> tuple[str | None, int | None]:
        if not (value := replace(address, parts=labels).value(record) if address else None):
            return None, None
        if (text := text_in(value)) is not None:
            return summary(value), len(text) if len(text) > _SHORT_TEXT else None
        return summary(value), value.size() if value.shape is Shape.LIST else None

    first = changed[:_MOST_CHANGES]
    olds = [read(each.before, labels) for each, labels in first]
    changes = []
    for (variable, labels), (was, old_length) in zip(first, olds, strict=True):
        now, length = read(variable.after, labels)
        is_length = old_length is not None and length not in (None, old_length)
        if is_length:
            was, now = str(old_length), str(length)
        changes.append(ChangedValue(replace(variable.after, parts=labels), was, now, is_length))
    return changes, len(changed) - len(first)


class _Tree:
    """One variable, as far as it is unfolded."""

    def __init__(
        self,
        key: str,
        held: Contents | None,
        changed: list[Labels],
        opened: Mapping[str, int | None],
    ) -> None:
        self._key, self._held, self._changed, self._opened = key, held, changed, opened
        self._marked = {each[:length] for each in changed for length in range(len(each) + 1)}

    def rows(self, address: Address, value: Value) -> Iterator[Shown]:
        labels = address.parts
        key = self._key + "".join(labels)
        size = value.size() if value.shape in BRACKETS else None
        is_open = key in self._opened and bool(size)
        as_grid = self._grid(value, labels, self._opened[key]) if is_open else None
        parts = list(islice(labelled(value), _MOST_PARTS)) if is_open and not as_grid else []
        left_out = (size or 0) - len(parts) if parts else 0
        is_changed = labels in self._marked
        yield Shown(
            key, address, summary(value), size, sides_of(value), is_changed, as_grid, left_out
        )
        for label, part in parts:
            yield from self.rows(replace(address, parts=(*labels, label)), part)

    def _grid(self, value: Value, labels: Labels, axis: int | None) -> Grid | None:
        depth = len(labels)
        used, changed = (
            [each[depth:] for each in paths if each[:depth] == labels]
            for paths in (self._held.atoms if self._held else (), self._changed)
        )
        return grid(value, used if self._held else None, changed, axis)
