"""The runs of one search: trying inputs, confirming time-outs, shrinking and placing a failure."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from typing import TypeVar

from frostboard.checking.checker import Case
from frostboard.checking.failure import Failure, failures_of
from frostboard.checking.findings import Fault
from frostboard.checking.runs import Limits, Request, RunResult, Status
from frostboard.checking.shrinking import Shrinker
from frostboard.core.messages import Text

_HOPELESS_RUNS = 12  # if none of the first ones ends properly, more would tell nothing
_MOST_TIME_OUTS = 20  # each is a long wait
_LONGEST_PLACED = 20_000  # characters

Value = TypeVar("Value")
Work = Generator[Request, Sequence[RunResult], Value]


class Trials:
    def __init__(self) -> None:
        self.activity = Text("Trying the known traps", "正在尝试已知的陷阱")
        self.tried: set[int] = set()  # hashes, since a text may be megabytes
        self.reached: set[str] = set()
        self.has_finished_once = False
        self._limits = Limits()
        self._hangs: list[Failure] = []  # the confirmed ones
        self._time_outs = 0

    @property
    def is_hopeless(self) -> bool:
        never_ends = not self.has_finished_once and len(self.tried) >= _HOPELESS_RUNS
        return never_ends or self._time_outs >= _MOST_TIME_OUTS

    def attempt(self, cases: list[Case], should_end: Callable[[], bool]) -> Work[list[Failure]]:
        """A time-out is a failure only if it comes twice, since a machine can stall."""
        failures: list[Failure] = []
        while cases:
            # Once a hang is known, it is not worth the full wait to meet it again.
            hurried = all(map(self._would_hang_again, cases))
            results = yield self._limits.request([case.text for case in cases], hurried=hurried)
            for case, result in zip(cases, results, strict=False):
                if result.status is not Status.TIMEOUT:
                    failures += self._record(case, result)
                elif hurried:
                    self.tried.add(hash(case.text))
                    self._time_outs += 1
                else:
                    failures += self._record(case, (yield from self._run_again(case)))
            cases = [] if should_end() else cases[len(results) :]
        return failures

    def shrink(self, fault: Fault, out_of_time: Callable[[], bool]) -> Work[None]:
        """`fault.best` is at every moment a failure that may be shown."""
        hangs = fault.best.status is Status.TIMEOUT
        shrinker = Shrinker(fault.best, out_of_time)
        candidates = shrinker.candidates()
        case = next(candidates, None)
        while case is not None:
            size = shrinker.best.case.size
            self.activity = Text(
                f"Shrinking a failing input: {size.en}", f"正在缩小出错的输入：{size.zh}"
            )
            try:
                case = candidates.send((yield from self._run_hurried(case)))
            except StopIteration:
                case = None
            if not hangs:
                fault.best = shrinker.best
                fault.seen_in(fault.best)
        if hangs and shrinker.best is not fault.best:
            result = yield from self._run_again(shrinker.best.case)
            if result.status is Status.TIMEOUT:
                fault.best = replace(shrinker.best, result=result)
        if fault.best.status is not Status.FINISHED and len(fault.best.case.text) < _LONGEST_PLACED:
            fault.best = replace(fault.best, step=(yield from self._place(fault.best)))

    def _place(self, failure: Failure) -> Work[int]:
        """The fewest commands that end a run in this way. Its output may be lost in a buffer."""
        passes, fails = -1, failure.case.end.step
        count = fails - 1  # in a shrunk input, it is mostly the last
        while fails - passes > 1:
            result = yield from self._run_hurried(failure.case.cut_after(count))
            if result.ending() == failure.result.ending():
                fails = count
            else:
                passes = count
            count = (passes + fails) // 2
        return fails

    def _record(self, case: Case, result: RunResult) -> list[Failure]:
        failures = failures_of(case, result)
        self._limits.observe(case.text, result)
        self.tried.add(hash(case.text))
        if result.status is Status.FINISHED:
            self.reached |= case.rules_reached(result.output)
            self.has_finished_once = True
        elif result.status is Status.TIMEOUT:
            self._hangs += failures
        return failures

    def _would_hang_again(self, case: Case) -> bool:
        """Whether a time-out on this input would be no news."""
        return any(
            case.undefined or (hang.is_fault and hang.case.freak <= case.freak)
            for hang in self._hangs
        )

    def _run_hurried(self, case: Case) -> Work[RunResult]:
        (result,) = yield self._limits.request([case.text], hurried=True)
        self._limits.observe(case.text, result)
        return result

    def _run_again(self, case: Case) -> Work[RunResult]:
        before, self.activity = self.activity, Text("Confirming a time-out", "正在确认超时")
        (result,) = yield self._limits.request([case.text])
        self.activity = before
        return result
