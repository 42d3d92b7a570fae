"""One thing to say about a source, and where."""

from typing import Literal, NamedTuple

from frostboard.core.messages import Text

# In the order of showing.
Kind = Literal[
    "error",  # it stops the build
    "refused",  # it runs here, but scores CE
    "unjudged",  # what a judge would do cannot be known here, so there is no score
    "judge",  # a line that fails at a judge, whatever the rest of the program does
    "problem",
    "undefined",
]


class Remark(NamedTuple):
    kind: Kind
    line: int | None  # from 1
    message: Text
    files: str | None = None  # NAME, if the program seems to want NAME.in and NAME.out


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
