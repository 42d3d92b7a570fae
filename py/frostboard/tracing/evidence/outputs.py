"""A program's whole output beside ours, each line with the source line that printed it."""

import re
from bisect import bisect_right
from dataclasses import dataclass, replace
from enum import Enum
from itertools import accumulate, zip_longest
from typing import NamedTuple

from frostboard.checking.lines import differing_parts, printable, split_lines
from frostboard.core.run import Position
from frostboard.tracing.alignment.lined_up import LinedUp
from frostboard.tracing.alignment.visits import Visit, visit_at
from frostboard.tracing.record.moments import ERRORS, OUTPUT
from frostboard.tracing.truth import Expected, Truth

MOST_ROWS = 3000
_LONGEST_LINE = 300
_SHORTEST_PIECE = 12
_WORD = re.compile(r"\b\w")
_LINE_END = re.compile(r"\n")


class RowKind(Enum):
    ANSWER = "answer"
    DEBUG = "debug"  # on standard output, but no part of the answer
    ERROR = "error"  # on standard error


@dataclass(frozen=True)
class Row:
    kind: RowKind
    position: Position
    ours: str | None
    theirs: str | None
    printed: Visit | None = None
    made: Visit | None = None  # where it was put together, in a program that prints later


class Compared(NamedTuple):
    rows: list[Row]
    answers: list[str]
    answer_rows: list[int]  # the row of each answer line, ours or theirs


class _Stream:
    """Which moment wrote each character, as far as the record has the same text."""

    def __init__(self, run: LinedUp, stream: int, text: str | None = None) -> None:
        pieces = [(at, piece) for at, number, piece in run.record.prints if number == stream]
        recorded = "".join(piece for _, piece in pieces)
        self.text = recorded if text is None else text
        self._known = differing_parts(recorded, self.text)[0]
        self._moments = [moment for moment, _ in pieces]
        self._ends = list(accumulate(len(piece) for _, piece in pieces))
        self._starts = [0, *(end.end() for end in _LINE_END.finditer(self.text, 0, self._known))]
        self._run = run

    def visit(self, line: int, column: int = 0) -> Visit | None:
        if line >= len(self._starts) or self._starts[line] + column >= self._known:
            return None
        moment = self._moments[bisect_right(self._ends, self._starts[line] + column)]
        return visit_at(self._run, moment) if moment >= 0 else None


def compare_outputs(run: LinedUp, truth: Truth, output: str) -> Compared:
    lines = split_lines(output)
    places = truth.answers_among(lines)
    answers = [lines[place] for place in places]
    printed, errors = _Stream(run, OUTPUT, output), _Stream(run, ERRORS)

    rows: list[Row] = []
    following = 0  # the first line that has no row yet

    def add_debugging(stop: int) -> None:
        for line in range(following, min(stop, following + MOST_ROWS - len(rows))):
            rows.append(_aside(RowKind.DEBUG, lines[line], printed.visit(line), rows))

    pairs = zip_longest(truth.expected(answers)[:MOST_ROWS], places[:MOST_ROWS])
    for ours, place in pairs:
        add_debugging(len(lines) if place is None else place)
        following = len(lines) if place is None else place + 1
        if place is None:
            rows.append(Row(RowKind.ANSWER, ours.position, ours.text, None))
        else:
            rows.append(_answer(run, truth, ours, lines[place], printed, place))
    add_debugging(len(lines))

    asides = [
        _aside(RowKind.ERROR, text, errors.visit(line), rows)
        for line, text in enumerate(split_lines(errors.text)[:MOST_ROWS])
    ]
    rows = _in_order(rows, asides)
    answer_rows = [index for index, row in enumerate(rows) if row.kind is RowKind.ANSWER]
    return Compared(rows, answers, answer_rows)


def _answer(
    run: LinedUp, truth: Truth, ours: Expected | None, text: str, stream: _Stream, line: int
) -> Row:
    right, position = ours or (None, Position(step=truth.commands))
    # A line may be printed in pieces, and the one that goes wrong is the one to see.
    column = 0 if right in (None, text) else differing_parts(right or "", text)[0]
    visit = stream.visit(line, min(column, max(len(text) - 1, 0))) or stream.visit(line)
    row = Row(RowKind.ANSWER, position, right, _shown(text), visit)
    starts = run.steps.starts
    is_late = visit and starts and visit.moment >= starts[-1]
    if visit and text and starts and (text != right or is_late):
        moments = run.steps.moments_of(position.step)
        made = _made(run, text, range(moments.start, min(moments.stop, visit.moment)))
        if not made and is_late and visit.step != position.step:  # it is out of step
            made = _made(run, text, range(starts[0], visit.moment))
        return replace(row, made=made)
    return row


def _made(run: LinedUp, text: str, moments: range) -> Visit | None:
    """Of a line that is put together in pieces, where the last of them was."""
    starts = [0, *(word.start() for word in _WORD.finditer(text[:-_SHORTEST_PIECE], 1))]
    for start in starts if len(text) <= _LONGEST_LINE else [0]:
        if (moment := run.record.memory.first_holding(text[start:], moments)) is not None:
            return visit_at(run, moment)
    return None


def _aside(kind: RowKind, text: str, visit: Visit | None, before: list[Row]) -> Row:
    step = visit.step if visit else before[-1].position.step if before else 0
    return Row(kind, Position(step=step), None, _shown(text), visit)


def _in_order(rows: list[Row], errors: list[Row]) -> list[Row]:
    """Each line of standard error goes before the first row that came about after it."""
    merged: list[Row] = []
    waiting = errors[::-1]
    for row in rows:
        visit = row.made or row.printed
        while waiting and _is_before(waiting[-1], row, visit):
            merged.append(waiting.pop())
        merged.append(row)
    return merged + waiting[::-1]


def _is_before(error: Row, row: Row, visit: Visit | None) -> bool:
    if error.position.step != row.position.step:
        return error.position.step < row.position.step
    return not (visit and error.printed) or error.printed.moment <= visit.moment


def _shown(line: str) -> str:
    return printable(line[:_LONGEST_LINE].expandtabs()) + "…" * (len(line) > _LONGEST_LINE)
