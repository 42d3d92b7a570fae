"""A solution beside the picture, for the page. A handle names one recording until its release."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from frostboard.app.bridge.handles import Handles
from frostboard.app.registry import find_checker, find_tracer
from frostboard.checking.runs import Job, RunResult
from frostboard.checking.timing import Allowance
from frostboard.core.run import Position
from frostboard.tracing import cursor, world
from frostboard.tracing.alignment.visits import Visit, visit_at
from frostboard.tracing.cursor import Cursor, Seen, Stride
from frostboard.tracing.recorded_run import InHand, RecordedRun, RunReport, Subject
from frostboard.tracing.recording import Calibrations, Recording
from frostboard.tracing.variables.look import Address
from frostboard.tracing.world import HeldWorld

_recordings: Handles[Recording] = Handles()


class RunRequest(NamedTuple):
    problem: str
    build: str  # tells one compiled program from another
    source: str
    input: str
    allowance: Allowance
    finding: InHand | None


class RunProgress(NamedTuple):
    handle: int
    jobs: list[Job]  # empty when the report is final
    report: RunReport | None  # None if there is no new one


def start(request: RunRequest) -> RunProgress:
    problem, build, source, text, allowance, finding = request
    tracer = find_tracer(problem)
    subject = Subject(source, text, find_checker(problem), tracer(text), finding)
    recording = Recording(subject, tracer, allowance, _calibrations_of(build))
    return RunProgress(_recordings.add(recording), recording.jobs, None)


def resume(handle: int, results: list[RunResult]) -> RunProgress:
    recording = _recordings.get(handle)
    earlier = recording.run
    recording.resume(results)
    run = recording.run
    return RunProgress(handle, recording.jobs, run.report if run and run is not earlier else None)


def release(handle: int) -> None:
    _recordings.release(handle)


def world_at(handle: int, position: Position) -> HeldWorld:
    return world.world_at(_run(handle), position)


def world_after(handle: int, moment: int) -> HeldWorld | None:
    return world.world_after(_run(handle), moment)


def lines(handle: int, step: int) -> list[int]:
    return cursor.lines_of(_run(handle).lined_up, step)


def look(handle: int, at: Cursor, opened: Mapping[str, int | None]) -> Seen:
    return cursor.seen_from(_run(handle).lined_up, at, opened)


def visit(handle: int, moment: int) -> Visit:
    return visit_at(_run(handle).lined_up, moment)


def move(handle: int, at: Cursor, stride: Stride, forwards: bool) -> Visit | None:
    return cursor.moved(_run(handle).lined_up, at, stride, forwards=forwards)


def next_visit(handle: int, at: Cursor, line: int) -> Visit | None:
    return cursor.next_visit(_run(handle).lined_up, at, line)


def last_write(handle: int, address: Address, other_than: int | None = None) -> Visit | None:
    return cursor.last_write(_run(handle).lined_up, address, other_than)


def _run(handle: int) -> RecordedRun:
    run = _recordings.get(handle).run
    assert run, "nothing is asked about a run before its first report"
    return run


@lru_cache(maxsize=4)
def _calibrations_of(_build: str) -> Calibrations:
    """Kept, so that an edit of the input does not run the probes again."""
    return {}
