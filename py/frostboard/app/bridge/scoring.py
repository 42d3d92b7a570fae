"""A class's files and table, and the pack, for the page."""

from collections.abc import Sequence

from frostboard.app import pupils, registry
from frostboard.app.pupils import File, bytes_wanted, language_of, unpack
from frostboard.checking.scoring.classroom import (
    BYTE_ORDER_MARK,
    Student,
    csv_header,
    csv_row,
    fault_columns,
)
from frostboard.core.messages import Language

__all__ = ["bytes_wanted", "fault_columns", "language_of", "unpack"]


def name_rows(
    files: Sequence[File], problem_id: str, io_name: str | None, earlier: Sequence[File]
) -> list[File]:
    rows = pupils.name_rows(files, problem_id, io_name, earlier)
    pupils.check_markable(rows)
    return rows


def csv(problem_id: str, students: Sequence[Student], language: Language) -> str:
    groups, columns = registry.find_checker(problem_id).groups(), fault_columns(students)
    rows = (csv_row(student, groups, columns) for student in students)
    return "".join([BYTE_ORDER_MARK, csv_header(groups, columns, language), *rows])


def pack(problem_id: str) -> bytes:
    return registry.pack(problem_id)
