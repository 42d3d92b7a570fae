"""What to tell the author about a solution's source, apart from whether its answers are right.

That is its errors, the habits that a judge would punish, and where the browser is no judge.
"""

import re
from typing import Literal

from frostboard.checking.habits import messages
from frostboard.checking.habits.cpp import scan_cpp
from frostboard.checking.habits.log import read_log
from frostboard.checking.habits.python import scan_python
from frostboard.checking.habits.remark import Remark, line_at

SourceLanguage = Literal["python", "cpp"]


# A solution may tell commands apart by a letter, but then it still prints her name.
_ICE_HOUSE_WORD = re.compile(r"CIRNO|ICE_BARRAGE|ICE_BLOCK|MAKE_ROOF")
_OTHER_LANGUAGE = re.compile(
    r"^\s*(public\s+class\b|import\s+java\.|package\s+main\b|end\.\s*$)", re.MULTILINE
)


def review(
    source: str, language: SourceLanguage, log: str, problem_id: str | None = None
) -> list[Remark]:
    """`log` is what the compiler, or Python, said of the source. Errors come first.

    With the selected problem, it also tells of a source that seems meant for another.
    """
    if "\0" in source:
        return [Remark("error", None, messages.NOT_TEXT)]
    if log and language == "python" and _OTHER_LANGUAGE.search(source):
        return [Remark("error", None, messages.OTHER_LANGUAGE)]
    scan = scan_cpp if language == "cpp" else scan_python
    remarks = [*read_log(log, source), *scan(source)]
    if problem_id:
        remarks += _other_problem(source, problem_id)
    if "\ufffd" in source:
        remarks.append(Remark("browser", line_at(source, source.index("\ufffd")), messages.GARBLED))
    order = ("error", "problem", "judge", "browser")
    return sorted(dict.fromkeys(remarks), key=lambda each: (order.index(each.kind), each.line or 0))


def _other_problem(source: str, problem_id: str) -> list[Remark]:
    """Only a guess, so never an error, which would stop the search."""
    word = _ICE_HOUSE_WORD.search(source)
    if problem_id == "ice":
        return [] if word else [Remark("problem", None, messages.NOT_FOR_ICE_HOUSE)]
    return (
        [Remark("problem", line_at(source, word.start()), messages.FOR_ICE_HOUSE)] if word else []
    )
