"""Remarks on a solution's source, for Find my bug."""

from frostboard.app.identify import doubts
from frostboard.checking import habits
from frostboard.checking.habits.messages import NO_MAIN
from frostboard.checking.habits.remark import Remark
from frostboard.checking.habits.warnings import remark_on
from frostboard.checking.runs import RunWarning


def review(source: str, language: habits.SourceLanguage, log: str, problem_id: str) -> list[Remark]:
    if language == "cpp" and not log and "main" not in source:  # WebAssembly links it all the same
        return [Remark("error", None, NO_MAIN)]
    return habits.review(source, language, log, doubts(source, problem_id))


def explain(warnings: list[RunWarning]) -> list[Remark]:
    return [remark_on(warning) for warning in warnings]
