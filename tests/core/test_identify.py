"""What a text is taken for, however it is spaced."""

from random import Random

import pytest

from frostboard.app.identify import identify, source_language
from frostboard.app.registry import PROBLEMS, find_problem, generate

TINY_BOARD = "2 2\n1\n1 1 2 2\n0\n"
GAPS = ["\n" * 5000, " " * 30_000, "\r\n" * 3000, "\u3000" * 5000, "\t\u200b"]
OPEN = [None, *PROBLEMS]


def padded(text, dice):
    """With long gaps before, after or anywhere between its words."""
    pieces = ["", *text.split(), ""]
    for place in (0, -1, dice.randrange(len(pieces))):
        pieces[place] += dice.choice(["", *GAPS])
    return " ".join(pieces)


@pytest.mark.parametrize("open_problem", OPEN)
def test_a_tiny_board_before_many_blank_lines_is_a_board(open_problem):
    assert identify(TINY_BOARD + "\n" * 5000, open_problem) == ("input", "chess")


@pytest.mark.parametrize("problem", PROBLEMS)
def test_generated_inputs_are_recognised_however_they_are_padded(problem):
    dice = Random(problem)
    for family in find_problem(problem).families():
        for size in (family.min_size, family.default_size, min(family.max_size, 300)):
            text = generate(problem, family.id, size, 1)
            for open_problem in OPEN * 3:
                assert identify(padded(text, dice), open_problem) == ("input", problem)


def test_spacing_never_changes_what_any_words_are_taken_for():
    dice = Random(1)
    words = ["0", "0", "1", "２", "L", "r", "MAKE_ROOF", "#", "#z=1-a", "\0", "\ud800", "雪", "²"]
    for _ in range(300):
        text = " ".join(dice.choices(words, k=dice.choice([0, 1, 2, 4, 7, 8, 1024, 1025])))
        open_problem = dice.choice(OPEN)
        assert identify(padded(text, dice), open_problem) == identify(text, open_problem)


@pytest.mark.parametrize("open_problem", OPEN)
def test_a_text_that_two_problems_claim_stays_with_the_open_one(open_problem):
    assert identify("1 2 L R\nMAKE_ROOF", open_problem) == ("input", open_problem)


@pytest.mark.parametrize("gap", ["", *GAPS[:4]], ids=len)
@pytest.mark.parametrize(
    ("source", "language"),
    [("#include<cstdio>", "cpp"), ("signed main() {}", "cpp"), ("def main():\n  pass", "python")],
)
def test_source_code_and_its_language(source, language, gap):
    assert identify(gap + source + gap) == ("source", None)
    assert source_language(gap + source) == language


def test_a_link_is_a_link_whatever_its_text_holds():
    assert identify("https://example.org/#p=ice&text=main()\n") == ("link", None)
