"""One run of a program on one input, with all that was read from its record."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from frostboard.checking.checker import Checker, Mismatch
from frostboard.checking.judgement import Judgement, Verdict
from frostboard.checking.remarks import Remark, remark_on
from frostboard.checking.runs import RunResult, Status
from frostboard.core.messages import Text

from .alignment.bindings import Binding
from .alignment.lined_up import LinedUp
from .alignment.steps import Steps
from .evidence.claims import Claim, claims
from .evidence.drift import Drift, Parting, first_drift, first_parting
from .evidence.faults import Ending, Faults, FirstDifference, ending_of, first_difference
from .evidence.leads import Lead, Question, leads
from .evidence.outputs import MOST_ROWS, Row, RowKind, compare_outputs
from .evidence.source import Source
from .matching.calibration import Calibration
from .record.moments import MOST_MOMENTS, Record
from .truth import Series, Truth

_TOO_MANY_LINES = Text(
    f"The record ends at its limit of {MOST_MOMENTS:,} lines run.",
    f"记录达到了执行 {MOST_MOMENTS} 行的上限。",
)
_TOO_MUCH_DATA = Text(
    "The record ends at its limit of data: the program fills large arrays, or does so often.",
    "记录达到了数据量的上限：程序填充的数组太大，或次数太多。",
)
_TOO_SLOW = Text("Recording ran out of time.", "记录过程超时了。")
_AFTER_THE_END = Text(
    "What comes later has output, but no lines or variables.",
    "之后的部分只有输出，没有代码行和变量。",
)
_NOT_RECORDED = Text(
    "This run could not be recorded, so it has output, but no lines or variables.",
    "这次运行没能记录下来，所以只有输出，没有代码行和变量。",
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


class InHand(NamedTuple):
    """The finding that a run is to explain. Its input may show other faults too."""

    symptom: str
    named_rule: str | None  # that of its named mistake


class Subject(NamedTuple):
    """A program, and the input that it is run on."""

    source: str
    input: str
    checker: Checker
    truth: Truth
    finding: InHand | None = None


class Observed(NamedTuple):
    """What the sandbox brought back. Only the plain run is judged."""

    plain: RunResult
    record: Record | None = None  # None until the recorded run has been made
    calibration: Calibration = Calibration(None, {})


class Matched(NamedTuple):
    """The variable in which the program keeps a quantity."""

    quantity: str
    name: Text
    variable: str | None  # None where no match is certain


@dataclass(frozen=True)
class RunReport:
    verdict: Verdict | None  # a drift or a bad ending makes it wrong too; None if not judged
    claims: list[Claim]
    leads: list[Lead]  # the best first
    notes: list[Text]
    remarks: list[Remark]  # the undefined things that it did
    judgement: Judgement  # of the output without its debugging lines, however the run ended
    rows: list[Row]
    drift: Drift | None
    difference: FirstDifference | None
    ending: Ending | None
    matches: list[Matched]
    commands: int
    is_lined_up: bool  # with the steps
    moments: int


class Bound(NamedTuple):
    """A quantity of the true world, and where the program keeps it."""

    series: Series
    binding: Binding
    parting: Parting


@dataclass(frozen=True)
class RecordedRun:
    lined_up: LinedUp
    world: Sequence[Bound]
    report: RunReport


def read_run(subject: Subject, observed: Observed) -> RecordedRun:
    truth, plain = subject.truth, observed.plain
    record = Record(None) if observed.record is None else observed.record
    run = LinedUp(record, Steps(record, observed.calibration.command_line, truth.commands))
    source = Source(subject.source)
    compared = compare_outputs(run, source, truth, plain.output)
    answers = "".join(f"{line}\n" for line in compared.answers)
    case = subject.checker.read(subject.input)
    mismatch, named = _in_question(case.compare(answers), subject.finding)
    judgement = case.explain(answers, mismatch)
    is_wrong = judgement.verdict is Verdict.WRONG or plain.status is not Status.FINISHED

    matches, world = _bind(run, truth, observed.calibration, is_wrong=is_wrong)
    difference = first_difference(judgement, compared, truth.commands)
    drift = first_drift(run, truth, [each.parting for each in world])
    # A wrong line before the drift suggests that an unmatched quantity went wrong first.
    if drift and difference and drift.unwatched and _is_before(difference, drift):
        drift = None
    faults = Faults(drift, difference, ending_of(run, plain))
    is_judged = plain.status is not Status.NOT_JUDGED
    if not is_judged:  # what looks wrong may be the browser's doing
        drift = difference = None
        faults = faults._replace(drift=None, difference=None)

    variables = [each.binding.source.name for each in world]
    # A loop may repeat one overrun at many indices.
    warnings = {(each.kind, each.line): each for each in plain.warnings}
    remarks = [remark_on(each) for each in warnings.values()]
    rule = judgement.rule.id if judgement.rule else ""
    question = Question(
        faults,
        compared.rows,
        remarks,
        truth.stage(named or rule),
        named=subject.checker.topics.get(named) if named and named != rule else None,
        is_misspelling=bool(mismatch and mismatch.is_slip and not faults.ending),
    )
    # The comparison above leaves debugging lines out. A judge does not.
    is_untidy = judgement.verdict is not Verdict.WRONG and any(
        each.verdict is Verdict.WRONG for each in case.compare(plain.output)
    )
    is_right = not (any(faults) or plain.has_fatal_line or is_untidy)
    report = RunReport(
        verdict=(judgement.verdict if is_right else Verdict.WRONG) if is_judged else None,
        claims=list(
            claims(judgement, faults, was_helped=plain.has_fatal_line, is_untidy=is_untidy)
        ),
        leads=leads(run, source, variables, question) if is_judged else [],
        notes=_notes(run, truth, observed, compared.rows),
        remarks=remarks,
        judgement=judgement,
        rows=compared.rows,
        drift=drift,
        difference=difference,
        ending=faults.ending,
        matches=matches,
        commands=truth.commands,
        is_lined_up=bool(run.steps.starts),
        moments=len(record),
    )
    return RecordedRun(run, world, report)


def _in_question(
    mismatches: Sequence[Mismatch], finding: InHand | None
) -> tuple[Mismatch | None, str | None]:
    """The finding's own mismatch and named rule, while it lasts. Else the first that is wrong."""
    for mismatch in mismatches:
        if finding and repr(mismatch.symptom) == finding.symptom:
            return mismatch, finding.named_rule
    return min(mismatches, key=lambda each: each.verdict is not Verdict.WRONG, default=None), None


def _bind(
    run: LinedUp, truth: Truth, calibration: Calibration, *, is_wrong: bool
) -> tuple[list[Matched], list[Bound]]:
    matches, world = [], []
    for series in truth.series if len(run.record) else ():
        if (match := calibration.matches.get(series.quantity.id)) is None:
            continue
        quantity, binding = series.quantity, match.binding
        parting = binding and first_parting(run, series, binding)
        # If nothing else shows the program to be wrong, a difference puts the match in doubt.
        if parting and parting.differing and not (is_wrong or match.drifts):
            binding = None
        variable = binding.source.name if binding else None
        matches.append(Matched(quantity.id, quantity.name, variable))
        if binding and parting:
            world.append(Bound(series, binding, parting))
    return matches, world


def _is_before(difference: FirstDifference, drift: Drift) -> bool:
    earlier, later = difference.position, drift.position
    return earlier.track == later.track and earlier.step < later.step


def _notes(run: LinedUp, truth: Truth, observed: Observed, rows: Sequence[Row]) -> list[Text]:
    record = run.record
    notes = {
        _TOO_MANY_LINES + _AFTER_THE_END: record.limit == "lines",
        _TOO_MUCH_DATA + _AFTER_THE_END: record.limit == "data",
        _TOO_SLOW + _AFTER_THE_END: record.limit == "time",
        _NOT_RECORDED: observed.record is not None and not len(record),
        _NO_STEPS: len(record) and truth.commands and not run.steps.starts,
        _NO_WORLD: len(record) and not truth.series,
        _ROWS_LEFT_OUT: len(rows) >= MOST_ROWS,
        _DEBUGGING: any(row.kind is RowKind.DEBUG for row in rows),
    }
    return [note for note, applies in notes.items() if applies]
