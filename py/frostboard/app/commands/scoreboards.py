"""A scoreboard and a class's table as text."""

from collections.abc import Sequence

from frostboard.app.commands.terminal import Terminal, width
from frostboard.checking.assessment import Assessment
from frostboard.checking.lines import printable
from frostboard.checking.scoring.classroom import Student, fault_columns, grade_word
from frostboard.checking.scoring.scoreboard import STRICTER, FaultLabel, Grade
from frostboard.checking.testset import Group
from frostboard.checking.timing import Allowance, Timer
from frostboard.core.messages import Text

_TO_SHRINK = Text(
    "`frostboard stress` with --source shrinks a failing input and explains it.",
    "用 `frostboard stress` 加 --source，可以缩小出错的输入并解释原因。",
)
_WARNING = Text("Warning:", "警告：")


class ScoreboardTerminal(Terminal):
    def show_scoring(self, path: str, assessment: Assessment) -> None:
        self._show_activity(assessment.share, printable(path), assessment.activity)

    def show_scoreboard(self, assessment: Assessment) -> None:
        board = assessment.scoreboard()
        assert board is not None
        _show_table(
            [
                [
                    self._words(row.name),
                    grade_word(row.grade),
                    f"{row.points * (row.grade is Grade.AC)}/{row.points}",
                    self._words(row.about),
                ]
                for row in board.rows
            ]
        )
        print()
        for sentence in (board.summary, board.remark, assessment.limits()):
            self._say(sentence)
        for warning in board.warnings:
            self._say(_WARNING + warning)
        for number, (fault, finding) in enumerate(
            zip(board.faults, assessment.findings(), strict=True), 1
        ):
            self._show_fault(number, fault)
            self._show_test(finding.test, "  ")
        if board.faults:
            print()
            self._say(_TO_SHRINK)

    def begin_class(self, names: Sequence[str], groups: Sequence[Group]) -> None:
        """The widths are settled here, so that each row can be printed as soon as it is known."""
        titles = [Text("Name", "姓名"), Text("Score", "得分"), *(group.name for group in groups)]
        headings = [self._words(title) for title in titles]
        self._widths = [max(width(heading), len("TLE")) for heading in headings]
        self._widths[0] = max(self._widths[0], *(width(printable(name)) for name in names))
        _show_row(headings, self._widths)

    def show_student(self, student: Student, groups: Sequence[Group], said: Sequence[Text]) -> None:
        score, _, *grades = student.words(groups)
        _show_row([printable(student.name), score, *grades], self._widths)
        for sentence in said:
            self._say(sentence, "  ")

    def end_class(self, students: Sequence[Student], allowance: Allowance) -> None:
        print()
        self._say(STRICTER)
        self._say(Timer(allowance).describe(has_large=False))
        columns = fault_columns(students)
        for number, fault in enumerate(columns, 1):
            self._show_fault(number, fault)
            names = [
                printable(student.name)
                for student in students
                if any(each.key == fault.key for each in student.faults)
            ]
            self._say(Text(", ".join(names), "、".join(names)), "  ")
        if columns:
            print()
            self._say(_TO_SHRINK)

    def _show_fault(self, number: int, fault: FaultLabel) -> None:
        print()
        self._say(fault.title, f"{number}. ")
        self._show_labelled(Text("Likely mistake", "可能的原因"), fault.mistake)
        if fault.remark:
            self._say(fault.remark, "  ")


def _show_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        _show_row(row, widths)


def _show_row(row: Sequence[str], widths: Sequence[int]) -> None:
    cells = (cell + " " * (room - width(cell)) for cell, room in zip(row, widths, strict=True))
    print("  ".join(cells).rstrip())
