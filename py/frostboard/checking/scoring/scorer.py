"""Scores a solution on the whole test set. It asks for runs, and is told their results.

It reads no clock: which runs it asks for depends only on what earlier ones did.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal, NamedTuple, TypeVar

from frostboard.checking.checker import Case, Checker
from frostboard.checking.evidence import FailedTrap
from frostboard.checking.failure import Failure, failures_of
from frostboard.checking.findings import Fault, Finding
from frostboard.checking.remarks.remark import Remark
from frostboard.checking.runs import Limits, RunResult, Status
from frostboard.checking.timing import Allowance, yardstick_input
from frostboard.checking.scoring.faults import FailedTest, distinct_faults, label
from frostboard.checking.scoring.scoreboard import (
    FAILING_GRADES,
    TOO_DEEP,
    Grade,
    GroupRow,
    Scoreboard,
    tally,
)
from frostboard.checking.testset import Group, Test
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text

_REFUSALS = ("error", "refused")
_YARDSTICK_SECONDS = 120.0
_NO_YARDSTICK = Text(
    "This machine's speed could not be measured. Try again, or set a time limit.",
    "没能测出本机的速度。请重试，或者手动指定时间限制。",
)
# Each of these takes long or strains the machine, and the group is lost anyway.
_ENDS_GROUP = (Status.TIMEOUT, Status.MEMORY_LIMIT, Status.OUTPUT_LIMIT)
_VARIANTS: dict[Text, Callable[[str], str]] = {
    Text(
        "A test that passed fails with Windows line ends (CRLF), which some of Luogu's data has. "
        "Read words and numbers, not whole lines or single characters.",
        "把换行改成 Windows 格式（CRLF）后，原本通过的测试点就不对了，而洛谷有些数据正是这样。"
        "请按单词和数字读入，不要依赖整行或单个字符。",
    ): lambda text: text.replace("\n", "\r\n"),
    Text(
        "A test that passed fails without its final newline, which a judge's file may lack.",
        "去掉文件末尾的换行后，原本通过的测试点就不对了，而评测数据的末尾未必有换行。",
    ): lambda text: text.removesuffix("\n"),
}


class Job(NamedTuple):
    """One run: of the solution, or of the yardstick in the solution's language."""

    program: Literal["solution", "yardstick"]
    input: str
    time_limit: float
    output_cap: int
    memory_limit: int


@dataclass(frozen=True)
class Scoring:
    job: Job | None  # to run next; None once it has ended
    activity: Text
    share: float
    limits: Text
    scoreboard: Scoreboard
    findings: Sequence[Finding]  # one for each of the scoreboard's faults; until the end, the first


Value = TypeVar("Value")
Work = Generator[Job, RunResult, Value]


def is_refused(remarks: Sequence[Remark]) -> bool:
    """Whether these remarks on a source say that Luogu would not compile it."""
    return any(remark.kind in _REFUSALS for remark in remarks)


class Scorer:
    """Run the `job` of `progress` and pass its result to `resume`, until there is none."""

    def __init__(
        self,
        checker: Checker,
        allowance: Allowance | None = None,
        *,
        refused: bool = False,
        remarks: Sequence[Remark] = (),
    ) -> None:
        """A source that a judge has `refused` to compile is not run.

        `remarks` are for a run that is unlike a judge's, and say where the two may part.
        """
        self._remarks = remarks
        self._checker = checker
        self._allowance = allowance or Allowance()
        self._groups = checker.groups()
        self._rows = [GroupRow.of(group) for group in self._groups]
        self._yardstick: float | None = None
        self._done = 0
        self._passed: set[Test] = set()
        self._failed: list[FailedTest] = []
        self._row_failures: list[Failure] = []
        self._warnings: list[Text] = []
        self._faults: list[Fault] = []
        self._activity = Text("Finished", "评测结束")
        self._work = self._score()
        self._job: Job | None = None
        if refused:
            self._rows = [replace(row, grade=Grade.CE) for row in self._rows]
        else:
            self._job = next(self._work)

    @property
    def failures(self) -> list[Failure]:
        """For the search to shrink: those that the rows name, then any other distinct fault."""
        return list(dict.fromkeys([*self._row_failures, *(fault.best for fault in self._faults)]))

    def resume(self, result: RunResult) -> None:
        try:
            self._job = self._work.send(result)
        except StopIteration:
            self._job, self._activity = None, Text("Finished", "评测结束")

    def stop(self) -> None:
        """The groups that it has not finished keep no grade, unless they have already failed."""
        if self._job:
            self._work.close()
            self._job, self._activity = None, Text("Stopped", "已停止")
            self._faults = distinct_faults(self._failed, [], self._checker.traps())

    def progress(self) -> Scoring:
        tests = [test for group in self._groups for test in group.tests]
        findings = [fault.finding() for fault in self._faults]
        return Scoring(
            self._job,
            self._activity,
            self._done / len(tests),
            self._allowance.describe(self._yardstick, has_large=any(each.large for each in tests)),
            tally(
                self._rows, self._warnings, list(map(label, self._faults, findings)), self._remarks
            ),
            findings,
        )

    def _score(self) -> Work[None]:
        for number, group in enumerate(self._groups):
            done = self._done + len(group.tests)
            yield from self._score_group(number, group)
            self._done = done
        yield from self._try_variants()
        evidence = yield from self._gather_evidence()
        self._faults = distinct_faults(self._failed, evidence, self._checker.traps())

    def _score_group(self, number: int, group: Group) -> Work[None]:
        for place, test in enumerate(group.tests, 1):
            self._activity = Text(
                f"{group.name.en}: test {place} of {len(group.tests)}",
                f"{group.name.zh}：第 {place} / {len(group.tests)} 个测试点",
            )
            result = yield from self._run(test.text, large=test.large)
            failures = failures_of(_read(self._checker.read, test.text), result)
            self._done += 1
            row = self._rows[number]
            if not failures:
                self._passed.add(test)
                row = replace(row, passed=row.passed + 1)
            elif Fault(0, failures[0], None).is_only_deep:
                row = row if row.grade else replace(row, note=TOO_DEEP)
            else:
                self._failed += [FailedTest(test.name, failure) for failure in failures]
                self._faults = self._faults or [Fault(1, failures[0], None)]
                row = row if row.grade else self._failed_row(row, failures[0], large=test.large)
            self._rows[number] = replace(row, grade=Grade.AC) if row.passed == row.tests else row
            if result.status in _ENDS_GROUP or (failures and test.large):
                return

    def _failed_row(self, row: GroupRow, failure: Failure, *, large: bool) -> GroupRow:
        """A large input takes long to shrink, so a smaller one that ends alike stands for it."""
        endings = [each.status for each in self._row_failures]
        if large and failure.status in endings:
            place = endings.index(failure.status)
        else:
            place = len(endings)
            self._row_failures.append(failure)
        return replace(row, grade=FAILING_GRADES[failure.status], note=None, failure=place)

    def _run(self, text: str, *, large: bool = False) -> Work[RunResult]:
        """A time-out counts only if it comes twice, each under a limit fitted to the machine.

        Most solutions pass the small tests within the least limit, and so need no yardstick.
        """
        is_fixed = bool(self._allowance.seconds)
        if large and not is_fixed and self._yardstick is None:
            yield from self._measure()
        runs = 2 if is_fixed or self._yardstick is not None else 3
        while True:
            seconds = self._allowance.time_limit(self._yardstick, large=large)
            cap = Limits().request([text]).output_cap
            result = yield Job("solution", text, seconds, cap, self._allowance.megabytes << 20)
            runs -= 1
            if result.status is not Status.TIMEOUT or not runs:
                return result
            self._activity = Text("Confirming a time-out", "正在确认超时")
            if not is_fixed:
                yield from self._measure()

    def _measure(self) -> Work[None]:
        """The better of two runs, so that one stall does not loosen the limits."""
        text = yardstick_input()
        request = Limits().request([text])
        job = Job("yardstick", text, _YARDSTICK_SECONDS, request.output_cap, request.memory_limit)
        results = [(yield job), (yield job)]
        times = [each.seconds for each in results if each.status is Status.FINISHED]
        if not times:
            raise FrostboardError(_NO_YARDSTICK)
        self._yardstick = min(times)

    def _try_variants(self) -> Work[None]:
        """On the first and last small test that passed in each group."""
        tests: list[Test] = []
        for group in self._groups:
            passed = [test for test in group.tests if test in self._passed and not test.large]
            tests += dict.fromkeys(passed[:1] + passed[-1:])
        for warning, vary in _VARIANTS.items():
            for test in tests:
                self._activity = Text("Trying other line ends", "正在尝试其他换行格式")
                result = yield from self._run(vary(test.text))
                if failures_of(_read(self._checker.read, test.text), result):
                    self._warnings.append(warning)
                    break

    def _gather_evidence(self) -> Work[list[FailedTrap]]:
        """Only a trap's own input tells which mistake it is, and some are too odd to be scored."""
        texts = {test.text for group in self._groups for test in group.tests if not test.large}
        traps = self._checker.traps()
        evidence = [
            FailedTrap(trap, failure)
            for trap in traps
            for name, failure in self._failed
            if name == trap.name and trap.text in texts
        ]
        if all(failure.status is not Status.FINISHED for _, failure in self._failed):
            return evidence
        for trap in traps:
            if trap.mistake and trap.text not in texts:
                self._activity = Text("Telling the faults apart", "正在分辨错误")
                result = yield from self._run(trap.text)
                if result.status in _ENDS_GROUP:
                    break
                failures = failures_of(_read(self._checker.read, trap.text), result)
                evidence += [FailedTrap(trap, failure) for failure in failures]
        return evidence


@cache
def _read(read: Callable[[str], Case], text: str) -> Case:
    """A right answer is worked out once, for a whole class."""
    return read(text)
