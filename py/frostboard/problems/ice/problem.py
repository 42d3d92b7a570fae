"""The ice house, as the shared code sees it."""

import re

from frostboard.core.messages import Text
from frostboard.core.problem import Problem, Vocabulary
from frostboard.core.tokens import glance

from .content.welcome import welcome
from .engine.parsing import OUTPUT_OPENINGS
from .live.run import IceRun

_COMMAND_WORD = re.compile(r"ICE_B|_ICE_|_ROOF", re.IGNORECASE)
_MISSING = Text(
    "The ice house is selected, but this code names none of its commands or output lines. "
    "If it solves another problem, choose that at the top, and put the code there.",
    "当前选的是“琪露诺的冰雪小屋”，但代码里没有出现它的任何指令或输出语句。"
    "如果写的是另一道题，请先在页面顶部切换题目，再放入代码。",
)
_ELSEWHERE = Text(
    "This looks like a solution to the ice house, but another problem is selected. "
    "Choose Ice house at the top, and put the code there.",
    "这像是“琪露诺的冰雪小屋”的代码，但当前选的是另一道题。请先在页面顶部切换题目，再放入代码。",
)


def _recognises(text: str) -> bool:
    """An output is recognised too, so that the parser can say that it is not an input."""
    match glance(text):
        case [_, _, _, _, _, _, "0"]:  # a header with no commands
            return True
        case [first, *_] if first in OUTPUT_OPENINGS:
            return True
        case words:
            return any(map(_COMMAND_WORD.search, words))


# A solution may tell commands apart by a letter, but then it still prints her name.
_VOCABULARY = Vocabulary("CIRNO|ICE_BARRAGE|ICE_BLOCK|MAKE_ROOF", _MISSING, _ELSEWHERE)
PROBLEM = Problem(__package__, _recognises, IceRun, welcome, _VOCABULARY)
