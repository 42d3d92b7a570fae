"""Sentences that name lines of the source."""

from dataclasses import dataclass

from frostboard.core.messages import Text

Parts = tuple[str | int, ...]


@dataclass(frozen=True)
class Sentence:
    """Each number among the parts is a source line, so the page can follow it through edits."""

    en: Parts
    zh: Parts

    @classmethod
    def of(cls, text: Text) -> "Sentence":
        return cls((text.en,), (text.zh,))

    def __add__(self, following: "Sentence") -> "Sentence":
        return Sentence((*self.en, " ", *following.en), (*self.zh, *following.zh))
