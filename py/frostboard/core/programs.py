"""A problem's own programs. All are made from its model and its stubs, in each language."""

import pkgutil
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from frostboard.core.messages import Text


class Sources(NamedTuple):
    """One program, or some of its paragraphs, in both languages.

    `names` are words between spaces. Each stands for the paragraph that defines it, in whichever
    language has one.
    """

    cpp: str
    python: str

    @classmethod
    def read(cls, package: str, name: str) -> "Sources":
        """The Python ends in .txt, or the build would take it for a module."""
        files = (pkgutil.get_data(package, f"{name}.{ending}") for ending in ("cpp", "py.txt"))
        return cls(*((file or b"").decode() for file in files))

    def edited(self, *, cpp: Sequence[str], python: Sequence[str]) -> "Sources":
        return Sources(edited(self.cpp, *cpp), edited(self.python, *python))

    def only(self, names: str) -> "Sources":
        return Sources(*(_joined(_defining(source, names)) for source in self))

    def without(self, names: str) -> "Sources":
        kept = ([p for p in _paragraphs(each) if p not in _defining(each, names)] for each in self)
        return Sources(*map(_joined, kept))

    def taking(self, other: "Sources", names: str) -> "Sources":
        """With the other's paragraphs in place of its own."""
        sources = []
        for source, theirs in zip(self, other, strict=True):
            for name in names.split():
                for old, new in zip(_defining(source, name), _defining(theirs, name), strict=True):
                    source = edited(source, old.rstrip(), new.rstrip())
            sources.append(source)
        return Sources(*sources)

    def around(self, stubs: "Sources") -> "Sources":
        """Its head, up to the count of commands `m`, then the stubs, then its last paragraph."""
        sources = []
        for source, middle, gap in zip(self, stubs, ("\n\n", "\n\n\n"), strict=True):
            paragraphs = _paragraphs(source)
            head = paragraphs[: paragraphs.index(_defining(source, "m")[0]) + 1]
            sources.append(gap.join(["".join(head).rstrip(), middle.rstrip(), paragraphs[-1]]))
        return Sources(*sources)

    def new_since(self, earlier: "Sources") -> "Sources":
        new = (
            [each for each in _paragraphs(source) if each.rstrip() not in before]
            for source, before in zip(self, earlier, strict=True)
        )
        return Sources(*map(_joined, new))


@dataclass(frozen=True)
class Demo:
    """The model with one planted mistake."""

    id: str
    title: Text
    notice: Text  # one line on what to look at
    sources: Sources
    text: str  # an input that shows the mistake well


def edited(source: str, *edits: str) -> str:
    """`edits` are passages that stand once in the source, each followed by what replaces it."""
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert source.count(old) == 1, f"{old!r} occurs {source.count(old)} times"
        source = source.replace(old, new)
    return source


def _paragraphs(source: str) -> list[str]:
    """Each with the blank lines after it."""
    return re.split(r"(?<=\n\n)(?=\S)", source)


def _defining(source: str, names: str) -> list[str]:
    """A name is defined where it first stands on a line that is not indented."""
    patterns = [re.compile(rf"^(?=\S).*\b{name}\b", re.MULTILINE) for name in names.split()]
    paragraphs = _paragraphs(source)
    found = {next(filter(pattern.search, paragraphs), None) for pattern in patterns}
    return [each for each in paragraphs if each in found]


def _joined(paragraphs: Sequence[str]) -> str:
    return "".join(paragraphs).rstrip() + "\n"
