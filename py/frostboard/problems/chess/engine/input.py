"""A whole input, and how to print one."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from frostboard.problems.chess.engine.layout import Layout, Pair
from frostboard.problems.chess.engine.moves import Move, Moves

HEADER_TOKENS = 3  # r, c and n
RECORD_TOKENS = 4  # of a pair, and of a move


class Puzzle(NamedTuple):
    """A board and the player's moves. `str` gives it as a clean input."""

    layout: Layout
    moves: Moves

    def __str__(self) -> str:
        layout = self.layout
        return format_input(layout.rows, layout.columns, layout.pairs(), list(self.moves))


def format_pair(pair: Pair) -> str:
    (x1, y1), (x2, y2) = pair
    return f"{x1} {y1} {x2} {y2}"


def format_input(
    rows: int, columns: int, pairs: Collection[Pair], moves: Collection[Move] = ()
) -> str:
    return format_lines(
        [f"{rows} {columns}", len(pairs), *map(format_pair, pairs), len(moves), *moves]
    )


def format_lines(lines: Iterable[object]) -> str:
    return "\n".join(map(str, lines)) + "\n"


def pair_token(colour: int) -> int:
    """The number of the first token of a colour's line."""
    return HEADER_TOKENS + RECORD_TOKENS * (colour - 1)


def move_count_token(colours: int) -> int:
    return pair_token(colours + 1)


def move_token(colours: int, step: int) -> int:
    """The number of the first token of a move, counted from 1."""
    return move_count_token(colours) + 1 + RECORD_TOKENS * (step - 1)
