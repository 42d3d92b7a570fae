"""The ice house as the shared code sees it. What start-up does not need is imported on demand."""

import re
from collections.abc import Sequence

from frostboard.core.problem import Example, Family, Problem, Rule
from frostboard.core.run import Run
from frostboard.core.tokens import Tokens
from frostboard.problems.ice.content.welcome import welcome
from frostboard.problems.ice.live.run import IceRun

_COMMAND_WORD = re.compile(r"ICE_B|_ICE_|_ROOF", re.IGNORECASE)
_TOKENS_TO_LOOK_AT = 60


class IceHouse:
    def recognises(self, text: str) -> bool:
        tokens = Tokens(text[:4096])
        words = [word for index in range(_TOKENS_TO_LOOK_AT) if (word := tokens.at(index))]
        # With no commands there is only the header: seven numbers, of which the last is 0.
        is_bare_header = len(words) == 7 and words[-1] == "0"
        return is_bare_header or any(_COMMAND_WORD.search(word) for word in words)

    def new_run(self) -> Run:
        return IceRun()

    def welcome(self) -> Example:
        return welcome()

    def examples(self) -> Sequence[Example]:
        from frostboard.problems.ice.content.examples import gallery

        return gallery()

    def rules(self) -> Sequence[Rule]:
        from frostboard.problems.ice.content.guide import RULES

        return RULES

    def families(self) -> Sequence[Family]:
        from frostboard.problems.ice.content.generators import FAMILIES

        return FAMILIES

    def generate(self, family: str, size: int, seed: int) -> str:
        from frostboard.problems.ice.content.generators import generate

        return str(generate(family, size, seed))


PROBLEM: Problem = IceHouse()
