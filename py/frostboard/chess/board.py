"""A board in play: the rule of a move, in the form that is fast."""

from array import array
from bisect import bisect_left, bisect_right
from itertools import count

from frostboard.chess.layout import AFTER, Layout, filled
from frostboard.chess.moves import DIRECTION_BITS, DOWN, LEFT, RIGHT, UP, Moves


class Board:
    """The pieces that are left, each linked to its nearest neighbour in the four directions.

    A removed piece keeps its links, so following them leads on to a piece that is still there.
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
        left, right, up, down = self.left, self.right, self.up, self.down
        self.gone_at[colour] = step
        # Written out for both pieces: a loop here is a few per cent of the whole run.
        piece = 2 * colour
        before, after = left[piece], right[piece]
        above, below = up[piece], down[piece]
        right[before], left[after] = after, before
        down[above], up[below] = below, above
        piece += 1
        before, after = left[piece], right[piece]
        above, below = up[piece], down[piece]
        right[before], left[after] = after, before
        down[above], up[below] = below, above

    def taken_back_to(self, step: int) -> "Board":
        """The board as it was after that many moves, without playing them again."""
        if step >= self.steps:
            return self
        board = Board(self.layout)
        board.steps = step
        board.open_steps = self.open_steps[: bisect_right(self.open_steps, step)]
        for colour, gone_at in enumerate(self.gone_at):
            if 0 < gone_at <= step:
                board.remove(colour, gone_at)
        return board

    def play(self, moves: Moves, stop: int | None = None) -> None:
        """Play on from move number `steps`, to `stop` or the end.

        One search finds the piece in one direction. The move succeeds if that piece's partner lies
        in the other direction, and the partner's link back reaches past the cell.
        """
        layout, gone_at, remove = self.layout, self.gone_at, self.remove
        rows, columns, xs, ys = layout.rows, layout.columns, layout.xs, layout.ys
        order, ordered_ys = layout.order, layout.ordered_ys
        row_starts, row_stops = layout.row_starts, layout.row_stops
        left, right, up, down = self.left, self.right, self.up, self.down
        part = slice(self.steps, stop)
        firsts = moves.firsts[part].translate(DIRECTION_BITS)
        seconds = moves.seconds[part].translate(DIRECTION_BITS)
        steps = count(self.steps + 1)
        self.steps += len(firsts)
        for step, x, y, first, second in zip(
            steps, moves.xs[part], moves.ys[part], firsts, seconds, strict=False
        ):
            if first == second or not (0 < x <= rows and 0 < y <= columns):
                self.open_steps.append(step)
                continue
            ways = first | second
            if ways & RIGHT:
                end = row_stops[x]
                index = bisect_left(ordered_ys, y, row_starts[x], end)
                if index == end:
                    continue
                piece, onwards, other = order[index], right, ways - RIGHT
            elif ways & LEFT:
                end = row_starts[x]
                index = bisect_right(ordered_ys, y, end, row_stops[x])
                if index == end:
                    continue
                piece, onwards, other = order[index - 1], left, ways - LEFT
            else:
                piece, onwards, other = layout.piece_at_or_below(x, y), down, UP
            while gone_at[piece >> 1]:
                following = onwards[piece]
                if gone_at[following >> 1]:  # halve the way, so that long gaps stay cheap
                    following = onwards[piece] = onwards[following]
                piece = following
            # The strict comparisons also fail a move that stands on a piece.
            partner = piece ^ 1
            if other == LEFT:
                found = left[piece] == partner and ys[partner] < y < ys[piece]
            elif ys[partner] != y:
                continue
            elif onwards is down:
                found = up[piece] == partner and xs[partner] < x < xs[piece]
            elif other == DOWN:
                found = xs[up[partner]] < x < xs[partner]
            else:
                found = xs[partner] < x < xs[down[partner]]
            if found and piece > AFTER:
                remove(piece >> 1, step)
