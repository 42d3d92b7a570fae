"""From a solution's failed tests to its distinct faults, without shrinking, so without a clock."""

from collections.abc import Sequence
from typing import NamedTuple

from frostboard.checking.evidence import FailedTrap, likely_mistakes
from frostboard.checking.failure import Failure
from frostboard.checking.findings import Fault, Finding
from frostboard.checking.runs import Status
from frostboard.checking.scoring.scoreboard import LET_THROUGH, FaultLabel
from frostboard.core.traps import Trap


class FailedTest(NamedTuple):
    name: str
    failure: Failure


def distinct_faults(
    failed: Sequence[FailedTest], evidence: Sequence[FailedTrap], trap_count: int
) -> list[Fault]:
    """Named mistakes, then each other way of failing on its smallest test."""
    by_name = dict(failed)
    faults: list[Fault] = []
    explained: set[str] = set()

    def add(failure: Failure, trap: Trap | None) -> None:
        fault = Fault(len(faults) + 1, failure, trap)
        fault.shrinking = False
        if all(_key(fault) != _key(known) for known in faults):
            faults.append(fault)

    for trap, _ in likely_mistakes(evidence, trap_count):
        if trap.name in by_name:
            add(by_name[trap.name], trap)
            explained |= {trap.name, *trap.also_fails}
    for name, failure in sorted(failed, key=lambda each: each.failure.case.weight):
        is_explained = name in explained and failure.is_last
        if not (is_explained or any(known.best.accounts_for(failure) for known in faults)):
            add(failure, None)
    for fault in faults:
        for _, failure in failed:
            if fault.best.repeats_in(failure):
                fault.seen_in(failure)
    return sorted(faults, key=_is_let_through)


def label(fault: Fault, finding: Finding) -> FaultLabel:
    remark = LET_THROUGH if _is_let_through(fault) else None
    return FaultLabel(_key(fault), finding.title, fault.mistake, remark)


def _is_let_through(fault: Fault) -> bool:
    return bool(fault.trap and fault.mistake and fault.trap.let_through)


def _key(fault: Fault) -> str:
    failure = fault.best
    if fault.trap and fault.mistake:
        return f"trap:{fault.trap.name}"
    if failure.status is not Status.FINISHED:
        return failure.status.value
    return f"rule:{failure.mismatch.rule}" if failure.mismatch.rule else "form"
