"""A program's whole output beside ours, each line with the source line that printed it."""

import re
from bisect import bisect_left, bisect_right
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

from .source import Source

MOST_ROWS = 3000
_LONGEST_LINE = 300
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


def compare_outputs(run: LinedUp, source: Source, truth: Truth, output: str) -> Compared:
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
            row = _answer(truth, ours, lines[place], printed, place)
            rows.append(replace(row, made=_made(run, source, row)))
    add_debugging(len(lines))

    asides = [
        _aside(RowKind.ERROR, text, errors.visit(line), rows)
        for line, text in enumerate(split_lines(errors.text)[:MOST_ROWS])
    ]
    rows = _in_order(rows, asides)
    answer_rows = [index for index, row in enumerate(rows) if row.kind is RowKind.ANSWER]
    return Compared(rows, answers, answer_rows)


def _answer(truth: Truth, ours: Expected | None, text: str, stream: _Stream, line: int) -> Row:
    right, position = ours or (None, Position(step=truth.commands))
    # A line may be printed in pieces, and the one that goes wrong is the one to see.
    column = 0 if right in (None, text) else differing_parts(right or "", text)[0]
    visit = stream.visit(line, min(column, max(len(text) - 1, 0))) or stream.visit(line)
    return Row(RowKind.ANSWER, position, right, _shown(text), visit)


def _made(run: LinedUp, source: Source, row: Row) -> Visit | None:
    """The line that ran with its text in it, or else the first moment that stored the text."""
    text, printed, starts = row.theirs, row.printed, run.steps.starts
    if not (text and printed and starts) or (text == row.ours and printed.moment < starts[-1]):
        return None
    own = run.steps.moments_of(row.position.step)
    lines = source.spelling(text, row.ours or "") or source.spelling(text)
    for start in (own.start, starts[0]):  # the second for a line that is out of step
        stop = min(own.stop, printed.moment + 1) if start == own.start else printed.moment + 1
        visits = (run.record.arrivals.get(line, []) for line in lines)
        earlier = (each[at - 1] for each in visits if (at := bisect_left(each, stop)))
        moment = max((at for at in earlier if at >= start), default=None)
        if moment is None:
            moment = run.record.memory.first_holding(text, range(start, stop))
        if moment is not None:
            is_direct = run.record.lines[moment] == printed.line
            return None if is_direct else visit_at(run, moment)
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
