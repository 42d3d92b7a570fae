"""Which pairs have truly gone, for a recorded program to be held against."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate

from frostboard.core.messages import Text
from frostboard.core.run import Position
from frostboard.core.tokens import as_integer
from frostboard.tracing.truth import Cell, Differing, Expected, Quantity, Series, Stage

from ..engine.moves import DIRECTIONS
from ..engine.parsing import parse
from ..live.tracks import PLAN_TRACK
from .game import FREED_LATER, Game
from .output import Claim, read_output

SCORE = Quantity("score", Text("Pairs removed", "已消去的棋子对"))
GONE = Quantity("gone", Text("Which pairs are gone", "哪些已消去"), ("i",), 1)
CLEARED = Quantity(
    "cleared", Text("Gone after the best play", "最优方案消去了哪些"), ("i",), 1, True
)

# Each has pairs that never go, and a move that is tried again. In the first, all others are free.
_PROBES = (
    "5 6,8,1 5 3 2,2 1 1 2,3 4 5 1,5 4 5 2,2 5 2 3,4 4 2 2,3 5 5 5,5 6 3 6,"
    "5,1 1 D R,5 3 L R,2 4 L R,1 1 D R,5 3 L R",
    "5 6,9,2 3 2 5,4 3 2 6,3 1 5 1,3 2 1 5,3 3 4 5,1 2 2 1,5 2 5 4,4 1 1 1,5 6 5 3,"
    "6,4 5 U D,2 4 L R,3 5 D L,2 2 U L,2 4 L R,3 5 D L",
    "5 6,9,3 6 5 3,5 6 3 4,3 1 4 3,1 5 2 2,5 1 4 6,3 5 5 2,1 1 1 3,1 6 4 1,2 4 5 4,"
    "12,3 1 R U,3 3 D L,1 2 L R,1 2 D R,3 3 D L,3 4 L U,2 3 D R,4 4 R L,1 2 L R,1 3 D R,"
    "5 4 L R,5 4 L D",
    "5 6,10,4 4 5 3,1 3 2 4,4 2 2 1,3 3 5 5,1 5 2 3,3 1 1 6,2 5 1 1,2 6 3 5,2 2 5 4,4 1 3 4,"
    "14,4 4 D R,1 1 R U,4 3 D R,2 5 U L,2 4 R L,4 5 U L,1 5 L U,1 4 L R,1 4 D L,3 6 U L,"
    "4 2 D R,1 3 D R,4 3 D R,1 4 D L",
)
_WAKING = Text(
    "This loop first ran after a removal. Does it reach every pair that a removal frees?",
    "这个循环在消去一对之后才开始执行。新变得能消的棋子，它都找到了吗？",
)
_MOST_COMPARED = 2000  # pairs, and moves


class BoardTruth:
    def __init__(self, text: str) -> None:
        self._game = Game(parse(text))
        self.commands = len(self._game.parsed.moves)

    @cached_property
    def series(self) -> list[Series]:
        """Up to the first move that the statement leaves open."""
        played, colours = self._game.played, self._game.layout.colours
        if max(colours, self.commands) > _MOST_COMPARED:
            return []
        steps = played.open_steps[0] if played.open_steps else self.commands + 1
        gone: list[dict[Cell, int]] = [{} for _ in range(steps)]
        for index, step in enumerate(played.gone_at[1:]):
            if 0 < step < steps:
                gone[step][index,] = 1
        totals = zip(gone, accumulate(map(len, gone)), strict=True)
        score: list[dict[Cell, int]] = [{(): total} if pair else {} for pair, total in totals]
        cleared: dict[Cell, int] = {(colour - 1,): 1 for colour in self._game.plan.colours}
        series = [Series(SCORE, (), score), Series(GONE, (colours,), gone)]
        return series if played.open_steps else [*series, Series(CLEARED, (colours,), [cleared])]

    def probes(self) -> list[str]:
        return [probe.replace(",", "\n") + "\n" for probe in _PROBES]

    def stage(self, rule: str) -> Stage:
        return Stage(aftermath=_WAKING if rule == FREED_LATER else None)

    def answers_among(self, lines: Sequence[str]) -> list[int]:
        """An answer has only numbers and directions. Debugging output may too, and comes first."""
        places = [
            place
            for place, line in enumerate(lines)
            if all(word in DIRECTIONS or as_integer(word) is not None for word in line.split())
        ]
        readable = (
            each for each in (places, places[-1:]) if self._claim([lines[at] for at in each])
        )
        return next(readable, places or list(range(len(lines))))

    def expected(self, answers: Sequence[str]) -> list[Expected]:
        """Many plans are right, so ours stands beside only the length of theirs."""
        first, second = self._game.answers
        end, claim = Position(step=self.commands), self._claim(answers)
        if claim and claim.plan and len(answers) > 1:
            return [Expected(str(first), end), Expected(str(second), Position(PLAN_TRACK, second))]
        return [Expected(f"{first} {second}", end)]

    def bears_out(self, quantity: Quantity, answers: Sequence[str]) -> bool:
        claim, which = self._claim(answers), int(quantity.at_end)
        return claim is not None and claim.answers[which] == self._game.answers[which]

    def told(self, quantity: Quantity, answers: Sequence[str]) -> dict[int, int]:
        if (claim := self._claim(answers)) is None:
            return {}
        return {0: claim.answers[1]} if quantity.at_end else {self.commands: claim.answers[0]}

    def describe(
        self, quantity: Quantity, step: int, variable: str, differing: Sequence[Differing]
    ) -> tuple[Differing, Position, Text]:
        if quantity.at_end:
            return self._describe_end(variable, differing)
        cell, theirs, ours = differing[0]
        if quantity is SCORE:
            en = f"is {theirs}, and the number of pairs gone is {ours}"
            zh = f"是 {theirs}，而实际消去了 {ours} 对"
        elif theirs:
            en = f"has pair {cell[0] + 1} gone, which is still there"
            zh = f"显示颜色 {cell[0] + 1} 已消去，而它还在棋盘上"
        else:
            en, zh = (
                f"still has pair {cell[0] + 1}, which has gone",
                f"显示颜色 {cell[0] + 1} 还在，而它已经消去",
            )
        when = (
            Text(f"After move {step}", f"第 {step} 次操作之后")
            if step
            else Text("At the start", "一开始")
        )
        message = Text(f"{when.en} your `{variable}` {en}.", f"{when.zh}，你的 `{variable}` {zh}。")
        return differing[0], Position(step=step), message

    def _describe_end(
        self, variable: str, differing: Sequence[Differing]
    ) -> tuple[Differing, Position, Text]:
        plan = self._game.plan
        # A pair that cannot go has round 0. Of those left, the first in our plan is free.
        order = {colour: place for place, colour in enumerate(plan.colours, 1)}
        first = min(differing, key=lambda each: order.get(each.cell[0] + 1, 0))
        colour = first.cell[0] + 1
        if first.theirs:
            en, zh = (
                f"has pair {colour} gone, which no play can remove",
                f"显示颜色 {colour} 已消去，而任何方案都消不掉它",
            )
        elif plan.rounds[colour] == 1:
            en, zh = (
                f"still has pair {colour}, which is free from the start",
                f"显示颜色 {colour} 还在，而它一开始就能消去",
            )
        else:
            en = f"still has pair {colour}: it came free as others went, and was never taken"
            zh = f"显示颜色 {colour} 还在。别的棋子消去后它就能消了，但程序没有回头消去它"
        message = Text(
            f"At the end your `{variable}` {en}.", f"程序结束时，你的 `{variable}` {zh}。"
        )
        return first, Position(PLAN_TRACK, order.get(colour, len(order))), message

    def _claim(self, lines: Sequence[str]) -> Claim | None:
        claim = read_output(self._game, "\n".join(lines))
        return claim if isinstance(claim, Claim) else None


TRACER = BoardTruth
