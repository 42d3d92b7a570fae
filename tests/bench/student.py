"""Does as a student would: scores a program, looks at each finding, mends it, and goes again."""

import hashlib
import pickle
import shelve
import time
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from builder.paths import ROOT
from frostboard.checking.assessment import Assessment, Submission
from frostboard.checking.assessment.cards import Finding
from frostboard.checking.failure import failures_of
from frostboard.checking.timing import Allowance
from tests.bench.faulty import Fault, Version
from tests.checking.driver import faults, shared_checker
from tests.sandbox.changed import changed_cpp, changed_python, experiment
from tests.sandbox.page_compiler import page_compiler
from tests.tracing.recording import Traced, cpp_program, in_hand, python_program

_CACHE = ROOT / ".cache" / "lines"
_ALLOWANCE = Allowance(seconds=2)


class Sighting(NamedTuple):
    """The first finding that a fault gave."""

    version: Version
    fault: Fault
    finding: Finding


class Student:
    def __init__(self, stack, kept, reused):
        """`reused` names what is taken from earlier measurements: "findings", "records"."""
        self._stack, self._kept, self._reused = stack, kept, {"outputs", *reused}
        self._clang = cache(self._start_clang)
        self.program = cache(self._program)

    def sightings(self, version):
        """Mending the faults that were found gives those that they hid their turn."""
        while version.faults:
            found = {}
            blamed = [(self._blamed(version, each), each) for each in self.findings(version)]
            # A finding that takes several mends waits, unless there is no other.
            alone = [(mends, each) for mends, each in blamed if len(mends) == 1]
            for mends, finding in alone or [each for each in blamed if each[0]][:1]:
                found.setdefault(mends[0], Sighting(version, mends[0], finding))
            if not found:
                return
            yield from found.values()
            version = version.mended(*found)

    def findings(self, version):
        def find():
            return faults(self.assess(version, "search", self._output))

        return self._remembered("findings", version.source, find)

    def assess(self, version, goal, run=None):
        run = run or (lambda version, text: self.program(version)(text))
        submission = Submission(version.problem, goal, allowance=_ALLOWANCE)
        assessment = Assessment(shared_checker(version.problem), submission)
        while assessment.jobs:
            assessment.resume([run(version, assessment.jobs[0].input)])
        return assessment

    def traced(self, version, text, finding=None):
        def run(job):
            def record():
                return self.program(version)(job.input, job.record)

            return self._remembered("records", (version.source, job.input, job.record), record)

        return Traced(
            version.problem, self.program(version), text, run, finding and in_hand(finding)
        )

    def tested(self, version, run):
        """The tested changes after a run, with the lines of its leads as the page orders them."""
        source = version.source
        changed = changed_cpp(self._clang(), source) if version.is_cpp else changed_python(source)
        return experiment(run.request, run.report.leads, self.program(version), changed)

    def seconds_to_score(self, version):
        """With a compilation of its own, though not of its headers."""
        self.program(version)("")
        started = time.perf_counter()
        source = version.source + "\n"
        program = cpp_program(self._compile, source) if version.is_cpp else python_program(source)
        self.assess(version, "score", lambda _, text: program(text))
        return time.perf_counter() - started

    def failures(self, version, text):
        case = shared_checker(version.problem).read(text)
        return [each for each in failures_of(case, self._output(version, text)) if each.is_fault]

    def _blamed(self, version, finding):
        """The fault whose mend puts the finding right, or else all that give it on their own."""
        text, symptom = finding.test.input, finding.test.fault.signature.symptom
        own = next((each for each in self.failures(version, text) if each.symptom == symptom), None)

        def is_wrong(other):
            return any(_is_as_early(each, own) for each in self.failures(other, text))

        if own is None:
            return []
        for fault in version.faults:
            if not is_wrong(version.mended(fault)):
                return [fault]
        return [each for each in version.faults if is_wrong(version.only(each))]

    def _output(self, version, text):
        source = version.source
        return self._remembered("outputs", (source, text), lambda: self.program(version)(text))

    def _remembered(self, kind, subject, compute):
        key = hashlib.sha256(repr((kind, subject)).encode()).hexdigest()
        if kind in self._reused and key in self._kept:
            try:
                return self._kept[key]
            except (AttributeError, ImportError, TypeError, pickle.PickleError):
                pass  # its classes have changed since
        self._kept[key] = value = compute()
        return value

    def _program(self, version):
        if version.is_cpp:
            return cpp_program(self._compile, version.source)
        return python_program(version.source)

    def _compile(self, *job, **limits):
        return self._clang()(*job, **limits)

    def _start_clang(self):
        folder = Path(self._stack.enter_context(TemporaryDirectory()))
        return self._stack.enter_context(page_compiler(folder))


@contextmanager
def student(reused=()):
    _CACHE.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack, shelve.open(_CACHE / "results") as kept:
        yield Student(stack, kept, reused)


def _is_as_early(failure, own):
    """Whether a failure leaves the finding's own line wrong, or keeps the run from reaching it."""
    if failure.mismatch.is_slip:
        return failure.symptom == own.symptom
    return _place(failure) <= _place(own)


def _place(failure):
    """A failed run comes after any line. A board's two answers may share a line."""
    line, symptom = failure.mismatch.line, failure.mismatch.symptom
    return line is None, line or 0, getattr(symptom, "answer", "first") != "first"
