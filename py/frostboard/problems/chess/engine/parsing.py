"""Reads an input in bulk. At any fault it gives up, and `diagnosis` finds the words."""

from array import array

from frostboard.core.tokens import Tokens

from .input import MOVES, RECORD_TOKENS, Input, move_count_token, read_header
from .layout import EDGE_COORDINATES, MAX_SIZE, CellClashError, Layout
from .moves import DIRECTIONS, Moves


def parse(text: str) -> Input:
    """Raises FrostboardError if the text is not a valid input."""
    return read_input(Tokens(text))


def read_input(tokens: Tokens, known: Layout | None = None) -> Input:
    """`known` is the layout, if the text up to m is that of an input read before."""
    try:
        if known is not None:
            tokens.index = move_count_token(known.colours)
            return Input(known, _read_moves(tokens))
        rows, columns, colours = read_header(tokens)
        xs, ys = _read_pieces(tokens, colours)
        moves = _read_moves(tokens)
        return Input(Layout(rows, columns, xs, ys), moves)
    except (ValueError, OverflowError) as fault:
        from . import diagnosis  # valid inputs never pay for it

        if isinstance(fault, CellClashError):
            raise diagnosis.describe_clash(tokens, fault.pieces) from None
        raise diagnosis.find_fault(tokens) from None


def _read_pieces(tokens: Tokens, colours: int) -> tuple["array[int]", "array[int]"]:
    edge, numbers = array("I", EDGE_COORDINATES), tokens.take_naturals(colours * RECORD_TOKENS)
    return edge + numbers[::2], edge + numbers[1::2]


def _read_moves(tokens: Tokens) -> Moves:
    count = tokens.take_integer(MOVES, 0, MAX_SIZE)
    moves = Moves()
    for batch in tokens.take_records(count, RECORD_TOKENS):
        xs, ys = tokens.integers(batch[::4]), tokens.integers(batch[1::4])
        firsts, seconds = "".join(batch[2::4]).upper(), "".join(batch[3::4]).upper()
        letters = (firsts + seconds).encode()
        if len(batch) % RECORD_TOKENS or len(letters) != 2 * len(xs):
            raise ValueError("a move is cut short, or a direction is not one letter")
        if letters.translate(None, DIRECTIONS.encode()):
            raise ValueError("a letter is not a direction")
        moves.extend(xs, ys, firsts, seconds)
    if len(moves) != count or tokens.peek() is not None:
        raise ValueError("the number of moves is wrong")
    return moves
