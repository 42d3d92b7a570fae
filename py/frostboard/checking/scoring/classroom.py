"""A class's marks against the groups and the faults, as a table and as CSV."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from frostboard.checking.scoring.scoreboard import FaultLabel, Grade
from frostboard.checking.testset import Group
from frostboard.core.messages import Language

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel garbles a CSV's Chinese
# What a spreadsheet takes for a formula, a number or a date.
_NOT_TEXT = re.compile(r"\s*[-=+@]|[\t\r\n]|[-\d\s.,:/%eE+]+$")


class Student(NamedTuple):
    """One row. With only a name, it has no mark."""

    name: str
    score: int | None = None
    grade: Grade | None = None
    grades: Sequence[Grade | None] = ()  # of the groups
    faults: Sequence[FaultLabel] = ()

    def words(self, groups: Sequence[Group]) -> list[str]:
        """The score, the verdict, and the grade of each group."""
        grades = [self.grade, *(self.grades or [None] * len(groups))]
        return ["?" if self.score is None else str(self.score), *map(grade_word, grades)]


def fault_columns(students: Sequence[Student]) -> list[FaultLabel]:
    """The commonest first; those that Luogu seems to let through, last."""
    labels: dict[str, FaultLabel] = {}
    for student in students:
        labels |= {each.key: each for each in student.faults if each.key not in labels}
    counts = Counter(key for student in students for key in {each.key for each in student.faults})
    return sorted(labels.values(), key=lambda each: (each.remark is not None, -counts[each.key]))


def csv_header(
    groups: Sequence[Group], columns: Sequence[FaultLabel] = (), language: Language = "en"
) -> str:
    """Only faults are in `language`: programs read the rest."""
    faults = [(fault.mistake or fault.title).in_language(language) for fault in columns]
    return _line(["file", "score", "verdict", *(group.name.en for group in groups), *faults])


def csv_row(student: Student, groups: Sequence[Group], columns: Sequence[FaultLabel] = ()) -> str:
    keys = {fault.key for fault in student.faults}
    faults = ["1" if fault.key in keys else "" for fault in columns]
    return _line([_as_text(student.name), *student.words(groups), *faults])


def grade_word(grade: Grade | None) -> str:
    return grade.value if grade else "?"


def _line(cells: Sequence[str]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerow(cells)
    return text.getvalue()


def _as_text(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.match(unicodedata.normalize("NFKC", name)) else name
