"""Finds the one message for an input that could not be read.

A missing value shifts every later token, so that reading fails far from the cause. Line breaks
mean nothing to the judge, but they show what was meant, so they are looked at first.
"""

from itertools import accumulate

from frostboard.core.errors import Change, InputError
from frostboard.core.messages import Text
from frostboard.core.tokens import Tokens, as_integer

from .input import (
    COLOURS,
    COLUMNS,
    HEADER_TOKENS,
    MOVES,
    RECORD_TOKENS,
    move_count_token,
    pair_token,
    read_header,
)
from .layout import MAX_SIZE
from .moves import DIRECTIONS

_LETTERS = frozenset(DIRECTIONS + DIRECTIONS.lower())
_PAIR_FORM, _MOVE_FORM = "x1 y1 x2 y2", "x y d1 d2"


def describe_clash(tokens: Tokens, pieces: tuple[int, int]) -> InputError:
    earlier, later = (piece >> 1 for piece in pieces)
    index = pair_token(later) + 2 * (pieces[1] & 1)
    cell = f"({tokens.at(index)}, {tokens.at(index + 1)})"
    reason = Text(
        f"expected an empty cell for colour {later}, found {cell}, which already holds a piece of "
        f"colour {earlier}. A cell holds one piece at most.",
        f"颜色 {later} 的棋子应放在空格里，但 {cell} 已经有一枚颜色 {earlier} 的棋子。"
        "每格最多放一枚。",
    )
    return InputError(reason, tokens.text, tokens.span_of(index, index + 2))


def find_fault(tokens: Tokens) -> InputError:
    try:
        rows, columns, colours = read_header(tokens)
        _check_line_lengths(tokens, colours)
        _check_colour_count(tokens, colours)
        _check_pieces(tokens, rows, columns, colours)
        return _fault_in_moves(tokens)
    except InputError as error:
        return error


def _check_line_lengths(tokens: Tokens, colours: int) -> None:
    """If the input is typed one record to a line, raise for the first line that is not."""
    widths = tokens.line_widths(most=2 * RECORD_TOKENS)
    odd = len(widths) - widths.count(RECORD_TOKENS)
    if odd > 5 + len(widths) // 4 or max(widths) >= 2 * RECORD_TOKENS or len(widths) == 1:
        return
    starts = [0, *accumulate(widths)]
    _check_header_lines(tokens, widths)
    if HEADER_TOKENS not in starts[:4]:
        return
    first = starts.index(HEADER_TOKENS)
    # Where n leads to a line of one value, that is m, and any earlier one is a pair cut short.
    count_line = first + colours if widths[first + colours :][:1] == [1] else first
    for line in range(first, len(widths)):
        start, width = starts[line], widths[line]
        if width == 1 and (line >= count_line or as_integer(tokens.at(start) or "") is None):
            _check_move_lines(tokens, start, widths[line + 1 :])
            return
        is_move = width > 2 and _is_move(tokens, start)
        if is_move and width == RECORD_TOKENS:
            raise _missing_count(tokens, start, MOVES, len(widths) - line)
        if width != RECORD_TOKENS:
            raise _wrong_length(tokens, start, width, _MOVE_FORM if is_move else _PAIR_FORM)


def _check_header_lines(tokens: Tokens, widths: list[int]) -> None:
    if widths[:2] == [2, RECORD_TOKENS]:
        pairs = next((k for k, width in enumerate(widths[1:]) if width == 1), len(widths) - 1)
        raise _missing_count(tokens, 2, COLOURS, pairs)
    if widths[:2] in ([2, 2], [2, 3]):
        raise _wrong_length(tokens, 2, widths[1], "n")
    if widths[:3] == [1, 1, RECORD_TOKENS]:
        end = tokens.span(0)[1]
        reason = Text(
            f"expected {COLUMNS.en}, found the end of the line.",
            f"这里应是{COLUMNS.zh}，这一行却结束了。",
        )
        raise InputError(reason, tokens.text, (end, end))
    if widths[0] > 2 and widths[1:3] == [1, RECORD_TOKENS] and not _is_move(tokens, widths[0] + 1):
        raise _wrong_length(tokens, 0, widths[0], "r c")


def _check_move_lines(tokens: Tokens, count_index: int, widths: list[int]) -> None:
    """`widths` are those of the lines after m's."""
    declared = as_integer(tokens.at(count_index) or "")
    if declared is None:
        form = Text(f"a pair ({_PAIR_FORM}) or {MOVES.en}", f"一对棋子（{_PAIR_FORM}）或{MOVES.zh}")
        raise tokens.unexpected(count_index, form)
    for line, width in enumerate(widths[: max(0, declared)]):
        if width != RECORD_TOKENS:
            raise _wrong_length(tokens, count_index + 1 + RECORD_TOKENS * line, width, _MOVE_FORM)


def _is_move(tokens: Tokens, start: int) -> bool:
    return _LETTERS.issuperset(tokens.at(start + 2) or "0")


def _wrong_length(tokens: Tokens, start: int, width: int, form: str) -> InputError:
    wanted = len(form.split())
    if width > wanted:
        expected = Text(f"the end of the line after {form}", f" {form} 之后的行尾")
        return tokens.unexpected(start + wanted, expected)
    reason = Text(
        f"expected {wanted} values on this line ({form}), found {width}.",
        f"这一行应有 {wanted} 个值（{form}），却只有 {width} 个。",
    )
    return InputError(reason, tokens.text, tokens.span_of(start, start + width))


def _missing_count(tokens: Tokens, index: int, name: Text, count: int) -> InputError:
    reason = Text(
        f"expected {name.en} before this line, found none. It should be {count:,}.",
        f"这一行之前应有{name.zh}，却没有读到。它应是 {count}。",
    )
    start = tokens.span(index)[0]
    return tokens.error(index, reason, Change(start, start, f"{count}\n"))


def _check_colour_count(tokens: Tokens, declared: int) -> None:
    """The first move's letters, or else a final 0, show where the pairs really end."""
    expected = move_count_token(declared)
    if [tokens.starts_line(expected + offset) for offset in (-1, 0, 1)] == [False, True, True]:
        return  # m stands alone just where n says it should
    total = tokens.total()
    count_index = total - 1 if tokens.at(total - 1) == "0" else None
    tokens.index = HEADER_TOKENS
    for batch in tokens.take_records(total, 1):
        if not _LETTERS.isdisjoint(batch):
            letter = tokens.index - len(batch) + min(map(batch.index, _LETTERS.intersection(batch)))
            count_index = letter - 3 if tokens.at(letter + 1) in _LETTERS else None
            break
    if count_index is not None:
        found, rest = divmod(count_index - HEADER_TOKENS, RECORD_TOKENS)
        if found >= 0 and not rest and found != declared:
            raise tokens.wrong_count(HEADER_TOKENS - 1, COLOURS, declared, found)


def _check_pieces(tokens: Tokens, rows: int, columns: int, colours: int) -> None:
    tokens.index = checked = HEADER_TOKENS
    for batch in tokens.take_records(colours, RECORD_TOKENS):
        if len(batch) % RECORD_TOKENS or not _all_on_board(tokens, batch, rows, columns):
            break
        checked += len(batch)
    tokens.index, stop = checked, move_count_token(colours)
    while tokens.index < stop:
        colour, place = divmod(tokens.index - HEADER_TOKENS, RECORD_TOKENS)
        colour += 1
        value = _PAIR_FORM.split()[place]
        if place % 2:
            name = Text(f"the column {value} of colour {colour}", f"颜色 {colour} 的列号 {value}")
        else:
            name = Text(f"the row {value} of colour {colour}", f"颜色 {colour} 的行号 {value}")
        tokens.take_integer(name, 1, columns if place % 2 else rows)


def _all_on_board(tokens: Tokens, batch: list[str], rows: int, columns: int) -> bool:
    try:
        numbers = tokens.integers(batch)
    except ValueError:
        return False
    return min(numbers) > 0 and max(numbers[::2]) <= rows and max(numbers[1::2]) <= columns


def _fault_in_moves(tokens: Tokens) -> InputError:
    count_index = tokens.index
    if tokens.peek() is None:
        error = tokens.unexpected(count_index, MOVES, Text("Write 0 for none.", "没有操作就写 0。"))
        error.fix = Change(*error.span, "\n0")
        return error
    declared = tokens.take_integer(MOVES, 0, MAX_SIZE)
    end = tokens.total()
    bad = _first_bad_value(tokens)
    step, place = divmod(bad - count_index - 1, RECORD_TOKENS)
    if bad == end and not place:
        return tokens.wrong_count(count_index, MOVES, declared, step)
    if step == declared:
        return tokens.unexpected(bad - place, Text("the end of the input", "输入的末尾"))
    step += 1
    row = Text(f"the row of move {step} (a whole number)", f"第 {step} 次操作的行号（整数）")
    column = Text(f"the column of move {step} (a whole number)", f"第 {step} 次操作的列号（整数）")
    letter = Text(
        f"a direction of move {step} (U, D, L or R)", f"第 {step} 次操作的方向（U、D、L 或 R）"
    )
    return tokens.unexpected(bad, (row, column, letter, letter)[place])


def _first_bad_value(tokens: Tokens) -> int:
    """Reads moves for as long as there are any. Returns the first token that does not fit."""
    index = tokens.index
    for batch in tokens.take_records(tokens.total(), RECORD_TOKENS):
        for place, token in enumerate(batch):
            if not (token in _LETTERS if place & 2 else as_integer(token) is not None):
                return index + place
        index += len(batch)
    return index
