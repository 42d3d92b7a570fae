"""The edits that gestures on the board propose. Each changes only the lines it is about."""

from collections.abc import Sequence

from frostboard.core.edits import Edit, replace_lines, set_number
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text
from frostboard.core.run import Position
from frostboard.core.tokens import Tokens

from ..engine.history import History
from ..engine.input import Input, format_pair, move_count_token, move_token, pair_token
from ..engine.layout import MAX_SIZE, filled
from ..engine.moves import Cell, Move
from ..narration.explanations import name_cell

_ROWS_TOKEN, _COLUMNS_TOKEN, _COLOURS_TOKEN = range(3)


class Editor:
    """Each method returns an Edit of the text, or raises FrostboardError to say why it cannot."""

    def __init__(self, tokens: Tokens, parsed: Input) -> None:
        self._tokens = tokens
        self._layout, self._moves = parsed

    def replace_moves(self, first: int, stop: int, moves: Sequence[Move]) -> Edit:
        """Put `moves` in place of those from `first` up to `stop`, counted from 0."""
        tokens, colours = self._tokens, self._layout.colours
        total = _within_limit(len(self._moves) - (stop - first) + len(moves))
        lines = list(map(str, moves))
        changes = [
            set_number(tokens, move_count_token(colours), total),
            replace_lines(
                tokens, move_token(colours, first + 1), move_token(colours, stop + 1), lines
            ),
        ]
        return Edit(changes, Position(step=first + len(moves)))

    def clear_moves(self, _: Position) -> Edit:
        return self.replace_moves(0, len(self._moves), [])

    def resize(self, _: Position, rows: int, columns: int) -> Edit:
        layout = self._layout
        least_rows, least_columns = max(layout.xs[2:], default=1), max(layout.ys[2:], default=1)
        if rows < least_rows or columns < least_columns:
            raise FrostboardError(
                Text(
                    f"The board needs at least {least_rows:,} × {least_columns:,} cells. To make "
                    "it smaller, first move or delete the pieces at the edge.",
                    f"现有棋子需要至少 {least_rows} × {least_columns} 的棋盘。想再缩小，"
                    "请先移走或删除边上的棋子。",
                )
            )
        sizes = {_ROWS_TOKEN: _within_limit(rows), _COLUMNS_TOKEN: _within_limit(columns)}
        return Edit([set_number(self._tokens, *size) for size in sizes.items()], Position())

    def add_pair(self, _: Position, x1: int, y1: int, x2: int, y2: int) -> Edit:
        first, second = (x1, y1), (x2, y2)
        self._require_empty(first)
        self._require_empty(second)
        if first == second:
            raise FrostboardError(
                Text("The two pieces need a cell each.", "两枚棋子不能放在同一格。")
            )
        colour = _within_limit(self._layout.colours + 1)
        end, line = pair_token(colour), format_pair((first, second))
        changes = [
            set_number(self._tokens, _COLOURS_TOKEN, colour),
            replace_lines(self._tokens, end, end, [line]),
        ]
        return Edit(changes, Position())

    def move_piece(self, _: Position, piece: int, x: int, y: int) -> Edit:
        self._require_colour(piece >> 1)
        self._require_empty((x, y))
        index = pair_token(piece >> 1) + 2 * (piece & 1)
        return Edit(
            [set_number(self._tokens, index, x), set_number(self._tokens, index + 1, y)], Position()
        )

    def delete_pair(self, _: Position, colour: int) -> Edit:
        self._require_colour(colour)
        changes = [
            set_number(self._tokens, _COLOURS_TOKEN, self._layout.colours - 1),
            replace_lines(self._tokens, pair_token(colour), pair_token(colour + 1), []),
        ]
        return Edit(changes, Position())

    def _require_colour(self, colour: int) -> None:
        if not 1 <= colour <= self._layout.colours:
            raise FrostboardError(Text(f"There is no colour {colour}.", f"没有颜色 {colour}。"))

    def _require_empty(self, cell: Cell) -> None:
        layout, name = self._layout, name_cell(cell)
        if not layout.contains(*cell):
            raise FrostboardError(Text(f"{name} is off the board.", f"{name} 不在棋盘上。"))
        if History(layout, filled(0, layout.colours + 1), 0).piece_at(*cell):
            raise FrostboardError(
                Text(f"{name} already holds a piece.", f"{name} 上已经有棋子了。")
            )


def _within_limit(size: int) -> int:
    if size > MAX_SIZE:
        raise FrostboardError(
            Text(
                f"Rows, columns, colours and moves are limited to {MAX_SIZE:,} each.",
                f"行数、列数、颜色数和操作数都不能超过 {MAX_SIZE}。",
            )
        )
    return size
