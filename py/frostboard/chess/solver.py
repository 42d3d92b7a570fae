"""The best play: remove any pair that can go, until none can."""

from array import array
from collections.abc import Callable, Iterator

from frostboard.chess.board import Board
from frostboard.chess.layout import Layout, filled
from frostboard.chess.moves import Move

# Where to stand for a pair. Its first piece is (x1, y1), as the input gives it.
BLOCKED, BETWEEN, FIRST_ROW, SECOND_ROW = range(4)

_SLICE = 4096  # pairs between two reports of progress


class Plan:
    """The pairs that can still go from a board, in an order that works: round by round.

    Round 1 is free at once; round k + 1 is free once the rounds up to k have gone.
    """

    def __init__(self, board: Board) -> None:
        self.board = board
        self.colours = array("I")
        self.rounds = filled(0, len(board.gone_at))  # by colour; 0 if it is not in the plan
        self._stands = bytearray(len(board.gone_at))

    @classmethod
    def best(cls, board: Board) -> "Plan":
        """Finds the plan, and plays it on `board`."""
        plan = cls(board)
        for _ in plan.search():
            pass
        return plan

    def search(self) -> Iterator[float]:
        """Does the work of `best` bit by bit, yielding the share that is done."""
        board, queue, rounds, stands = self.board, self.colours, self.rounds, self._stands
        gone_at, remove = board.gone_at, board.remove
        left, right, up, down = board.left, board.right, board.up, board.down
        in_the_way = bytearray(2 * len(gone_at))
        find_stand = _stand_finder(board, in_the_way)
        waiting = bytearray(len(gone_at))
        for start in range(1, len(gone_at), _SLICE):
            for colour in range(start, min(start + _SLICE, len(gone_at))):
                if gone_at[colour]:
                    continue
                if stand := find_stand(colour):
                    stands[colour], rounds[colour] = stand, 1
                    queue.append(colour)
                else:
                    waiting[colour] = True
            yield start / len(gone_at) / 3
        for step, colour in enumerate(queue, board.steps + 1):  # the queue grows meanwhile
            remove(colour, step)
            for piece in (2 * colour, 2 * colour + 1):
                if in_the_way[piece]:
                    for neighbour in (left[piece], right[piece], up[piece], down[piece]):
                        woken = neighbour >> 1
                        if waiting[woken] and (stand := find_stand(woken)):
                            waiting[woken] = False
                            stands[woken], rounds[woken] = stand, rounds[colour] + 1
                            queue.append(woken)
            if not step % _SLICE:
                yield (1 + 2 * (step - board.steps) / len(gone_at)) / 3

    @property
    def last_round(self) -> int:
        return self.rounds[self.colours[-1]] if self.colours else 0

    def move(self, colour: int) -> Move:
        """The move that removes a colour of the plan."""
        return move_from(self.board.layout, colour, self._stands[colour])

    def moves(self) -> Iterator[Move]:
        return map(self.move, self.colours)

    def lines(self, start: int = 0, stop: int | None = None) -> str:
        """Some of the moves as text, without the cost of a Move for each."""
        layout, stands = self.board.layout, self._stands
        moves = (_move_fields(layout, each, stands[each]) for each in self.colours[start:stop])
        return "".join([f"{x} {y} {first} {second}\n" for x, y, first, second in moves])

    def output(self, score: int) -> str:
        """The plan form, for a player who removed `score` pairs."""
        return f"{score}\n{len(self.colours)}\n{self.lines()}"


def move_from(layout: Layout, colour: int, stand: int) -> Move:
    """The move for a pair from one of its places to stand."""
    return Move(*_move_fields(layout, colour, stand))


def _move_fields(layout: Layout, colour: int, stand: int) -> tuple[int, int, str, str]:
    xs, ys = layout.xs, layout.ys
    piece = 2 * colour + (stand == SECOND_ROW)
    x1, y1, x2, y2 = xs[piece], ys[piece], xs[piece ^ 1], ys[piece ^ 1]
    if x1 == x2:
        return (x1, (y1 + y2) // 2, "L", "R")
    if y1 == y2:
        return ((x1 + x2) // 2, y1, "U", "D")
    return (x1, y2, "U" if x2 < x1 else "D", "L" if y1 < y2 else "R")


def _stand_finder(board: Board, in_the_way: bytearray) -> Callable[[int], int]:
    """A function from a colour to where one can stand for it, or BLOCKED.

    It marks one piece in the way of each place that fails. Only the removal of a marked piece can
    free a pair, so most removals need not look at their neighbours at all.
    """
    xs, ys = board.layout.xs, board.layout.ys
    left, right, up, down = board.left, board.right, board.up, board.down

    def find_stand(colour: int) -> int:
        first = 2 * colour
        second = first + 1
        x1, y1, x2, y2 = xs[first], ys[first], xs[second], ys[second]
        if x1 == x2 or y1 == y2:
            if x1 == x2:
                nearest = right[first] if y1 < y2 else left[first]
            else:
                nearest = down[first] if x1 < x2 else up[first]
            if nearest == second:
                return BETWEEN if abs(x1 - x2 + y1 - y2) > 1 else BLOCKED
            in_the_way[nearest] = True
            return BLOCKED
        # A corner works if the neighbours of both pieces on the way to it lie beyond it.
        rightwards, downwards = y1 < y2, x1 < x2
        nearest = right[first] if rightwards else left[first]
        if ys[nearest] > y2 if rightwards else ys[nearest] < y2:
            nearest = up[second] if downwards else down[second]
            if xs[nearest] < x1 if downwards else xs[nearest] > x1:
                return FIRST_ROW
        in_the_way[nearest] = True
        nearest = left[second] if rightwards else right[second]
        if ys[nearest] < y1 if rightwards else ys[nearest] > y1:
            nearest = down[first] if downwards else up[first]
            if xs[nearest] > x2 if downwards else xs[nearest] < x2:
                return SECOND_ROW
        in_the_way[nearest] = True
        return BLOCKED

    return find_stand
