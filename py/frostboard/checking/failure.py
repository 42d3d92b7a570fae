"""An input that a program gets wrong, and how."""

from dataclasses import dataclass

from frostboard.checking.checker import Case, Mismatch
from frostboard.checking.judgement import Verdict
from frostboard.checking.runs import RunResult, Status


@dataclass(frozen=True)
class Failure:
    case: Case
    result: RunResult
    mismatch: Mismatch
    is_last: bool = True  # of its run's mismatches: those before it were only slips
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
        status, cause = self.result.ending()
        if status is Status.FINISHED:
            return repr(self.mismatch.symptom)
        return f"{status.value} {cause.partition(' ')[0]}".strip()

    def looks_like(self, other: "Failure") -> bool:
        ours, theirs = self.mismatch, other.mismatch
        same = ours.symptom == theirs.symptom and ours.rule == theirs.rule
        return same and ours.verdict is theirs.verdict

    def repeats_in(self, other: "Failure") -> bool:
        """Whether `other` fails in the same way, with all of this one's circumstances present."""
        same = self.mismatch.symptom == other.mismatch.symptom
        return same and self._could_cause(other)

    def accounts_for(self, other: "Failure") -> bool:
        """Whether one mistake is likely behind both. Meant for shrunk inputs.

        What is left in a shrunk input is needed for the failure. So if all that was unusual in
        this one is needed for the other too, the other is just another symptom.
        """
        ours, theirs = self.mismatch, other.mismatch
        if ours.rule is None or theirs.rule is None or not self.is_fault:
            return self.repeats_in(other)
        return self._could_cause(other) and (bool(ours.circumstances) or ours.rule == theirs.rule)

    def _could_cause(self, other: "Failure") -> bool:
        within = self.mismatch.circumstances <= other.mismatch.circumstances
        return within and self.is_fault == other.is_fault


def failures_of(case: Case, result: RunResult) -> list[Failure]:
    """Empty if the run was right."""
    if result.status is Status.FINISHED:
        mismatches = case.compare(result.output)
    else:
        verdict = Verdict.OTHER_READING if case.undefined else Verdict.WRONG
        mismatches = [Mismatch(result.ending(), verdict)]
    return [Failure(case, result, each, each is mismatches[-1]) for each in mismatches]
