"""The best play: remove any pair that can go, until none can."""

from array import array
from collections.abc import Callable, Iterator
from itertools import count, islice

from .layout import Layout, filled
from .moves import Move
from .rules import Board

_SLICE = 4096  # pairs between two reports of progress


class Plan:
    """The pairs that can still go from a board, in an order that works: round by round.

    Round 1 is free at once; round k + 1 is free once the rounds up to k have gone. A piece stands
    for one way to remove its pair: along its row, and then along its partner's column.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.colours = array("I")
        self.rounds = filled(0, len(board.gone_at))  # by colour; 0 if it is not in the plan
        self._ways = filled(0, len(board.gone_at))  # by colour: the piece whose way is free

    @classmethod
    def best(cls, board: Board) -> "Plan":
        """Finds the plan, and plays it on `board`."""
        plan = cls(board)
        for _ in plan.search():
            pass
        return plan

    def search(self) -> Iterator[float]:
        """Does the work of `best` bit by bit, yielding the share that is done."""
        board, queue, rounds, ways = self.board, self.colours, self.rounds, self._ways
        xs, ys, gone_at = board.layout.xs, board.layout.ys, board.gone_at
        # The ways that wait for each colour, as a chain: the last to come, then the one before.
        last_waiting, waiting_before = filled(0, len(gone_at)), filled(0, len(xs))
        try_way = _way_tester(board, last_waiting, waiting_before)

        pairs = zip(count(0, 2), gone_at, xs[::2], ys[::2], xs[1::2], ys[1::2], strict=False)
        next(pairs)  # the edge
        for done in range(0, len(gone_at), _SLICE):
            for piece, gone, x1, y1, x2, y2 in islice(pairs, _SLICE):
                if gone:
                    continue
                if not try_way(piece, x1, y1, x2, y2):
                    piece += 1
                    if x1 == x2 or y1 == y2 or not try_way(piece, x2, y2, x1, y1):
                        continue
                colour = piece >> 1
                ways[colour], rounds[colour] = piece, 1
                queue.append(colour)
            yield done / len(gone_at) / 3

        for step, colour in enumerate(queue, board.steps + 1):  # the queue grows meanwhile
            gone_at[colour] = step
            waiting = last_waiting[colour]
            while waiting:
                piece, waiting = waiting, waiting_before[waiting]
                partner, woken = piece ^ 1, piece >> 1
                if ways[woken] or not try_way(
                    piece, xs[piece], ys[piece], xs[partner], ys[partner]
                ):
                    continue
                ways[woken], rounds[woken] = piece, rounds[colour] + 1
                queue.append(woken)
            if not step % _SLICE:
                yield (1 + 2 * (step - board.steps) / len(gone_at)) / 3

    @property
    def last_round(self) -> int:
        return self.rounds[self.colours[-1]] if self.colours else 0

    def move(self, colour: int) -> Move:
        """The move that removes a colour of the plan."""
        return move_for(self.board.layout, self._ways[colour])

    def moves(self) -> Iterator[Move]:
        return map(self.move, self.colours)

    def lines(self, start: int = 0, stop: int | None = None) -> str:
        """Some of the moves as text, without the cost of a Move for each."""
        layout, ways = self.board.layout, self._ways
        moves = (_move_fields(layout, ways[colour]) for colour in self.colours[start:stop])
        return "".join([f"{x} {y} {first} {second}\n" for x, y, first, second in moves])

    def output(self, score: int) -> str:
        """The plan form, for a player who removed `score` pairs."""
        return f"{score}\n{len(self.colours)}\n{self.lines()}"


def move_for(layout: Layout, piece: int) -> Move:
    """The move at the corner in a piece's row, or midway if its pair is in one line."""
    return Move(*_move_fields(layout, piece))


def _move_fields(layout: Layout, piece: int) -> tuple[int, int, str, str]:
    xs, ys = layout.xs, layout.ys
    x1, y1, x2, y2 = xs[piece], ys[piece], xs[piece ^ 1], ys[piece ^ 1]
    if x1 == x2:
        return (x1, (y1 + y2) // 2, "L", "R")
    if y1 == y2:
        return ((x1 + x2) // 2, y1, "U", "D")
    return (x1, y2, "U" if x2 < x1 else "D", "L" if y1 < y2 else "R")


def _way_tester(
    board: Board, last_waiting: "array[int]", waiting_before: "array[int]"
) -> Callable[[int, int, int, int, int], bool]:
    """A test of whether a piece's way is free, given its cell and its partner's.

    A way that is blocked is put to wait for one colour that blocks it.
    """
    xs, ys, gone_at, nearest = board.layout.xs, board.layout.ys, board.gone_at, board.nearest
    left, right, up, down = board.left, board.right, board.up, board.down

    def try_way(piece: int, x1: int, y1: int, x2: int, y2: int) -> bool:
        # The corner is free if what each piece meets on the way to it lies beyond it.
        links = right if y1 < y2 else left
        met = links[piece]
        if gone_at[met >> 1]:
            met = nearest(links, piece)
        if ys[met] > y2 if y1 < y2 else ys[met] < y2:
            links = up if x1 < x2 else down
            met = links[piece ^ 1]
            if gone_at[met >> 1]:
                met = nearest(links, piece ^ 1)
            if xs[met] < x1 if x1 < x2 else xs[met] > x1:
                return True
        blocker = met >> 1
        if blocker == piece >> 1:  # they see each other, and need only a cell between them
            return abs(x1 - x2 + y1 - y2) > 1
        waiting_before[piece], last_waiting[blocker] = last_waiting[blocker], piece
        return False

    return try_way
