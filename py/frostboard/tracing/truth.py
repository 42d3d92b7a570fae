"""What a problem gives the shared tracing code. `TRACER` in its `checker.truth` meets this."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from frostboard.core.messages import Text
from frostboard.core.run import Position

Cell = tuple[int, ...]  # from 0 on each axis; empty for a single number
Changes = Sequence[Mapping[Cell, int]]  # the new values after each step from 0; all begin as 0


class Quantity(NamedTuple):
    """A part of the problem's world that a program is likely to keep in a variable."""

    id: str
    name: Text
    axes: tuple[str, ...] = ()  # a letter for each
    most: int | None = None  # its largest value; 1 makes it a yes or no
    at_end: bool = False  # known only when all the work is done, and so with a single change


class Series(NamedTuple):
    """How a quantity goes on one input."""

    quantity: Quantity
    extent: tuple[int, ...]  # the length of each axis
    changes: Changes
    # Where this is 1, the rules never look at the value, so a right program may keep another.
    hidden: Changes = ()
    # After each substep of one more step, whose work a program may do in any order.
    substeps: Changes = ()


class Differing(NamedTuple):
    cell: Cell
    theirs: int
    ours: int


class Expected(NamedTuple):
    text: str
    position: Position


class Stage(NamedTuple):
    """How to find where a program does the work of one rule."""

    prints: str = ""  # a line of output in which that work ends
    aftermath: Text | None = None  # said of the loop that follows each change, if that is the work


class Truth(Protocol):
    """The right run of one valid input."""

    @property
    def commands(self) -> int: ...

    @property
    def series(self) -> Sequence[Series]: ...

    def probes(self) -> Sequence[str]:
        """A few small asymmetric inputs, on which a program keeps its world as it does on this one.

        They differ in their numbers of commands, and a wrong world shows in their output.
        """

    def stage(self, rule: str) -> Stage: ...

    def answers_among(self, lines: Sequence[str]) -> list[int]:
        """The places of those that are not debugging output."""

    def expected(self, answers: Sequence[str]) -> Sequence[Expected]:
        """The right lines, in the form that these have."""

    def bears_out(self, quantity: Quantity, answers: Sequence[str]) -> bool:
        """Whether these lines are right, as far as they depend on a quantity."""

    def told(self, quantity: Quantity, answers: Sequence[str]) -> Mapping[int, int]:
        """What these lines, right or wrong, say that a quantity adds up to after some steps."""

    def describe(
        self, quantity: Quantity, step: int, variable: str, differing: Sequence[Differing]
    ) -> tuple[Differing, Position, Text]:
        """The most telling of the differences after a step, where to see it, and what it is."""


Tracer = Callable[[str], Truth]  # raises FrostboardError
