"""The generators and the gallery."""

import pytest

from frostboard.core.run import Position
from frostboard.problems.chess import solve
from frostboard.problems.chess.problem import PROBLEM
from tests.chess.runs import finished

FAMILIES = [family.id for family in PROBLEM.families()]
EXAMPLES = {example.id: example for example in PROBLEM.examples()}


def scene_of(family, size, seed=1):
    return finished(PROBLEM.generate(family, size, seed)).summary().scene


@pytest.mark.parametrize("family", FAMILIES)
def test_a_family_is_seeded_valid_and_never_open(family):
    for size in (*range(1, 14), 200):
        for seed in range(4):
            text = PROBLEM.generate(family, size, seed)
            assert int(text.split()[2]) == size
            assert not solve(text).notices
            assert PROBLEM.recognises(text)
    assert PROBLEM.generate(family, 50, 1) == PROBLEM.generate(family, 50, 1)
    assert PROBLEM.generate(family, 50, 1) != PROBLEM.generate(family, 50, 2)


@pytest.mark.parametrize("family", ["chain", "nested"])
def test_the_widest_families_fit_the_judges_board_at_full_size(family):
    answer = solve(PROBLEM.generate(family, 100_000, 1))
    assert not answer.notices
    assert answer.output.endswith(" 100000\n")


@pytest.mark.parametrize("size", [1, 2, 3, 8, 20, 45, 500])
def test_a_puzzle_can_always_be_cleared(size):
    for seed in range(10):
        assert solve(PROBLEM.generate("clearable", size, seed)).output == f"0 {size}\n"


def test_families_are_what_they_say():
    assert scene_of("chain", 300).last_round == 300
    assert scene_of("nested", 300).last_round == 150
    assert scene_of("dense", 300).best < 30 < scene_of("deadlocked", 300).best < 150
    assert 100 < scene_of("random", 300).score < 300


@pytest.mark.parametrize("example", EXAMPLES.values(), ids=EXAMPLES)
def test_an_example_opens_at_a_real_step(example):
    assert finished(example.text).frame(example.position).position == example.position
    assert PROBLEM.recognises(example.text)


@pytest.mark.parametrize("name", ["occupied", "nothing-met", "colours-differ"])
def test_a_failure_shows_what_it_is_named_for(name):
    frame = finished(EXAMPLES[name].text).frame(EXAMPLES[name].position)
    assert frame.picture.outcome.result.value == name


@pytest.mark.parametrize("name", ["touching", "ring", "waiting"])
def test_a_stuck_pair_shows_what_it_is_named_for(name):
    assert finished(EXAMPLES[name].text).queries["story"](Position(), 1).status == name


def test_the_promises_of_the_first_boards_hold():
    assert solve(PROBLEM.welcome().text).output == "5 12\n"
    assert solve(EXAMPLES["snowflake"].text).output == "0 33\n"


def test_no_two_examples_share_an_id():
    assert len(EXAMPLES) == len(PROBLEM.examples())


@pytest.mark.parametrize("text", ["", "hello", "2 4", "int main() { return 0; }"])
def test_other_texts_are_not_taken_for_a_board(text):
    assert not PROBLEM.recognises(text)
