"""Which of the changes that helped are offered, and the words for what was established."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from frostboard.checking.lines import differing_parts
from frostboard.core.messages import Text

from .trials import LIKELIHOOD, Change

_MOST_OFFERS = 2
_WORD_END = re.compile(r"(?:\w*|[<>=!]*)$")


@dataclass
class Tally:
    """The test results of a change that takes this input past its mistake."""

    change: Change
    passes_here: bool
    helped: int = 0  # other tests
    passed: int = 0  # of those


class Offer(NamedTuple):
    line: int
    after: str  # the whole line
    evidence: Text
    # For show, the line in pieces:
    head: str
    old: str
    new: str
    tail: str


def best_offers(source: str, tallies: Sequence[Tally], tests: int) -> list[Offer]:
    """The best change on each line. A second line is offered only if it tests equally well."""
    ranked = sorted(
        tallies, key=lambda each: (-LIKELIHOOD[each.change.kind], len(each.change.after))
    )
    best = max(map(_merit, ranked), default=None)
    offers: dict[int, Offer] = {}
    for tally in ranked:
        _, line, after = tally.change
        if tally.helped and _merit(tally) == best:
            before = source.split("\n")[line - 1]
            offers.setdefault(
                line, Offer(line, after, _evidence(tally, tests), *_pieces(before, after))
            )
    return list(offers.values())[:_MOST_OFFERS]


def _pieces(before: str, after: str) -> tuple[str, str, str, str]:
    """The common start, the old middle, the new middle and the common end. No word is cut."""
    at, old, new = differing_parts(before, after)
    head, tail = before[:at], before[at + len(old) :]
    left, right = _WORD_END.findall(head)[0], _WORD_END.findall(tail[::-1])[0][::-1]
    old, new = left + old + right, left + new + right
    return head.removesuffix(left).lstrip(), old, new, tail.removeprefix(right)


def _merit(tally: Tally) -> tuple[int, int, bool]:
    return tally.helped, tally.passed, tally.passes_here


def _evidence(tally: Tally, tests: int) -> Text:
    passed, further = tally.passed, tally.helped - tally.passed
    here = Text("gets past this mistake, but not the next", "能过这处错误，但还有别的错")
    if tally.passes_here:
        here = Text("passes", "就能通过")
    gains = [Text(f"{passed} more pass{'es' * (passed == 1)}", f"多通过 {passed} 个")] * bool(
        passed
    )
    if further:
        gains.append(Text(f"{further} get{'s' * (further == 1)} further", f"{further} 个有进展"))
    return Text(
        f"With a small edit here, this input {here.en}. "
        f"Of {tests} other tests, {', '.join(each.en for each in gains)}, and none gets worse.",
        f"这一行稍作修改，这份输入{here.zh}。"
        f"另外 {tests} 个测试中，{'，'.join(each.zh for each in gains)}，没有变差的。",
    )
