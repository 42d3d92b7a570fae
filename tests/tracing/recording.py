"""Recorded runs outside the page: Python in this process, and C++ under Node."""

import contextlib
import io
import itertools
import sys
import types
from functools import partial
from unittest import mock

from frostboard.app.bridge import tracing
from frostboard.app.registry import find_checker
from frostboard.checking.runs import Call, RecordPlan, RunResult, RunWarning, Status
from frostboard.checking.timing import Allowance
from frostboard.tracing.record.moments import MOST_MOMENTS
from frostboard.tracing.recorded_run import InHand
from tests.checking.mutants import cpu_limit
from web.sandbox.record.python import recorder

_BUILDS = itertools.count()
_ALLOWANCE = Allowance(seconds=2)
_ANY_HOUSE = "4 5 0 0 3 3 1 MAKE_ROOF"
_LONGEST_INPUT = 5000  # characters


def python_program(source):
    """A function from an input to its result, which has a record if it is given a `RecordPlan`."""
    recordable = recorder.Recordable(source, "solution.py")
    plain = compile(source, "solution.py", "exec")

    def run(text, plan=None):
        watcher = plan and recorder.Recorder(recordable, *plan)
        output = []

        class Watched(io.RawIOBase):
            def __init__(self, number, report):
                self.number, self.report = number, report

            def writable(self):
                return True

            def write(self, data):
                self.report(self.number, bytes(data))
                output.extend([bytes(data)] if self.number == 1 else [])
                return len(data)

        main, status = types.ModuleType("__main__"), Status.FINISHED
        vars(main).update(watcher.names if watcher else {})
        kept = {
            name: getattr(sys, name) for name in ("stdout", "stderr", "__stdout__", "__stderr__")
        }
        with (
            mock.patch.object(recorder, "Watched", Watched),
            mock.patch.multiple(sys, stdin=io.TextIOWrapper(io.BytesIO(text.encode())), **kept),
            mock.patch.dict(sys.modules, __main__=main),
            cpu_limit(),
        ):
            try:
                if watcher:
                    watcher.start()
                else:
                    sys.stdout, sys.stderr = (
                        io.TextIOWrapper(Watched(number, lambda *_: None), write_through=True)
                        for number in (1, 2)
                    )
                with contextlib.suppress(SystemExit):
                    exec(watcher.code if watcher else plain, vars(main))
            except (recorder.RecordFull, TimeoutError):
                status = Status.TIMEOUT
            except Exception:
                status = Status.CRASH
            finally:
                sys.settrace(None)
        record = watcher.finish() if watcher else None
        return RunResult(status, b"".join(output).decode(), record=record)

    return _as_program(run, source)


def cpp_program(compile_and_run, source):
    """The same, given what `page_compiler` yields."""

    def run(text, plan=None):
        record = plan and dict(zip(("moments", "rounds", "firstLine"), plan, strict=True))
        log, results = compile_and_run(source, [text], seconds=20 if plan else 2, record=record)
        if not results:
            raise SyntaxError(log)
        (result,) = results
        return RunResult(
            Status(result["status"]),
            result["output"],
            warnings=tuple(RunWarning(**each) for each in result["warnings"]),
            calls=tuple(Call(**each) for each in result["calls"]),
            record=result.get("record"),
        )

    return _as_program(run, source)


def _as_program(run, source):
    run.source, run.build = source, str(next(_BUILDS))
    return run


def small_inputs(problem):
    """Those of the test set, the shortest first."""
    tests = [test for group in find_checker(problem).groups() for test in group.tests]
    texts = dict.fromkeys(test.text for test in tests if not test.large)
    return sorted((text for text in texts if len(text) <= _LONGEST_INPUT), key=len)


def in_hand(finding):
    """As the page tells a run which finding it is to explain."""
    judgement = finding.card.judgement
    rule = judgement.rule.id if judgement.likely_mistake and judgement.rule else None
    return InHand(finding.test.fault.signature.symptom, rule)


class Traced:
    """One input, run as the page does it. It passes questions on to the bridge with its handle."""

    def __init__(self, problem, program, text, run_job=None, finding=None):
        run_job = run_job or (lambda job: program(job.input, job.record))
        request = tracing.RunRequest(
            problem, program.build, program.source, text, _ALLOWANCE, finding
        )
        self.request = request
        self.handle, jobs, _ = tracing.start(request)
        self.source, self.jobs, self.reports = program.source, [], []
        while jobs:
            self.jobs += jobs
            _, jobs, report = tracing.resume(self.handle, [run_job(job) for job in jobs])
            self.reports += [report] if report else []
        self.report, self.recorded = self.reports[-1], tracing._run(self.handle)

    def __getattr__(self, question):
        return partial(getattr(tracing, question), self.handle)

    def __del__(self):
        tracing.release(self.handle)

    def text_of(self, visit):
        return visit and self.source.splitlines()[visit.line - 1].strip()


def recorded_alone(program, text, rounds=0):
    """A program that solves neither problem: no probe tells anything, so it is all in step 0."""
    result = program(text, RecordPlan(MOST_MOMENTS, rounds))
    results = {_ANY_HOUSE: result}
    unrecorded = result._replace(record=None)
    return Traced(
        "ice", program, _ANY_HOUSE, lambda job: results.get(" ".join(job.input.split()), unrecorded)
    )
