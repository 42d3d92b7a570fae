"""The tests that are kept with a solution: its findings so far, and the inputs pinned to it."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated, Literal, NamedTuple

from frostboard.checking.checker import Checker
from frostboard.checking.judgement import Verdict
from frostboard.checking.runs import Status
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text
from frostboard.core.run import Position

MOST_TESTS = 50
MOST_CHARACTERS = 10_000_000  # room for two boards of the judge's full size
_NO_ROOM = Text(
    f"A solution keeps up to {MOST_TESTS} tests, of 10 million characters in all. "
    "There is no room for this one.",
    f"一份代码最多保存 {MOST_TESTS} 个测试，合计不超过一千万个字符，放不下这一个了。",
)


class Signature(NamedTuple):
    """What is saved of the fault that a test was made for, to restore it in a later version."""

    symptom: str
    trap: str | None
    is_shrunk: bool


@dataclass(frozen=True)
class KeptFault:
    """How a test last failed."""

    kind: Annotated[str, Verdict | Status]  # a Status if the run itself failed
    title: Text
    hint: Text  # tells it from others of the same title
    position: Position
    signature: Signature
    is_minor: bool  # it may well cost nothing at Luogu


@dataclass(frozen=True)
class KeptTest:
    id: str
    input: str
    size: Text
    is_pinned: bool
    standing: Literal["failing", "fixed", "passing"]
    is_new: bool  # it fails, and did not in the version before
    version: str  # of the source that it last ran on; if "", the standing means nothing
    fault: KeptFault | None

    def passed(self, version: str) -> "KeptTest":
        standing: Literal["fixed", "passing"] = "fixed" if self.fault else "passing"
        return replace(self, standing=standing, is_new=False, version=version)

    def is_new_on(self, version: str) -> bool:
        """Whether a failure on that version is new. Running it again gives the same answer."""
        if self.standing == "failing":
            return self.is_new and version == self.version
        return bool(self.version)


def pin(checker: Checker, tests: Sequence[KeptTest], text: str) -> list[KeptTest]:
    """Raises FrostboardError for a bad input, or if there is no room."""
    if any(test.is_pinned and test.input == text for test in tests):
        return list(tests)
    name = unused_id("pinned", {test.id for test in tests})
    test = KeptTest(name, text, checker.read(text).size, True, "passing", False, "", None)
    kept = including(tests, test)
    if kept is None:
        raise FrostboardError(_NO_ROOM)
    return kept


def including(tests: Sequence[KeptTest], test: KeptTest) -> list[KeptTest] | None:
    """None if there is no room, even without the fixed tests that are not pinned."""
    kept = [*tests, test]
    spare = [each for each in tests if each.standing != "failing" and not each.is_pinned]
    while len(kept) > MOST_TESTS or sum(len(each.input) for each in kept) > MOST_CHARACTERS:
        if not spare:
            return None
        kept.remove(spare.pop(0))
    return kept


def unused_id(prefix: str, taken: Container[str]) -> str:
    return next(name for number in count(1) if (name := f"{prefix}-{number}") not in taken)
