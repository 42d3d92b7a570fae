"""What a guide is made of. In its prose, `backticks` mark code and **stars** mark stress.

Code on a line of its own, after some words, is a line of output.
"""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

from frostboard.core.messages import NO_TEXT, Text
from frostboard.core.problem import Rule, find_rule
from frostboard.core.run import Position


@dataclass(frozen=True)
class Tip:
    """Set apart: a trap, or something that is easy to miss."""

    words: Text
    kind: Literal["tip"] = "tip"


@dataclass(frozen=True)
class Items:
    items: Sequence[Text]
    numbered: bool = False
    kind: Literal["items"] = "items"


@dataclass(frozen=True)
class Table:
    """A cell that is a plain string is the same in both languages."""

    head: Sequence[Text | str]
    rows: Sequence[Sequence[Text | str]]
    kind: Literal["table"] = "table"


@dataclass(frozen=True)
class Code:
    """Text to copy as it stands."""

    text: str
    title: Text = NO_TEXT
    kind: Literal["code"] = "code"


@dataclass(frozen=True)
class Query:
    """A question for the run, such as a pair's story, whose answer a figure draws."""

    name: str
    argument: int


@dataclass(frozen=True)
class Figure:
    """A moment of a real input, drawn by the stage's renderer. It opens on the stage."""

    caption: Text
    text: str
    position: Position
    _: KW_ONLY
    view: Mapping[str, str | int | float | bool] = field(default_factory=dict)
    query: Query | None = None
    printed: str = ""  # shown under the caption
    shape: float = 1.6  # width over height


@dataclass(frozen=True)
class Figures:
    """Three or more columns are too small for rulers, and go without."""

    figures: Sequence[Figure]
    columns: int = 1
    kind: Literal["figures"] = "figures"


Block = Text | Tip | Items | Table | Code | Figures  # words by themselves are a paragraph


@dataclass(frozen=True)
class Section:
    id: str
    title: Text
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Topic:
    title: Text
    sections: Sequence[Section]


@dataclass(frozen=True)
class Statement:
    source: str  # the address of the problem at its judge
    topics: Sequence[Topic]


def rule_section(rules: Sequence[Rule], rule_id: str, *blocks: Block) -> Section:
    """A rule in the words that findings cite, and then more about it."""
    rule = find_rule(rules, rule_id)
    return Section(rule.id, rule.title, [rule.body, *blocks])


def sample_section(title: Text, figure: Figure, output: str, *blocks: Block) -> Section:
    """The figure's input, and the engine's output for it."""
    texts = Code(figure.text, Text("Input", "输入")), Code(output, Text("Output", "输出"))
    return Section("sample", title, [Figures([figure]), *texts, *blocks])
