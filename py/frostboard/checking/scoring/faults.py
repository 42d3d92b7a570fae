"""From a solution's failed tests to its distinct faults, without shrinking, so without a clock."""

from collections.abc import Sequence
from typing import NamedTuple

from frostboard.checking.evidence import FailedTrap, likely_mistakes
from frostboard.checking.failure import Failure
from frostboard.checking.findings import Fault, Finding
from frostboard.checking.runs import Status
from frostboard.checking.scoring.scoreboard import FaultLabel
from frostboard.core.traps import Trap


class FailedTest(NamedTuple):
    name: str
    failure: Failure


def distinct_faults(
    failed: Sequence[FailedTest], evidence: Sequence[FailedTrap], traps: Sequence[Trap]
) -> list[Fault]:
    """The named mistakes, and the smallest failure of each kind that they do not explain.

    One mistake shows under many rules in an unshrunk input. Only of the traps is it known which of
    them a mistake fails, so only they can show that a further wrong answer has another cause.
    """
    by_name = dict(failed)
    named = [trap for trap, _ in likely_mistakes(evidence, len(traps)) if trap.name in by_name]
    faults = [_fault(by_name[trap.name], trap) for trap in named]
    explained = {name for trap in named for name in (trap.name, *trap.also_fails)}
    telling = {trap.text for trap in traps if trap.name not in explained}
    named_kinds = {_kind(fault.best) for fault in faults}
    others: dict[tuple[Status, bool], Fault] = {}
    for _, failure in sorted(failed, key=lambda each: each.failure.case.weight):
        kind = _kind(failure)
        if kind not in others and (kind not in named_kinds or failure.case.text in telling):
            others[kind] = _fault(failure, None)
    faults = sorted([*faults, *others.values()], key=lambda fault: fault.is_let_through)
    for number, fault in enumerate(faults, 1):
        fault.number = number
        for _, failure in failed:
            if fault.best.repeats_in(failure):
                fault.seen_in(failure)
    return faults


def _fault(failure: Failure, trap: Trap | None) -> Fault:
    fault = Fault(0, failure, trap)
    fault.shrinking = False
    return fault


def _kind(failure: Failure) -> tuple[Status, bool]:
    """How the run ended, and whether a rule is misread or only the output's form."""
    return failure.status, failure.mismatch.rule is None


def label(fault: Fault, finding: Finding) -> FaultLabel:
    return FaultLabel(_key(fault), finding.title, fault.mistake, finding.remark)


def _key(fault: Fault) -> str:
    failure = fault.best
    if fault.trap and fault.mistake:
        return f"trap:{fault.trap.name}"
    if failure.status is not Status.FINISHED:
        return str(failure.status.value)
    return f"rule:{failure.mismatch.rule}" if failure.mismatch.rule else "form"
