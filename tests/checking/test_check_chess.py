import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frostboard.app.registry import solve
from frostboard.checking import Verdict
from frostboard.core.run import Position
from tests.checking.driver import check

# Pair 2 stands between the pieces of pair 1, and the one move is made on a piece.
BOARD = "1 5\n2\n1 1 1 5\n1 4 1 2\n1\n1 1 L R\n"
OPEN = "1 4\n1\n1 2 1 4\n1\n1 1 R R\n"


@pytest.mark.parametrize(
    "output",
    [
        "0 2",
        "\ufeff0 2 \r\n\r\n",
        "0\n2\n1 3 L R\n1 2 R L\n",
        "0 2 1 3 L R 1 4 l r",
        "0\n4\n1 2 L R\n1 3 R L\n9 9 U U\n1 3 L R\n",
    ],
)
def test_either_form_and_any_plan_that_works_is_right(output):
    assert check("chess", BOARD, output).verdict is Verdict.RIGHT


def test_a_plan_of_no_moves():
    assert check("chess", "1 2 1 1 1 1 2 0", "0\n0\n").verdict is Verdict.RIGHT


def test_a_wrong_first_answer_goes_to_the_only_move_that_can_be_to_blame():
    judgement = check("chess", BOARD, "1 2")
    assert (judgement.rule.id, judgement.position) == ("occupied", Position(step=1))
    assert (judgement.difference.expected, judgement.difference.found_mark) == ("0 2", (0, 1))


def test_a_low_second_answer_goes_to_the_pair_that_comes_free_last():
    judgement = check("chess", BOARD, "0 1")
    assert (judgement.rule.id, judgement.position) == ("neighbours", Position("plan", 2))
    assert "pair 1, at (1, 1) and (1, 5)" in judgement.explanation.en


def test_counting_a_touching_pair_is_wrong_with_a_note():
    judgement = check("chess", "1 2 1 1 1 1 2 0", "0 1")
    assert (judgement.verdict, judgement.rule.id) == (Verdict.WRONG, "touching")
    assert "published" in judgement.notes[0].en


@pytest.mark.parametrize(
    ("plan", "headline", "step"),
    [
        ("2\n1 2 L R\n1 3 L R", "Move 1 of the plan fails", 1),
        ("1\n1 3 L R", "The plan stops too early", 1),
    ],
)
def test_a_short_plan_can_be_watched(plan, headline, step):
    judgement = check("chess", BOARD, f"0\n{plan}")
    assert (judgement.verdict, judgement.headline.en) == (Verdict.WRONG, headline)
    assert judgement.replay.position == Position(step=step)
    assert solve("chess", judgement.replay.text).output == "1 2\n"


def test_a_failed_move_is_set_beside_one_that_works_there():
    lines = check("chess", BOARD, "0\n2\n1 2 L R\n1 3 L R").difference
    assert (lines.expected, lines.found) == ("1 3 L R", "1 2 L R")


@pytest.mark.parametrize(
    ("output", "headline"),
    [
        ("", "Output line 1 is missing"),
        ("0", "Output line 1 differs"),
        ("0,2", "Output line 1 differs"),
        ("0 2 7", "The answer is right up to its end, but more follows"),
        ("0  2", "Output line 1 differs"),
        ("0 2\ndone", "The answer is right up to its end, but more follows"),
        ("0\n2\n", "Output line 3 is missing"),
        ("0\n-1\n", "Output line 2 differs"),
        ("0\n2\n1 3 L R\n1 2 L X", "Output line 4 differs"),
        ("0\n2\n1 3 L R\n1 2 L R\n1 2 L R", "The answer is right up to its end, but more follows"),
    ],
)
def test_an_output_in_neither_form(output, headline):
    judgement = check("chess", BOARD, output)
    assert (judgement.verdict, judgement.headline.en) == (Verdict.WRONG, headline)


@pytest.mark.parametrize(
    ("output", "verdict"),
    [
        ("0 1", Verdict.RIGHT),
        ("1 1", Verdict.OTHER_READING),
        ("1\n1\n1 3 L R", Verdict.OTHER_READING),
        ("1 0", Verdict.WRONG),
        ("2 1", Verdict.WRONG),
    ],
)
def test_an_open_input_excuses_only_a_possible_first_answer(output, verdict):
    judgement = check("chess", OPEN, output)
    assert judgement.verdict is verdict
    assert "open" in judgement.notes[-1].en


def test_scoring_equal_directions_may_free_a_stuck_pair_for_the_second_answer():
    touching = "1 3 1 1 2 1 3 1 1 1 R R"
    assert check("chess", touching, "1 1").verdict is Verdict.OTHER_READING
    assert check("chess", touching, "0 1").verdict is Verdict.WRONG


@given(st.lists(st.sampled_from(["0", "1", "2", "3", "-1", "9" * 30, "L", "R", "x", "\n"])))
def test_any_output_gets_a_verdict(words):
    judgement = check("chess", BOARD, " ".join(words))
    assert (judgement.difference is None) == (judgement.verdict is Verdict.RIGHT)


def test_the_reference_traps(shared):
    for line in (shared / "cases/chess/traps.jsonl").read_text(encoding="utf-8").splitlines():
        case = json.loads(line)
        judgement = check("chess", case["input"], case["wrong_output"])
        if "other-reading" in case["tags"]:
            assert judgement.verdict is Verdict.OTHER_READING
        else:
            assert judgement.verdict is Verdict.WRONG
