"""The part of an assessment that runs the test set. It reads no clock."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from frostboard.checking.assessment.faults import Fault, Faults
from frostboard.checking.assessment.runner import Runner
from frostboard.checking.checker import Case, Checker
from frostboard.checking.remarks import Remark, remark_on
from frostboard.checking.runs import RunWarning, Status, Work
from frostboard.checking.scoring.scoreboard import FAILING_GRADES, Grade, GroupRow
from frostboard.checking.testset import TestPoint
from frostboard.core.messages import Text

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


class Scoring:
    def __init__(self, checker: Checker, runner: Runner, faults: Faults) -> None:
        self.groups = checker.groups()
        self.rows = [GroupRow.of(group) for group in self.groups]
        self.warnings: list[Text] = []
        self.too_deep: list[Remark] = []
        self.failed: list[Fault] = []  # not yet filed
        self.share = 0.0
        self._read = checker.read
        self._runner = runner
        self._faults = faults
        self._passed: set[TestPoint] = set()

    def refuse(self) -> None:
        self.rows = [replace(row, grade=Grade.CE) for row in self.rows]

    def run(self) -> Work[None]:
        for number in range(len(self.groups)):
            yield from self._score_group(number)
        yield from self._try_variants()

    def _score_group(self, number: int) -> Work[None]:
        group = self.groups[number]
        for place, test in enumerate(group.tests):
            self.share = (number + place / len(group.tests)) / len(self.groups)
            self._runner.activity = Text(
                f"{group.name.en}: test {place + 1} of {len(group.tests)}",
                f"{group.name.zh}：第 {place + 1} / {len(group.tests)} 个测试点",
            )
            failures = yield from self._runner.check(_read(self._read, test.text), is_strict=True)
            row = self.rows[number]
            if failures is None:
                continue  # another test may still lose the group
            if not failures:
                self._passed.add(test)
                row = replace(row, passed=row.passed + 1)
            elif failures[0].is_only_deep:
                self.too_deep.append(remark_on(RunWarning("deep", failures[0].result.last_line)))
            elif failures[0].result.has_fatal_line:  # its remark says all there is to say
                row = replace(row, grade=row.grade or FAILING_GRADES[failures[0].status])
                self.rows[number] = row
                return
            else:
                found = [Fault(failure, self._runner.evidence) for failure in failures]
                if not row.grade:
                    found[0].groups.add(number)
                    row = replace(row, grade=FAILING_GRADES[failures[0].status])
                if not self.failed:
                    self._faults.preview(found[0])
                self.failed += found
            self.rows[number] = replace(row, grade=Grade.AC) if row.passed == row.tests else row
            if failures and (test.large or failures[0].status in _ENDS_GROUP):
                return

    def _try_variants(self) -> Work[None]:
        """On the first and last small test that passed in each group."""
        self._runner.activity = Text("Trying other line ends", "正在尝试其他换行格式")
        tests: list[TestPoint] = []
        for group in self.groups:
            passed = [test for test in group.tests if test in self._passed and not test.large]
            tests += dict.fromkeys(passed[:1] + passed[-1:])
        for warning, vary in _VARIANTS.items():
            for test in tests:
                if (yield from self._runner.check(_read(self._read, test.text), vary(test.text))):
                    self.warnings.append(warning)
                    break


@cache
def _read(read: Callable[[str], Case], text: str) -> Case:
    """A right answer is worked out once, for a whole class."""
    return read(text)
