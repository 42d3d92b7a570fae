"""One thing to say about a source, and where."""

from typing import Literal, NamedTuple

from frostboard.core.messages import Text


class Remark(NamedTuple):
    kind: Literal["error", "problem", "judge", "browser"]
    line: int | None  # from 1
    message: Text


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
