import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frostboard.core import tokens as module
from frostboard.core.errors import FrostboardError, InputError
from frostboard.core.limits import MAX_TEXT_BYTES
from frostboard.core.messages import Text
from frostboard.core.tokens import Tokens, as_integer, decode

texts = st.text("ab1 \n\r\t", max_size=60)


@pytest.fixture(autouse=True, scope="module")
def _tiny_chunks():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(module, "_CHUNK_CHARACTERS", 5)
        yield


@given(texts, st.randoms())
def test_tokens_and_spans_in_any_order(text, dice):
    found = list(enumerate(re.finditer(r"\S+", text)))
    dice.shuffle(found)
    tokens = Tokens(text)
    for index, match in found:
        assert (tokens.span(index), tokens.at(index)) == (match.span(), match[0])
    assert tokens.at(len(found)) is tokens.at(-1) is None
    assert tokens.total() == len(found) == sum(tokens.line_widths(len(found) + 1))


@given(texts, st.integers(0, 70))
def test_the_token_at_an_offset(text, offset):
    starts = [match.start() for match in re.finditer(r"\S+", text)]
    assert Tokens(text).index_at(offset) == sum(start <= offset for start in starts) - 1


@given(texts, st.integers(0, 9), st.integers(1, 4))
def test_batches_hold_whole_records(text, count, width):
    tokens = Tokens(text)
    batches = list(tokens.take_records(count, width))
    wanted = text.split()[: count * width]
    assert [token for batch in batches for token in batch] == wanted
    assert tokens.index == len(wanted)
    assert not any(len(batch) % width for batch in batches[:-1])


@pytest.mark.parametrize("token", ["1_0", "١", "1.0", "0x1", "--1", "1" * 5000])
def test_only_plain_decimals_are_numbers(token):
    assert as_integer(token) is None
    with pytest.raises(ValueError, match=r"."):
        Tokens(token).integers([token])


def test_an_error_counts_lines_of_every_ending_and_quotes_what_was_typed():
    tokens = Tokens("1\r\n2\r3\n  ｘ")
    tokens.index = 3
    with pytest.raises(InputError, match=r'Line 4, column 3: expected n .* found "ｘ"'):
        tokens.take_integer(Text("n", "n"))


@pytest.mark.parametrize("data", ["1\n２".encode("gbk"), "1\n2".encode("utf-16")[:-1]])
def test_what_is_no_text_is_named_with_its_place(data):
    with pytest.raises(InputError, match="Line 2, column 1: expected UTF-8"):
        decode(data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_files_as_windows_saves_them(encoding):
    tokens = Tokens(decode("1 ２\r\n3\x1a".encode(encoding)))
    assert list(tokens.take_records(9, 1)) == [["1", "2", "3"]]


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(FrostboardError, match="64 MB"):
        Tokens(" " * (MAX_TEXT_BYTES + 1))


@pytest.mark.parametrize("odd", ["7", "007", "+7", "７", " 7", "7\r\n", "7\r", "7\t"])
def test_numbers_in_bulk_do_not_depend_on_how_one_of_them_is_typed(odd):
    words = [str(number) for number in range(9000)]
    text = "\n".join([*words[:5000], odd, *words[5001:], "U"])
    tokens = Tokens(text)
    assert list(tokens.take_naturals(8999)) == [*range(5000), 7, *range(5001, 8999)]
    assert tokens.peek() == "8999"
    assert text[slice(*tokens.span(3000))] == "3000"


@pytest.mark.parametrize("odd", ["1,2", "1.5", "1e3", "-1", "true", "[1]", "1_0", str(2**40)])
def test_numbers_in_bulk_refuse_what_only_json_would_take(odd):
    with pytest.raises((ValueError, OverflowError)):
        Tokens("5 " * 9000 + odd + " 5" * 9000).take_naturals(18_001)
