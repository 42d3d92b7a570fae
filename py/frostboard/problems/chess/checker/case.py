"""A board as the shared checking code sees it."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from frostboard.checking.checker import Mismatch, Reduction
from frostboard.checking.judgement import Judgement
from frostboard.core.messages import Text, plural
from frostboard.core.run import Position

from ..engine.input import Input
from ..engine.moves import Moves
from ..engine.parsing import parse
from ..narration.notices import JUDGE_MAX_SIZE
from .comparing import compare
from .explaining import explain
from .game import COUNTING, FREE, MOVE_RULES, PLAN, TOUCHING, Game
from .output import Claim, read_output
from .reductions import reductions


class BoardCase:
    def __init__(self, parsed: Input) -> None:
        self._game = Game(parsed)
        self._layout, self._move_count = parsed.layout, len(parsed.moves)

    @cached_property
    def text(self) -> str:
        return str(self._game.parsed)

    @property
    def size(self) -> Text:
        pairs, moves = self._layout.colours, self._move_count
        return Text(
            f"{plural(pairs, 'pair')}, {plural(moves, 'move')}", f"{pairs} 对棋子，{moves} 次操作"
        )

    @property
    def weight(self) -> tuple[int, ...]:
        layout = self._layout
        return layout.colours, self._move_count, layout.rows + layout.columns

    @cached_property
    def freak(self) -> bool:
        """Either the judge's data has no touching pair, or its checker overlooks them."""
        return TOUCHING in self._game.pair_rules

    @property
    def is_open(self) -> bool:
        return bool(self._game.played.open_steps)

    @property
    def is_within_bounds(self) -> bool:
        layout = self._layout
        return max(layout.rows, layout.columns, layout.colours) <= JUDGE_MAX_SIZE

    @property
    def undefined(self) -> bool:
        return self.is_open

    @property
    def end(self) -> Position:
        return Position(step=self._move_count)

    def cut_after(self, step: int) -> "BoardCase":
        return BoardCase(Input(self._layout, Moves(list(self._game.parsed.moves)[:step])))

    def rules_reached(self, output: str) -> set[str]:
        moves = {MOVE_RULES[outcome.result] for outcome in self._game.outcomes}
        reached = {"board", COUNTING, *moves, *self._game.pair_rules}
        if self._game.pair_rules.count(FREE) > 1:
            reached.add("no-bad-choice")
        if "\n" in output.strip():
            reached.add(PLAN)
        return reached

    def compare(self, output: str) -> list[Mismatch]:
        return compare(self._game, output)

    def answers(self, output: str) -> Sequence[int | None]:
        """A plan stands for its length only if all its moves succeed."""
        claim = read_output(self._game, output)
        if not isinstance(claim, Claim):
            return []
        first, second = claim.answers
        return first, second if second == claim.second else None

    def explain(self, output: str, mismatch: Mismatch | None) -> Judgement:
        return explain(self._game, output, mismatch)

    def subtask(self, mismatch: Mismatch) -> None:
        """The judge publishes none."""

    def reductions(self, mismatch: Mismatch) -> Sequence[Iterable[Reduction]]:
        return reductions(self._game, BoardCase)


def read_case(text: str) -> BoardCase:
    return BoardCase(parse(text))
