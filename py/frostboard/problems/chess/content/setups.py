"""Boards written as pictures, so that examples can be read in the source."""

from ..engine.input import format_input
from ..engine.layout import Pair
from ..engine.moves import Cell, Move


def read_drawing(drawing: str) -> tuple[int, int, list[Pair]]:
    """Rows, columns and pairs. Each word is a row; "." is empty, and a, b, ... Z are colours."""
    rows = drawing.split()
    cells: dict[str, list[Cell]] = {}
    for x, row in enumerate(rows, 1):
        for y, letter in enumerate(row, 1):
            if letter != ".":
                cells.setdefault(letter, []).append((x, y))
    pairs = [(cells[letter][0], cells[letter][1]) for letter in sorted(cells, key=str.swapcase)]
    return len(rows), len(rows[0]), pairs


def read_moves(moves: str) -> list[Move]:
    """From input lines between commas."""
    lines = [move.split() for move in moves.split(",") if move]
    return [Move(int(x), int(y), first, second) for x, y, first, second in lines]


def drawn_input(drawing: str, moves: str = "") -> str:
    return format_input(*read_drawing(drawing), read_moves(moves))
