"""Recorded runs outside the page: Python in this process, and C++ under Node."""

import contextlib
import io
import itertools
import sys
import types
from unittest import mock

from frostboard.app.bridge import tracing
from frostboard.checking.runs import RunResult, Status
from frostboard.tracing.record import MOST_MOMENTS
from tests.checking.mutants import cpu_limit
from web.sandbox.record.python import recorder

_NAMES = itertools.count()


def python_program(source):
    """A function from inputs to a result and a record for each; with no moments, of coverage."""
    program = recorder.Recordable(source, "solution.py")

    def run(text, most_moments):
        watcher = (
            recorder.Recorder(program, most_moments) if most_moments else recorder.Coverage(program)
        )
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
        vars(main).update(watcher.names)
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
                if not most_moments:
                    sys.stdout = io.TextIOWrapper(Watched(1, lambda *_: None), write_through=True)
                watcher.start()
                with contextlib.suppress(SystemExit):
                    exec(watcher.code, vars(main))
            except recorder.RecordFull:
                status = Status.TIMEOUT
            except Exception:
                status = Status.CRASH
            finally:
                sys.settrace(None)
        return RunResult(status, b"".join(output).decode()), watcher.finish()

    return lambda inputs, most_moments=MOST_MOMENTS: [run(text, most_moments) for text in inputs]


def cpp_program(compile_and_run, source):
    """The same, given what `page_compiler` yields."""

    def run(inputs, most_moments=MOST_MOMENTS):
        watch = {"for": "record" if most_moments else "coverage", "mostMoments": most_moments}
        log, results = compile_and_run(source, inputs, seconds=2, watch=watch)
        if not results:
            raise SyntaxError(log)
        return [
            (RunResult(Status(each["status"]), each["output"]), each["record"]) for each in results
        ]

    return run


def traced(problem, program, text, most_moments=MOST_MOMENTS):
    """As the page does it. The bridge then answers questions about this run."""
    name = vars(program).setdefault("name", str(next(_NAMES)))
    request, probes, _ = tracing.prepare(problem, name, text)
    if probes:
        tracing.calibrate(problem, name, probes, [record for _, record in program(probes)])
    ((result, record),) = program(request.inputs, most_moments)
    return tracing.start(tracing.RecordedRun(problem, name, text, result, record), {})
