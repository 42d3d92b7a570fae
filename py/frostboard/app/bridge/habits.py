"""Remarks on a solution's source, for Find my bug."""

from frostboard.app.identify import doubts
from frostboard.checking import habits
from frostboard.checking.habits.remark import Remark


def review(source: str, language: habits.SourceLanguage, log: str, problem_id: str) -> list[Remark]:
    return habits.review(source, language, log, doubts(source, problem_id))
