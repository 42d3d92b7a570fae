"""An input with both questions answered, and the rules that each answer depends on."""

from collections.abc import Iterable
from functools import cached_property

from ..engine.history import History, Outcome, OutcomeKind
from ..engine.input import Input
from ..engine.layout import Pair
from ..engine.moves import Move, Moves
from ..engine.rules import Board
from ..engine.solver import Plan

# Telling why a move fails is slow, and among thousands of moves none stands out anyway.
_EXAMINED_MOVES = 2000

# The id of the rule that decides each kind of move, and each kind of pair.
MOVE_RULES = {result: result.value for result in OutcomeKind} | {OutcomeKind.REMOVED: "move"}
FREE, FREED_LATER, TOUCHING, BLOCKED = "places", "neighbours", "touching", "ring"
COUNTING, PLAN = "answers", "plan"


def touches(pair: Pair) -> bool:
    (x1, y1), (x2, y2) = pair
    return abs(x1 - x2) + abs(y1 - y2) == 1


class Game:
    def __init__(self, parsed: Input) -> None:
        self.parsed = parsed
        self.layout = parsed.layout

    def with_moves(self, moves: Iterable[Move]) -> "Game":
        return Game(Input(self.layout, Moves(moves)))

    @cached_property
    def played(self) -> Board:
        board = Board(self.layout)
        board.play(self.parsed.moves)
        return board

    @cached_property
    def plan(self) -> Plan:
        return Plan.best(Board(self.layout))

    @property
    def answers(self) -> tuple[int, int]:
        return self.played.score, len(self.plan.colours)

    def answers_if_equal_directions_score(self) -> tuple[int, int]:
        """As published solutions have it: such a move takes the pair of the piece that it meets.

        That pair may be a stuck one, so for a program that carries on, both answers change.
        """
        board, moves = Board(self.layout), self.parsed.moves
        for step in self.played.open_steps:
            board.play(moves, step)
            history, move = History(self.layout, board.gone_at, step), moves[step - 1]
            for ray in history.attempt(move).rays:
                if ray.colour and not history.piece_at(move.x, move.y):
                    board.remove(ray.colour, step)
        board.play(moves)
        score = board.score
        return score, score + len(Plan.best(board).colours)

    def history(self, step: int) -> History:
        return History(self.layout, self.played.gone_at, step)

    def outcome(self, step: int) -> Outcome:
        """Of a move, counted from 1."""
        return self.history(step - 1).attempt(self.parsed.moves[step - 1])

    @cached_property
    def outcomes(self) -> list[Outcome]:
        """Of the first moves."""
        return [self.outcome(step + 1) for step in range(min(self.played.steps, _EXAMINED_MOVES))]

    @cached_property
    def pair_rules(self) -> list[str]:
        """For each pair, the rule by which it can go or cannot."""
        rules = []
        for colour, pair in enumerate(self.layout.pairs(), 1):
            if not self.plan.rounds[colour]:
                rules.append(TOUCHING if touches(pair) else BLOCKED)
            else:
                rules.append(FREE if self.plan.rounds[colour] == 1 else FREED_LATER)
        return rules

    def suspect_steps(self, *, too_high: bool) -> list[int]:
        """The moves that a program may have misjudged: failed ones if it counts too many."""
        steps = enumerate(self.outcomes, 1)
        return [
            step
            for step, outcome in steps
            if (outcome.result is not OutcomeKind.REMOVED) == too_high
        ]
