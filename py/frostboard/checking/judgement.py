"""What we tell someone about their output."""

from dataclasses import dataclass
from enum import Enum

from frostboard.core.messages import NO_TEXT, Text
from frostboard.core.problem import Rule
from frostboard.core.run import Position

RIGHT_OUTPUT = Text("The output is right", "输出正确")
ANOTHER_READING = Text("The output takes another reading", "输出采用了另一种理解")
NO_OUTPUT = Text("There is no output at all.", "没有任何输出。")


class Verdict(Enum):
    RIGHT = "right"
    OTHER_READING = "other-reading"
    WRONG = "wrong"


@dataclass(frozen=True)
class Difference:
    """Our line and theirs. The marks are the characters that differ, in UTF-16 units."""

    line: int  # in their output, from 1
    expected: str | None  # None if their line is extra
    found: str | None  # None if their line is missing
    expected_mark: tuple[int, int] = (0, 0)
    found_mark: tuple[int, int] = (0, 0)


@dataclass(frozen=True)
class Replay:
    """An input whose steps are those that an output proposes."""

    text: str
    position: Position


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    headline: Text
    explanation: Text = NO_TEXT
    difference: Difference | None = None
    rule: Rule | None = None
    notes: tuple[Text, ...] = ()
    position: Position | None = None
    replay: Replay | None = None
    likely_mistake: Text | None = None
    subtask: Text | None = None
