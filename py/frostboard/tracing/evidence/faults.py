"""The three ways in which a run shows a fault: a drift, a wrong line of output, a bad ending."""

from typing import NamedTuple

from frostboard.checking.judgement import Judgement, Verdict
from frostboard.checking.runs import RunResult, Status
from frostboard.core.run import Position
from frostboard.tracing.alignment.lined_up import LinedUp
from frostboard.tracing.alignment.visits import Visit, visit_at

from .drift import Drift
from .outputs import Compared


class FirstDifference(NamedTuple):
    position: Position
    row: int | None
    made: Visit | None  # None for a line that is missing, or past the record


class Ending(NamedTuple):
    """The last place that a run reached, if it did not finish."""

    status: Status
    reason: str  # of a crash
    line: int | None
    visit: Visit | None  # None if the record stops before that


class Faults(NamedTuple):
    drift: Drift | None
    difference: FirstDifference | None
    ending: Ending | None


def first_difference(
    judgement: Judgement, compared: Compared, commands: int
) -> FirstDifference | None:
    if judgement.verdict is not Verdict.WRONG:
        return None
    rows, _, answer_rows = compared
    line = judgement.difference.line - 1 if judgement.difference else len(answer_rows)
    position = judgement.position or Position(step=commands)
    if line >= len(answer_rows):
        return FirstDifference(position, None, None)
    row = answer_rows[line]
    is_missing = judgement.difference and judgement.difference.found is None
    made = rows[row].made or rows[row].printed
    return FirstDifference(position, row, None if is_missing else made)


def ending_of(run: LinedUp, result: RunResult) -> Ending | None:
    if result.status is Status.FINISHED:
        return None
    record = run.record
    # A time-out cuts the two runs at different places, and the plain run is the one judged.
    has_own_line = result.status is Status.TIMEOUT and result.last_line
    reaches_end = record.complete and len(record) and not has_own_line
    visit = visit_at(run, len(record) - 1) if reaches_end else None
    reason = result.message.strip() if result.status is Status.CRASH else ""
    return Ending(result.status, reason, visit.line if visit else result.last_line, visit)
