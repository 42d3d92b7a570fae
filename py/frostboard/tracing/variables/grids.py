"""An array of numbers with up to three indices, cropped to the part that is in use."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from frostboard.tracing.record.values import Shape, Value

from .wording import Labels

_MOST_AXES = 3
_LONGEST_SIDES = {1: 200, 2: 32, 3: 21}  # by the number of axes
_SHOWN_WHOLE = 10
_WIDEST_CELL = 7

Index = tuple[int, ...]


class GridCell(NamedTuple):
    at: Index
    text: str
    is_changed: bool


class Sheet(NamedTuple):
    layer: int | None  # with three indices, the one that this sheet holds fixed
    rows: list[list[GridCell]]


class Grid(NamedTuple):
    axis: int | None  # of the layers
    sheets: list[Sheet]
    is_cropped: bool
    is_cut_short: bool  # something that is not zero may be left out


def sides_of(value: Value) -> list[int]:
    """The length of each axis, going by a few items. Empty for anything but such an array."""
    sides: list[int] = []
    while value.shape is Shape.LIST and value.size() and len(sides) < _MOST_AXES:
        sides.append(value.size())
        value, *others = [part for _, part in islice(value.parts(), _SHOWN_WHOLE)] or [value]
        if any((each.shape, each.size()) != (value.shape, value.size()) for each in others):
            return []
    return sides if value.shape is Shape.ATOM else []


def grid(
    value: Value, used: Iterable[Labels] | None, changed: Collection[Labels], axis: int | None
) -> Grid | None:
    """None unless it is rectangular, with short items. `used` is None where it is not known."""
    if not (sides := sides_of(value)):
        return None
    filled = {_index(each) for each in (*(used or ()), *changed) if len(each) == len(sides)} - {()}
    needed = [
        side
        if used is None or side <= _SHOWN_WHOLE
        else min(side, max([2, *(index[place] for index in filled)]) + 2)
        for place, side in enumerate(sides)
    ]
    shown = [min(side, _LONGEST_SIDES[len(sides)]) for side in needed]
    texts = dict(_cells(value, sides, shown, ()))
    if any(text is None or len(text) > _WIDEST_CELL for text in texts.values()):
        return None
    marked = {_index(each) for each in changed}

    def rows(*spans: Sequence[int]) -> list[list[GridCell]]:
        cells = [GridCell(at, texts[at] or "", at in marked) for at in product(*spans)]
        width = shown[-2 if axis == len(sides) - 1 else -1]
        return [cells[start : start + width] for start in range(0, len(cells), width)]

    spans = [range(side) for side in shown]
    if len(sides) < _MOST_AXES:
        axis = None
        return Grid(None, [Sheet(None, rows(*spans))], shown != sides, shown != needed)
    if axis is None:  # the odd one out is likeliest to be the height
        axis = next((at for at, side in enumerate(sides) if sides.count(side) == 1), 2)
        axis = axis if len(set(sides)) == 2 else 2
    in_use = {index[axis] for index in filled} or {0}
    layers = [layer for layer in spans[axis] if used is None or layer in in_use]
    sheets = [Sheet(layer, rows(*spans[:axis], [layer], *spans[axis + 1 :])) for layer in layers]
    return Grid(axis, sheets, shown != sides or len(layers) < sides[axis], shown != needed)


def _index(labels: Labels) -> Index:
    numbers = [label[1:-1] for label in labels]
    return tuple(map(int, numbers)) if all(map(str.isdecimal, numbers)) else ()


def _cells(
    value: Value, sides: list[int], shown: list[int], at: Index
) -> Iterator[tuple[Index, str | None]]:
    """A text of None marks what does not fit in the grid."""
    if len(at) == len(sides):
        atom = value.atom()
        text = str(int(atom) if isinstance(atom, bool) else atom)
        yield at, text if value.shape is Shape.ATOM else None
    elif value.shape is not Shape.LIST or value.size() != sides[len(at)]:
        yield at, None
    else:
        for number, (_, part) in enumerate(islice(value.parts(), shown[len(at)])):
            yield from _cells(part, sides, shown, (*at, number))
