"""The part of an assessment that looks for faults: the traps, generated inputs, shrinking."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import chain, count

from frostboard.checking.assessment.faults import Fault, Faults
from frostboard.checking.assessment.runner import Runner
from frostboard.checking.checker import Case, Checker
from frostboard.checking.runs import Work
from frostboard.checking.timing import LARGE_INPUT
from frostboard.core.messages import Text

PLANNED_INPUTS = 1000  # no verdict of "right" rests on fewer
OVERRUN_SECONDS = 10.0  # past a time that is given, for shrinking

_INPUTS_ONCE_WRONG = 450
_BATCH_INPUTS = 8
_BATCH_CHARACTERS = 20_000
_MOST_FAULTS = 12
_SHRINKS_PER_SYMPTOM = 5


class Search:
    def __init__(
        self,
        checker: Checker,
        runner: Runner,
        faults: Faults,
        seconds: float | None,
        clock: Callable[[], float],
    ) -> None:
        """Without `seconds` the clock decides nothing."""
        self._checker = checker
        self._runner = runner
        self._faults = faults
        self._clock = clock
        self._seconds = seconds
        self._deadline = clock() + (seconds or math.inf)
        self._shrunk: Counter[tuple[Hashable, bool]] = Counter()  # by symptom and freak
        self._trapped: list[Fault] = []  # the failures on the traps

    @property
    def share(self) -> float:
        spent = 1 - (self._deadline - self._clock()) / self._seconds if self._seconds else 0.0
        return min(1.0, max(spent, len(self._runner.tried) / self._goal))

    def run(self, failed: list[Fault]) -> Work[None]:
        """`failed` are from earlier parts of the assessment, and not yet filed."""
        for fault in self._faults.listed:
            if not fault.is_shrunk:
                yield from self._runner.shrink(fault, self._is_out_of_time)
        yield from self.try_traps(previews=True)
        self._trapped.sort(key=self._order)
        for fault in [*self._trapped, *failed]:
            yield from self._study(fault)
        for batch in self._batches(chain.from_iterable(map(self._checker.inputs, count()))):
            size = batch[-1].size
            self._runner.activity = Text(
                f"Trying generated inputs: {size.en}", f"正在尝试生成的输入：{size.zh}"
            )
            for failure in (yield from self._runner.explore(batch, self._should_end)):
                yield from self._study(Fault(failure, self._runner.evidence))

    def try_traps(self, *, previews: bool = False) -> Work[None]:
        """Runs the traps not yet tried. No mistake can be named until all have run."""
        self._runner.activity = Text("Trying the known traps", "正在尝试已知的陷阱")
        for trap in self._checker.traps():
            if self._runner.tried and self._should_end(grace=OVERRUN_SECONDS / 2):
                break
            if hash(trap.text) in self._runner.tried:
                continue
            cases = [self._checker.read(trap.text)]
            for failure in (yield from self._runner.explore(cases, self._should_end)):
                self._trapped.append(Fault(failure, self._runner.evidence))
                if previews and not self._faults.shown:
                    self._faults.preview(self._trapped[-1])

    def _order(self, fault: Fault) -> tuple[bool, ...]:
        """True faults first. A named mistake is clearest on its own trap, so that leads."""
        best, mistake = fault.best, fault.mistake
        own = (trap.text for trap in self._checker.traps() if mistake and trap.mistake == mistake)
        return not best.is_fault, best.case.text not in own, not mistake, best.case.freak

    @property
    def _goal(self) -> float:
        """How many inputs to try."""
        if any(each.best.is_fault and not each.best.is_only_deep for each in self._faults.shown):
            return _INPUTS_ONCE_WRONG
        return math.inf if self._seconds else PLANNED_INPUTS

    def _should_end(self, grace: float = 0.0) -> bool:
        tried = len(self._runner.tried)
        has_enough = len(self._faults.listed) >= _MOST_FAULTS or tried >= self._goal
        return has_enough or self._runner.is_hopeless or self._clock() >= self._deadline + grace

    def _is_out_of_time(self) -> bool:
        return self._clock() >= self._deadline + OVERRUN_SECONDS

    def _batches(self, texts: Iterable[str]) -> Iterator[list[Case]]:
        batch: dict[str, Case] = {}
        for text in texts:
            if self._should_end():
                return
            if hash(text) not in self._runner.tried:
                batch[text] = self._checker.read(text)
            room = min(_BATCH_INPUTS, self._goal - len(self._runner.tried))
            if len(batch) >= room or sum(map(len, batch)) > _BATCH_CHARACTERS:
                yield list(batch.values())
                batch = {}

    def _study(self, fault: Fault) -> Work[None]:
        if self._is_worth_shrinking(fault):
            self._shrunk[fault.best.mismatch.symptom, fault.best.case.freak] += 1
            self._faults.preview(fault)
            yield from self._runner.shrink(fault, self._is_out_of_time)
        self._faults.file(fault)

    def _is_worth_shrinking(self, fault: Fault) -> bool:
        known, best = self._faults.match(fault), fault.best
        is_spent = self._shrunk[best.mismatch.symptom, best.case.freak] >= _SHRINKS_PER_SYMPTOM
        if known:
            return fault.outranks(known) and not is_spent
        if not fault.mistake and self._faults.match(fault, answer=None):
            return not is_spent and len(best.case.text) < LARGE_INPUT
        return True
