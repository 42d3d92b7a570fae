"""A whole input: where its values stand, and how to print one."""

from collections.abc import Collection, Iterable
from itertools import chain
from typing import NamedTuple

from frostboard.core.messages import Text
from frostboard.core.tokens import Tokens

from .layout import MAX_SIZE, Layout, Pair
from .moves import Move, Moves

HEADER_TOKENS = 3  # r, c and n
RECORD_TOKENS = 4  # of a pair, and of a move
ROWS = Text("the number of rows r", "行数 r")
COLUMNS = Text("the number of columns c", "列数 c")
COLOURS = Text("the number of colours n", "颜色数 n")
MOVES = Text("the number of moves m", "操作数 m")


class Input(NamedTuple):
    """A board and the player's moves. `str` gives it as a clean input."""

    layout: Layout
    moves: Moves

    def __str__(self) -> str:
        layout = self.layout
        return format_input(layout.rows, layout.columns, layout.pairs(), self.moves)


def read_header(tokens: Tokens) -> tuple[int, int, int]:
    tokens.index = 0
    rows, columns, colours = (
        tokens.take_integer(name, 0, MAX_SIZE) for name in (ROWS, COLUMNS, COLOURS)
    )
    return rows, columns, colours


def format_pair(pair: Pair) -> str:
    (x1, y1), (x2, y2) = pair
    return f"{x1} {y1} {x2} {y2}"


def format_input(
    rows: int, columns: int, pairs: Collection[Pair], moves: Collection[Move] | Moves = ()
) -> str:
    board = [f"{rows} {columns}", len(pairs), *map(format_pair, pairs), len(moves)]
    return format_lines(chain(board, moves))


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
