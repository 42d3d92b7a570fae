"""Makes an input smaller while it fails in the same way. The problem proposes the changes."""

from collections.abc import Callable, Generator, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from frostboard.checking.checker import Case
from frostboard.checking.failure import Failure, failures_of
from frostboard.checking.runs import RunResult, Status

Item = TypeVar("Item")

# Effort is counted in small runs, so that every machine ends at the same input.
_MOST_EFFORT = 1500
_TIME_OUT_EFFORT = 30
_CHARACTERS_PER_EFFORT = 20_000  # of a change to an input; a time-out on it takes ten times as long


def rank(case: Case) -> tuple[int, ...]:
    """An ordinary input explains more than a freak or an open one, whatever their sizes."""
    return case.freak, case.is_open, *case.weight


def chunks(count: int) -> Iterator[range]:
    """Parts of a sequence to try without: the whole, halves and so on, each from the end."""
    length = count
    while length:
        for stop in range(count, 0, -length):
            yield range(max(0, stop - length), stop)
        length = 0 if length == 1 else (length + 1) // 2


def without(items: Sequence[Item], part: range) -> tuple[Item, ...]:
    return (*items[: part.start], *items[part.stop :])


class Shrinker:
    """`best` is always a real failure, so the work may be dropped at any time."""

    def __init__(self, failure: Failure, out_of_time: Callable[[], bool]) -> None:
        self.best = failure
        self._out_of_time = out_of_time
        self._effort = 0.0
        self._tried = {hash(failure.case.text)}  # hashes, since a text may be megabytes

    def candidates(self) -> Generator[Case, RunResult, None]:
        """Yields each input to run, and is sent its result. Ends when no change helps."""
        before = None
        while self.best is not before:
            before = self.best
            for number in range(len(self.best.case.reductions(self.best.mismatch))):
                yield from self._sweep(number)

    def _sweep(self, number: int) -> Generator[Case, RunResult, None]:
        """One pass. After a success it goes on from the same place in the smaller input's pass."""
        place = 0
        before = None
        while self.best is not before:
            before = self.best
            for reduction in islice(before.case.reductions(before.mismatch)[number], place, None):
                if self._effort >= _MOST_EFFORT or self._out_of_time():
                    return
                self._effort += len(before.case.text) / _CHARACTERS_PER_EFFORT
                for case in reduction():
                    if rank(case) < rank(before.case) and (yield from self._still_fails(case)):
                        break
                if self.best is not before:
                    break
                place += 1

    def _still_fails(self, case: Case) -> Generator[Case, RunResult, bool]:
        if case.text == self.best.case.text:  # the same input, in a form that shrinks better
            result = self.best.result
        elif hash(case.text) in self._tried:
            return False
        else:
            self._tried.add(hash(case.text))
            result = yield case
            self._effort += 1
            if result.status is Status.TIMEOUT:
                self._effort += _TIME_OUT_EFFORT + 10 * len(case.text) / _CHARACTERS_PER_EFFORT
        wanted = self.best.mismatch
        for failure in failures_of(case, result):
            found = failure.mismatch
            if found.symptom == wanted.symptom and found.verdict is wanted.verdict:
                self.best = failure
                return True
        return False
