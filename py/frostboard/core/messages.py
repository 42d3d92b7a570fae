"""Words for people, which always exist in both of the page's languages."""

from typing import Literal

Language = Literal["en", "zh"]


class Text:
    """One message in English and Simplified Chinese. The page picks the one to show.

    Not a dataclass: that import is a measurable part of solving a board on the command line.
    """

    __slots__ = ("en", "zh")

    def __init__(self, en: str, zh: str) -> None:
        self.en = en
        self.zh = zh

    def __add__(self, following: "Text") -> "Text":
        """Join two sentences."""
        return Text(f"{self.en} {following.en}".strip(), self.zh + following.zh)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.en, self.zh) == (other.en, other.zh)

    def __hash__(self) -> int:
        return hash((self.en, self.zh))

    def __repr__(self) -> str:
        return f"Text({self.en!r}, {self.zh!r})"

    def in_language(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en


NO_TEXT = Text("", "")


def plural(count: int, noun: str) -> str:
    """An English count with its noun: "1 block", "1,200 blocks"."""
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
