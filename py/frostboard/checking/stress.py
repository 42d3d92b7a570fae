"""The search for faults. It runs nothing itself: it asks for runs, and is told their results.

So the command line, which starts processes, and the page, which has sandboxes, share all of it.
"""

import time
from collections import Counter
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, product
from typing import TypeVar

from frostboard.checking.checker import Case, Checker
from frostboard.checking.evidence import FailedTrap, likely_mistakes
from frostboard.checking.failure import Failure, failures_of
from frostboard.checking.findings import Fault, Finding
from frostboard.checking.report import Report, write_report
from frostboard.checking.runs import Limits, Request, RunResult, Status
from frostboard.checking.shrinking import Shrinker
from frostboard.core.messages import Text
from frostboard.core.traps import Trap

DEFAULT_SECONDS = 20.0
SHRINK_SECONDS = 10.0  # for one input, and so also how far a session can overrun

_BATCH_INPUTS = 8
_BATCH_CHARACTERS = 20_000
_MOST_FAULTS = 12
_HOPELESS_RUNS = 12  # if none of the first ones ends properly, more would tell nothing
_ROUNDS_ONCE_WRONG = 2
_SHRINKS_PER_SYMPTOM = 5

Value = TypeVar("Value")
Work = Generator[Request, Sequence[RunResult], Value]


@dataclass(frozen=True)
class Progress:
    inputs: list[str]  # to run next; none once there is a report
    time_limit: float
    output_cap: int
    memory_limit: int
    activity: Text
    share: float
    tried: int
    findings: list[Finding]  # faults, then those on freak inputs, then other readings
    report: Report | None


class Session:
    """Run what `progress` asks for and pass the results to `resume`, until it has a report."""

    def __init__(
        self,
        checker: Checker,
        seconds: float | None = None,
        seed: int = 0,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._checker = checker
        self._clock = clock
        self._seconds = DEFAULT_SECONDS if seconds is None else seconds
        self._deadline = clock() + self._seconds
        # Unless the time is given, shrinking does not eat into the search, up to a point.
        self._spare_seconds = DEFAULT_SECONDS if seconds is None else 0.0
        self._limits = Limits()
        self._tried: set[int] = set()
        self._reached: set[str] = set()
        self._faults: list[Fault] = []
        self._shrunk: Counter[tuple[Hashable, bool]] = Counter()  # by symptom and freak
        self._has_finished_once = False
        self._activity = Text("Trying the known traps", "正在尝试已知的陷阱")
        self._work = self._search(seed)
        self._request: Request | None = next(self._work)

    def resume(self, results: Sequence[RunResult]) -> None:
        try:
            self._request = self._work.send(results)
        except StopIteration:
            self.stop()

    def stop(self) -> None:
        self._work.close()
        self._request = None
        self._activity = Text("Finished", "对拍结束")
        for fault in self._faults:
            fault.shrinking = False

    def progress(self) -> Progress:
        faults = sorted(self._faults, key=lambda fault: _display_order(fault.best))
        findings = [fault.finding() for fault in faults]
        tried = len(self._tried)
        if self._request is None:
            report = write_report(faults, tried, self._checker.rules, self._reached)
            return Progress([], 0.0, 0, 0, self._activity, 1.0, tried, findings, report)
        share = min(1.0, 1 - (self._deadline - self._clock()) / self._seconds)
        return Progress(*self._request, self._activity, share, tried, findings, None)

    def _search(self, seed: int) -> Work[None]:
        yield from self._try_traps()
        for number in count():
            is_wrong = any(fault.best.is_fault for fault in self._faults)
            if is_wrong and number >= _ROUNDS_ONCE_WRONG:
                return
            for batch in self._batches(self._checker.inputs(seed + number)):
                size = batch[-1].size
                self._activity = Text(
                    f"Trying generated inputs: {size.en}", f"正在尝试生成的输入：{size.zh}"
                )
                for failure in (yield from self._try(batch)):
                    yield from self._study(failure)
            if self._should_end():
                return

    def _try_traps(self) -> Work[None]:
        """All of them before any shrinking, since together they tell which mistake it is."""
        failed_traps: list[FailedTrap] = []
        for trap in self._checker.traps():
            if self._tried and self._should_end(grace=SHRINK_SECONDS / 2):
                break
            failures = yield from self._try([self._checker.read(trap.text)])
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
        self._faults = []
        for failure, fitting in sorted(queue, key=lambda entry: _display_order(entry[0])):
            yield from self._study(failure, fitting)
        for fault, (trap, failure) in product(self._faults, failed_traps):
            if fault.trap and trap.name in fault.trap.also_fails:
                fault.seen_in(failure)

    def _should_end(self, grace: float = 0.0) -> bool:
        hopeless = not self._has_finished_once and len(self._tried) >= _HOPELESS_RUNS
        return (
            hopeless or len(self._faults) >= _MOST_FAULTS or self._clock() >= self._deadline + grace
        )

    def _batches(self, texts: Iterable[str]) -> Iterator[list[Case]]:
        batch: dict[str, Case] = {}
        for text in texts:
            if self._should_end():
                return
            if hash(text) not in self._tried:
                batch[text] = self._checker.read(text)
            if len(batch) == _BATCH_INPUTS or sum(map(len, batch)) > _BATCH_CHARACTERS:
                yield list(batch.values())
                batch = {}
        if batch:
            yield list(batch.values())

    def _try(self, cases: list[Case]) -> Work[list[Failure]]:
        failures: list[Failure] = []
        while cases:
            # Once a hang is known, it is not worth the full wait to meet it again.
            hangs = any(fault.best.status is Status.TIMEOUT for fault in self._faults)
            results = yield self._limits.request([case.text for case in cases], hurried=hangs)
            for case, result in zip(cases, results, strict=False):
                self._limits.observe(case.text, result)
                self._tried.add(hash(case.text))
                self._reached |= case.rules_reached(result.output)
                self._has_finished_once |= result.status is Status.FINISHED
                failures += failures_of(case, result)
            cases = [] if self._should_end() else cases[len(results) :]
        return failures

    def _study(self, failure: Failure, trap: Trap | None = None) -> Work[None]:
        """Unless a failure is plainly a known fault, shrink it and see whether it is a new one."""
        if trap is None and self._is_known(failure):
            return
        self._shrunk[failure.mismatch.symptom, failure.case.freak] += 1
        fault = Fault(self._shrunk.total(), failure, trap)
        # Beside a fault that is known, a new one would often appear only to merge with it.
        is_shown = trap is not None or not any(known.best.is_fault for known in self._faults)
        if is_shown:
            self._faults.append(fault)
        started = self._clock()
        is_real = yield from self._shrink(fault)
        refund = min(self._spare_seconds, self._clock() - started)
        self._spare_seconds -= refund
        self._deadline += refund
        if is_shown:
            self._faults.remove(fault)
        if is_real:
            self._file(fault)

    def _is_known(self, failure: Failure) -> bool:
        symptom, freak = failure.mismatch.symptom, failure.case.freak
        for known in self._faults:
            # A fault known only from freak inputs is still worth finding on an ordinary one.
            if any(form.repeats_in(failure) and form.case.freak <= freak for form in known.forms):
                known.seen_in(failure)
                return True
            if failure.case.undefined and known.best.mismatch.symptom == symptom:
                return True  # it fails like this on proper inputs too
        return self._shrunk[symptom, freak] >= _SHRINKS_PER_SYMPTOM

    def _shrink(self, fault: Fault) -> Work[bool]:
        """Returns False for a time-out that does not happen again, as on a busy machine."""
        stop = min(self._clock(), self._deadline) + SHRINK_SECONDS
        shrinker = Shrinker(fault.best, lambda: self._clock() >= stop)
        candidates = shrinker.candidates()
        case = next(candidates, None)
        while case is not None:
            size = fault.best.case.size
            self._activity = Text(
                f"Shrinking a failing input: {size.en}", f"正在缩小出错的输入：{size.zh}"
            )
            (result,) = yield self._limits.request([case.text], hurried=True)
            self._limits.observe(case.text, result)
            try:
                case = candidates.send(result)
            except StopIteration:
                case = None
            fault.best = shrinker.best
            fault.seen_in(fault.best)
        fault.shrinking = False
        if fault.best.status is not Status.TIMEOUT:
            return True
        self._activity = Text("Confirming a time-out", "正在确认超时")
        suspects = [fault.best] if fault.best is fault.original else [fault.best, fault.original]
        for suspect in suspects:
            fault.best = suspect
            request = self._limits.request([suspect.case.text])
            if suspect is fault.original and request.time_limit > SHRINK_SECONDS:
                return True  # no passing load explains a wait that long
            (result,) = yield request
            if result.status is Status.TIMEOUT:
                return True
        return False

    def _file(self, fault: Fault) -> None:
        known = next((each for each in self._faults if each.is_same_as(fault)), fault)
        known.forms.append(fault.best)
        known.seen_in(fault.original)
        known.seen_in(fault.best)
        if known is fault:
            self._faults.append(fault)
        elif known.best.case.freak and not fault.best.case.freak:
            known.best, known.original = fault.best, fault.original


def _display_order(failure: Failure) -> tuple[bool, bool]:
    return not failure.is_fault, failure.case.freak
