"""What a problem gives the shared checking code. `CHECKER` in its `checker` package meets this."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from frostboard.checking.judgement import Judgement, Verdict
from frostboard.checking.testset import Group
from frostboard.core.messages import Text
from frostboard.core.problem import Rule
from frostboard.core.programs import Demo
from frostboard.core.run import Position
from frostboard.core.traps import Trap


class Subtask(NamedTuple):
    """The first of the judge's subtasks that could hold a failure, and what that costs."""

    number: int
    cost: Text


@dataclass(frozen=True)
class Mismatch:
    """One way in which an output is not ours. Cheap to find, and not yet put into words."""

    symptom: Hashable  # equal for two inputs that fail "in the same way"
    verdict: Verdict = Verdict.WRONG
    line: int | None = None  # of the output, from 0; None if the run itself failed
    rule: str | None = None  # None where no rule is misread: a slip of spelling, a crash
    circumstances: frozenset[str] = frozenset()  # unusual events that may have caused it
    is_slip: bool = False  # only a misspelling, so the later lines could still be compared
    place: int = 0  # of the wrong answer, from 0, where a line may hold several


# Makes the candidates of one small change. Called only when its turn comes, since that costs.
Reduction = Callable[[], Iterable["Case"]]


class Case(Protocol):
    """A valid input, with the right answer worked out."""

    @property
    def text(self) -> str:
        """As a judge would give it."""

    @property
    def size(self) -> Text: ...

    @property
    def weight(self) -> tuple[int, ...]:
        """What shrinking lowers."""

    @property
    def freak(self) -> bool:
        """Within the judge's bounds, yet so odd that its data may have nothing like it."""

    @property
    def is_open(self) -> bool: ...

    @property
    def is_within_bounds(self) -> bool:
        """Whether it keeps to the judge's bounds. Past them, a program may print anything."""

    @property
    def undefined(self) -> bool:
        """So far outside the statement that correct programs are known to crash or hang on it."""

    @property
    def end(self) -> Position:
        """After the last command."""

    def cut_after(self, step: int) -> "Case":
        """With only that many of its commands, whatever the judge's bounds."""

    def rules_reached(self, output: str) -> Set[str]:
        """The ids of the rules that a run with this output has put to the test."""

    def compare(self, output: str) -> Sequence[Mismatch]:
        """The mismatches that do not follow from each other, in order. Empty if it is right."""

    def answers(self, output: str) -> Sequence[Hashable]:
        """What an output says, in order, whatever its spelling or form."""

    def explain(self, output: str, mismatch: Mismatch | None) -> Judgement:
        """Put one of `compare`'s mismatches into words, or with None, that there is none."""

    def subtask(self, mismatch: Mismatch) -> Subtask | None: ...

    def reductions(self, mismatch: Mismatch) -> Sequence[Iterable[Reduction]]:
        """Passes of changes, boldest first, whose results stay within the judge's bounds.

        Every case of a problem has the same number of passes.
        """


class Checker(NamedTuple):
    read: Callable[[str], Case]  # raises FrostboardError
    traps: Callable[[], Sequence[Trap]]
    inputs: Callable[[int], Iterator[str]]  # one seeded round, from small to large
    demos: Callable[[], Sequence[Demo]]
    rules: Sequence[Rule]
    topics: Mapping[str, Text]  # by rule id: how the title of a finding goes on
    groups: Callable[[], Sequence[Group]]  # the test set
    model: str  # the course's solution in Python, from which those with a mistake are made
