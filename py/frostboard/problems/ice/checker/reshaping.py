"""Changes to the space of a sketch: its field, its house, and where its commands point."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from ..engine.house import Cell, Footprint, Square, neighbours
from ..engine.input import JUDGE_MINIMUM, Barrage, Command, Put, Remove, Site
from .sketch import Sketch, puts_for

HEIGHT = 2  # the axes are those of a cell


def square_of(command: Command) -> Square | None:
    if isinstance(command, Barrage):
        return command.row, command.column
    return command.cell[:2] if isinstance(command, Put | Remove) else None


def reordered(body: tuple[Command, ...]) -> tuple[Command, ...]:
    """If all before the last command only builds, then in an order in which no put is refused."""
    cells = [each.cell for each in body[:-1] if isinstance(each, Put)]
    placed: set[Cell] = set()
    for cell in cells:
        if len(cells) == len(body) - 1 and cell[HEIGHT] and placed.isdisjoint(neighbours(cell)):
            return (*puts_for(cells), body[-1])
        placed.add(cell)
    return body


def reframed(sketch: Sketch, top: int, left: int, size: int) -> Sketch:
    """On a field of another size, whose first square is (top, left) of the old one."""
    shifted = _along(_along(sketch, 0, lambda row: [row - top]), 1, lambda column: [column - left])
    body = (
        replace(each, strength=min(each.strength, size - 1)) if isinstance(each, Barrage) else each
        for each in shifted.body
    )
    return Sketch(replace(shifted.site, size=size), sketch.stock, tuple(body))


def without_layer(sketch: Sketch, axis: int, gone: int) -> Sketch:
    """With one row, column or height cut out, and what lay beyond it moved up to close the gap."""
    cut = _along(sketch, axis, lambda place: [place - (place > gone)] * (place != gone))
    if axis != HEIGHT:
        return cut
    limit = max(JUDGE_MINIMUM.height_limit, sketch.site.height_limit - 1)
    return replace(cut, site=replace(cut.site, height_limit=limit))


def widened(sketch: Sketch, axis: int) -> Sketch:
    """With the house's middle row or column doubled: a way out of a 3 x 3 house, which is open."""
    footprint = sketch.site.footprint
    middle = (footprint.top + footprint.bottom, footprint.left + footprint.right)[axis] // 2
    wide = _along(
        sketch,
        axis,
        lambda place: [place, place + 1] if place == middle else [place + (place > middle)],
    )
    squares = [
        (wide.site.footprint.bottom, wide.site.footprint.right),
        *filter(None, map(square_of, wide.body)),
    ]
    return reframed(wide, 0, 0, max(sketch.site.size, *(max(square) + 1 for square in squares)))


def _along(sketch: Sketch, axis: int, places: Callable[[int], list[int]]) -> Sketch:
    """Each place on an axis becomes none, one or more places."""

    def moved(cell: Cell) -> Iterable[Cell]:
        for place in places(cell[axis]):
            row, column, height = (place if k == axis else old for k, old in enumerate(cell))
            yield row, column, height

    body: list[Command] = []
    for each in sketch.body:
        if isinstance(each, Put | Remove):
            body += map(type(each), moved(each.cell))
        elif isinstance(each, Barrage) and axis != HEIGHT:
            starts = moved((each.row, each.column, 0))
            body += (replace(each, row=row, column=column) for row, column, _ in starts)
        else:
            body.append(each)
    return Sketch(_site_along(sketch.site, axis, places), sketch.stock, reordered(tuple(body)))


def _site_along(site: Site, axis: int, places: Callable[[int], list[int]]) -> Site:
    if axis == HEIGHT:
        return site
    footprint = site.footprint
    starts, lengths = [footprint.top, footprint.left], [footprint.rows, footprint.columns]
    covered = [new for old in range(lengths[axis]) for new in places(starts[axis] + old)]
    starts[axis], lengths[axis] = min(covered, default=0), len(covered)
    return replace(site, footprint=Footprint(*starts, *lengths))
