"""Following the offered repairs gives the input that was meant, or stops at a message."""

from itertools import combinations

import pytest

from frostboard import InputError
from frostboard.app.registry import solve
from frostboard.core.edits import apply_changes

HOUSE = """4 5
0 0 3 3
5
ICE_BARRAGE 1 1 0 2
MAKE_ICE_BLOCK
PUT_ICE_BLOCK 1 1 0
REMOVE_ICE_BLOCK 1 1 0
MAKE_ROOF
"""
BOARD = "3 3\n2\n1 1 1 3\n3 1 3 3\n3\n1 2 L R\n3 2 L R\n2 2 U D\n"


def repaired(problem, text):
    for _ in range(9):
        try:
            solve(problem, text)
        except InputError as error:
            if error.fix is None:
                return None
            text = apply_changes(text, [error.fix])
        else:
            return text.split()
    raise AssertionError("The repairs never end.")


@pytest.mark.parametrize(
    ("meant", "typed", "is_offered"),
    [
        ("MAKE_ROOF", "MAKE ROOF", True),
        ("MAKE_ROOF", "make-roof", True),
        ("MAKE_ROOF", "ROOF", True),
        ("MAKE_ROOF", "MAKE_ROF", True),
        ("_", " ", True),
        ("_", "", True),
        ("REMOVE_ICE_BLOCK", "REMOVE_BLOCK", True),
        ("ICE_BARRAGE", "ICE_BARAGE", True),
        ("PUT_ICE_BLOCK", "PUT", True),
        ("MAKE_ROOF", "MAKE", False),
        ("MAKE_ROOF", "MAKE\nROOF", False),
        ("REMOVE_ICE_BLOCK", "DELETE_ICE_BLOCK", False),
        ("REMOVE_ICE_BLOCK", "MOVE_ICE_BLOCK", False),
        ("REMOVE_ICE_BLOCK", "TAKE_ICE_BLOCK", False),
        ("REMOVE_ICE_BLOCK", "POP_ICE_BLOCK", False),
        ("REMOVE_ICE_BLOCK", "CUT_ICE_BLOCK", False),
        ("REMOVE_ICE_BLOCK", "ICE_BLOCK", False),
        ("PUT_ICE_BLOCK ", "PUT_ICE_BLOCK", False),
        ("\nMAKE_ICE_BLOCK\n", "\nMAKE_ICE_BLOCK", False),
    ],
)
def test_a_misspelt_command(meant, typed, is_offered):
    assert repaired("ice", HOUSE.replace(meant, typed)) == (HOUSE.split() if is_offered else None)


def test_a_command_that_takes_fewer_values_is_not_even_suggested():
    with pytest.raises(InputError, match="The commands are"):
        solve("ice", "4 5 0 0 3 3 1 MOVE_ICE_BLOCK 1 1 0")


@pytest.mark.parametrize(
    ("problem", "text", "counts"), [("ice", HOUSE, [2]), ("chess", BOARD, [1, 4])]
)
def test_counts_that_are_wrong_or_left_out(problem, text, counts):
    for places in [*combinations(counts, 1), *combinations(counts, 2)]:
        for typed in ["", "0", "1", "4", "9"]:
            lines = [typed if at in places else line for at, line in enumerate(text.split("\n"))]
            assert repaired(problem, "\n".join(lines)) in (text.split(), None), lines


@pytest.mark.parametrize(("problem", "text"), [("ice", HOUSE), ("chess", BOARD)])
def test_a_value_that_is_left_out_or_doubled(problem, text):
    lines = [line.split() for line in text.splitlines()]
    for row, line in enumerate(lines):
        for at, word in enumerate(line):
            for typed in [] if "_" in word else [[], [word, word]]:
                changed = [*lines[:row], [*line[:at], *typed, *line[at + 1 :]], *lines[row + 1 :]]
                faulty = "\n".join(map(" ".join, changed))
                assert repaired(problem, faulty) in (text.split(), None), faulty
