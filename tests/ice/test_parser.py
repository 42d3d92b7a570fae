from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frostboard.core.edits import apply_changes
from frostboard.core.errors import InputError
from frostboard.problems.ice import parse, solve
from frostboard.problems.ice.content.generators import generate
from frostboard.problems.ice.engine.parsing import VALUES, read
from frostboard.problems.ice.problem import PROBLEM
from tests.ice.inputs import any_input

HEAD = "6\n5\n1 1 4 4\n"
CLEAN = HEAD + "4\nICE_BARRAGE 0 0 6 5\nMAKE_ICE_BLOCK\nPUT_ICE_BLOCK 1 2 0\nMAKE_ROOF\n"
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


@settings(max_examples=30)
@given(any_input)
def test_printing_and_parsing_are_a_round_trip(text):
    assert str(parse(text)) == text


@pytest.mark.parametrize(
    "messy",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        CLEAN.replace(" ", "\t"),
        CLEAN.replace("\n", "  \n\n"),
        CLEAN.strip(),
        " ".join(CLEAN.split()),
        CLEAN.lower(),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.translate(FULL_WIDTH),
    ],
)
def test_messy_text_reads_like_clean_text(messy):
    assert parse(messy) == parse(CLEAN)
    assert PROBLEM.recognises(messy)


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("", (1, 1), "the field size N"),
        ("Sample 1\n" + CLEAN, (1, 1), "heading"),
        ("CIRNO FREEZED 4 BLOCK(S)\n", (1, 1), "looks like an output"),
        ("65 5 0 0 3 3 0", (1, 1), "limit is 64"),
        ("8 65 0 0 3 3 0", (1, 3), "limit is 64"),
        ("8 5 0 0 3 3 20001", (1, 13), "limit is 20,000"),
        ("8 5 6 0 3 3 0", (1, 9), "off the field"),
        ("8 5 0 6 3 3 0", (1, 11), "off the field"),
        ("8 5 0 0 0 3 0", (1, 9), "from 1 to 8"),
        (HEAD + "MAKE_ROOF", (4, 1), "the number of commands M"),
        (HEAD + "1 1\nMAKE_ROOF", (4, 3), "one too many"),
        (HEAD + "1\nPUT_ICE_BLOK 0 0 0", (5, 1), "Did you mean PUT_ICE_BLOCK?"),
        (HEAD + "1\nremove 0 0 0", (5, 1), "Did you mean REMOVE_ICE_BLOCK?"),
        (HEAD + "1\nhello", (5, 1), "The commands are"),
        (HEAD + "2\nPUT_ICE_BLOCK 0 0\nMAKE_ROOF", (5, 1), "the form is PUT_ICE_BLOCK R C H"),
        (HEAD + "1\nICE_BARRAGE 0 0 1", (5, 1), "expected the strength S"),
        (HEAD + "1\nPUT_ICE_BLOCK 0 0 0 7", (5, 21), "one too many"),
        (HEAD + "1\nMAKE_ICE_BLOCK 3", (5, 16), "takes none"),
        (HEAD + "1\nPUT_ICE_BLOCK 6 0 0", (5, 15), "from 0 to 5"),
        (HEAD + "1\nREMOVE_ICE_BLOCK 0 0 5", (5, 22), "from 0 to 4"),
        (HEAD + "1\nICE_BARRAGE 0 0 8 1", (5, 17), "from 0 to 7"),
        (HEAD + "1\nICE_BARRAGE 0 0 1 -1", (5, 19), "0 or more"),
        (HEAD + "1\nPUT_ICE_BLOCK 1.0 0 0", (5, 15), 'found "1.0"'),
        (HEAD + "2\nMAKE_ROOF\nMAKE_ICE_BLOCK", (6, 1), "must be the last"),
        (HEAD + "3\nMAKE_ROOF", (4, 1), "given as 3, but the input has 1"),
        pytest.param(
            HEAD + "5\n" + "MAKE_ICE_BLOCK\n" * 30_000,
            (20_005, 1),
            "more than 20,000",
            id="too-many",
        ),
    ],
)
def test_an_error_says_where_and_what(text, place, words):
    with pytest.raises(InputError) as caught:
        parse(text)
    assert (caught.value.line, caught.value.column) == place
    assert words in caught.value.message.en


@pytest.mark.parametrize(
    "faulty",
    [
        CLEAN.replace("\n4\n", "\n9\n"),
        CLEAN.replace("\n4\n", "\n2\n"),
        CLEAN.replace("ROOF", "ROFF"),
    ],
)
def test_the_offered_fix_mends_the_input(faulty):
    with pytest.raises(InputError) as caught:
        parse(faulty)
    assert apply_changes(faulty, [caught.value.fix]) == CLEAN


def test_a_known_command_is_checked_again_on_another_site():
    with pytest.raises(InputError, match="the column C"):
        read("2 5 0 0 1 1 1 PUT_ICE_BLOCK 1 2 0", read(CLEAN))


def test_inputs_past_the_judges_bounds_run_with_a_notice():
    assert solve("1 1 0 0 1 1 0") == ("", ())
    assert solve("16 20 0 0 3 3 1000" + " MAKE_ICE_BLOCK" * 1000).notices == ()
    (notice,) = solve("17 21 0 0 3 3 1001" + " MAKE_ICE_BLOCK" * 1001).notices
    assert "N = 17 > 16, HM = 21 > 20, M = 1001 > 1000" in notice.message.en


def test_a_board_is_not_taken_for_an_ice_house():
    assert not PROBLEM.recognises("1 3\n1\n1 1 1 3\n0\n")
    assert not PROBLEM.recognises("1 3\n1\n1 1 1 3\n1\n1 2 L R\n")
    assert PROBLEM.recognises(HEAD + "0\n")


@given(
    st.lists(st.sampled_from([*VALUES, "0", "1", "2", "9", "-1"]) | st.text("0_é٣\0 ", max_size=3))
)
def test_any_words_give_one_line_for_each_command_or_our_own_error(words):
    with suppress(InputError):
        source = parse(HEAD + " ".join(words))
        assert solve(str(source)).output.count("\n") == len(source.commands)


@given(st.integers(0, 30), st.data())
def test_reading_after_an_edit_is_the_same_as_reading_afresh(seed, data):
    def outcome(text, earlier=None):
        try:
            source = read(text, earlier)
        except InputError as error:
            return str(error), error.fix
        return source.input, source.starts

    lines = str(generate("house", 4, seed)).splitlines()
    earlier = read("\n".join(lines))
    at = data.draw(st.integers(4, len(lines)))
    pieces = st.sampled_from([*lines[4:], "make_ice_block", "0", "PUT_ICE_BLOCK 1"])
    lines[at : at + data.draw(st.integers(0, 3))] = data.draw(st.lists(pieces, max_size=3))
    lines[3] = str(len(lines) - 4)
    assert outcome("\n".join(lines), earlier) == outcome("\n".join(lines))
