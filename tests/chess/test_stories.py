"""What is said about a pair must be true of the plain model."""

import re
from itertools import pairwise

import pytest
from hypothesis import given, settings

from frostboard.core.run import Position
from frostboard.problems.chess.content.generators import generate
from frostboard.problems.chess.content.setups import drawn_input
from frostboard.problems.chess.engine.parsing import parse
from frostboard.problems.chess.engine.rules import Board
from frostboard.problems.chess.engine.solver import Plan
from frostboard.problems.chess.engine.stuck import Stuck, why_stuck
from frostboard.problems.chess.narration.algorithm import Walkthrough
from frostboard.problems.chess.narration.pseudocode import PSEUDOCODE
from frostboard.problems.chess.narration.story import describe_stuck
from tests.chess.model import Model, games, write
from tests.chess.runs import finished


def touch(pair):
    (x1, y1), (x2, y2) = pair
    return abs(x1 - x2) + abs(y1 - y2) == 1


def cells_needed(pair, stand):
    def line(one, other):
        (x1, x2), (y1, y2) = sorted((one[0], other[0])), sorted((one[1], other[1]))
        return {(x, y) for x in range(x1, x2 + 1) for y in range(y1, y2 + 1)}

    return (line(pair[0], stand) | line(pair[1], stand)) - set(pair)


def is_in_the_way(blocker, pair):
    (x1, y1), (x2, y2) = pair
    return any(set(blocker) & cells_needed(pair, corner) for corner in ((x1, y2), (x2, y1)))


def check_reason(pairs, stuck_colours, chain, ring_start):
    assert set(chain) <= stuck_colours
    assert len(set(chain)) == len(chain)
    links = chain if ring_start is None else [*chain, chain[ring_start]]
    assert all(is_in_the_way(pairs[b - 1], pairs[a - 1]) for a, b in pairwise(links))
    assert touch(pairs[chain[-1] - 1]) == (ring_start is None)


@pytest.mark.parametrize(
    ("drawing", "status", "words"),
    [
        ("a.a", "free", "Stand on (1, 2) and look left and right."),
        ("ab.ba", "blocked", "round 2"),
        ("aa", "touching", "no cell between"),
        ("abab", "ring", "Pairs 1 and 2 block each other"),
        ("abba", "waiting", "pair 2, whose pieces touch"),
        ("abcbca", "waiting", "the ring of pairs 2 and 3"),
        ("abccba", "waiting", "Through pair 2, it waits behind pair 3"),
    ],
)
def test_the_story_of_pair_one(drawing, status, words):
    story = finished(drawn_input(drawing)).queries["story"](Position(), 1)
    assert story.status == status
    assert words in story.words.en


@settings(max_examples=200)
@given(games())
def test_every_story_is_true(game):
    _, _, pairs, moves = game
    run, model = finished(write(*game)), Model(*game[:3])
    rounds = Model(*game[:3]).clear()
    stuck = set(range(1, len(pairs) + 1)) - set(rounds)
    position = Position(step=len(moves) // 2)
    for move in moves[: position.step]:
        model.play(move)
    free = model.free()
    assert list(run.summary().scene.rounds[1:]) == [rounds.get(c + 1, 0) for c in range(len(pairs))]
    hint = run.queries["hint"](position)
    assert hint.colour in free if free else hint is None

    for colour, pair in enumerate(pairs, 1):
        story = run.queries["story"](position, colour)
        if colour not in model.pieces.values():
            assert story.status == "gone"
            continue
        for way in story.ways:
            blockers = {pairs[piece // 2 - 1][piece % 2] for piece in way.blockers}
            assert blockers == cells_needed(pair, way.move[:2]) & set(model.pieces)
            assert (model.would_remove(*way.move) == colour) == (not blockers)
        if colour in stuck:
            cause = "touching" if touch(pair) else "ring" if story.ring_start == 0 else "waiting"
            assert (story.status, story.chain[0]) == (cause, colour)
            check_reason(pairs, stuck, story.chain, story.ring_start)
        else:
            assert story.status == ("free" if colour in free else "blocked")


def test_reasons_stay_true_in_a_tangle_too_large_to_search():
    layout = parse(generate("dense", 3000, 1)).layout
    plan, pairs = Plan.best(Board(layout)), layout.pairs()
    stuck = {colour for colour in range(1, 3001) if not plan.rounds[colour]}
    for colour in sorted(stuck)[:40]:
        reason = why_stuck(plan.board, colour)
        check_reason(pairs, stuck, reason.chain, reason.ring_start)


def test_a_long_wait_is_followed_to_its_cause():
    pairs = [((1, k), (1, 4001 - k)) for k in range(1, 2001)]
    story = finished(write(1, 4000, pairs, [])).queries["story"](Position(), 1)
    assert "pair 2000, whose pieces touch" in story.words.en
    assert story.chain == list(range(1, 41))


def test_a_count_of_colours_cannot_be_read_as_a_colour():
    _, words = describe_stuck(Stuck([20, *range(15, 8, -1), 1]))
    assert "颜色 15、14、13、12、11、10……（共 7 种）先消去" in words.zh
    assert "颜色 15 先消去" in describe_stuck(Stuck([20, 15, 1]))[1].zh


def test_the_algorithm_keeps_its_track_on_a_large_board_and_says_why_it_has_no_steps():
    run = finished(generate("clearable", 61, 1))
    assert [len(track.tones) for track in run.summary().tracks] == [0, 61, 0]
    frame = run.frame(Position("algorithm", 9))
    assert frame.position == Position("algorithm")
    assert "up to 60 pairs, and this one has 61" in frame.explanation.en
    assert run.queries["story"](frame.position, 1).status != "gone"


@given(games())
@settings(max_examples=60)
def test_the_marked_lines_are_a_way_through_the_pseudocode(game):
    stops = Walkthrough(parse(write(*game)).layout).stops
    way = ""
    for before, stop in pairwise([stops[0], *stops]):
        words = [PSEUDOCODE[line].words.en for line in stop.lines]
        assert words[0].endswith("queue p") == (len(stop.queue) > len(before.queue))
        assert words[0].startswith("pop") == (len(stop.queue) < len(before.queue))
        way += f"{words[-1]};"
    assert re.fullmatch(
        "index[^;]*;(for each pair[^;]*;)*(pop[^;]*;(for each neighbour[^;]*;)*)*print[^;]*;", way
    )
