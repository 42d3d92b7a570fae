"""A board in play: the rule of a move, in the form that is fast."""

from array import array
from bisect import bisect_left, bisect_right
from itertools import count

from .layout import AFTER, Layout, filled
from .moves import Moves

# A move searches in the direction that comes first here, since rows are the quickest to search.
RIGHT, LEFT, UP, DOWN = range(4)
_RANKS = bytes.maketrans(b"RLUD", bytes(range(4)))


class Board:
    """The pieces that are left, each linked to a neighbour in the four directions.

    A removal changes no link, so a link may lead to a piece that has gone. It never passes over
    one that is still there, and `nearest` mends it when it matters.
    """

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.left, self.right = layout.left[:], layout.right[:]
        self.up, self.down = layout.up[:], layout.down[:]
        self.gone_at = filled(0, layout.colours + 1)  # by colour: the step that removed it, or 0
        self.steps = 0  # moves played
        self.open_steps = array("I")  # those off the board, or with equal directions

    @property
    def score(self) -> int:
        """How many pairs have gone."""
        return len(self.gone_at) - self.gone_at.count(0)

    def remove(self, colour: int, step: int) -> None:
        """Take a pair off, whether or not a move could."""
        self.gone_at[colour] = step

    def nearest(self, links: "array[int]", piece: int) -> int:
        """The first piece that is still there, going on from `piece` in one direction."""
        gone_at = self.gone_at
        met = links[piece]
        while gone_at[met >> 1]:
            met = links[piece] = links[met]  # halve the way, so that long gaps stay cheap
            if not gone_at[met >> 1]:
                break
            piece, met = met, links[met]
        return met

    def taken_back_to(self, step: int) -> "Board":
        """The board as it was after that many moves, without playing them again."""
        if step >= self.steps:
            return self
        board = Board(self.layout)
        board.steps = step
        board.open_steps = self.open_steps[: bisect_right(self.open_steps, step)]
        board.gone_at = array("I", [gone if gone <= step else 0 for gone in self.gone_at])
        return board

    def play(self, moves: Moves, stop: int | None = None) -> None:
        """Play on from move number `steps`, to `stop` or the end.

        One search finds the piece in one direction. The move succeeds if that piece's partner lies
        in the other direction, and sees as far back as the cell.
        """
        layout, gone_at, nearest = self.layout, self.gone_at, self.nearest
        rows, columns, xs, ys = layout.rows, layout.columns, layout.xs, layout.ys
        order, ordered_ys = layout.order, layout.ordered_ys
        row_starts, row_stops = layout.row_starts, layout.row_stops
        left, right, up, down = self.left, self.right, self.up, self.down
        part = slice(self.steps, stop)
        firsts = moves.firsts[part].translate(_RANKS)
        seconds = moves.seconds[part].translate(_RANKS)
        steps = count(self.steps + 1)
        self.steps += len(firsts)
        for step, x, y, first, second in zip(
            steps, moves.xs[part], moves.ys[part], firsts, seconds, strict=False
        ):
            if first == second or not (0 < x <= rows and 0 < y <= columns):
                self.open_steps.append(step)
                continue
            if first > second:
                first, second = second, first
            if first == RIGHT:
                end = row_stops[x]
                index = bisect_left(ordered_ys, y, row_starts[x], end)
                if index == end:
                    continue
                piece, onwards = order[index], right
            elif first == LEFT:
                end = row_starts[x]
                index = bisect_right(ordered_ys, y, end, row_stops[x])
                if index == end:
                    continue
                piece, onwards = order[index - 1], left
            else:
                piece, onwards = layout.upright_above(x, y), up
            if gone_at[piece >> 1]:
                piece = nearest(onwards, piece)
            # The strict comparisons also fail a move that stands on a piece.
            partner = piece ^ 1
            if second == LEFT:
                found = ys[partner] < y < ys[piece] and nearest(left, piece) == partner
            elif ys[partner] != y:
                continue
            elif first == UP:
                found = xs[piece] < x < xs[partner] and nearest(down, piece) == partner
            elif second == DOWN:
                found = xs[nearest(up, partner)] < x < xs[partner]
            else:
                found = xs[partner] < x < xs[nearest(down, partner)]
            if found and piece > AFTER:
                gone_at[piece >> 1] = step
