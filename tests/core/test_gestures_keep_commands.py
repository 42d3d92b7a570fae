"""No gesture removes a command or a move, but those that are there to do so."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frostboard.core.edits import apply_changes
from frostboard.core.errors import FrostboardError
from frostboard.core.run import Position
from frostboard.problems import ice
from frostboard.problems.chess.content.generators import generate
from frostboard.problems.chess.engine.parsing import parse
from tests.chess.runs import finished
from tests.ice.inputs import any_input, loaded

small = st.integers(1, 7)
cells = st.tuples(*[st.integers(0, 4)] * 3)
ways = st.sampled_from("UDLR")
tools = st.sampled_from(["barrage", "gather", "put", "remove", "footprint"])
ICE = {"build": (tools, cells, cells), "supply": (small,), "roof": (), "finish": ()}
BOARD = {
    "play": (small, small, ways, ways),
    "play_best": (),
    "resize": (small, small),
    "add_pair": (small,) * 4,
    "move_piece": (small,) * 3,
    "delete_pair": (small,),
}
CUTS = {"cut", "clear_moves"}
boards = st.builds(generate, st.sampled_from(["random", "mixed"]), st.integers(3, 7), small)


def commands_of(text):
    return list(ice.parse(text).commands)


def moves_of(text):
    moves = parse(text).moves
    return [moves[at] for at in range(len(moves))]


def sequences(gestures):
    each = [st.tuples(st.just(name), st.tuples(*values)) for name, values in gestures.items()]
    return st.lists(st.tuples(st.integers(0, 8) | st.integers(0, 200), st.one_of(each)), max_size=5)


def after(load, text, step, query, *arguments):
    edit = load(text).queries[query](Position(step=step), *arguments)
    return apply_changes(text, edit.changes), edit.position


def check_nothing_is_lost(load, read, text, sequence):
    for step, (query, arguments) in sequence:
        before = read(text)
        with suppress(FrostboardError):
            text, _ = after(load, text, step, query, *arguments)
        remaining = iter(read(text))
        assert all(command in remaining for command in before), query


@settings(max_examples=60)
@given(any_input, sequences(ICE))
def test_every_command_outlasts_any_gestures(text, sequence):
    check_nothing_is_lost(loaded, commands_of, text, sequence)


@settings(max_examples=60)
@given(boards, sequences(BOARD))
def test_every_move_outlasts_any_gestures(text, sequence):
    check_nothing_is_lost(finished, moves_of, text, sequence)


def test_those_are_all_the_gestures_that_edit():
    for run, tried in ((loaded("4 5 0 0 3 3 0"), ICE), (finished("1 1 0 0"), BOARD)):
        returns = {name: query.__annotations__["return"] for name, query in run.queries.items()}
        editing = {
            name for name, kind in returns.items() if getattr(kind, "__name__", "") == "Edit"
        }
        assert editing - CUTS == set(tried)


def test_the_roof_goes_on_at_the_end_and_only_once():
    text = "4 5 0 0 3 3\n2\nMAKE_ICE_BLOCK\nICE_BARRAGE 0 0 6 1"
    roofed, position = after(loaded, text, 0, "roof")
    assert roofed == text.replace("\n2", "\n3") + "\nMAKE_ROOF"
    assert position == Position(step=3)
    assert loaded(roofed).queries["roof"](Position()).changes == []
    assert after(loaded, roofed, 1, "roof") == (roofed, position)


@pytest.mark.parametrize(
    ("load", "read", "text", "query"),
    [
        (loaded, commands_of, "4 5 0 0 3 3 2 MAKE_ICE_BLOCK MAKE_ROOF", "finish"),
        (finished, moves_of, "1 3 1 1 1 1 3 2 1 1 U D 1 2 L U", "play_best"),
    ],
)
def test_finishing_twice_adds_nothing_and_cutting_is_an_action_of_its_own(load, read, text, query):
    done, end = after(load, text, 0, query)
    assert end.step == len(read(done)) > len(read(text))
    assert after(load, done, 0, query) == (done, end)
    cut, position = after(load, done, 1, "cut")
    assert (read(cut), position.step) == (read(text)[:1], 1)
    with pytest.raises(FrostboardError, match="follows this step"):
        after(load, cut, 1, "cut")
