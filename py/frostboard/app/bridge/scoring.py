"""A class's table and the pack, for the page."""

from collections.abc import Sequence
from typing import NamedTuple

from frostboard.app import registry
from frostboard.checking.scoring import classroom
from frostboard.checking.scoring.classroom import FaultColumn, Student
from frostboard.checking.scoring.scoreboard import GroupRow, Scoreboard, tally
from frostboard.core.messages import Language


class ScoredFile(NamedTuple):
    file: str
    scoreboard: Scoreboard | None  # None if it has not been scored


def fault_columns(problem_id: str, files: Sequence[ScoredFile]) -> list[FaultColumn]:
    return classroom.fault_columns(_students(problem_id, files))


def csv(problem_id: str, files: Sequence[ScoredFile], language: Language) -> str:
    """With a byte-order mark, without which Excel garbles Chinese."""
    students = _students(problem_id, files)
    return "\ufeff" + classroom.as_csv(students, classroom.fault_columns(students), language)


def pack(problem_id: str) -> bytes:
    return registry.pack(problem_id)


def _students(problem_id: str, files: Sequence[ScoredFile]) -> list[Student]:
    unjudged = tally([GroupRow.of(group) for group in registry.find_checker(problem_id).groups()])
    return [Student(file, scoreboard or unjudged) for file, scoreboard in files]
