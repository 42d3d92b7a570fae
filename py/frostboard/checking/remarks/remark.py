"""One thing to say about a source, and where."""

from typing import Literal, NamedTuple

from frostboard.core.messages import Text

# In the order of showing. An error stops the build; what is refused runs here, but scores CE.
Kind = Literal["error", "refused", "problem", "undefined", "judge", "browser"]


class Remark(NamedTuple):
    kind: Kind
    line: int | None  # from 1
    message: Text


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
