"""A scoreboard and a class's table as text."""

from collections.abc import Sequence

from frostboard.app.commands.terminal import Terminal, width
from frostboard.checking.assessment import Assessment
from frostboard.checking.lines import printable
from frostboard.checking.scoring.classroom import Student, fault_columns, grade_word, score_word
from frostboard.checking.scoring.scoreboard import STRICTER, FaultLabel, Grade, Scoreboard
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

    def show_scoreboard(self, board: Scoreboard, assessment: Assessment) -> None:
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

    def show_class(self, students: Sequence[Student], allowance: Allowance) -> None:
        columns = fault_columns(students)
        groups = [row.name for row in students[0].scoreboard.rows]
        headings = [Text("File", "文件"), Text("Score", "得分"), *groups, Text("Faults", "错误")]
        table = [[self._words(heading) for heading in headings]]
        for place, (file, board) in enumerate(students):
            grades = [grade_word(row.grade) for row in board.rows]
            faults = (
                str(at) for at, each in enumerate(columns, 1) if each.cells[place] is not None
            )
            table.append([printable(file), score_word(board), *grades, " ".join(faults)])
        _show_table(table)
        print()
        self._say(STRICTER)
        self._say(Timer(allowance).describe(has_large=False))
        for file, board in students:
            for warning in board.warnings:
                self._say(_WARNING + warning, f"{printable(file)}: ")
        for number, column in enumerate(columns, 1):
            self._show_fault(number, column.fault)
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
        cells = (cell + " " * (room - width(cell)) for cell, room in zip(row, widths, strict=True))
        print("  ".join(cells).rstrip())
