"""Changes that a gesture proposes to the input text. The rest of the text stays as typed."""

from collections.abc import Sequence
from dataclasses import dataclass

from frostboard.core.errors import Change
from frostboard.core.run import Position
from frostboard.core.tokens import Tokens


@dataclass(frozen=True)
class Edit:
    """One undoable edit, and where to stand after it. Offsets refer to the text before it."""

    changes: list[Change]
    position: Position


def set_number(tokens: Tokens, index: int, value: int) -> Change:
    return Change(*tokens.span(index), str(value))


def replace_lines(tokens: Tokens, first: int, stop: int, lines: Sequence[str]) -> Change:
    """Put `lines` in place of the tokens from `first` up to `stop`; equal bounds insert."""
    start = tokens.span(first - 1)[1]
    end = tokens.span(stop - 1)[1]
    return Change(start, end, "".join(f"\n{line}" for line in lines))


def apply_changes(text: str, changes: Sequence[Change]) -> str:
    for change in sorted(changes, reverse=True):
        text = text[: change.start] + change.insert + text[change.end :]
    return text
