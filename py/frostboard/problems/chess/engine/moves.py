"""Moves: one at a time as records, and by the million as flat sequences."""

from array import array
from collections.abc import Iterable, Iterator, MutableSequence
from itertools import compress
from operator import ne
from typing import Annotated, Literal, NamedTuple

Cell = tuple[int, int]  # (x, y): the row and the column, from 1
Direction = Annotated[str, Literal["U", "D", "L", "R"]]

DIRECTIONS = "UDLR"


class Move(NamedTuple):
    """Stand on (x, y) and look in two directions. `str` gives its input line."""

    x: int
    y: int
    first: Direction
    second: Direction

    def __str__(self) -> str:
        return f"{self.x} {self.y} {self.first} {self.second}"


class Moves:
    """A list of moves that keeps no object for each."""

    __slots__ = ("firsts", "seconds", "xs", "ys")

    def __init__(self, moves: Iterable[Move] = ()) -> None:
        self.xs: MutableSequence[int] = array("i")
        self.ys: MutableSequence[int] = array("i")
        self.firsts = bytearray()
        self.seconds = bytearray()
        for move in moves:
            self.append(move)

    def append(self, move: Move) -> None:
        self.extend([move.x], [move.y], move.first, move.second)

    def extend(self, xs: list[int], ys: list[int], firsts: str, seconds: str) -> None:
        try:
            packed_xs, packed_ys = array("i", xs), array("i", ys)
        except OverflowError:  # a move may be any distance off the board
            if isinstance(self.xs, array):
                self.xs, self.ys = list(self.xs), list(self.ys)
            self.xs += xs
            self.ys += ys
        else:
            self.xs += packed_xs
            self.ys += packed_ys
        self.firsts += firsts.encode()
        self.seconds += seconds.encode()

    def shared_with(self, other: "Moves") -> int:
        """How many moves at the start are the same in both."""
        shared = min(len(self), len(other))
        for mine, theirs in (
            (self.xs, other.xs),
            (self.ys, other.ys),
            (self.firsts, other.firsts),
            (self.seconds, other.seconds),
        ):
            if mine[:shared] != theirs[:shared]:
                shared = next(compress(range(shared), map(ne, mine, theirs)), shared)
        return shared

    def __len__(self) -> int:
        return len(self.firsts)

    def __getitem__(self, index: int) -> Move:
        first, second = chr(self.firsts[index]), chr(self.seconds[index])
        return Move(self.xs[index], self.ys[index], first, second)

    def __iter__(self) -> Iterator[Move]:
        return map(Move, self.xs, self.ys, self.firsts.decode(), self.seconds.decode())
