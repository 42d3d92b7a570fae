"""The shape of a problem's test set: fixed inputs, in groups with points."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from frostboard.core.messages import Text


@dataclass(eq=False)
class TestPoint:
    """One input, neither open nor freak. It is made when first needed, the same on any machine."""

    name: str  # a trap's, if it is that trap or an ordinary form of it
    make: Callable[[], str]
    large: bool = False  # takes a sound solution a noticeable time

    @cached_property
    def text(self) -> str:
        return self.make()


class Group(NamedTuple):
    """Its points go to a solution that passes all its tests."""

    name: Text
    about: Text
    points: int
    tests: Sequence[TestPoint]  # small ones first
