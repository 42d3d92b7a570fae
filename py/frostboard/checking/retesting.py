"""Findings that are kept as tests: what a later version of the program does on their inputs."""

from collections.abc import Sequence
from typing import NamedTuple

from frostboard.checking.checker import Checker
from frostboard.checking.failure import Failure, failures_of
from frostboard.checking.findings import Fault, Finding, Signature
from frostboard.checking.runs import RunResult
from frostboard.core.messages import Text


class TestRun(NamedTuple):
    input: str
    result: RunResult
    signature: Signature | None  # of the fault that it has shown before, if any


class Retested(NamedTuple):
    size: Text
    finding: Finding | None  # None if it passes
    is_same: bool  # as the fault that it has shown before


def retest(checker: Checker, run: TestRun, listed: Sequence[str]) -> Retested:
    """`listed` are the symptoms of all the tests.

    A misspelt line shows on nearly any input. It is one finding, and keeps no other from its mend.
    """
    size = checker.read(run.input).size
    if fault := revived(checker, run, number=0):
        return Retested(size, _described(fault), is_same=True)
    for failure in wrong_in(checker, run):
        if not (run.signature and failure.mismatch.is_slip and failure.symptom in listed):
            return Retested(size, _described(Fault(0, failure, None)), is_same=False)
    return Retested(size, None, is_same=False)


def revived(checker: Checker, run: TestRun, number: int) -> Fault | None:
    """The test's own fault, if it is still there."""
    if run.signature is None:
        return None
    symptom, trap_name, is_shrunk = run.signature
    failure = next((each for each in wrong_in(checker, run) if each.symptom == symptom), None)
    if failure is None:
        return None
    trap = next((each for each in checker.traps() if each.name == trap_name), None)
    fault = Fault(number, failure, trap)
    fault.is_shrunk, fault.shrinking = is_shrunk, not is_shrunk
    return fault


def wrong_in(checker: Checker, run: TestRun) -> list[Failure]:
    return [each for each in failures_of(checker.read(run.input), run.result) if each.is_fault]


def _described(fault: Fault) -> Finding:
    fault.shrinking = False
    return fault.finding()
