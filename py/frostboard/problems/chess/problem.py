"""Pair elimination, as the shared code sees it. What start-up does not need is imported late."""

import re
from collections.abc import Sequence

from frostboard.core.problem import Example, Family, Problem
from frostboard.core.run import Run
from frostboard.core.tokens import glance

from .content.welcome import welcome
from .live.run import BoardRun

_MOVE = re.compile(r"\d [UDLR] [UDLR]\b", re.IGNORECASE)


class PairElimination:
    vocabulary = None

    def recognises(self, text: str) -> bool:
        """It has moves, or else is numbers alone in the shape of a board without any."""
        words = glance(text)
        is_bare = len(words) % 4 == 0 and words[-1:] == ["0"] and "".join(words).isdecimal()
        return is_bare or bool(_MOVE.search(" ".join(words)))

    def new_run(self) -> Run:
        return BoardRun(self.generate)

    def welcome(self) -> Example:
        return welcome()

    def examples(self) -> Sequence[Example]:
        from .content.examples import gallery

        return gallery()

    def families(self) -> Sequence[Family]:
        from .content.generators import FAMILIES

        return FAMILIES

    def generate(self, family: str, size: int, seed: int) -> str:
        from .content.generators import generate

        return generate(family, size, seed)


PROBLEM: Problem = PairElimination()
