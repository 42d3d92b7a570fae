"""The errors that Frostboard raises on purpose."""

from typing import NamedTuple

from frostboard.core.messages import Text


class Change(NamedTuple):
    """Replace the characters from `start` up to `end` of a text."""

    start: int
    end: int
    insert: str


class FrostboardError(ValueError):
    """Something a user gave us cannot be used. `message` says why, in both languages."""

    def __init__(self, message: Text) -> None:
        super().__init__(message.en)
        self.message = message


class InputError(FrostboardError):
    """An input cannot be read. `line` and `column` count from 1; `fix` would correct it."""

    def __init__(
        self, reason: Text, text: str, span: tuple[int, int], fix: Change | None = None
    ) -> None:
        start = span[0]
        breaks = text.count("\n", 0, start) + text.count("\r", 0, start)
        self.line = 1 + breaks - text.count("\r\n", 0, start)
        self.column = start - max(text.rfind("\n", 0, start), text.rfind("\r", 0, start))
        self.span = span
        self.fix = fix
        super().__init__(
            Text(
                f"Line {self.line}, column {self.column}: {reason.en}",
                f"第 {self.line} 行第 {self.column} 列：{reason.zh}",
            )
        )


class LinkError(FrostboardError):
    """A link is damaged, too large, or from a newer version."""
