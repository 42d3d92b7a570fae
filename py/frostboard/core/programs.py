"""A problem's own programs. All are made from its starter and its model, in each language."""

import pkgutil
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from frostboard.core.messages import Text


class Sources(NamedTuple):
    """One program, or one part of it, in both languages."""

    cpp: str
    python: str

    @classmethod
    def read(cls, package: str, name: str) -> "Sources":
        """The Python ends in .txt, or the build would take it for a module."""
        files = (pkgutil.get_data(package, f"{name}.{ending}") for ending in ("cpp", "py.txt"))
        return cls(*((file or b"").decode() for file in files))

    def edited(self, *, cpp: Sequence[str], python: Sequence[str]) -> "Sources":
        return Sources(edited(self.cpp, *cpp), edited(self.python, *python))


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
