"""Counts how often sweeping and the queue each try a pair, on one board."""

from collections import deque
from random import Random

from ..content.generators import arrange
from ..engine.history import History, OutcomeKind
from ..engine.layout import Layout, Pair, filled
from ..engine.moves import DIRECTIONS
from ..engine.ways import moves_for


class _Tries:
    def __init__(self, layout: Layout) -> None:
        self.count = 0
        self.board = History(layout, filled(0, layout.colours + 1), 1)

    def removes(self, colour: int) -> bool:
        if not self.board.has(colour):
            return False
        self.count += 1
        outcomes = map(self.board.attempt, moves_for(self.board.layout, colour))
        works = any(
            each.result is OutcomeKind.REMOVED and each.colour == colour for each in outcomes
        )
        self.board.gone_at[colour] = works
        return works


def chain(size: int) -> tuple[int, int, list[Pair]]:
    """Rows, columns and pairs. Each pair waits for the next, which is the worst for sweeping."""
    pairs = arrange("chain", Random(size), size)
    rows, columns = (max(cell[axis] for pair in pairs for cell in pair) for axis in (0, 1))
    return rows, columns, pairs


def tries_of_sweeping(layout: Layout) -> int:
    tries = _Tries(layout)
    while sum(map(tries.removes, range(1, layout.colours + 1))):
        pass
    return tries.count


def tries_of_queue(layout: Layout) -> int:
    tries, waiting = _Tries(layout), deque(range(1, layout.colours + 1))
    while waiting:
        colour = waiting.popleft()
        if tries.removes(colour):
            rays = (tries.board.look(*cell, d) for cell in layout.pair(colour) for d in DIRECTIONS)
            waiting.extend(ray.colour for ray in rays if ray.colour)
    return tries.count
