"""Where the pieces stand before any move, indexed for finding neighbours.

Colour k has the pieces 2k and 2k + 1, so a piece's partner is `piece ^ 1` and its colour is
`piece >> 1`. Colour 0 is the edge of the board: BEFORE stands above and left of every cell, AFTER
below and right of it. A look always meets something, then, and needs no test for the edge.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property
from itertools import compress, count
from operator import eq
from sys import byteorder

from .moves import Cell

Pair = tuple[Cell, Cell]

MAX_SIZE = 1_000_000  # of rows, columns, colours and moves
BEFORE, AFTER = 0, 1
EDGE_COORDINATES = (0, MAX_SIZE + 1)

_LONGEST_WALK = 8
_KEY_WIDTH = MAX_SIZE + 1.0


class CellClashError(ValueError):
    """Two pieces share a cell."""

    def __init__(self, pieces: tuple[int, int]) -> None:
        super().__init__(f"pieces {pieces} share a cell")
        self.pieces = pieces


def filled(value: int, length: int) -> "array[int]":
    # Unsigned, since CPython stores into those arrays faster than into signed ones.
    return array("I", [value]) * length


class Layout:
    """The pieces of a board. Never changes once made. Raises ValueError if they do not fit."""

    def __init__(self, rows: int, columns: int, xs: "array[int]", ys: "array[int]") -> None:
        """`xs` and `ys` are by piece, from the edge's two on."""
        self.rows, self.columns = rows, columns
        self.xs, self.ys = xs, ys
        self.colours = len(xs) // 2 - 1
        self.order = self._reading_order()
        # Row x is order[row_starts[x]:row_stops[x]].
        self.row_starts, self.row_stops = filled(0, rows + 1), filled(0, rows + 1)
        # A list, which is quicker to bisect than an array.
        self.ordered_ys = [ys[piece] for piece in self.order]
        self.left, self.up = filled(BEFORE, len(xs)), filled(BEFORE, len(xs))
        self.right, self.down = filled(AFTER, len(xs)), filled(AFTER, len(xs))
        self._bottoms = filled(BEFORE, columns + 1)
        self._long_columns: dict[int, array[int]] = {}
        # Linking meets every coordinate anyway, so it doubles as the test of their range.
        try:
            self._link_neighbours()
        except IndexError:
            raise ValueError("a piece is past the last row or column") from None
        if self._bottoms[0] or self.row_stops[0]:
            raise ValueError("a piece is in row or column 0")

    @classmethod
    def of(cls, rows: int, columns: int, pairs: Iterable[Pair]) -> "Layout":
        xs, ys = array("I", EDGE_COORDINATES), array("I", EDGE_COORDINATES)
        for (x1, y1), (x2, y2) in pairs:
            xs.extend((x1, x2))
            ys.extend((y1, y2))
        return cls(rows, columns, xs, ys)

    def cell(self, piece: int) -> Cell:
        return self.xs[piece], self.ys[piece]

    def pair(self, colour: int) -> Pair:
        return self.cell(2 * colour), self.cell(2 * colour + 1)

    def pairs(self) -> list[Pair]:
        return [self.pair(colour) for colour in range(1, self.colours + 1)]

    def contains(self, x: int, y: int) -> bool:
        return 0 < x <= self.rows and 0 < y <= self.columns

    def row(self, x: int) -> "array[int]":
        """The pieces of a row, from the left."""
        return self.order[self.row_starts[x] : self.row_stops[x]]

    def column(self, y: int) -> "array[int]":
        """The pieces of a column, from the top. Few moves need it, so it is made on demand."""
        pieces = self._long_columns.get(y)
        if pieces is None:
            pieces, piece, up = array("I"), self._bottoms[y], self.up
            while piece != BEFORE:
                pieces.append(piece)
                piece = up[piece]
            pieces.reverse()
            if len(pieces) > _LONGEST_WALK:
                self._long_columns[y] = pieces
        return pieces

    def upright_above(self, x: int, y: int) -> int:
        """The nearest piece above a cell that has its partner further down the column, or BEFORE.

        Only such pairs can go by looking up and down, so the other pieces need no column index.
        """
        keys, tops = self._upright_pairs
        top = tops[bisect_left(keys, y * _KEY_WIDTH + x)]
        return top if self.ys[top] == y else BEFORE

    @cached_property
    def _upright_pairs(self) -> tuple[list[float], list[int]]:
        xs, ys = self.xs, self.ys
        firsts = compress(count(0, 2), map(eq, ys[::2], ys[1::2]))
        tops = {
            ys[top] * _KEY_WIDTH + xs[top]: top
            for top in (first + (xs[first] > xs[first + 1]) for first in firsts)
        }
        keys = sorted(tops)
        return keys, [BEFORE, *map(tops.__getitem__, keys)]

    def _reading_order(self) -> "array[int]":
        # Positive floats have the order of their bits, and sort faster than integers or tuples.
        # So a cell's two coordinates, side by side in memory, are read as one float.
        cells = filled(0, 2 * len(self.xs))
        low = byteorder == "big"
        cells[low::2], cells[1 - low :: 2] = self.ys, self.xs
        keys = array("d", cells.tobytes()).tolist()
        return array("I", sorted(range(2, len(keys)), key=keys.__getitem__))

    def _link_neighbours(self) -> None:
        xs, left, right, up, down = self.xs, self.left, self.right, self.up, self.down
        bottoms, starts, stops = self._bottoms, self.row_starts, self.row_stops
        previous, row = AFTER, 0
        for index, piece, y in zip(count(), self.order, self.ordered_ys, strict=False):
            x, above = xs[piece], bottoms[y]
            bottoms[y] = piece
            if x != row:
                stops[row] = starts[x] = index
                row = x
            elif above == previous:
                raise CellClashError((previous, piece))
            else:
                left[piece] = previous
                right[previous] = piece
            if above:
                up[piece] = above
                down[above] = piece
            previous = piece
        stops[row] = len(self.order)
