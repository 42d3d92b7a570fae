"""The live run: what the page asks of a problem while someone explores one input."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, Generic, Protocol, TypeVar

from frostboard.core.answer import Notice
from frostboard.core.messages import Text
from frostboard.core.quiz import Question

INPUT_TRACK = "input"

# What shared code passes between a problem and its view, unread. Both of those know its type.
Own = Annotated[object, "the problem's own"]
Scene_co = TypeVar("Scene_co", covariant=True)
Picture_co = TypeVar("Picture_co", covariant=True)


@dataclass(frozen=True)
class Position:
    """A stop on a timeline.

    `step` counts the commands applied. Substep 0 has the last of them complete; substeps from 1 are
    the stops inside it, so the order is (k - 1, 0), (k, 1), (k, 2), ..., (k, 0).
    """

    track: str = INPUT_TRACK
    step: int = 0
    substep: int = 0


class Tone(IntEnum):
    """How a step went. From NOTABLE up, it is marked on the timeline and can be jumped to."""

    PLAIN = 0
    GOOD = 1
    NOTABLE = 2
    REFUSED = 3


@dataclass(frozen=True)
class Track:
    """One sequence of steps through an input, with the output that belongs beside it."""

    id: str
    title: Text
    tones: bytes  # one Tone for each step from 1, so its length is the number of steps
    output: str
    inner_stops: Mapping[int, int] = field(default_factory=dict)  # step -> substeps before its last
    form: Text | None = None  # names the output's form, where a problem has several


@dataclass(frozen=True)
class Summary(Generic[Scene_co]):
    """What is known once the whole input has run. The input's own track comes first."""

    tracks: list[Track]
    notices: tuple[Notice, ...]
    scene: Scene_co  # for the problem's view: what all its frames share


@dataclass(frozen=True)
class Frame(Generic[Picture_co]):
    """One position, ready to draw and to explain."""

    position: Position
    command: str  # as a clean input line; empty at the start
    source: tuple[int, int] | None  # the characters of the input that this step is about
    printed: tuple[int, int]  # the output lines of this stop, from 0; all before are out already
    title: Text
    explanation: Text
    tone: Tone
    picture: Picture_co  # for the problem's view
    substep_name: Text | None = None  # which part of its command this is, never how it went
    substep_number: int = 0  # from 1, also for the last, whose position says 0


class Run(Protocol):
    """An input being explored. Every position given to it is clamped to the nearest real one."""

    @property
    def queries(self) -> Mapping[str, Callable[..., object]]:
        """What the problem's own view may ask, each called as `query(position, *arguments)`.

        The view's types come from their annotations, so none can be a lambda.

        A gesture's query returns an `Edit`, or raises FrostboardError to say why there is none.
        """

    def load(self, text: str) -> None:
        """Take a new text, keeping the work done before its first changed command.

        Raises FrostboardError, and then still holds the previous text.
        """

    def advance(self, seconds: float) -> float:
        """Work for about this long. Returns the share that is done: exactly 1.0 at the end."""

    def frame(self, position: Position) -> Frame[Own] | None:
        """Seek. None while `advance` has not come far enough to draw this position."""

    def question(self, position: Position) -> Question | None:
        """What to ask before this stop is shown. None for the start."""

    def summary(self) -> Summary[Own]:
        """Only after `advance` has returned 1.0."""

    def position_of_source(self, offset: int) -> Position | None:
        """The step whose command stands at this character of the text."""

    def position_of_output(self, track: str, line: int) -> Position:
        """The stop that prints this output line, counted from 0."""
