"""The usual solution, one small step at a time, for teaching on small boards.

It keeps each row and column in order, tries the places to stand for each pair with nearest-piece
look-ups, queues the pairs that can go, and after a removal tries the neighbours again.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from frostboard.core.messages import Text, plural

from ..engine.history import History, Outcome, OutcomeKind, Ray
from ..engine.layout import Layout, filled
from ..engine.moves import DIRECTIONS, Cell, Move
from ..engine.ways import moves_for
from . import pseudocode
from .explanations import describe_rays, name_cell, name_colours

CLASSROOM_COLOURS = 60
_START = (
    Text("The usual solution", "常规解法"),
    Text(
        "Keep the pieces of each row and each column in an ordered set, so that one look-up "
        "finds the nearest piece in any direction. Then try each pair once, and queue those "
        "that can go.",
        "给每一行、每一列各建一个有序集合，查找一次就能得到某个方向上最近的棋子。"
        "然后把每一对都试一遍，能消去的放进队列。",
    ),
)


@dataclass(frozen=True)
class Neighbour:
    """What a removed piece's cell sees in one direction."""

    origin: Cell
    ray: Ray


@dataclass(frozen=True)
class AlgorithmStep:
    """One step, and the algorithm's state after it."""

    kind: Literal["start", "try", "remove", "end"]
    title: Text
    explanation: Text
    lines: list[int]  # of the pseudocode: the present one, then the one that called it
    queue: Sequence[int] = ()  # colours that can go
    to_try: Sequence[int] = ()
    colour: int = 0
    places: Sequence[Move] = ()  # all of the colour's places to stand
    outcome: Outcome | None = None
    works: bool = False
    row: Sequence[int] = ()  # the pieces in line with the place tried
    column: Sequence[int] = ()
    neighbours: Sequence[Neighbour] = ()


class Walkthrough:
    """`stops[k]` is step k; `gone_at` gives the step that removes each colour."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.stops: list[AlgorithmStep] = []
        self.gone_at = filled(0, layout.colours + 1)
        self._queue: dict[int, Move] = {}
        self._to_try = deque(range(1, layout.colours + 1))
        self._caller = pseudocode.TRY_ALL
        self._add(AlgorithmStep("start", *_START, [pseudocode.INDEX]))
        while self._to_try or self._queue:
            if self._to_try:
                self._try(self._to_try.popleft())
            else:
                self._remove(next(iter(self._queue)))
        removed = sum(map(bool, self.gone_at))
        words = _describe_end(removed, layout.colours)
        self._add(AlgorithmStep("end", *words, [pseudocode.ANSWER]))

    def _add(self, step: AlgorithmStep) -> None:
        self.stops.append(replace(step, queue=list(self._queue), to_try=list(self._to_try)))

    def _history(self) -> History:
        return History(self.layout, self.gone_at, len(self.stops))

    def _try(self, colour: int) -> None:
        layout, history = self.layout, self._history()
        places = moves_for(layout, colour)
        if not places:
            lines = [pseudocode.LOOK, self._caller]
            self._add(AlgorithmStep("try", *_describe_touching(colour), lines, colour=colour))
        for index, move in enumerate(places):
            outcome = history.attempt(move)
            works = outcome.result is OutcomeKind.REMOVED and outcome.colour == colour
            if works:
                self._queue[colour] = move
            stop = AlgorithmStep(
                "try",
                *_describe_try(colour, outcome, index, len(places), works),
                [pseudocode.ENQUEUE if works else pseudocode.LOOK, self._caller],
                colour=colour,
                places=places,
                outcome=outcome,
                works=works,
                row=[piece for piece in layout.row(move.x) if history.has(piece >> 1)],
                column=[piece for piece in layout.column(move.y) if history.has(piece >> 1)],
            )
            self._add(stop)
            if works:
                return

    def _remove(self, colour: int) -> None:
        outcome = self._history().attempt(self._queue.pop(colour))
        self.gone_at[colour] = len(self.stops)
        history = self._history()
        neighbours = [
            Neighbour(cell, history.look(*cell, direction))
            for cell in self.layout.pair(colour)
            for direction in DIRECTIONS
        ]
        met = dict.fromkeys(each.ray.colour for each in neighbours if each.ray.colour)
        self._to_try.extend(other for other in met if other not in self._queue)
        self._caller = pseudocode.TRY_AGAIN
        words = _describe_removal(colour, list(self._to_try))
        step = AlgorithmStep("remove", *words, [pseudocode.REMOVE], colour=colour, outcome=outcome)
        self._add(replace(step, neighbours=neighbours))


def describe_too_long(colours: int) -> tuple[Text, Text]:
    return Text("Too many pairs to walk through", "棋子太多，无法逐步演示"), Text(
        f"The algorithm is shown on boards of up to {CLASSROOM_COLOURS} pairs, and this one has "
        f'{colours:,}. "Best plan" plays its result on any board.',
        f"算法演示最多支持 {CLASSROOM_COLOURS} 对棋子，而这个棋盘有 {colours} 对。"
        "想看算法的结果，请切换到“最优方案”。",
    )


def _describe_touching(colour: int) -> tuple[Text, Text]:
    return Text(f"Pair {colour}: nowhere to stand", f"颜色 {colour}：没有地方可站"), Text(
        "Its pieces touch, so there is no cell between them. It never joins the queue.",
        "两枚棋子相邻，中间没有格子，所以它永远不会入队。",
    )


def _describe_try(
    colour: int, outcome: Outcome, index: int, places: int, works: bool
) -> tuple[Text, Text]:
    here = name_cell((outcome.move.x, outcome.move.y))
    if places == 1:
        place = Text(
            "Its pieces are in line, so stand between them.", "两枚棋子在一条线上，站到它们中间。"
        )
    elif index == 0:
        place = Text(
            "There are two corners to try. Take the first.", "有两个拐角要试，先看第一个。"
        )
    else:
        place = Text("Try the other corner.", "再试另一个拐角。")
    if outcome.result is OutcomeKind.OCCUPIED:
        seen = Text(
            f"{here} is taken by colour {outcome.colour}.", f"{here} 被颜色 {outcome.colour} 占着。"
        )
    else:
        seen = describe_rays(outcome)
        if not works:
            seen += Text(f"Both must be colour {colour}.", f"两枚都得是颜色 {colour} 才行。")
    if works:
        title = Text(f"Pair {colour} joins the queue", f"颜色 {colour} 入队")
    elif index + 1 < places:
        title = Text(f"Pair {colour}: this corner fails", f"颜色 {colour}：这个拐角不行")
    else:
        title = Text(f"Pair {colour} must wait", f"颜色 {colour} 还得等")
    return title, place + seen


def _describe_removal(colour: int, to_try: list[int]) -> tuple[Text, Text]:
    words = Text(
        "Take it from the front of the queue and erase its pieces from their rows and columns. "
        "Only the nearest piece in the four directions from each can have come free.",
        "把它从队首取出，再从所在的行和列里删掉。"
        "只有每枚棋子四个方向上最近的棋子才可能因此变得可消。",
    )
    again = Text("None needs another try.", "这次没有需要重试的。")
    if to_try:
        names = name_colours(to_try, 8)
        again = Text(f"Try {names.en} again.", f"重试颜色 {names.zh}。")
    return Text(f"Remove pair {colour}", f"消去颜色 {colour}"), words + again


def _describe_end(removed: int, colours: int) -> tuple[Text, Text]:
    return Text("The queue is empty", "队列空了"), Text(
        f"{plural(removed, 'pair')} of {colours} went, and that is the second answer. A removal "
        "never blocks another pair, so no other order could do better.",
        f"{colours} 对里消去了 {removed} 对，这就是第二问的答案。消去棋子不会挡住别的棋子，"
        "所以换什么顺序都不会更多。",
    )
