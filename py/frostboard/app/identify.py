"""Tells from its content what a text is: a link, source code or an input, and for which problem.

A file in a class or on the command line gets its language from its name: see `pupils.language_of`.
"""

import re
from typing import Literal, NamedTuple

from frostboard.app.links import find_fragments
from frostboard.app.registry import PROBLEMS, find_problem
from frostboard.core.messages import Text
from frostboard.core.tokens import glance

_EMPTY = Text("The file is empty.", "这个文件是空的。")
_CPP = r'^[^\S\n]*(#\s*include\s*[<"]|using\s+namespace\b|(int|signed)\s+main\s*\()'
_OTHER_CODE = r"^[ \t]*((import|from) [a-z_]+\b|def \w+\(|print\()|\bmain\s*\(|\binput\(\)"
_SOURCE_SAMPLE_CHARACTERS = 20_000
# The numbers in the shortest input. A text with a link and fewer numbers is a chat message.
_INPUT_NUMBERS = 7


class Identity(NamedTuple):
    kind: Literal["link", "source", "input"]
    problem: str | None = None


def identify(text: str, open_problem: str | None = None) -> Identity:
    """An input is the open problem's if it may be, or else that of the only one to claim it."""
    opening = text.lstrip()[:_SOURCE_SAMPLE_CHARACTERS]
    words = glance(text)
    has_link = "#" in text and find_fragments(text)
    is_code = re.search(f"{_CPP}|{_OTHER_CODE}", opening, re.MULTILINE)
    if is_code and not (has_link and len(words) == 1):
        return Identity("source")
    if has_link and sum(map(str.isdecimal, words)) < _INPUT_NUMBERS:
        return Identity("link")
    if open_problem and find_problem(open_problem).recognises(text):
        return Identity("input", open_problem)
    claimants = [each for each in PROBLEMS if find_problem(each).recognises(text)]
    return Identity("input", claimants[0] if len(claimants) == 1 else None)


def source_language(source: str) -> Literal["python", "cpp"]:
    return "cpp" if re.search(_CPP, source, re.MULTILINE) else "python"


def doubts(source: str, open_problem: str) -> list[tuple[int | None, Text]]:
    """Signs that a solution is for another problem, each with its offset in the source."""
    signs: list[tuple[int | None, Text]] = []
    for problem_id in PROBLEMS:
        if vocabulary := find_problem(problem_id).vocabulary:
            word = re.search(vocabulary.pattern, source)
            if problem_id == open_problem and not word:
                signs.append((None, vocabulary.if_missing if source.strip() else _EMPTY))
            elif problem_id != open_problem and word:
                signs.append((word.start(), vocabulary.if_elsewhere))
    return signs
