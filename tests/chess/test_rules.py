"""Each rule by name, then all of them against the plain model."""

import doctest

import pytest
from hypothesis import given, settings

from frostboard.problems import chess
from frostboard.problems.chess import solve
from frostboard.problems.chess.checker.game import Game
from frostboard.problems.chess.content.setups import drawn_input
from frostboard.problems.chess.engine.history import OutcomeKind
from frostboard.problems.chess.engine.parsing import parse
from tests.chess.model import Model, games, write

MOVES = {
    "a pair in a row": ("a..a", "1 2 L R", OutcomeKind.REMOVED),
    "a pair in a column": ("a . a", "2 1 U D", OutcomeKind.REMOVED),
    "a pair atop a long column": ("a . a b b c c d d e e f f", "2 1 U D", OutcomeKind.REMOVED),
    "a pair round a corner": ("a. .a", "2 1 U R", OutcomeKind.REMOVED),
    "the other corner": ("a. .a", "1 2 L D", OutcomeKind.REMOVED),
    "directions in either order": ("a.a", "1 2 R L", OutcomeKind.REMOVED),
    "a cell whose piece has gone is empty": ("ab.ba", "1 3 L R, 1 2 L R", OutcomeKind.REMOVED),
    "standing on a piece": ("aba .b.", "1 2 L R", OutcomeKind.OCCUPIED),
    "standing on one of the pair": ("a.a", "1 3 L R", OutcomeKind.OCCUPIED),
    "one ray meets nothing": ("a.a", "1 2 L U", OutcomeKind.NOTHING_MET),
    "two misses are no match": ("a.a", "1 2 U D", OutcomeKind.NOTHING_MET),
    "pieces that have gone": ("a.a", "1 2 L R, 1 2 L R", OutcomeKind.NOTHING_MET),
    "only the nearest piece counts": ("a.ba ..b.", "1 2 L R", OutcomeKind.COLOURS_DIFFER),
    "the same direction twice": (".aa", "1 1 R R", OutcomeKind.SAME_DIRECTION),
    "off the board": ("a.a", "-1 2 L R", OutcomeKind.OFF_BOARD),
    "very far off the board": ("a.a", f"1 {10**30} L R", OutcomeKind.OFF_BOARD),
}
BEST = {
    "touching pieces never go": ("aa.", 0),
    "nor in a column": ("a a .", 0),
    "touching pieces block for ever": ("abba", 0),
    "interleaved pairs": ("a.b.a.b", 0),
    "nested pairs come free in turn": ("abc.cba", 3),
    "one corner is enough": ("abb ... ..a", 1),
    "both corners taken": ("ab ba", 0),
    "no pieces": (".", 0),
}


@pytest.mark.parametrize(("drawing", "moves", "result"), MOVES.values(), ids=MOVES)
def test_move(drawing, moves, result):
    text = drawn_input(drawing, moves)
    results = [outcome.result for outcome in Game(parse(text)).outcomes]
    assert results[-1] is result
    answer = solve(text)
    assert int(answer.output.split()[0]) == results.count(OutcomeKind.REMOVED)
    assert answer.is_open == (result in (OutcomeKind.SAME_DIRECTION, OutcomeKind.OFF_BOARD))


@pytest.mark.parametrize(("drawing", "best"), BEST.values(), ids=BEST)
def test_best_play(drawing, best):
    assert solve(drawn_input(drawing)).output == f"0 {best}\n"


def test_the_plan_starts_from_the_original_board():
    text = drawn_input("ab.ba", "1 3 L R")
    assert solve(text, plan=True).output == "1\n2\n1 3 L R\n1 3 L R\n"


def test_past_the_judges_bounds_it_runs_with_a_notice():
    assert not solve("100000 100000 1  1 1 100000 100000 0").notices
    answer = solve("1000000 1000000 1  1 1 1000000 1000000 1  1000000 1 U R")
    assert answer.output == "1 1\n"
    assert [notice.kind for notice in answer.notices] == ["bounds"]


def test_the_docstring():
    assert doctest.testmod(chess) == (0, 2)


@settings(max_examples=300)
@given(games())
def test_each_move_and_both_answers_match_the_model(game):
    model, text = Model(*game[:3]), write(*game)
    removed = [model.play(move) for move in game[3]]
    outcomes = Game(parse(text)).outcomes
    assert [o.colour if o.result is OutcomeKind.REMOVED else None for o in outcomes] == removed
    best = len(Model(*game[:3]).clear())
    assert solve(text).output == f"{sum(map(bool, removed))} {best}\n"


@settings(max_examples=150)
@given(games(side=6, most_pairs=7))
def test_the_plan_replays_without_a_failure_to_the_best_of_all_orders(game):
    _, length, *lines = solve(write(*game), plan=True).output.splitlines()
    model = Model(*game[:3])
    assert int(length) == len(lines) == model.best_of_all_orders()
    assert all(model.play((int(x), int(y), d1, d2)) for x, y, d1, d2 in map(str.split, lines))
