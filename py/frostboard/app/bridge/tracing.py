"""A solution beside the picture, for the page. One recorded run is open at a time."""

from collections.abc import Mapping
from typing import NamedTuple

from frostboard.app.registry import find_checker, find_tracer
from frostboard.checking.runs import Limits, Request, RunResult
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text
from frostboard.tracing import inspecting, variables
from frostboard.tracing.calibration import Calibration
from frostboard.tracing.calibration import calibrate as calibrate_on
from frostboard.tracing.causes import Lead
from frostboard.tracing.choices import Choice
from frostboard.tracing.inspecting import Stride
from frostboard.tracing.leads import blamed
from frostboard.tracing.leads import leads as find_leads
from frostboard.tracing.places import Place, place_of
from frostboard.tracing.record import MOST_MOMENTS, Record
from frostboard.tracing.suspects import LONGEST_INPUT, Survey, Suspect, has_failed
from frostboard.tracing.suspects import survey as survey_of
from frostboard.tracing.trace import Held, StepView, Trace, TraceReport, TraceRequest
from frostboard.tracing.variables import Address, Look

_KEPT_CALIBRATIONS = 16


class RecordedRun(NamedTuple):
    problem: str
    program: str  # as given to `prepare`
    text: str
    result: RunResult
    record: str | None


# By program and probes.
_calibrations: dict[tuple[str, ...], Calibration] = {}
_trace: Trace | None = None


def prepare(problem_id: str, program: str, text: str) -> TraceRequest:
    """What to run for this input. `program` tells one compiled program from another."""
    clean = find_checker(problem_id).read(text).text
    probes = list(find_tracer(problem_id)(clean).probes())
    is_known = (program, *probes) in _calibrations
    return TraceRequest(Limits().request([clean]), [] if is_known else probes, MOST_MOMENTS)


def calibrate(problem_id: str, program: str, probes: list[str], records: list[str | None]) -> None:
    tracer = find_tracer(problem_id)
    runs = [
        (tracer(text), Record(each)) for text, each in zip(probes, records, strict=True) if each
    ]
    _calibrations[program, *probes] = calibrate_on(runs)
    for oldest in list(_calibrations)[:-_KEPT_CALIBRATIONS]:
        del _calibrations[oldest]


def start(run: RecordedRun, choices: Mapping[str, Choice]) -> TraceReport:
    """Without a record, the outputs are still compared."""
    global _trace
    _trace = _traced(run)
    return _trace.report(choices)


def blame(run: RecordedRun) -> int | None:
    """The line that a run shows to be at fault. The open run stays open."""
    place = blamed(_traced(run).report({}))
    return place.line if place else None


def correct(choices: Mapping[str, Choice]) -> TraceReport:
    return _current().report(choices)


def leads(source: str, suspects: list[Suspect]) -> list[Lead]:
    trace = _current()
    return find_leads(trace.run, trace.latest, source, suspects)


def survey_inputs(problem_id: str, failing: list[str]) -> Request:
    """Small inputs to run for coverage, after those that are known to fail."""
    tests = [test for group in find_checker(problem_id).groups() for test in group.tests]
    texts = [*failing, *(test.text for test in tests if not test.large)]
    return Limits().request([text for text in dict.fromkeys(texts) if len(text) <= LONGEST_INPUT])


def survey(
    problem_id: str,
    source: str,
    inputs: list[str],
    results: list[RunResult],
    records: list[str | None],
) -> Survey:
    """Results for just the first few inputs will do."""
    read = find_checker(problem_id).read
    runs = [
        (record, has_failed(read(text), result))
        for text, result, record in zip(inputs, results, records, strict=False)
        if record
    ]
    return survey_of(source, runs)


def step(number: int, at_end: bool = False) -> StepView:
    """With `at_end`, the world is what is known only when all the work is done."""
    return _current().step(number, at_end=at_end)


def world_after(moment: int) -> list[Held] | None:
    return _current().world_after(moment)


def look(step: int, moment: int | None, opened: Mapping[str, int | None]) -> Look | None:
    """The variables after a moment's line, or with no moment after the whole step."""
    run = _current().run
    moments = run.steps.moments_of(step) if moment is None else range(moment, moment + 1)
    if not moments:
        return None
    standing = inspecting.end_of_step(run, step) if moment is None else moment
    return variables.look(run.record, moments, standing, opened)


def extent(step: int) -> tuple[int, int]:
    """A step's first moment, and the one after its last."""
    moments = _current().run.steps.moments_of(step)
    return moments.start, moments.stop


def edge(step: int, forwards: bool) -> Place:
    """The line by which to enter a step. For a step past the record, the record's last."""
    run = _current().run
    if not (moments := run.steps.moments_of(step)):
        return place_of(run, len(run.record) - 1)
    return place_of(
        run, moments[0] if forwards else min(moments[-1], inspecting.end_of_step(run, step))
    )


def place(moment: int) -> Place:
    return place_of(_current().run, moment)


def move(moment: int, stride: Stride, forwards: bool) -> Place | None:
    return inspecting.moved(_current().run, moment, stride, forwards=forwards)


def next_visit(line: int, after: int) -> Place | None:
    return inspecting.next_visit(_current().run, line, after)


def last_write(address: Address, other_than: int | None = None) -> Place | None:
    return inspecting.last_write(_current().run, address, other_than)


def _traced(run: RecordedRun) -> Trace:
    truth = find_tracer(run.problem)(run.text)
    known = _calibrations.get((run.program, *truth.probes())) if run.record else None
    checker, calibration = find_checker(run.problem), known or Calibration(None, {})
    return Trace(checker, truth, run.text, run.result, Record(run.record), calibration)


def _current() -> Trace:
    if _trace is None:  # a new worker has taken over
        raise FrostboardError(
            Text("The record was lost. Run the program again.", "运行记录丢失了，请重新运行。")
        )
    return _trace
