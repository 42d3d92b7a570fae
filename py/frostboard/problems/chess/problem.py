"""Pair elimination, as the shared code sees it."""

import re

from frostboard.core.problem import Problem
from frostboard.core.tokens import glance

from .content.welcome import welcome
from .live.run import BoardRun

_MOVE = re.compile(r"\d [UDLR] [UDLR]\b", re.IGNORECASE)


def _recognises(text: str) -> bool:
    """It has moves, or else is numbers alone in the shape of a board without any."""
    words = glance(text)
    is_bare = len(words) % 4 == 0 and words[-1:] == ["0"] and "".join(words).isdecimal()
    return is_bare or bool(_MOVE.search(" ".join(words)))


PROBLEM: Problem = Problem(__package__, _recognises, lambda: BoardRun(PROBLEM.generate), welcome)
