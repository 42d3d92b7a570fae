"""The runs that set a program beside one input: a plain one, the probes, and the recorded one."""

from collections.abc import MutableMapping

from frostboard.checking.runs import Job, RecordPlan, RunResult, Status, Work
from frostboard.checking.timing import Allowance, Timer, run_once

from .matching.calibration import Calibration, calibrate
from .record.moments import MOST_MOMENTS, Record
from .recorded_run import Observed, RecordedRun, Subject, read_run
from .truth import Tracer

# A recorded run is many times slower, and ends by itself once its record is full.
_RECORDING_SECONDS = 30.0
# For a program that may be stuck where no line is counted.
_RECORDING_SECONDS_AFTER_TIMEOUT = 4.0
# More than any probe has commands, so that the line on which each begins is never skipped.
_ROUNDS = 100

Calibrations = MutableMapping[tuple[str, ...], Calibration]  # of one program, by its probes


class Recording:
    """`run` has the output as soon as that is known, and has the record once `jobs` is empty."""

    def __init__(
        self, subject: Subject, tracer: Tracer, allowance: Allowance, calibrations: Calibrations
    ) -> None:
        self.run: RecordedRun | None = None
        self._calibrations = calibrations
        self._work = self._runs(subject, tracer, allowance)
        self.jobs = next(self._work)

    def resume(self, results: list[RunResult]) -> None:
        try:
            self.jobs = self._work.send(results)
        except StopIteration:
            self.jobs = []

    def _runs(self, subject: Subject, tracer: Tracer, allowance: Allowance) -> Work[None]:
        text = subject.checker.read(subject.input).text  # as a judge would give it
        plain = yield from run_once(text, allowance)
        self.run = read_run(subject, Observed(plain))

        is_stuck = plain.status is Status.TIMEOUT
        seconds = _RECORDING_SECONDS_AFTER_TIMEOUT if is_stuck else _RECORDING_SECONDS
        job = Timer(allowance).job(text)._replace(time_limit=seconds)
        probes = tuple(subject.truth.probes())
        if probes not in self._calibrations:
            self._calibrations[probes] = yield from _calibrate(probes, tracer, job)
        calibration = self._calibrations[probes]
        line = calibration.command_line
        plan = RecordPlan(MOST_MOMENTS, _ROUNDS, line) if line else RecordPlan(MOST_MOMENTS)
        (recorded,) = yield [job._replace(record=plan)]
        record = Record(
            recorded.record, is_overdue=recorded.status is Status.TIMEOUT and not is_stuck
        )
        self.run = read_run(subject, Observed(plain, record, calibration))


def _calibrate(probes: tuple[str, ...], tracer: Tracer, like: Job) -> Work[Calibration]:
    """Runs the probes. Only the state between commands matters, so repeated lines are skipped."""
    like = like._replace(record=RecordPlan(MOST_MOMENTS, _ROUNDS))
    results: list[RunResult] = []
    while left := probes[len(results) :]:
        results += yield [like._replace(input=probe) for probe in left]
    probed = zip(probes, results, strict=True)
    return calibrate([(tracer(text), Record(each.record)) for text, each in probed if each.record])
