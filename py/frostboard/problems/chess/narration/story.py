"""All there is to say about one pair at one step: can it go, from where, and if not, why not."""

from dataclasses import dataclass
from typing import Annotated, Literal

from frostboard.core.messages import NO_TEXT, Text

from ..engine.history import History
from ..engine.solver import Plan
from ..engine.stuck import Cause, Stuck, why_stuck
from ..engine.ways import Way, ways_for
from .explanations import DIRECTION_WORDS, name_cell, name_colours, spaced

_LONGEST_CHAIN = 40  # that is sent to be drawn
_MOST_NAMED = 4


@dataclass(frozen=True)
class Story:
    colour: int
    status: Annotated[str, Literal["gone", "free", "blocked"] | Cause]
    title: Text
    words: Text
    ways: list[Way]
    chain: list[int]  # as in Stuck, but perhaps cut short
    ring_start: int | None = None
    touching: int = 0  # the touching pair that the chain ends in, if it does


def tell_story(history: History, plan: Plan, colour: int) -> Story:
    """`plan` is the best play from the original board."""
    if not history.has(colour):
        step = history.gone_at[colour]
        words = Text(f"It went at step {step:,}.", f"它已在第 {step} 步消去。")
        return Story(colour, "gone", Text("Gone", "已消去"), words, [], [])
    ways = ways_for(history, colour)
    if clear := next((way.move for way in ways if not way.blockers), None):
        here = name_cell((clear.x, clear.y))
        one, other = DIRECTION_WORDS[clear.first], DIRECTION_WORDS[clear.second]
        words = Text(
            f"Stand on {here} and look {one.en} and {other.en}.",
            f"站在 {here}，{one.zh}和{other.zh}看。",
        )
        return Story(colour, "free", Text("Can go now", "现在就能消去"), words, ways, [])
    if comes_free := plan.rounds[colour]:
        words = _describe_blockers(ways) + Text(
            f"It comes free in round {comes_free:,} of the best play.",
            f"在最优方案里，它到第 {comes_free} 轮就能消去。",
        )
        return Story(colour, "blocked", Text("Blocked for now", "暂时被挡住"), words, ways, [])
    stuck = why_stuck(plan.board, colour)
    title, words = describe_stuck(stuck)
    if ways:
        words = _describe_blockers(ways) + words
    chain = stuck.chain[:_LONGEST_CHAIN]
    ring_start = stuck.ring_start if chain == stuck.chain else None
    touching = stuck.chain[-1] if stuck.ring_start is None else 0
    return Story(colour, stuck.cause.value, title, words, ways, chain, ring_start, touching)


def describe_stuck(stuck: Stuck) -> tuple[Text, Text]:
    """A title, and the reason."""
    ring = name_colours(stuck.chain[stuck.ring_start or 0 :])
    if stuck.cause is Cause.TOUCHING:
        return Text("Never: its pieces touch", "永远消不掉：两枚棋子相邻"), Text(
            "There is no cell between them to stand on.", "它们之间没有可以站的格子。"
        )
    if stuck.cause is Cause.RING:
        return Text("Never: caught in a ring", "永远消不掉：互相挡成了环"), Text(
            f"Pairs {ring.en} block each other in a ring, so none of them can go first.",
            f"颜色 {spaced(ring.zh)}互相挡成一个环，谁也没法先消去。",
        )
    if stuck.ring_start is None:
        between, last = stuck.chain[1:-1], stuck.chain[-1]
        cause = Text(f"pair {last}, whose pieces touch", f"两枚棋子相邻的颜色 {last}")
    else:
        between = stuck.chain[1 : stuck.ring_start]
        cause = Text(f"the ring of pairs {ring.en}", f"互相挡成环的颜色 {ring.zh}")
    words = Text(f"It waits behind {cause.en}.", f"它在等{cause.zh}。")
    if between:
        names, noun = name_colours(between), "pairs" if between[1:] else "pair"
        words = Text(
            f"Through {noun} {names.en}, it waits behind {cause.en}.",
            f"它要等颜色 {spaced(names.zh)}先消去，而最终挡路的是{cause.zh}。",
        )
    return Text("Never: waits behind a stuck pair", "永远消不掉：被消不掉的棋子挡住"), words


def _describe_blockers(ways: list[Way]) -> Text:
    words = NO_TEXT
    for way in ways:
        colours = list(dict.fromkeys(piece >> 1 for piece in way.blockers))
        listed = name_colours(colours[:_MOST_NAMED])
        names = Text(f"colour{'s' if colours[1:] else ''} {listed.en}", f"颜色 {listed.zh} ")
        if colours[_MOST_NAMED:]:
            names = Text(f"{names.en}, among others", f"{names.zh}等")
        corner = name_cell((way.move.x, way.move.y))
        if len(ways) == 1:
            words += Text(
                f"The way between its pieces is blocked by {names.en}.",
                f"两枚棋子之间有{names.zh}挡着。",
            )
        else:
            words += Text(
                f"The corner {corner} is blocked by {names.en}.",
                f"拐角 {corner} 被{names.zh}挡住。",
            )
    return words
