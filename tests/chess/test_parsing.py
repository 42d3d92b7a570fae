import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frostboard.core.edits import apply_changes
from frostboard.core.errors import InputError
from frostboard.problems.chess import solve
from frostboard.problems.chess.content.generators import generate
from frostboard.problems.chess.engine.parsing import parse
from tests.chess.model import games, write

CLEAN = "3 5\n2\n1 1 1 5\n2 2 3 4\n2\n1 3 L R\n3 2 U R\n"
WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
MESSY = {
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "byte-order mark": "\ufeff" + CLEAN,
    "tabs": CLEAN.replace(" ", "\t"),
    "blank lines and trailing spaces": "\n" + CLEAN.replace("\n", "  \n\n"),
    "no final newline": CLEAN.strip(),
    "one line": CLEAN.replace("\n", " "),
    "a token to a line": CLEAN.replace(" ", "\n"),
    "lower case": CLEAN.lower(),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "full width": CLEAN.translate(WIDE),
    "leading zeros and signs": CLEAN.replace("1 1 1 5", "01 +1 001 5"),
}
# What to replace in CLEAN and with what; then the line, the column and part of the message.
FAULTS = {
    "a heading": ("3 5", "Input\n3 5", 1, 1, "heading"),
    "a numbered heading": ("3 5", "Sample #1\n3 5", 1, 1, "heading"),
    "no column count": ("3 5", "3", 1, 2, "the number of columns c, found the end of the line"),
    "an extra size": ("3 5", "3 5 7", 1, 5, 'after r c, found "7"'),
    "a size past the limit": ("3 5", "3 1000001", 1, 3, "from 0 to 1,000,000"),
    "n past the limit": ("\n2\n1 1", "\n9999999\n1 1", 2, 1, "from 0 to 1,000,000"),
    "m past the limit": ("\n2\n1 3", "\n9999999\n1 3", 5, 1, "from 0 to 1,000,000"),
    "a negative count": ("\n2\n1 3", "\n-2\n1 3", 5, 1, 'found "-2"'),
    "a short pair": ("1 1 1 5", "1 1 1", 3, 1, "expected 4 values on this line"),
    "a lone value for a pair": ("1 1 1 5", "1", 3, 1, "(x1 y1 x2 y2), found 1"),
    "a letter in a pair": ("2 2 3 4", "2 2 3 L", 4, 7, 'found "L"'),
    "a lone value for the last pair": ("2 2 3 4", "2", 4, 1, "(x1 y1 x2 y2), found 1"),
    "a long pair": ("1 1 1 5", "1 1 1 5 2", 3, 9, 'found "2"'),
    "a row off the board": (
        "2 2 3 4",
        "2 2 4 4",
        4,
        5,
        "x2 of colour 2 (a whole number from 1 to 3)",
    ),
    "row 0": ("2 2 3 4", "0 2 3 4", 4, 1, "from 1 to 3"),
    "a column off the board": ("2 2 3 4", "2 6 3 4", 4, 3, "from 1 to 5"),
    "column 0": ("2 2 3 4", "2 0 3 4", 4, 3, "from 1 to 5"),
    "a negative piece": ("2 2 3 4", "-2 2 3 4", 4, 1, 'found "-2"'),
    "a huge piece": ("2 2 3 4", f"2 2 3 {10**40}", 4, 7, "from 1 to 5"),
    "a fraction": ("2 2 3 4", "2 2.0 3 4", 4, 3, 'found "2.0"'),
    "an underscore": ("2 2 3 4", "2 0_2 3 4", 4, 3, 'found "0_2"'),
    "a foreign digit": ("2 2 3 4", "2 ٢ 3 4", 4, 3, "found"),
    "commas": ("2 2 3 4", "2,2,3,4", 4, 1, 'found "2,2,3,4"'),
    "two pieces in one cell": ("2 2 3 4", "2 2 1 5", 4, 5, "already holds a piece of colour 1"),
    "a pair in one cell": ("2 2 3 4", "2 2 2 2", 4, 5, "already holds a piece of colour 2"),
    "a short move": ("1 3 L R", "1 3 L", 6, 1, "expected 4 values on this line (x y d1 d2)"),
    "joined letters": ("1 3 L R", "1 3 LR", 6, 1, "expected 4 values"),
    "a long move": ("1 3 L R", "1 3 L R U", 6, 9, 'found "U"'),
    "an unknown direction": ("3 2 U R", "3 2 U X", 7, 7, '(U, D, L or R), found "X"'),
    "a word for a direction": ("3 2 U R", "3 2 UP R", 7, 5, 'found "UP"'),
    "digits for directions": ("1 3 L R\n3 2 U R", "1 3 0 1\n3 2 2 0", 6, 5, "direction of move 1"),
    "a letter for a row": ("3 2 U R", "x 2 U R", 7, 1, "the row of move 2"),
    "words after the end": ("3 2 U R", "3 2 U R\nOutput", 8, 1, "expected the end of the input"),
    "the answer after the end": ("3 2 U R", "3 2 U R\n2 2", 8, 1, "expected the end of the input"),
    "nothing": (CLEAN, "", 1, 1, "found the end of the input"),
}
FIXABLE = {
    "n too small": ("\n2\n1 1", "\n1\n1 1", "given as 1, but the input has 2"),
    "n too large": ("\n2\n1 1", "\n30\n1 1", "given as 30, but the input has 2"),
    "m too small": ("\n2\n1 3", "\n0\n1 3", "given as 0, but the input has 2"),
    "m too large": ("\n2\n1 3", "\n3\n1 3", "given as 3, but the input has 2"),
    "no n": ("\n2\n1 1", "\n1 1", "It should be 2"),
    "no m": ("\n2\n1 3", "\n1 3", "It should be 2"),
}


def refusal(text):
    with pytest.raises(InputError) as caught:
        parse(text)
    return caught.value


@pytest.mark.parametrize("text", MESSY.values(), ids=MESSY)
def test_a_messy_input_reads_like_a_clean_one(text):
    assert str(parse(text)) == CLEAN


@pytest.mark.parametrize(("old", "new", "line", "column", "words"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_named_where_it_is(old, new, line, column, words):
    error = refusal(CLEAN.replace(old, new, 1))
    assert words in error.message.en
    assert (error.line, error.column) == (line, column)


@pytest.mark.parametrize(("old", "new", "words"), FIXABLE.values(), ids=FIXABLE)
def test_a_wrong_count_comes_with_its_fix(old, new, words):
    text = CLEAN.replace(old, new, 1)
    error = refusal(text)
    assert words in error.message.en
    assert apply_changes(text, [error.fix]) == CLEAN


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("1 3 2 1 1 1 3 1 1 2 L R", "1 3 1 1 1 1 3 1 1 2 L R"),
        ("1 3 1 1 1 1 3 5 1 2 L R", "1 3 1 1 1 1 3 1 1 2 L R"),
        ("1 3\n0\n1 1 1 3\n0\n", "1 3\n1\n1 1 1 3\n0\n"),
        ("1 3\n1\n1 1 1 3\n", "1 3\n1\n1 1 1 3\n0\n"),
    ],
)
def test_counts_are_fixed_on_one_line_and_without_moves(text, fixed):
    assert apply_changes(text, [refusal(text).fix]) == fixed


@pytest.mark.parametrize("line", [3, 2500, 5002, 5004, 9000])
@pytest.mark.parametrize("spoil", [lambda text: text.split(" ", 1)[1], lambda text: "?" + text])
def test_a_fault_deep_in_a_large_input_is_found_on_its_line(line, spoil):
    lines = generate("random", 5000, 1).splitlines()
    lines[line - 1] = spoil(lines[line - 1])
    assert refusal("\n".join(lines)).line == line


@given(games())
def test_printing_undoes_reading(game):
    assert str(parse(write(*game))) == write(*game)


@settings(max_examples=300)
@given(
    st.lists(
        st.tuples(
            st.integers(0, len(CLEAN)), st.integers(0, 9), st.text("0129 \nULx-_ſ", max_size=4)
        )
    )
)
def test_any_damage_gives_an_answer_or_our_own_error(damage):
    text = CLEAN
    for start, length, insert in damage[:3]:
        text = text[:start] + insert + text[start + length :]
    try:
        assert len(solve(text).output.split()) == 2
    except InputError as error:
        start, end = error.span
        assert 0 <= start <= end <= len(text)
