"""Questions for "What happens next?": a step's true outcome among likely wrong ones.

The choices never hint at the answer. A kind of step offers the same outcomes in the same order
whichever is true, and a true number is as often the highest as the lowest.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar
from zlib import crc32

from frostboard.core.messages import Text

Value = TypeVar("Value")
CHOICES = 4
WHAT_HAPPENS = Text("What happens next?", "接下来会发生什么？")


@dataclass(frozen=True)
class Question:
    prompt: Text
    choices: Sequence[Text]  # none where the problem leaves the step open
    answer: int  # an index into the choices


OPEN_QUESTION = Question(
    Text(
        "What happens next? The problem leaves this step open, so it is not marked.",
        "接下来会发生什么？题面对这一步没有明确规定，所以不计分。",
    ),
    (),
    0,
)


def among(
    prompt: Text, values: Sequence[Value], truth: Value, words: Callable[[Value], Text]
) -> Question:
    return Question(prompt, [words(value) for value in values], values.index(truth))


def roll(seed: object, sides: int) -> int:
    """The same for the same step, on any machine."""
    return (crc32(repr(seed).encode()) >> 8) % sides


def numbers_around(
    truth: int, mistakes: Iterable[int], seed: object, count: int = CHOICES, least: int = 0
) -> list[int]:
    """In order: the true number, those that mistakes give, likeliest first, and near misses."""
    likely = [number for number in mistakes if number != truth and number >= least]
    near = [truth + sign * distance for distance in range(1, count) for sign in (-1, 1)]
    wrong = [number for number in dict.fromkeys(likely + near) if number >= least]
    lower, higher = [n for n in wrong if n < truth], [n for n in wrong if n > truth]
    # The likeliest mistake is always offered.
    fewest = int(bool(likely) and likely[0] < truth)
    most = min(len(lower), count - 1 - int(bool(likely) and likely[0] > truth))
    below = fewest + roll(seed, most - fewest + 1)
    return sorted([*lower[:below], truth, *higher[: count - 1 - below]])
