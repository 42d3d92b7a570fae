"""The runs of one assessment: checking an input, exploring many, shrinking a failure."""

from collections.abc import Callable
from dataclasses import replace

from frostboard.checking.assessment.faults import Fault
from frostboard.checking.checker import Case
from frostboard.checking.evidence import Evidence
from frostboard.checking.failure import Failure, failures_of
from frostboard.checking.runs import RunResult, Status, Work
from frostboard.checking.shrinking import Shrinker
from frostboard.checking.timing import Allowance, Timer
from frostboard.core.messages import NO_TEXT, Text

_HOPELESS_RUNS = 12  # if none of the first ones ends properly, more would tell nothing
_MOST_TIME_OUTS = 20  # each is a long wait
_LONGEST_PLACED = 20_000  # characters


class Runner:
    def __init__(self, allowance: Allowance, evidence: Evidence) -> None:
        self.evidence = evidence
        self.timer = Timer(allowance)
        self.activity = NO_TEXT
        self.tried: set[int] = set()  # by `explore`; hashes, since a text may be megabytes
        self.reached: set[str] = set()  # ids of rules
        self.hangs: list[Failure] = []  # the confirmed ones
        self.has_unjudged = False
        self._has_finished_once = False
        self._time_outs = 0  # under a hurried limit

    @property
    def is_hopeless(self) -> bool:
        never_ends = not self._has_finished_once and len(self.tried) >= _HOPELESS_RUNS
        return never_ends or self._time_outs >= _MOST_TIME_OUTS

    def check(
        self, case: Case, text: str | None = None, *, is_strict: bool = False
    ) -> Work[list[Failure] | None]:
        """None if the run is not judged. `text` is another way of writing the input."""
        (result,) = yield from self.timer.run([text or case.text], is_strict=is_strict)
        failures = self._judge(case, result)
        return None if result.status is Status.NOT_JUDGED else failures

    def explore(self, cases: list[Case], should_end: Callable[[], bool]) -> Work[list[Failure]]:
        """Runs the cases and returns their failures. One likely to hang again gets less time."""
        failures: list[Failure] = []
        while cases:
            is_hurried = self._would_hang_again(cases[0])
            if is_hurried:
                results = [(yield from self.timer.hurry(cases[0].text))]
            else:
                results = yield from self.timer.run([case.text for case in cases])
            for case, result in zip(cases, results, strict=False):
                self.tried.add(hash(case.text))
                self.evidence.note(case, result)
                if is_hurried and result.status is Status.TIMEOUT:
                    self._time_outs += 1
                    continue
                failures += self._judge(case, result)
                if result.status is Status.FINISHED:
                    self.reached |= case.rules_reached(result.output)
            cases = [] if should_end() else cases[len(results) :]
        return failures

    def shrink(self, fault: Fault, out_of_time: Callable[[], bool]) -> Work[None]:
        """`fault.best` is at every moment a failure that may be shown."""
        fault.is_shrinking, fault.finishes_elsewhere = True, self._has_finished_once
        hangs, was_named = fault.best.status is Status.TIMEOUT, bool(fault.mistake)
        shrinker = Shrinker(fault.best, out_of_time)
        candidates = shrinker.candidates()
        case = next(candidates, None)
        while case is not None:
            size = shrinker.best.case.size
            self.activity = Text(
                f"Shrinking a failing input: {size.en}", f"正在缩小出错的输入：{size.zh}"
            )
            try:
                case = candidates.send((yield from self.timer.hurry(case.text)))
            except StopIteration:
                case = None
            if not hangs and fault.best is not shrinker.best:
                fault.best = shrinker.best
                fault.seen_in(fault.best)
        if hangs and shrinker.best is not fault.best:
            (result,) = yield from self.timer.run([shrinker.best.case.text])
            if result.status is Status.TIMEOUT:
                fault.best = replace(shrinker.best, result=result)
        if fault.best.status is not Status.FINISHED and len(fault.best.case.text) < _LONGEST_PLACED:
            fault.best = replace(fault.best, step=(yield from self._place(fault.best)))
        if was_named:
            self.evidence.doubt(fault.best)
        fault.is_shrinking, fault.is_shrunk = False, True

    def _place(self, failure: Failure) -> Work[int]:
        """The fewest commands that fail in this way. Bisects, as a crash can lose its output."""
        passes, fails = -1, failure.case.end.step
        count = fails - 1  # in a shrunk input, the last command is usually to blame
        while fails - passes > 1:
            case = failure.case.cut_after(count)
            again = failures_of(case, (yield from self.timer.hurry(case.text)))
            if any(each.mismatch.symptom == failure.mismatch.symptom for each in again):
                fails = count
            else:
                passes = count
            count = (passes + fails) // 2
        return fails

    def _judge(self, case: Case, result: RunResult) -> list[Failure]:
        failures = failures_of(case, result)
        self._has_finished_once |= result.status is Status.FINISHED
        self.has_unjudged |= result.status is Status.NOT_JUDGED
        if result.status is Status.TIMEOUT:
            self.hangs += failures
        return failures

    def _would_hang_again(self, case: Case) -> bool:
        """Whether a time-out on this input would only repeat one that is known."""
        return any(
            case.undefined or (hang.is_fault and hang.case.freak <= case.freak)
            for hang in self.hangs
        )
