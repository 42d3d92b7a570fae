"""One recorded run of a program on the input in view, and all that the page asks about it."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from frostboard.checking import check
from frostboard.checking.checker import Checker
from frostboard.checking.judgement import Judgement, Verdict
from frostboard.checking.runs import Request, RunResult, Status
from frostboard.core.messages import Text
from frostboard.core.run import Position

from .account import Account, account
from .calibration import Calibration
from .choices import Choice, Matched, chosen_reading, matched
from .drift import Drift, first_drift, first_parting
from .lining_up import LinedUp
from .outputs import MOST_ROWS, Row, RowKind, compare_outputs
from .places import Place, place_of
from .readings import Reading, compare
from .record import MOST_MOMENTS, Record
from .steps import Steps
from .truth import Differing, Series, Truth

_MOST_DIFFERENCES = 5000

_CUT_SHORT = Text(
    f"The record ends at its limit of {MOST_MOMENTS:,} lines run, or of the data written. "
    "What comes later has output, but no lines or variables.",
    f"记录达到了上限（执行 {MOST_MOMENTS} 行，或写入的数据过多）。"
    "之后的部分只有输出，没有代码行和变量。",
)
_NO_STEPS = Text(
    "The line that begins each command was not found, so the variables are not compared.",
    "无法判断程序从哪一行开始处理每条指令，因此没有对比它的变量。",
)
_NO_WORLD = Text(
    "This input is too large, or outside the judge's sizes, so the variables are not compared.",
    "这份输入太大，或不在评测的数据范围内，因此没有对比程序的变量。",
)
_ROWS_LEFT_OUT = Text(
    f"Only the first {MOST_ROWS:,} lines are listed. All were compared.",
    f"这里只列出前 {MOST_ROWS} 行，但全部输出都已参与对比。",
)
_DEBUGGING = Text(
    "Debugging lines were left out of the comparison. Remove them before you submit.",
    "对比时已跳过调试输出。提交前请删掉它们。",
)


class TraceRequest(NamedTuple):
    request: Request  # for the input in view, as a judge would give it
    probes: list[str]  # to record and calibrate on first; none if that is done
    most_moments: int


class FirstDifference(NamedTuple):
    position: Position
    row: int | None
    printed: Place | None  # None for a line that is missing, or past the record


@dataclass(frozen=True)
class TraceReport:
    judgement: Judgement  # of the output without its debugging lines, however the run ended
    rows: list[Row]
    difference: FirstDifference | None
    drift: Drift | None
    ending: Place | None  # where a run that did not finish stood at last
    last_line: int | None  # the same, if that is past the record
    matches: list[Matched]
    account: Account | None
    commands: int
    is_lined_up: bool  # with the steps
    moments: int
    notes: list[Text]


class Held(NamedTuple):
    """What a program holds of one quantity."""

    quantity: str
    variable: str
    value: int | None  # of a single number
    differing: list[Differing]


class StepView(NamedTuple):
    first: int | None  # the moment; None if the record has none in this step
    lines: list[int]  # that ran; first those that ran least in other steps
    world: list[Held]  # after the step; without what is not known


def _is_before(difference: FirstDifference, drift: Drift) -> bool:
    earlier, later = difference.position, drift.position
    return earlier.track == later.track and earlier.step < later.step


class Trace:
    def __init__(
        self,
        checker: Checker,
        truth: Truth,
        text: str,
        result: RunResult,
        record: Record,
        calibration: Calibration,
    ) -> None:
        self._truth, self._result, self._calibration = truth, result, calibration
        self.run = LinedUp(record, Steps(record, calibration.command_line, truth.commands))
        self._compared = compare_outputs(self.run, truth, result.output)
        self._judgement = check(
            checker, text, "".join(f"{line}\n" for line in self._compared.answers)
        )
        self._readings: list[tuple[Series, Reading]] = []

    def report(self, choices: Mapping[str, Choice]) -> TraceReport:
        """`choices` are the user's corrections, by quantity. They hold until the next report."""
        run, finished = self.run, self._result.status is Status.FINISHED
        is_wrong = self._judgement.verdict is Verdict.WRONG or not finished
        self._readings, partings, matches = [], [], []
        for series in self._truth.series if len(run.record) else ():
            if (match := self._calibration.matches.get(series.quantity.id)) is None:
                continue
            choice = choices.get(series.quantity.id)
            reading = chosen_reading(series.quantity, match, choice) if choice else match.reading
            parting = reading and first_parting(run, series, reading)
            # Nothing shows this program to be wrong, so it is the match that is in doubt.
            if parting and not (is_wrong or match.drifts or choice):
                reading = parting = None
            matches.append(matched(series.quantity, match, reading, is_chosen=bool(choice)))
            self._readings += [(series, reading)] if reading else []
            partings += [parting] if parting else []
        last, drift = len(run.record) - 1, first_drift(run, self._truth, partings)
        difference = self._difference()
        # What was not found may have gone wrong first, and an earlier wrong line suggests so.
        # Whoever has corrected the match is shown what follows from that.
        is_partial = self._unfound() and not choices
        if drift and difference and is_partial and _is_before(difference, drift):
            drift = None
        self.latest = TraceReport(
            self._judgement,
            self._compared.rows,
            difference,
            drift,
            place_of(run, last) if not finished and run.record.complete and last >= 0 else None,
            None if finished or run.record.complete else self._result.last_line,
            matches,
            self._account(),
            self._truth.commands,
            bool(run.steps.starts),
            len(run.record),
            self._notes() + self._unseen_before(drift),
        )
        return self.latest

    def step(self, step: int, *, at_end: bool) -> StepView:
        moments = self.run.steps.moments_of(step)

        def visits_elsewhere(line: int) -> int:
            visits = self.run.record.arrivals[line]
            before, until = (bisect_left(visits, each) for each in (moments.start, moments.stop))
            return len(visits) - (until - before)

        all_lines = self.run.record.lines
        lines = sorted(dict.fromkeys(all_lines[moments.start : moments.stop]), key=visits_elsewhere)
        world = [
            held
            for series, reading in self._readings
            if series.quantity.at_end == at_end
            and (held := self._held(series, reading, 0 if at_end else step))
        ]
        return StepView(moments.start if moments else None, lines, world)

    def world_after(self, moment: int) -> list[Held] | None:
        """Part of the way through a step, against the truth at its end. None past the steps."""
        step, starts = self.run.steps.step_of(moment), self.run.steps.starts
        if not 0 < step < len(starts) or moment >= starts[step]:
            return None
        return [
            held
            for series, reading in self._readings
            if not series.quantity.at_end
            and (held := self._held(series, reading, step, moment + 1))
        ]

    def _held(
        self, series: Series, reading: Reading, step: int, moment: int | None = None
    ) -> Held | None:
        moments = self.run.moments(series, reading.source.after)
        table = self.run.table(reading.source, moment or moments[step]) if moments[step:] else None
        if table is None:
            return None
        # As if all the steps so far were one.
        changes, hidden = (
            [{cell: value for each in steps[: step + 1] for cell, value in each.items()}]
            for steps in (series.changes, series.hidden)
        )
        (comparison,) = compare(reading, series._replace(changes=changes, hidden=hidden), [table])
        value = None if series.extent else reading.value(table, reading.layout.origin)
        differing = sorted(comparison.differing.values())[:_MOST_DIFFERENCES]
        return Held(series.quantity.id, reading.source.name, value, differing)

    def _difference(self) -> FirstDifference | None:
        judgement, (rows, _, answer_rows) = self._judgement, self._compared
        if judgement.verdict is not Verdict.WRONG:
            return None
        line = judgement.difference.line - 1 if judgement.difference else len(answer_rows)
        row = answer_rows[line] if line < len(answer_rows) else None
        position = judgement.position or Position(step=self._truth.commands)
        if row is None:
            return FirstDifference(position, None, None)
        is_missing = judgement.difference and judgement.difference.found is None
        return FirstDifference(position, row, None if is_missing else rows[row].printed)

    def _account(self) -> Account | None:
        quantity, ours = self._truth.account or (None, ())
        for series, reading in self._readings:
            if series.quantity == quantity:
                moments = self.run.steps.moments_of(self._truth.commands)
                return account(self.run, moments, series.quantity, reading, ours)
        return None

    def _unfound(self) -> list[Text]:
        found = [series for series, _ in self._readings]
        return [
            series.quantity.name
            for series in self._truth.series
            if not series.quantity.at_end and series not in found
        ]

    def _unseen_before(self, drift: Drift | None) -> list[Text]:
        """A drift is the first only of the quantities that were found."""
        names = self._unfound() if drift else []
        return [
            Text(
                f"No variable was matched to “{name.en}”, which may have differed earlier.",
                f"没有找到与“{name.zh}”对应的变量，它可能在更早的时候就已经不同了。",
            )
            for name in names
        ]

    def _notes(self) -> list[Text]:
        record, rows = self.run.record, self._compared.rows
        notes = {
            _CUT_SHORT: not record.complete,
            _NO_STEPS: len(record) and self._truth.commands and not self.run.steps.starts,
            _NO_WORLD: len(record) and not self._truth.series,
            _ROWS_LEFT_OUT: len(rows) >= MOST_ROWS,
            _DEBUGGING: any(row.kind is RowKind.DEBUG for row in rows),
        }
        return [note for note, applies in notes.items() if applies]
