"""The search for faults. It runs nothing itself: it asks for runs, and is told their results.

So the command line, which starts processes, and the page, which has sandboxes, share all of it.
"""

import math
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, count, product

from frostboard.checking.checker import Case, Checker
from frostboard.checking.evidence import FailedTrap, likely_mistakes
from frostboard.checking.failure import Failure
from frostboard.checking.findings import Fault, Finding
from frostboard.checking.report import Coverage, Report, write_report
from frostboard.checking.runs import Request, RunResult
from frostboard.checking.trials import Trials, Work
from frostboard.core.messages import Text
from frostboard.core.traps import Trap

PLANNED_INPUTS = 1000  # no verdict of "right" rests on fewer
OVERRUN_SECONDS = 10.0  # past a time that is given, for shrinking

_INPUTS_ONCE_WRONG = 450
_BATCH_INPUTS = 8
_BATCH_CHARACTERS = 20_000
_MOST_FAULTS = 12
_SHRINKS_PER_SYMPTOM = 5


@dataclass(frozen=True)
class Progress:
    inputs: list[str]  # to run next; none once there is a report
    time_limit: float
    output_cap: int
    memory_limit: int
    activity: Text
    share: float
    tried: int
    findings: list[Finding]  # faults, those that may cost nothing, then other readings
    report: Report | None
    known_ids: list[int | None]  # the finding of each failure that was known at the start


class Session:
    """Run what `progress` asks for and pass the results to `resume`, until it has a report."""

    def __init__(
        self,
        checker: Checker,
        seconds: float | None = None,
        seed: int = 0,
        clock: Callable[[], float] = time.monotonic,
        known: Sequence[Failure] = (),
        kept: Sequence[Fault] = (),
    ) -> None:
        """Without `seconds` the clock decides nothing. `known` failures are shrunk too.

        `kept` faults are those of an earlier search that are still there, numbered from 1.
        """
        self._checker = checker
        self._clock = clock
        self._seconds = seconds
        self._deadline = clock() + (seconds or math.inf)
        self._trials = Trials()
        self._kept = kept
        self._faults = list(kept) or [Fault(1, failure, None) for failure in known[:1]]
        self._shrunk: Counter[tuple[Hashable, bool]] = Counter()  # by symptom and freak
        self._known = known
        self._filed_under: dict[Failure, Fault] = {}
        self._was_stopped = False
        self._work = self._search(seed, known)
        self._request: Request | None = next(self._work)

    def resume(self, results: Sequence[RunResult]) -> None:
        try:
            self._request = self._work.send(results)
        except StopIteration:
            self._request = None

    def stop(self) -> None:
        self._was_stopped |= self._request is not None
        self._work.close()
        self._request = None
        for fault in self._faults:
            fault.shrinking = False

    def blame(self, number: int, line: int | None) -> None:
        """Told of a shrunk fault. A new one that blames the line of another is that one again."""
        fault = next(each for each in self._faults if each.number == number)
        fault.blamed = line
        others = (each for each in self._faults if each is not fault)
        known = next((each for each in others if each.shares_line_with(fault)), None)
        if known and fault not in self._kept:
            known.absorb(fault)
            self._faults.remove(fault)
            moved = [failure for failure, under in self._filed_under.items() if under is fault]
            self._filed_under |= dict.fromkeys(moved, known)

    def progress(self) -> Progress:
        faults = sorted(
            self._faults, key=lambda fault: (_display_order(fault.best), fault.is_let_through)
        )
        filed = map(self._filed_under.get, self._known)
        known_ids = [fault.number if fault else None for fault in filed]
        findings = [fault.finding() for fault in faults]
        tried = len(self._trials.tried)
        if self._request is None:
            coverage = Coverage(tried, PLANNED_INPUTS, self._was_stopped, self._trials.reached)
            report = write_report(faults, coverage, self._checker.rules)
            ended = Text("Finished", "对拍结束")
            return Progress([], 0.0, 0, 0, ended, 1.0, tried, findings, report, known_ids)
        spent = 1 - (self._deadline - self._clock()) / self._seconds if self._seconds else 0.0
        share = min(1.0, max(spent, tried / self._goal))
        return Progress(
            *self._request, self._trials.activity, share, tried, findings, None, known_ids
        )

    @property
    def _goal(self) -> float:
        """How many inputs to try."""
        if any(fault.best.is_fault and not fault.is_only_deep for fault in self._faults):
            return _INPUTS_ONCE_WRONG
        return math.inf if self._seconds else PLANNED_INPUTS

    def _search(self, seed: int, known: Sequence[Failure]) -> Work[None]:
        for fault in self._kept:
            if not fault.is_shrunk:
                yield from self._shrink(fault)
            fault.forms.append(fault.best)
        yield from self._try_traps(known)
        for batch in self._batches(chain.from_iterable(map(self._checker.inputs, count(seed)))):
            size = batch[-1].size
            self._trials.activity = Text(
                f"Trying generated inputs: {size.en}", f"正在尝试生成的输入：{size.zh}"
            )
            for failure in (yield from self._trials.attempt(batch, self._should_end)):
                yield from self._study(failure)

    def _try_traps(self, known: Sequence[Failure]) -> Work[None]:
        """All of them before any shrinking, since together they tell which mistake it is."""
        failed_traps: list[FailedTrap] = []
        for trap in self._checker.traps():
            if self._trials.tried and self._should_end(grace=OVERRUN_SECONDS / 2):
                break
            failures = yield from self._trials.attempt(
                [self._checker.read(trap.text)], self._should_end
            )
            failed_traps += [FailedTrap(trap, failure) for failure in failures]
            if not self._faults:  # shown at once, until the evidence is in
                self._faults = [Fault(1, each, None) for each in failures[:1] if each.is_fault]
        named = likely_mistakes(failed_traps, len(self._checker.traps()))
        explained = {name for trap, _ in named for name in (trap.name, *trap.also_fails)}
        queue: list[tuple[Failure, Trap | None]] = [(failure, trap) for trap, failure in named]
        queue += [
            (each, None)
            for trap, each in failed_traps
            if trap.name not in explained or not each.is_last
        ]
        queue.sort(key=lambda entry: _display_order(entry[0]))
        self._faults = list(self._kept)
        for failure, fitting in [*queue, *((failure, None) for failure in known)]:
            yield from self._study(failure, fitting)
        for fault, (trap, failure) in product(self._faults, failed_traps):
            if fault.trap and trap.name in fault.trap.also_fails:
                fault.seen_in(failure)

    def _should_end(self, grace: float = 0.0) -> bool:
        has_enough = len(self._faults) >= _MOST_FAULTS or len(self._trials.tried) >= self._goal
        return has_enough or self._trials.is_hopeless or self._clock() >= self._deadline + grace

    def _batches(self, texts: Iterable[str]) -> Iterator[list[Case]]:
        batch: dict[str, Case] = {}
        for text in texts:
            if self._should_end():
                return
            if hash(text) not in self._trials.tried:
                batch[text] = self._checker.read(text)
            room = min(_BATCH_INPUTS, self._goal - len(self._trials.tried))
            if len(batch) >= room or sum(map(len, batch)) > _BATCH_CHARACTERS:
                yield list(batch.values())
                batch = {}

    def _study(self, failure: Failure, trap: Trap | None = None) -> Work[None]:
        """Unless a failure is plainly a known fault, shrink it and see whether it is a new one."""
        if trap is None and self._is_known(failure):
            return
        if trap and (kept := next((each for each in self._kept if each.trap == trap), None)):
            kept.seen_in(failure)
            return
        self._shrunk[failure.mismatch.symptom, failure.case.freak] += 1
        fault = Fault(len(self._kept) + self._shrunk.total(), failure, trap)
        # Beside a fault that is known, a new one would often appear only to merge with it.
        is_shown = trap is not None or not any(known.best.is_fault for known in self._faults)
        if is_shown:
            self._faults.append(fault)
        yield from self._shrink(fault)
        if is_shown:
            self._faults.remove(fault)
        self._file(fault)

    def _shrink(self, fault: Fault) -> Work[None]:
        fault.finishes_elsewhere = self._trials.has_finished_once
        yield from self._trials.shrink(
            fault, lambda: self._clock() >= self._deadline + OVERRUN_SECONDS
        )
        fault.shrinking, fault.is_shrunk = False, True

    def _is_known(self, failure: Failure) -> bool:
        symptom, freak = failure.mismatch.symptom, failure.case.freak
        for known in self._faults:
            # A fault known only from freak inputs is still worth finding on an ordinary one.
            if any(form.repeats_in(failure) and form.case.freak <= freak for form in known.forms):
                known.seen_in(failure)
                self._filed_under[failure] = known
                return True
            if failure.case.undefined and known.best.mismatch.symptom == symptom:
                return True  # it fails like this on proper inputs too
        return self._shrunk[symptom, freak] >= _SHRINKS_PER_SYMPTOM

    def _file(self, fault: Fault) -> None:
        known = next((each for each in self._faults if each.is_same_as(fault)), fault)
        self._filed_under[fault.original] = known
        fault.forms.append(fault.best)
        if known is fault:
            fault.seen_in(fault.best)
            self._faults.append(fault)
        else:
            known.absorb(fault)


def _display_order(failure: Failure) -> tuple[bool, bool]:
    return not failure.is_fault, failure.case.freak
