"""Why a pair can never go."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from .rules import Board
from .ways import legs_of, moves_for

# A crowded board is one huge tangle. Past this many pairs, any true reason will do.
_MOST_SEARCHED = 500


class Cause(Enum):
    TOUCHING = "touching"
    RING = "ring"
    WAITING = "waiting"


@dataclass(frozen=True)
class Stuck:
    """`chain` starts with the pair itself, and each pair in it has the next one in its way.

    It ends in a touching pair or, if `ring_start` is set, in one with that entry in its way.
    """

    chain: list[int]
    ring_start: int | None = None

    @property
    def cause(self) -> Cause:
        if self.ring_start == 0:
            return Cause.RING
        return Cause.TOUCHING if len(self.chain) == 1 else Cause.WAITING


def why_stuck(final: Board, colour: int) -> Stuck:
    """For a pair that is left on `final`, a board from which no more can go."""
    reached_from = {colour: colour}
    nearest_touching = 0
    queue = [colour]

    def chain_to(last: int) -> list[int]:
        return [colour] if last == colour else [*chain_to(reached_from[last]), last]

    for pair in queue:
        blockers = list(_blockers(final, pair))
        if colour in blockers:
            return Stuck(chain_to(pair), 0)
        if not blockers:
            nearest_touching = nearest_touching or pair
        for blocker in blockers:
            if blocker not in reached_from and len(queue) < _MOST_SEARCHED:
                reached_from[blocker] = pair
                queue.append(blocker)
    return (
        Stuck(chain_to(nearest_touching)) if nearest_touching else _follow_blockers(final, colour)
    )


def _follow_blockers(final: Board, colour: int) -> Stuck:
    """Only a touching pair has nothing in its way, so this must end at one or come round."""
    places: dict[int, int] = {}
    while colour and colour not in places:
        places[colour] = len(places)
        colour = next(_blockers(final, colour), 0)
    return Stuck(list(places), places.get(colour))


def _blockers(final: Board, colour: int) -> Iterator[int]:
    """The colours that the pair's pieces meet first, on the way to each place to stand."""
    layout = final.layout
    links = {"U": final.up, "D": final.down, "L": final.left, "R": final.right}
    for move in moves_for(layout, colour):
        for leg in legs_of(layout, colour, move):
            nearest = final.nearest(links[leg.direction], leg.piece)
            if leg.reaches(layout.cell(nearest)):
                yield nearest >> 1
