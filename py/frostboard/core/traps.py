"""The entries of a problem's list of traps, which its gallery and its checker both read."""

from collections.abc import Set
from typing import NamedTuple

from frostboard.core.messages import Text
from frostboard.core.problem import Example


class Trap(NamedTuple):
    """A small input on which solutions go wrong, or read the statement in another way."""

    name: str
    text: str
    mistake: Text | None = None  # None if no single mistake is to be named
    wrong_output: str | None = None  # of that mistake; None if it recurses without end
    also_fails: Set[str] = frozenset()  # other traps that the same mistake gets wrong
    needs: str | None = None  # a circumstance without which the mistake cannot show
    card: Example | None = None  # in the gallery
    let_through: bool = False  # a solution with this mistake is said to have full marks at Luogu
