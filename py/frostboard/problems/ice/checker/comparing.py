"""Where an output first leaves the right one, under the reading that suits it best."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

from ..engine.lines import Line, LineKind, lines_of
from ..engine.outcomes import Outcome
from ..engine.readings import OtherReading
from ..engine.simulation import Simulation

_NUMBER = re.compile(r"-?[0-9]{1,20}")
_KINDS = {kind.value: kind for kind in LineKind}
_LEAST_LIKENESS = 0.75
_LONGEST_MISSPELLING = 120
_LINES_TO_REJOIN = 3


class Printed(NamedTuple):
    """One right line, and the outcome that prints it."""

    line: Line
    stop: int  # the outcome's place among all of them, from 0


class Transcript(NamedTuple):
    """The whole right output under one reading. `other` is None for ours."""

    outcomes: list[Outcome]
    printed: list[Printed]
    other: OtherReading | None

    @property
    def lines(self) -> list[str]:
        return [str(each.line) for each in self.printed]

    def up_to(self, index: int) -> list[Outcome]:
        """The outcomes as far as the one that prints a line; all of them past the last line."""
        return (
            self.outcomes[: self.printed[index].stop + 1]
            if index < len(self.printed)
            else self.outcomes
        )


class Comparison(NamedTuple):
    transcript: Transcript
    slips: list[int]  # lines that say the right thing in the wrong spelling
    parting: int | None  # the first line that says something else; nothing after it is compared


def transcripts(simulation: Simulation) -> list[Transcript]:
    """Ours comes first."""
    found = []
    for other in (None, *simulation.other_readings):
        outcomes: list[Outcome] = [*simulation.steps, *(other or simulation).substeps]
        printed = [
            Printed(line, stop) for stop, each in enumerate(outcomes) for line in lines_of(each)
        ]
        found.append(Transcript(outcomes, printed, other))
    return found


def compare(readings: Sequence[Transcript], found: list[str]) -> Comparison:
    """With the reading that the output follows for longest; ours if that is a tie."""
    comparisons = [_compare_with(transcript, found) for transcript in readings]
    return max(comparisons, key=lambda each: (each.parting is None, each.parting or 0))


def _compare_with(transcript: Transcript, found: list[str]) -> Comparison:
    slips: list[int] = []
    for index, ((line, _), theirs) in enumerate(zip(transcript.printed, found, strict=False)):
        if theirs != str(line):
            if read_line(theirs) != line:
                return Comparison(transcript, slips, index)
            slips.append(index)
    lengths = len(transcript.printed), len(found)
    return Comparison(transcript, slips, None if lengths[0] == lengths[1] else min(lengths))


def line_pair(expected: list[str], found: list[str], index: int) -> tuple[str | None, str | None]:
    """The two lines at a parting, with None for one side if the rest shows that it has no line."""
    ours, theirs = (lines[index] if index < len(lines) else None for lines in (expected, found))
    if len(found) < len(expected) and _rejoins(found, expected, index):
        return ours, None
    if len(found) > len(expected) and _rejoins(expected, found, index):
        return None, theirs
    return ours, theirs


def _rejoins(shorter: list[str], longer: list[str], index: int) -> bool:
    following = shorter[index : index + _LINES_TO_REJOIN]
    # A line of no known kind, such as debugging output, may well come again before long.
    if (
        following
        and longer[index + 1 : index + 2] == following[:1]
        and not read_line(longer[index])
    ):
        return True
    return longer[index + 1 : index + 1 + len(following)] == following


def read_line(text: str) -> Line | None:
    """The line that a text is meant to be, however it is spelled."""
    kind = len(text) <= _LONGEST_MISSPELLING and _nearest_kind(_NUMBER.sub("{}", text))
    return Line(kind, tuple(map(int, _NUMBER.findall(text)))) if kind else None


@lru_cache(maxsize=1024)
def _nearest_kind(form: str) -> LineKind | None:
    if form in _KINDS:
        return _KINDS[form]
    plain = " ".join(form.upper().split())
    likeness = {kind: SequenceMatcher(None, plain, kind.value).ratio() for kind in LineKind}
    nearest = max(likeness, key=likeness.__getitem__)
    return nearest if likeness[nearest] >= _LEAST_LIKENESS else None
