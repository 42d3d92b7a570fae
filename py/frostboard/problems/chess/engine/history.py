"""The board at any one step: what is seen from a cell, and how a move there turns out.

`Board` only finds out whether a move succeeds. This looks both ways, so it can say why not.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from .layout import Layout
from .moves import Cell, Direction, Move


class OutcomeKind(Enum):
    REMOVED = "removed"
    OFF_BOARD = "off-board"
    SAME_DIRECTION = "same-direction"
    OCCUPIED = "occupied"
    NOTHING_MET = "nothing-met"
    COLOURS_DIFFER = "colours-differ"


@dataclass(frozen=True)
class Ray:
    """A look from a cell. It ends on the piece it meets, or just past the edge with colour 0."""

    direction: Direction
    end: Cell
    colour: int


@dataclass(frozen=True)
class Outcome:
    """How a move turned out. It has no rays if there was nowhere to stand."""

    move: Move
    result: OutcomeKind
    rays: tuple[Ray, ...] = ()
    colour: int = 0  # of the pair removed, or of the piece underfoot


@dataclass(frozen=True)
class History:
    """The pieces left after `step` steps, given the step at which each colour goes."""

    layout: Layout
    gone_at: "array[int]"
    step: int

    def has(self, colour: int) -> bool:
        return not 0 < self.gone_at[colour] <= self.step

    def piece_at(self, x: int, y: int) -> int:
        """The piece on a cell of the board, or 0."""
        layout = self.layout
        stop = layout.row_stops[x]
        index = bisect_left(layout.ordered_ys, y, layout.row_starts[x], stop)
        if index == stop or layout.ordered_ys[index] != y:
            return 0
        piece = layout.order[index]
        return piece if self.has(piece >> 1) else 0

    def pieces_towards(self, x: int, y: int, direction: str) -> Iterator[int]:
        """The pieces beyond a cell of the board, nearest first."""
        layout, gone_at, step = self.layout, self.gone_at, self.step
        if direction in "LR":
            line, place, key = layout.row(x), y, layout.ys.__getitem__
        else:
            line, place, key = layout.column(y), x, layout.xs.__getitem__
        if direction in "UL":
            beyond = line[: bisect_left(line, place, key=key)][::-1]
        else:
            beyond = line[bisect_right(line, place, key=key) :]
        return (piece for piece in beyond if not 0 < gone_at[piece >> 1] <= step)

    def look(self, x: int, y: int, direction: str) -> Ray:
        layout = self.layout
        if piece := next(self.pieces_towards(x, y, direction), 0):
            return Ray(direction, layout.cell(piece), piece >> 1)
        edges = {"U": (0, y), "D": (layout.rows + 1, y), "L": (x, 0), "R": (x, layout.columns + 1)}
        return Ray(direction, edges[direction], 0)

    def attempt(self, move: Move) -> Outcome:
        """What this move would do now."""
        x, y, first, second = move
        if not self.layout.contains(x, y):
            return Outcome(move, OutcomeKind.OFF_BOARD)
        if first == second:
            return Outcome(move, OutcomeKind.SAME_DIRECTION, (self.look(x, y, first),))
        if piece := self.piece_at(x, y):
            return Outcome(move, OutcomeKind.OCCUPIED, colour=piece >> 1)
        one, other = rays = self.look(x, y, first), self.look(x, y, second)
        if not (one.colour and other.colour):
            return Outcome(move, OutcomeKind.NOTHING_MET, rays)
        if one.colour != other.colour:
            return Outcome(move, OutcomeKind.COLOURS_DIFFER, rays)
        return Outcome(move, OutcomeKind.REMOVED, rays, one.colour)
