"""An input that a program gets wrong, and how."""

import re
from dataclasses import dataclass
from functools import cached_property

from frostboard.checking.checker import Case, Mismatch
from frostboard.checking.judgement import Judgement, Verdict
from frostboard.checking.runs import RunResult, Status

_TINY_LINES = 100
_LARGE_NUMBER = re.compile(r"\d{4}")  # a board of few lines can still have 10**10 cells


@dataclass(frozen=True, eq=False)
class Failure:
    case: Case
    result: RunResult
    mismatch: Mismatch
    step: int | None = None  # the fewest commands on which a failed run fails so, if known

    @property
    def status(self) -> Status:
        return self.result.ending()[0]

    @property
    def is_fault(self) -> bool:
        """False for another reading of an open input."""
        return self.mismatch.verdict is Verdict.WRONG

    @property
    def symptom(self) -> str:
        """How it fails, in a form that can be saved and that holds when source lines move."""
        status, error = self.result.ending()
        if status is Status.FINISHED:
            return repr(self.mismatch.symptom)
        return f"{status.value} {error}".strip()

    @cached_property
    def is_tiny(self) -> bool:
        text = self.case.text
        return text.count("\n") <= _TINY_LINES and not _LARGE_NUMBER.search(text)

    @property
    def met_pythons_limit(self) -> bool:
        return "maximum recursion depth exceeded" in self.result.message

    @property
    def is_only_deep(self) -> bool:
        """Whether it may fail only because the stack here is shallower than a judge's."""
        is_overflow = self.result.status is Status.STACK_OVERFLOW
        return is_overflow and not (self.met_pythons_limit or self.is_tiny)

    @cached_property
    def explained(self) -> Judgement:
        """The mismatch of a run that finished, in words."""
        return self.case.explain(self.result.output, self.mismatch)


def failures_of(case: Case, result: RunResult) -> list[Failure]:
    """Empty if the run was right, or is not judged."""
    if result.status is Status.NOT_JUDGED:
        return []
    if result.status is Status.FINISHED:
        mismatches = case.compare(result.output)
    else:
        status, error = result.ending()
        # The line at which a run meets a limit is chance, so only crashes are told apart by line.
        line = result.last_line if status is Status.CRASH else None
        verdict = Verdict.OTHER_READING if case.undefined else Verdict.WRONG
        mismatches = [Mismatch((status, error, line), verdict)]
    return [Failure(case, result, each) for each in mismatches]
