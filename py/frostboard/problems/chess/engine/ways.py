"""The one or two places to stand for a pair, and the pieces in the way of each."""

from dataclasses import dataclass
from itertools import islice, takewhile
from typing import NamedTuple

from .history import History
from .layout import Layout
from .moves import Cell, Move
from .solver import move_for

_MOST_BLOCKERS = 20  # on one leg: enough to show, however long the leg is


class Leg(NamedTuple):
    """The cells that must be empty from a piece on: in one direction, as far as `end`."""

    piece: int
    direction: str
    end: Cell

    def reaches(self, cell: Cell) -> bool:
        """Whether a cell that lies in this leg's direction is part of it."""
        axis = self.direction in "LR"
        return (
            cell[axis] <= self.end[axis] if self.direction in "DR" else cell[axis] >= self.end[axis]
        )


@dataclass(frozen=True)
class Way:
    """A move that would remove a pair, but for the pieces in `blockers`."""

    move: Move
    blockers: list[int]


def moves_for(layout: Layout, colour: int) -> list[Move]:
    """One move for each place to stand: none if the pieces touch, one in a line, or two corners."""
    (x1, y1), (x2, y2) = layout.pair(colour)
    if x1 != x2 and y1 != y2:
        return [move_for(layout, 2 * colour), move_for(layout, 2 * colour + 1)]
    return [move_for(layout, 2 * colour)] if abs(x1 - x2 + y1 - y2) > 1 else []


def legs_of(layout: Layout, colour: int, move: Move) -> list[Leg]:
    legs = []
    for piece in (2 * colour, 2 * colour + 1):
        x, y = layout.cell(piece)
        direction = ("R" if y < move.y else "L") if x == move.x else ("D" if x < move.x else "U")
        legs.append(Leg(piece, direction, (move.x, move.y)))
    return legs


def ways_for(history: History, colour: int) -> list[Way]:
    layout = history.layout

    def pieces_on(leg: Leg) -> list[int]:
        ahead = history.pieces_towards(*layout.cell(leg.piece), leg.direction)
        within = takewhile(lambda piece: leg.reaches(layout.cell(piece)), ahead)
        return list(islice(within, _MOST_BLOCKERS))

    ways = []
    for move in moves_for(layout, colour):
        first, second = map(pieces_on, legs_of(layout, colour, move))
        ways.append(Way(move, list(dict.fromkeys(first + second[::-1]))))
    return ways
