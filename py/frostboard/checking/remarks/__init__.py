"""What to tell the author about a solution's source, apart from whether its answers are right.

That is its errors, the habits that a judge would punish, and where the browser is no judge.
"""

import re
from collections.abc import Iterable
from typing import Literal, get_args

from frostboard.checking.remarks import messages
from frostboard.checking.remarks.log import read_log
from frostboard.checking.remarks.python import scan_python
from frostboard.checking.remarks.refusals import refused_cpp
from frostboard.checking.remarks.remark import Kind, Remark, line_at
from frostboard.checking.remarks.warnings import remark_on
from frostboard.core.messages import Text
from frostboard.core.sources import UNDECODED

__all__ = ["Remark", "SourceLanguage", "is_refused", "remark_on", "review"]

SourceLanguage = Literal["python", "cpp"]

_OTHER_LANGUAGE = re.compile(
    r"^\s*(public\s+class\b|import\s+java\.|package\s+main\b|end\.\s*$)", re.MULTILINE
)


def is_refused(remarks: Iterable[Remark]) -> bool:
    """Whether Luogu would not compile the source."""
    return any(remark.kind in ("error", "refused") for remark in remarks)


def review(
    source: str,
    language: SourceLanguage,
    log: str,
    doubts: Iterable[tuple[int | None, Text]] = (),
    preprocessed: str = "",
) -> list[Remark]:
    """`log` is what the compiler, or Python, said of the source. Errors come first.

    `doubts` are signs, by offset, that it solves another problem. Only guesses, so never errors.
    """
    if "\0" in source:
        return [Remark("error", None, messages.NOT_TEXT)]
    if log and language == "python" and _OTHER_LANGUAGE.search(source):
        return [Remark("error", None, messages.OTHER_LANGUAGE)]
    if log and language == "python" and (byte := UNDECODED.search(source)):
        return [Remark("error", line_at(source, byte.start()), messages.NOT_UTF8)]
    scanned = refused_cpp(source, preprocessed) if language == "cpp" else scan_python(source)
    remarks = [*read_log(log, source), *scanned]
    for offset, doubt in doubts:
        line = None if offset is None else line_at(source, offset)
        remarks.append(Remark("problem", line, doubt))
    order = get_args(Kind)
    return sorted(dict.fromkeys(remarks), key=lambda each: (order.index(each.kind), each.line or 0))
