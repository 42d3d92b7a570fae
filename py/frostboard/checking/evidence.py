"""From a program's results on the traps to the mistakes that it has likely made."""

from collections.abc import Sequence
from typing import NamedTuple

from frostboard.checking.checker import Case
from frostboard.checking.failure import Failure
from frostboard.checking.runs import RunResult, Status
from frostboard.core.traps import Trap

_LEAST_PREDICTED = 0.75  # not all, since there are many ways to write one mistake


class FailedTrap(NamedTuple):
    trap: Trap
    failure: Failure


def fits(trap: Trap, case: Case, result: RunResult) -> bool:
    """Whether a run on a trap did just what the trap's mistake does."""
    if trap.mistake is None:
        return False
    if trap.wrong_output is None:
        return result.ending()[0] is Status.STACK_OVERFLOW
    return result.status is Status.FINISHED and case.same_answer(result.output, trap.wrong_output)


def likely_mistakes(failed_traps: Sequence[FailedTrap], trap_count: int) -> list[FailedTrap]:
    """The fewest mistakes that account for the known wrong outputs that were seen.

    One mistake often fails several traps, and gives their wrong outputs too. So the one that
    accounts for most goes first, and none counts unless its other traps were failed too.
    """
    failed = {trap.name for trap, _ in failed_traps}

    def strength(trap: Trap) -> tuple[bool, int]:
        return trap.also_fails <= failed, len(trap.also_fails & failed)

    def is_own_overflow(trap: Trap) -> bool:
        """A stack overflows alike for any cause, so it tells only by where it does not."""
        overflowing = {
            each.name for each, run in failed_traps if run.status is Status.STACK_OVERFLOW
        }
        return len(overflowing & {trap.name, *trap.also_fails}) * 2 >= len(overflowing)

    fitting = [
        FailedTrap(trap, failure)
        for trap, failure in failed_traps
        if failure.is_last
        and fits(trap, failure.case, failure.result)
        and (trap.wrong_output is not None or is_own_overflow(trap))
        and len(trap.also_fails & failed) >= _LEAST_PREDICTED * len(trap.also_fails)
    ]
    named: list[FailedTrap] = []
    for candidate in sorted(fitting, key=lambda each: strength(each.trap), reverse=True):
        if not any(candidate.trap.name in trap.also_fails for trap, _ in named):
            named.append(candidate)
    # A program that is wrong on most traps matches some of them by chance.
    broken = {trap.name for trap, failure in failed_traps if trap.mistake and failure.mismatch.rule}
    if 2 * len(broken) > trap_count:
        return [each for each in named if broken <= {each.trap.name, *each.trap.also_fails}]
    return named
