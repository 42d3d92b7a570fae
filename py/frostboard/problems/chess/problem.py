"""Pair elimination, as the shared code sees it. What start-up does not need is imported late."""

import re
from collections.abc import Sequence
from functools import cache

from frostboard.core.messages import Text
from frostboard.core.problem import Example, Family, Problem, Rule
from frostboard.core.run import Run
from frostboard.core.tokens import Tokens
from frostboard.problems.chess.content.welcome import welcome
from frostboard.problems.chess.live.run import BoardRun
from frostboard.problems.chess.narration.notices import JUDGE_MAX_SIZE

_GLANCE = 4096  # characters at each end that `recognises` reads
_MOVE = re.compile(r"\d [UDLR] [UDLR]\b", re.IGNORECASE)
_PAIRS = Text("Pairs", "棋子对数")
_FAMILIES = (
    ("clearable", Text("A puzzle that can be cleared", "一定能消完的谜题"), 20),
    ("random", Text("Random and sparse", "随机（稀疏）"), 30),
    ("dense", Text("Random and dense", "随机（密集）"), 30),
    ("mixed", Text("Partners close together", "同色棋子靠得近"), 40),
    ("chain", Text("One long chain", "一条长链"), 20),
    ("nested", Text("Nested like brackets", "像括号一样嵌套"), 12),
    ("deadlocked", Text("Deadlocked knots", "互相卡死"), 20),
)


class PairElimination:
    def recognises(self, text: str) -> bool:
        """It has moves, or else is numbers alone in the shape of a board without any."""
        head, tail = (_words(part) for part in (text[:_GLANCE], text[-_GLANCE:]))
        if _MOVE.search(" ".join(head + tail)):
            return True
        if len(head) < 4 or not "".join(head + tail).isdecimal() or tail[-1] != "0":
            return False
        return len(text) > _GLANCE or len(head) % 4 == 0

    def new_run(self) -> Run:
        return BoardRun()

    def welcome(self) -> Example:
        return welcome()

    def examples(self) -> Sequence[Example]:
        return _examples()

    def rules(self) -> Sequence[Rule]:
        from frostboard.problems.chess.content.guide import RULES

        return RULES

    def families(self) -> Sequence[Family]:
        return [
            Family(name, title, _PAIRS, 1, size, JUDGE_MAX_SIZE) for name, title, size in _FAMILIES
        ]

    def generate(self, family: str, size: int, seed: int) -> str:
        from frostboard.problems.chess.content.generators import generate

        return generate(family, size, seed)


def _words(text: str) -> list[str]:
    return [word for batch in Tokens(text).take_records(len(text), 1) for word in batch]


@cache
def _examples() -> Sequence[Example]:
    from frostboard.problems.chess.content.examples import gallery
    from frostboard.problems.chess.content.lesson import lesson
    from frostboard.problems.chess.content.traps import TRAPS

    return (lesson(), *gallery(), *TRAPS)


PROBLEM: Problem = PairElimination()
