"""A class's solutions against the groups and the faults, as a table and as CSV."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from frostboard.checking.scoring.scoreboard import FaultLabel, Grade, Scoreboard
from frostboard.core.messages import Language

# What a spreadsheet takes for a formula, a number or a date.
_NOT_TEXT = re.compile(r"\s*[-=+@]|[\t\r\n]|[-\d\s.,:/%eE+]+$")


class Student(NamedTuple):
    file: str
    scoreboard: Scoreboard


class FaultColumn(NamedTuple):
    fault: FaultLabel
    # For each student, its place among their scoreboard's faults, and so among their findings.
    cells: Sequence[int | None]


def fault_columns(students: Sequence[Student]) -> list[FaultColumn]:
    """The commonest first; those that Luogu seems to let through, last."""
    labels: dict[str, FaultLabel] = {}
    for student in students:
        labels |= {each.key: each for each in student.scoreboard.faults if each.key not in labels}
    places = [
        {fault.key: place for place, fault in enumerate(student.scoreboard.faults)}
        for student in students
    ]
    counts = Counter(key for each in places for key in each)
    order = sorted(labels, key=lambda key: (labels[key].remark is not None, -counts[key]))
    return [FaultColumn(labels[key], [each.get(key) for each in places]) for key in order]


def as_csv(
    students: Sequence[Student], columns: Sequence[FaultColumn] = (), language: Language = "en"
) -> str:
    """A row each. Only faults are in `language`: programs read the rest."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    groups = [row.name.en for student in students[:1] for row in student.scoreboard.rows]
    faults = [(fault.mistake or fault.title).in_language(language) for fault, _ in columns]
    writer.writerow(["file", "score", "verdict", *groups, *faults])
    for number, (file, board) in enumerate(students):
        grades = [board.grade, *(row.grade for row in board.rows)]
        marks = ["" if cells[number] is None else 1 for _, cells in columns]
        writer.writerow([_as_text(file), score_word(board), *map(grade_word, grades), *marks])
    return text.getvalue()


def score_word(board: Scoreboard) -> str:
    return "?" if board.score is None else str(board.score)


def grade_word(grade: Grade | None) -> str:
    return grade.value if grade else "?"


def _as_text(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.match(unicodedata.normalize("NFKC", name)) else name
