"""The scoreboard, a class's table and the pack, for the page. One solution is scored at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from frostboard.app import registry
from frostboard.checking.failure import Failure
from frostboard.checking.remarks import SourceLanguage
from frostboard.checking.remarks.remark import Remark
from frostboard.checking.runs import RunResult
from frostboard.checking.scoring import classroom
from frostboard.checking.timing import YARDSTICKS, Allowance
from frostboard.checking.scoring.classroom import FaultColumn, Student
from frostboard.checking.scoring.scoreboard import GroupRow, Scoreboard, tally
from frostboard.checking.scoring.scorer import Scorer, Scoring, is_refused
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Language, Text

_scorer: Scorer | None = None
failures: list[Failure] = []  # of the latest scoring, for the search to shrink


class ScoredFile(NamedTuple):
    file: str
    scoreboard: Scoreboard | None  # None if it has not been scored


def yardstick(language: SourceLanguage) -> str:
    return YARDSTICKS[language]


def start(
    problem_id: str, remarks: Sequence[Remark], allowance: Allowance | None = None
) -> Scoring:
    global _scorer
    failures.clear()
    checker = registry.find_checker(problem_id)
    _scorer = Scorer(checker, allowance, refused=is_refused(remarks), remarks=remarks)
    return _scorer.progress()


def resume(result: RunResult) -> Scoring:
    scorer = _current()
    scorer.resume(result)
    failures[:] = scorer.failures
    return scorer.progress()


def stop() -> Scoring:
    scorer = _current()
    scorer.stop()
    return scorer.progress()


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


def _current() -> Scorer:
    if _scorer is None:  # a new worker has taken over
        raise FrostboardError(
            Text("The scoring was interrupted. Start it again.", "评测中断了，请重新开始。")
        )
    return _scorer
