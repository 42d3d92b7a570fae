"""Tested changes: small changes to a wrong solution, of which those that prove to help are offered.

A change is offered if it takes this input past its mistake, does so for another failing test too,
and makes no test worse. Real programs have several faults, so a test need not pass to be helped.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from math import inf
from typing import NamedTuple

from frostboard.checking.checker import Case, Checker
from frostboard.checking.judgement import Verdict
from frostboard.checking.lines import differing_parts
from frostboard.checking.runs import Status, Work
from frostboard.checking.testset import Group
from frostboard.checking.timing import Allowance, run_once
from frostboard.core.messages import Text, plural

from .offers import Offer, Tally, best_offers
from .trials import (
    LIKELIHOOD,
    Change,
    Outcome,
    Respelling,
    Trial,
    UntestableError,
    batches,
    list_changes,
    run,
)

_LONGEST_INPUT = 8000  # characters
_LONGEST_SOURCE = 100_000
_MOST_CHANGES = 800
_SAMPLED_TESTS = 16
_LEAST_TESTS = 80
_GENERATED_TESTS = 200  # at most, to find a second failing one
_STEPS_PER_STEP, _SPARE_STEPS = 3, 3000  # a changed run's limit, from the unchanged run's steps
_TOO_LARGE = Text(
    "No changes were tried, since the input or the code is too long.",
    "输入或代码太长，没有尝试修改。",
)
_UNTESTABLE = Text(
    "Small changes could not be tested on this program.", "没能在这份代码上测试小改动。"
)


class Reach(NamedTuple):
    """How long an output stays right. The greater is the better."""

    line: float
    place: int = 0
    spelling: int = 0  # minus the number of slips


_PASSED, _FAILED_RUN = Reach(inf), Reach(-1)


@dataclass
class _Test:
    """An input, with what the solution does on it as it is."""

    case: Case
    usual: Outcome
    reach: Reach

    def is_helped_by(self, reach: Reach) -> bool:
        """After a crash only a pass counts, since any output at all would look like a gain."""
        return reach > self.reach and (self.reach != _FAILED_RUN or reach.line == inf)


class Experiment:
    def __init__(self, checker: Checker, source: str, text: str, symptom: str | None) -> None:
        """`symptom` is that of the finding in hand, if the input `text` has one."""
        self.share = 0.0
        self.offers: list[Offer] = []
        self.note: Text | None = None  # why there is no offer
        self._checker, self._source, self._text, self._symptom = checker, source, text, symptom
        self._respelling: Respelling | None = None
        self._sample: dict[str, _Test] = {}  # by input; each knows which changes alter its run

    def run(self, allowance: Allowance) -> Work[None]:
        if len(self._text) > _LONGEST_INPUT or len(self._source) > _LONGEST_SOURCE:
            self.note = _TOO_LARGE
            return
        case = self._checker.read(self._text)
        plain = yield from run_once(case.text, allowance)
        output = plain.output if plain.status is Status.FINISHED else None
        if _reach(case, output) == _PASSED:
            return
        self._respelling = _respelling(case, output or "", self._symptom)
        try:
            changes = yield from list_changes(self._respelling)
            here = yield from self._watch(case, range(len(changes)))
            if here.reach != _reach(case, output):
                raise UntestableError
            likeliest = yield from self._likeliest(changes, here.usual.altering)
            tallies = yield from self._try_here(here, {each: changes[each] for each in likeliest})
            tests = yield from self._try_elsewhere(case, tallies)
        except UntestableError:
            self.note = _UNTESTABLE
            return
        self.offers = best_offers(self._source, list(tallies.values()), tests)
        if not self.offers:
            self.note = Text(
                f"Of {plural(len(likeliest), 'small change')} tried, none proved to help.",
                f"试了 {len(likeliest)} 种小改动，没有一种被证实有效。",
            )

    def _likeliest(self, changes: Sequence[Change], altering: Sequence[int]) -> Work[list[int]]:
        """Ranks changes by how few right runs they alter, since a true mend alters few."""
        tests = _small_tests(self._checker.groups, self._checker.read)
        against: Counter[int] = Counter()
        for case in tests[:: len(tests) // _SAMPLED_TESTS]:
            self.share += 0.2 / len(tests) * (len(tests) // _SAMPLED_TESTS)
            test = self._sample[case.text] = yield from self._watch(case, altering)
            if test.reach.line == inf:
                against.update(test.usual.altering)
        ranks = {
            each: (1 + against[each]) / LIKELIHOOD[changes[each].kind] ** 2 for each in altering
        }
        return sorted(sorted(altering), key=ranks.__getitem__)[:_MOST_CHANGES]

    def _try_here(self, here: _Test, changes: dict[int, Change]) -> Work[dict[int, Tally]]:
        right_lines = 0 if self._respelling else max(0, int(here.reach.line))
        lines = (here.usual.output or "").split("\n")[:-1][:right_lines]
        start = "".join(f"{line}\n" for line in lines)
        tallies, work = {}, batches(list(changes))
        for done, batch in enumerate(work):
            self.share = 0.2 + 0.6 * done / len(work)
            for number, reach in (yield from self._try(here, batch, start)):
                if here.is_helped_by(reach):
                    tallies[number] = Tally(changes[number], passes_here=reach == _PASSED)
        return tallies

    def _try_elsewhere(self, here: Case, tallies: dict[int, Tally]) -> Work[int]:
        """Counts what each change helps, and drops those that do harm. Returns the tests run."""
        fixed = _small_tests(self._checker.groups, self._checker.read)
        generated = islice(self._generated(), _GENERATED_TESTS)
        seen = {here.text}
        for cases in (fixed, generated):
            for case in cases:
                is_enough = cases is generated and len(seen) > _LEAST_TESTS
                is_settled = is_enough and any(each.helped for each in tallies.values())
                if not tallies or is_settled:
                    break
                if case.text not in seen and not case.is_open:
                    seen.add(case.text)
                    self.share = 0.8 + 0.2 * min(1, len(seen) / _LEAST_TESTS)
                    yield from self._count(case, tallies)
        return len(seen) - 1

    def _count(self, case: Case, tallies: dict[int, Tally]) -> Work[None]:
        test = self._sample.get(case.text) or (yield from self._watch(case, list(tallies)))
        altering = [number for number in test.usual.altering if number in tallies]
        for number, reached in (yield from self._try(test, altering)):
            if reached < test.reach:
                del tallies[number]
            elif test.is_helped_by(reached):
                tallies[number].helped += 1
                tallies[number].passed += reached == _PASSED

    def _generated(self) -> Iterator[Case]:
        for seed in range(_GENERATED_TESTS):
            texts = islice(self._checker.inputs(seed), _GENERATED_TESTS // 3)
            yield from (self._checker.read(text) for text in texts if len(text) <= _LONGEST_INPUT)

    def _watch(self, case: Case, numbers: Sequence[int]) -> Work[_Test]:
        (usual,) = yield from run(Trial(self._respelling, case.text, [None], list(numbers)))
        return _Test(case, usual, _reach(case, usual.output))

    def _try(
        self, test: _Test, numbers: Sequence[int], start: str = ""
    ) -> Work[list[tuple[int, Reach]]]:
        if not numbers:
            return []
        # A run that failed has no usual length, so those of the sample stand in for it.
        usual = [test] if test.usual.output is not None else self._sample.values()
        longest = max((each.usual.steps for each in usual if each.usual.output), default=0)
        steps = longest * _STEPS_PER_STEP + _SPARE_STEPS
        trial = Trial(self._respelling, test.case.text, numbers, steps=steps, start=start)
        outputs = [outcome.output for outcome in (yield from run(trial))]
        reaches = {output: _reach(test.case, output) for output in set(outputs)}
        return [(number, reaches[output]) for number, output in zip(numbers, outputs, strict=True)]


def _reach(case: Case, output: str | None) -> Reach:
    if output is None:
        return _FAILED_RUN
    wrong = [each for each in case.compare(output) if each.verdict is Verdict.WRONG]
    slips = sum(each.is_slip for each in wrong)
    parting = next((each for each in wrong if not each.is_slip), None)
    return Reach(parting.line or 0, parting.place, -slips) if parting else Reach(inf, 0, -slips)


def _respelling(case: Case, output: str, symptom: str | None) -> Respelling | None:
    """The spelling to mend, if the finding in hand (or else the last mismatch) is a misspelling."""
    mismatches = case.compare(output)
    wanted = [each for each in mismatches if repr(each.symptom) == symptom] or mismatches[-1:]
    lines = wanted and wanted[0].is_slip and case.explain(output, wanted[0]).difference
    if not (lines and lines.expected and lines.found):
        return None
    at, right, wrong = differing_parts(lines.expected, lines.found)
    return Respelling(lines.found[:at], wrong, right, lines.found[at + len(wrong) :])


@cache
def _small_tests(groups: Callable[[], Sequence[Group]], read: Callable[[str], Case]) -> list[Case]:
    """The shortest first, since most changes fail on an early one."""
    texts = [test.text for group in groups() for test in group.tests if not test.large]
    return [read(text) for text in sorted(texts, key=len) if len(text) <= _LONGEST_INPUT]
