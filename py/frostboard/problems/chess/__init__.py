"""Pair elimination (ZJOI 2014, Luogu P3341)."""

from frostboard.core.answer import Answer

from .engine.parsing import parse
from .engine.rules import Board
from .engine.solver import Plan
from .narration.notices import find_notices

__all__ = ["solve"]


def solve(text: str, *, plan: bool = False) -> Answer:
    """The judge's output, in Luogu's form or the plan form. Raises FrostboardError.

    >>> solve("1 3  1  1 1 1 3  0").output
    '0 1\\n'
    >>> solve("1 3  1  1 1 1 3  0", plan=True).output
    '0\\n1\\n1 2 L R\\n'
    """
    parsed = parse(text)
    board = Board(parsed.layout)
    board.play(parsed.moves)
    notices = find_notices(parsed, board.open_steps)
    score = board.score
    if plan:
        return Answer(Plan.best(Board(parsed.layout)).output(score), notices)
    # No choice is ever bad, so the best play may as well begin with the player's moves.
    return Answer(f"{score} {score + len(Plan.best(board).colours)}\n", notices)
