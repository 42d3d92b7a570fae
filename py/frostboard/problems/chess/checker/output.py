"""Reads a solution's output, in Luogu's form or the plan form."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from frostboard.checking.judgement import NO_OUTPUT
from frostboard.checking.lines import count_lines, describe_slip, each_line
from frostboard.core.messages import Text, plural
from frostboard.core.tokens import as_integer

from ..engine.input import RECORD_TOKENS, Input
from ..engine.layout import MAX_SIZE
from ..engine.moves import DIRECTIONS, Move, Moves
from .game import COUNTING, PLAN, Game

_TOKEN = re.compile(r"\S+")
_LETTERS = frozenset(DIRECTIONS)
_FORMS = Text(
    "The output is either both answers on one line, or the plan form: the first answer, the "
    "number of moves, then a line `x y d1 d2` for each move.",
    "输出有两种形式：一行写两问的答案；或者是方案形式，"
    "依次写第一问的答案、操作数，再每行写一次操作 `x y d1 d2`。",
)


class Claim(NamedTuple):
    """What a readable output says."""

    first: int
    second: int  # Luogu's second answer, or the number of moves in the plan
    plan: Game | None  # the same board, with the plan for its moves

    @property
    def answers(self) -> tuple[int, int]:
        """A plan claims as many pairs as it removes."""
        return self.first, self.second if self.plan is None else self.plan.played.score


class Unreadable(NamedTuple):
    """Where and why an output is in neither form."""

    rule: str
    line: int  # from 0
    expected: str | None  # None where no line should be
    reason: Text


@lru_cache(maxsize=1)  # judging and then explaining a full plan would read it twice
def read_output(game: Game, output: str) -> Claim | Unreadable:
    right_line = "{} {}".format(*game.answers)
    onwards = _tokens(output)
    tokens = list(islice(onwards, 2 + RECORD_TOKENS))
    if not tokens:
        return Unreadable(COUNTING, 0, right_line, NO_OUTPUT)
    numbers = [as_integer(token) for token, _ in tokens[:2]]
    match numbers:
        case [int(first), int(second)]:
            rest = tokens[2:]
        case _:
            return Unreadable(COUNTING, tokens[0][1], right_line, _FORMS)
    if tokens[0][1] == tokens[1][1]:
        if not rest:
            if (first, second) == game.answers and (
                written := next(each_line(output))
            ) != right_line:
                return Unreadable(COUNTING, 0, right_line, describe_slip(right_line, written))
            return Claim(first, second, None)
        if not any(token.upper() in _LETTERS for token, _ in rest):
            line = rest[0][1]
            return Unreadable(COUNTING, line, right_line if line == tokens[0][1] else None, _FORMS)
    if not 0 <= second <= MAX_SIZE:
        reason = Text(
            f"A plan has from 0 to {MAX_SIZE:,} moves.", f"方案的操作数应在 0 到 {MAX_SIZE} 之间。"
        )
        return Unreadable(PLAN, tokens[1][1], f"0 … {MAX_SIZE}", reason)
    plan = _read_plan(chain(rest, onwards), second, output)
    if isinstance(plan, Unreadable):
        return plan
    return Claim(first, second, Game(Input(game.layout, plan)))


def _tokens(output: str) -> Iterator[tuple[str, int]]:
    """Each with its line, one at a time: a runaway output may hold millions."""
    for index, line in enumerate(each_line(output)):
        for token in _TOKEN.finditer(line):
            yield token[0], index


def _read_plan(tokens: Iterator[tuple[str, int]], count: int, output: str) -> Moves | Unreadable:
    plan = Moves()
    while record := list(islice(tokens, RECORD_TOKENS)):
        line = record[0][1]
        if len(plan) == count:
            reason = Text(
                f"The plan announces {plural(count, 'move')}, but more follows.",
                f"方案声明有 {count} 次操作，后面却还有内容。",
            )
            return Unreadable(PLAN, line, None, reason)
        move = _read_move([token for token, _ in record])
        if move is None:
            reason = Text(
                "A move is a row, a column and two letters from U, D, L and R.",
                "一次操作由行号、列号和两个方向字母（U、D、L、R）组成。",
            )
            return Unreadable(PLAN, line, "x y d1 d2", reason)
        plan.append(move)
    if len(plan) == count:
        return plan
    reason = Text(
        f"The plan announces {plural(count, 'move')}, but has {len(plan):,}.",
        f"方案声明有 {count} 次操作，实际只有 {len(plan)} 次。",
    )
    if not plan:
        reason += Text(
            "For Luogu, print both answers on one line.",
            "若是洛谷的格式，请把两问的答案写在同一行。",
        )
    return Unreadable(PLAN, count_lines(output), "x y d1 d2", reason)


def _read_move(words: list[str]) -> Move | None:
    match [*map(as_integer, words[:2]), *map(str.upper, words[2:])]:
        case [int(x), int(y), str(first), str(second)] if {first, second} <= _LETTERS:
            return Move(x, y, first, second)
    return None
