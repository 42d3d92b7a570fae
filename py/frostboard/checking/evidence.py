"""Which of the known mistakes a program is shown to have made.

A solution with just one mistake is run beside the program on the traps, which between them tell
each mistake from its neighbours. The two are compared up to the solution's first wrong answer.
"""

import io
from collections.abc import Hashable
from enum import Enum, auto
from functools import cache, lru_cache, partial
from itertools import zip_longest
from types import CodeType

from frostboard.checking.checker import Case, Checker
from frostboard.checking.failure import Failure, failures_of
from frostboard.checking.runs import RunResult, Status
from frostboard.core.programs import edited
from frostboard.core.traps import Mistake

_LONGEST_INPUT = 25_000  # characters. Our solutions run in this process, and must be quick.


class Sign(Enum):
    """What one run of a program says about a mistake."""

    FOR = auto()  # it goes wrong just as the mistake does
    AGAINST = auto()  # it is still right where the mistake would show
    NEITHER = auto()  # the mistake would not show, or another fault shows no later


class Evidence:
    """Names nothing until it has been told the program's run on every trap."""

    def __init__(self, checker: Checker) -> None:
        self._checker = checker
        self._waiting = {trap.text for trap in checker.traps()}
        self._telling = {trap.text for trap in checker.traps() if trap.is_telling}
        self._runs: dict[str, tuple[Case, RunResult]] = {}
        self._support: dict[Mistake, set[str]] = {}  # for each mistake not ruled out, its traps
        self._unexplained: set[Hashable] = set()  # symptoms
        self._signs: dict[tuple[str, Failure], bool] = {}

    def note(self, case: Case, result: RunResult) -> None:
        if case.text not in self._waiting:
            return
        self._waiting.remove(case.text)
        self._runs[case.text] = case, result
        if not self._waiting:
            self._weigh()

    def doubt(self, failure: Failure) -> None:
        """Notes a failure that no known mistake predicts.

        It may come from a mistake that is not on our list, so similar failures get no name.
        """
        if not any(self.predicts(each, failure) for each in self._support):
            self._unexplained.add(failure.mismatch.symptom)

    def mistake_in(self, failure: Failure) -> Mistake | None:
        """The mistake that predicts it. Among several, one must fit all their traps and more."""
        if failure.mismatch.symptom in self._unexplained:
            return None
        rivals = {
            each: traps for each, traps in self._support.items() if self.predicts(each, failure)
        }
        for mistake, traps in rivals.items():
            is_widest = all(traps > others for each, others in rivals.items() if each != mistake)
            if is_widest and traps & self._telling:
                return mistake
        return None

    def predicts(self, mistake: Mistake, failure: Failure) -> bool | None:
        """None if the input is too large to tell."""
        if len(failure.case.text) > _LONGEST_INPUT:
            return None
        if (key := (mistake.name, failure)) not in self._signs:
            can_be = failure.is_fault and not failure.mismatch.is_slip
            self._signs[key] = (
                can_be and self._sign(mistake, failure.case, failure.result) is Sign.FOR
            )
        return self._signs[key]

    def _weigh(self) -> None:
        failures = {text: failures_of(*run) for text, run in self._runs.items()}
        for _, own, mistake, *_ in self._checker.traps():
            # Most mistakes are ruled out by their own trap, without being run.
            if mistake and failures[own]:
                signs: dict[str, Sign] = {}
                for text in (own, *self._runs):
                    signs[text] = self._sign(mistake, *self._runs[text])
                    if signs[text] is Sign.AGAINST:
                        break
                else:
                    self._support[mistake] = {text for text in signs if signs[text] is Sign.FOR}
        for each in failures.values():
            for failure in each:
                self.doubt(failure)

    def _sign(self, mistake: Mistake, case: Case, result: RunResult) -> Sign:
        right, predicted = (
            predict(self._checker.model, edits, case.text) for edits in ((), mistake.flaw.edits)
        )
        if predicted == right:
            return Sign.NEITHER
        answers = (
            case.answers(run.output) if run.status is Status.FINISHED else [run.ending()[0]]
            for run in (right, predicted, result)
        )
        for ours, its, theirs in zip_longest(*answers):
            if its != ours:
                return {its: Sign.FOR, ours: Sign.AGAINST}.get(theirs, Sign.NEITHER)
            if theirs != ours:
                break
        return Sign.NEITHER


@lru_cache(maxsize=4096)  # a class has the same few mistakes on the same inputs
def predict(model: str, edits: tuple[str, ...], text: str) -> RunResult:
    """The run of the model with these edits."""
    output = io.StringIO()
    try:
        exec(_compiled(model, edits), {"text": text, "print": partial(print, file=output)})
    except RecursionError:
        return RunResult(Status.STACK_OVERFLOW, "")
    return RunResult(Status.FINISHED, output.getvalue())


@cache
def _compiled(model: str, edits: tuple[str, ...]) -> CodeType:
    return compile(edited(model, "sys.stdin.read()", "text", *edits), "model", "exec")
