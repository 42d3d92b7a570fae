"""Remarks on a solution's source, for Find my bug."""

from frostboard.app.identify import doubts
from frostboard.checking import remarks
from frostboard.checking.remarks import Remark, SourceLanguage
from frostboard.checking.remarks.messages import NO_MAIN


def review(
    source: str, language: SourceLanguage, log: str, problem_id: str, preprocessed: str = ""
) -> list[Remark]:
    if language == "cpp" and not log and "main" not in source:  # WebAssembly links it all the same
        return [Remark("error", None, NO_MAIN)]
    return remarks.review(source, language, log, doubts(source, problem_id), preprocessed)
