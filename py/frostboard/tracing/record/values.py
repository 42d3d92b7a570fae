"""A program's data at one moment, in the same terms for every language."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from typing import Protocol

Atom = int | float | str | None
# Names of types, as `Value.atom` gives them.
C_STRING, LAMBDA = "char[]", "lambda"


class Shape(Enum):
    ATOM = "atom"  # a number, a truth value or a text
    LIST = "list"
    SET = "set"
    MAP = "map"
    RECORD = "record"  # a struct, an object, a pair or a tuple
    UNKNOWN = "unknown"


class Value(Protocol):
    """A value of the program. It is valid only until its memory seeks to another moment."""

    @property
    def shape(self) -> Shape: ...

    def atom(self) -> Atom:
        """For any other shape, the name of its type."""

    def size(self) -> int: ...

    def parts(self, *, sparse: bool = False) -> "Iterable[tuple[int | str | Value, Value]]":
        """By index, field name, or in a map by key. A set's members are numbered.

        With `sparse`, the items of a list that hold only zeros may be left out.
        """

    def writes(self) -> Iterator[int]:
        """The moments before the present at which this was written, the latest first."""


class Memory(Protocol):
    def seek(self, moment: int) -> None:
        """To the state in which that moment begins."""

    def globals(self) -> Sequence[tuple[str, Value]]: ...

    def locals(self, call: int, line: int) -> Sequence[tuple[str, Value]]:
        """Those that exist while a call that is under way stands on this line."""

    def outlives_its_scope(self, name: str) -> bool:
        """Whether a local can still be read just after its block or its call has ended."""

    def first_holding(self, text: str, moments: range) -> int | None:
        """The first of these moments to store a text."""
