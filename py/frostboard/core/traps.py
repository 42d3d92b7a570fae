"""The entries of a problem's list of traps, which its gallery and its checker both read."""

from typing import NamedTuple

from frostboard.core.messages import Text
from frostboard.core.problem import Example


class Flaw(NamedTuple):
    """The edits that give the course's Python model solution just one mistake."""

    rule: str  # the id of the rule that it breaks
    edits: tuple[str, ...]  # as for `programs.edited`
    is_missing: bool  # it leaves a rule out, rather than getting one wrong


def wrong(rule: str, *edits: str) -> Flaw:
    return Flaw(rule, edits, is_missing=False)


def missing(rule: str, *edits: str) -> Flaw:
    return Flaw(rule, edits, is_missing=True)


class Mistake(NamedTuple):
    name: str  # of its trap
    words: Text
    flaw: Flaw
    let_through: bool = False  # a solution with this mistake is said to have full marks at Luogu


class Trap(NamedTuple):
    """A small input on which solutions go wrong, or read the statement in another way."""

    name: str
    text: str
    mistake: Mistake | None  # a known mistake that fails on this input
    card: Example | None  # in the gallery
    is_telling: bool = True  # False if it has so few possible outputs that faults match by chance
