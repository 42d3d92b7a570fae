"""What the text of a source line shows, in C++ and Python alike."""

import re
from collections.abc import Sequence

_STRING = r"\"(?:\\.|[^\"\\])*\"|'(?:\\.|[^'\\])*'"
_NOT_CODE = re.compile(rf"{_STRING}|(?:#|(?<=;)\s*//|^\s*//).*")
_FIELD = re.compile(r"\{[^{}]*\}")  # of an f-string
_NOT_PRINTED = re.compile(r"%\w+|\{[^{}]*\}|\\n")
_PATH = re.compile(r"[^\W\d]\w*(?:(?:\.|->)\w+)*")
_ASSIGNMENT = re.compile(r"\b(\w+) ?=(?!=)(?:\([^()]*\)|[^,;])*[,;]")
_DECISION = re.compile(r"\b(if|elif|switch)\b|\?")
_LOOP = re.compile(r"\b(for|while)\b")
_COUNTING = re.compile(r"\+\+|--|[-+]= ?1\b|->")
_ARITHMETIC = re.compile(r"(?<!return)(?<=[\w)\]]) ?[-+*/%|]=? ?[\w(!]")
_LINES_TO_A_CONDITION = 2  # a brace may stand between
_ADDING = r"\.(add|append|push|pb|insert|emplace)"
_FIXED_EFFECT = re.compile(
    rf"(?i)(?<![=!<>])(=|return) ?(-?\d+|true|false|none)\s*(;|,|$)|\+\+|--|{_ADDING}"
)
_SHORTEST_PIECE = 13  # characters: shorter ones stand in many of a judge's lines


class Source:
    """Lines are numbered from 1."""

    def __init__(self, text: str) -> None:
        self._lines = dict(enumerate(text.split("\n"), 1))
        self._pieces = {
            (number, piece.strip())
            for number, line in self._lines.items()
            for literal in re.findall(_STRING, line)
            for piece in _NOT_PRINTED.split(literal[1:-1].replace("\\'", "'"))
        }

    def names(self, line: int, sets: str = "") -> list[Sequence[str]]:
        """Each with its fields. If `sets` names a variable, other assignments are left out."""
        own, code = sets.rpartition(".")[2], self._code(line)
        if own in _ASSIGNMENT.findall(code):
            code = _ASSIGNMENT.sub(lambda found: found[0] if found[1] == own else "", code)
        fields = _FIELD.findall(" ".join(re.findall(_STRING, self._lines.get(line, ""))))
        paths = _PATH.findall(" ".join([code, *fields]))
        return [re.split(r"\.|->", path) for path in dict.fromkeys(paths)]

    def setting(self, name: str) -> list[int]:
        """The lines that assign to a variable, or add to it."""
        own = re.escape(name.rpartition(".")[2])
        change = rf"[-+|]?=(?!=)|\+\+|{_ADDING}"
        sets = re.compile(rf"\+\+{own}\b|\b{own}(\[[^=;]*\])?\s*({change})")
        return [line for line, text in self._lines.items() if sets.search(text)]

    def conditions_of(self, line: int) -> list[int]:
        """On the line itself, or just above it and further out."""
        above = range(line - _LINES_TO_A_CONDITION, line)
        outer = [each for each in above if self._indent(each) < self._indent(line)]
        return list(filter(self.decides, [*outer, line]))

    def _indent(self, line: int) -> int:
        text = self._lines.get(line, "").expandtabs(4)
        return len(text) - len(text.lstrip())

    def decides(self, line: int) -> bool:
        return bool(_DECISION.search(self._code(line)))

    def loops(self, line: int) -> bool:
        return bool(_LOOP.search(self._code(line)))

    def calculates(self, line: int) -> bool:
        """Counting by one is no calculation."""
        return bool(_ARITHMETIC.search(_COUNTING.sub(" ; ", self._code(line))))

    def has_fixed_effect(self, line: int) -> bool:
        """It counts, adds an item or gives a constant. What matters then is whether it runs."""
        return bool(_FIXED_EFFECT.search(self._code(line))) and not self.calculates(line)

    def begins_a_function(self, line: int) -> bool:
        """Also true of a line outside any function."""
        return bool(re.match(r"[^\s{]|\s*def ", self._code(line)))

    def spelling(self, text: str, other: str = "") -> list[int]:
        """The source lines that hold the longest piece of `text` that is not in `other`."""
        held = [
            (len(piece), line)
            for line, piece in self._pieces
            if piece in text
            and piece not in other
            and len(piece) >= min(_SHORTEST_PIECE, len(text))
        ]
        return sorted(line for length, line in held if length == max(held)[0])

    def _code(self, line: int) -> str:
        return _NOT_CODE.sub("", self._lines.get(line, ""))
