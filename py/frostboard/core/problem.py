"""What a problem gives the shared code, apart from its `solve` function."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import NamedTuple

from frostboard.core.messages import Text
from frostboard.core.run import Position, Run


@dataclass(frozen=True)
class Example:
    """An input in the gallery. It opens at `position`, and its thumbnail shows that moment."""

    id: str
    group: Text
    title: Text
    notice: Text  # one line on what to look at
    text: str
    position: Position
    notes: Mapping[Position, Text] = field(default_factory=dict)  # a lesson's captions
    chapters: Sequence["Example"] = ()  # of a long lesson, whose other fields show the first


@dataclass(frozen=True)
class Rule:
    """One rule, as the guide states it and a finding cites it."""

    id: str
    title: Text
    body: Text  # `backticks` mark commands and output lines


@dataclass(frozen=True)
class Family:
    """A kind of generated input, and what its size means."""

    id: str
    title: Text
    size_name: Text
    min_size: int
    default_size: int
    max_size: int


class Vocabulary(NamedTuple):
    """Words that every solution to a problem holds, and what to say if they are out of place."""

    pattern: str
    if_missing: Text  # while the problem is open
    if_elsewhere: Text  # found while another is open


@dataclass
class Problem:
    """`PROBLEM` in each problem's `problem` module.

    The gallery and the generators are imported on first use, since start-up does not need them.
    """

    package: str
    recognises: Callable[[str], bool]  # whether a text, even a faulty one, may be meant for it
    new_run: Callable[[], Run]
    welcome: Callable[[], Example]  # what a first visit opens on; start-up waits for it
    vocabulary: Vocabulary | None = None

    def examples(self) -> Sequence[Example]:
        examples: Sequence[Example] = import_module(f"{self.package}.content.examples").gallery()
        return examples

    def families(self) -> Sequence[Family]:
        """The default comes first."""
        families: Sequence[Family] = import_module(f"{self.package}.content.generators").FAMILIES
        return families

    def generate(self, family: str, size: int, seed: int) -> str:
        """An input of a listed family, for a size within that family's range."""
        return str(import_module(f"{self.package}.content.generators").generate(family, size, seed))


def find_rule(rules: Sequence[Rule], rule_id: str) -> Rule:
    return next(rule for rule in rules if rule.id == rule_id)
