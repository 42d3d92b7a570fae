"""The result of running a whole input."""

from typing import Literal, NamedTuple

from frostboard.core.messages import Text


class Notice(NamedTuple):
    """Something to know about an input that still runs: it is open, or past the judge's bounds."""

    kind: Literal["open", "bounds"]
    message: Text


class Answer(NamedTuple):
    """The judge's output, and what should be said wherever it is shown."""

    output: str
    notices: tuple[Notice, ...] = ()

    @property
    def is_open(self) -> bool:
        """Whether a correct program may print something else."""
        return any(notice.kind == "open" for notice in self.notices)
