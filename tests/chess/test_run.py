from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frostboard.core.edits import apply_changes
from frostboard.core.errors import FrostboardError, InputError
from frostboard.core.run import Position, Tone
from frostboard.problems.chess.content.generators import generate
from frostboard.problems.chess.content.setups import drawn_input
from frostboard.problems.chess.problem import PROBLEM
from tests.chess.model import Model, games, write
from tests.chess.runs import as_sent, finished

TEXT = "3  5\n2\n1 1 1 5\n\n2 2   3 4\n2\n1 3 l r\n1 1 u d\n"


def positions(run):
    tracks = run.summary().tracks
    return [Position(track.id, step) for track in tracks for step in range(len(track.tones) + 1)]


@given(games(), st.randoms(use_true_random=True))
def test_a_step_is_the_same_however_it_is_reached(game, dice):
    run = finished(write(*game))
    forwards = {position: as_sent(run.frame(position)) for position in positions(run)}
    for position in [*reversed(forwards), *dice.sample(list(forwards), len(forwards))]:
        assert as_sent(run.frame(position)) == forwards[position]


@given(games())
def test_on_every_track_the_scene_holds_the_models_pieces(game):
    run = finished(write(*game))
    summary = run.summary()
    for track in summary.tracks:
        model, gone_at = Model(*game[:3]), summary.scene.gone_at[track.id]
        lines, printed = track.output.splitlines(), 0
        for step in range(len(track.tones) + 1):
            frame = run.frame(Position(track.id, step))
            outcome, stop = frame.picture.outcome, frame.picture.algorithm
            if outcome and (stop is None or stop.kind == "remove"):
                model.play(outcome.move)
            left = {c for c in range(1, len(gone_at)) if not 0 < gone_at[c] <= step}
            assert left == set(model.pieces.values())
            assert frame.picture.removed == len(game[2]) - len(left)
            assert stop is None or set(stop.queue) <= model.free()
            assert frame.printed[0] == printed
            for line in range(*frame.printed):
                assert run.position_of_output(track.id, line) == frame.position
            printed = frame.printed[1]
        assert printed == len(lines)
        assert track.id == "input" or not model.free()


@given(games(), games(), st.integers(0, 25))
def test_an_edited_run_equals_a_fresh_one(game, other, kept):
    run = finished(write(*game))
    for edited in ((*game[:3], game[3][:kept] + other[3]), game, other):
        finished(write(*edited), run)
        assert as_sent(run.summary()) == as_sent(finished(write(*edited)).summary())


def test_a_new_move_keeps_the_work_on_the_board():
    run = finished(TEXT)
    before = run.summary().scene
    edit = run.queries["play"](Position(step=2), 3, 2, "U", "R")
    after = finished(apply_changes(TEXT, edit.changes), run).summary().scene
    assert after.order is before.order
    assert after.rounds is before.rounds
    assert after.gone_at["input"] is before.gone_at["input"]
    assert after.score == 2


def test_long_work_comes_in_slices_and_survives_an_edit_midway():
    text = generate("mixed", 20_000, 1)
    run = PROBLEM.new_run()
    run.load(text)
    shares = [run.advance(0) for _ in range(8)]
    assert run.frame(Position()) is None
    assert all(0 <= a < b < 1 for a, b in pairwise(shares))
    finished(text + " ", run)
    assert as_sent(run.summary()) == as_sent(finished(text).summary())


def test_a_faulty_text_leaves_the_run_as_it_was():
    run = finished(TEXT)
    before = as_sent((run.summary(), run.frame(Position(step=1))))
    for faulty in (TEXT + "x", "x" + TEXT):
        with pytest.raises(InputError):
            run.load(faulty)
        assert as_sent((run.summary(), run.frame(Position(step=1)))) == before


def test_steps_and_their_lines_find_each_other():
    run = finished(TEXT)
    frame = run.frame(Position(step=2))
    assert (TEXT[slice(*frame.source)], frame.command) == ("1 1 u d", "1 1 U D")
    assert frame.tone is Tone.REFUSED
    assert run.position_of_source(frame.source[0]) == Position(step=2)
    assert run.position_of_source(TEXT.index("3 4")) == Position()
    assert run.frame(Position("plan", 99, 3)).position == Position("plan", 2)
    assert run.frame(Position("unknown", 1)).position == Position()


def test_a_move_too_far_off_for_javascript_keeps_its_words():
    frame = finished(drawn_input("a.a", f"{10**400} 1 U D")).frame(Position(step=1))
    assert str(10**400) in frame.command
    assert frame.picture.outcome.move.x < 2**31


def test_an_empty_cell_shows_its_four_rays():
    look = finished(TEXT).queries["look"]
    rays = [(ray.direction, ray.end, ray.colour) for ray in look(Position(), 1, 2).rays]
    assert rays == [("U", (0, 2), 0), ("D", (2, 2), 2), ("L", (1, 1), 1), ("R", (1, 5), 1)]
    assert (look(Position(), 1, 5).piece, look(Position(step=1), 1, 5).piece) == (3, 0)
    assert look(Position(), 4, 1) is None


@pytest.mark.parametrize(
    ("query", "arguments", "old", "new"),
    [
        ("play", (3, 2, "U", "R"), "2\n1 3 l r\n", "3\n1 3 l r\n3 2 U R\n"),
        ("play_best", (), "2\n1 3 l r\n1 1 u d", "3\n1 3 l r\n1 1 u d\n2 4 D L"),
        ("cut", (), "2\n1 3 l r\n1 1 u d", "1\n1 3 l r"),
        ("clear_moves", (), "2\n1 3 l r\n1 1 u d", "0"),
        ("resize", (30, 6), "3  5", "30  6"),
        ("add_pair", (3, 1, 2, 5), "2\n1 1 1 5\n\n2 2   3 4", "3\n1 1 1 5\n\n2 2   3 4\n3 1 2 5"),
        ("move_piece", (5, 2, 5), "2 2   3 4", "2 2   2 5"),
        ("delete_pair", (1,), "2\n1 1 1 5", "1"),
    ],
)
def test_a_gesture_changes_only_its_own_lines(query, arguments, old, new):
    edit = finished(TEXT).queries[query](Position(step=1), *arguments)
    assert apply_changes(TEXT, edit.changes) == TEXT.replace(old, new)


@pytest.mark.parametrize(
    ("query", "arguments", "words"),
    [
        ("play", (3, 2, "U", "R"), "Moves"),
        ("resize", (2, 5), "at least 3 × 5"),
        ("resize", (3, 1_000_001), "limited"),
        ("add_pair", (1, 1, 2, 5), "already holds"),
        ("add_pair", (2, 5, 2, 5), "a cell each"),
        ("move_piece", (2, 4, 1), "off the board"),
        ("delete_pair", (3,), "no colour 3"),
    ],
)
def test_an_impossible_gesture_says_why(query, arguments, words):
    with pytest.raises(FrostboardError, match=words):
        finished(TEXT).queries[query](Position("plan", 1), *arguments)
