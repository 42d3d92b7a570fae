"""What falls at each removal, in logarithmic time, when the commands to come are known.

A search for the ground walks the whole of a loop each time that it is cut. But the input says in
advance when each block will be removed, and so how long the tie between two touching blocks lasts.
This is a union-find whose links carry that time. Nothing is ever taken out of it: links run out.

Blocks that fall stay in it too. Their ties to the rest have run out, and a block that is put in
such a cell later is a new node.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from random import Random

from .house import Cell, neighbours
from .input import Command, Remove
from .support import flood


class _Node:
    """In one piece with `parent` before command number `until`; from then on it leads a piece.

    A parent has the higher rank. Ranks are random, which keeps the way to a leader short.
    """

    __slots__ = ("parent", "rank", "removed_at", "until")

    def __init__(self, rank: float, removed_at: int) -> None:
        self.rank, self.removed_at = rank, removed_at
        self.parent, self.until = self, 0

    def leader(self, time: int) -> "_Node":
        """The highest node of this piece, counting only the ties that outlast command `time`."""
        node = self
        while node.until > time:
            while node.parent.until >= node.until:  # the parent's link lasts as long, so skip it
                node.parent = node.parent.parent
            node = node.parent
        return node


class Ties:
    """Follows the commands from number `now`, counted from 0, before which `blocks` stand."""

    def __init__(self, commands: Sequence[Command], now: int, blocks: Set[Cell]) -> None:
        self._now, self._never = now, len(commands)
        self._removals: defaultdict[Cell, list[int]] = defaultdict(list)
        for time, command in enumerate(commands[now:], now):
            if isinstance(command, Remove):
                self._removals[command.cell].append(time)
        self._random = Random(0).random
        self._ground = _Node(1, self._never)
        self._nodes: dict[Cell, _Node] = {}
        for cell in blocks:
            self._add(cell)

    def cut_off(self, blocks: Set[Cell], removed: Cell) -> list[Cell]:
        """As `support.cut_off`, for the command that is next."""
        loose = [
            cell
            for cell in neighbours(removed)
            if cell in blocks and self._nodes[cell].leader(self._now) is not self._ground
        ]
        return sorted(flood(blocks, loose, without=removed))

    def follow(self, added: Iterable[Cell], removed: Iterable[Cell]) -> None:
        """Go past the next command, which did this."""
        for cell in removed:
            del self._nodes[cell]
        for cell in added:
            self._add(cell)
        self._now += 1

    def _add(self, cell: Cell) -> None:
        times = self._removals.get(cell, ())
        coming = bisect_left(times, self._now)
        node = _Node(self._random(), times[coming] if coming < len(times) else self._never)
        self._nodes[cell] = node
        if cell[2] == 0:
            self._tie(node, self._ground, node.removed_at)
        for other in filter(None, map(self._nodes.get, neighbours(cell))):
            self._tie(node, other, min(node.removed_at, other.removed_at))

    def _tie(self, one: _Node, other: _Node, until: int) -> None:
        while until > self._now:
            low, high = one.leader(until - 1), other.leader(until - 1)
            if low is high:
                return
            if low.rank > high.rank:
                low, high = high, low
            # The new link displaces one that runs out sooner, which is then tied again higher up.
            one, other, displaced_until = low.parent, high, low.until
            low.parent, low.until = high, until
            until = displaced_until
