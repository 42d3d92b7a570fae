"""A text with too many lines is refused, whichever way it comes."""

import re

import pytest

import frostboard
from builder.paths import WEB
from frostboard.app.links import read_link
from frostboard.core.errors import FrostboardError, LinkError
from frostboard.core.limits import MAX_LINES, TOO_MANY_LINES, has_too_many_lines
from frostboard.core.tokens import decode
from frostboard.problems.chess.engine.input import RECORD_TOKENS
from frostboard.problems.chess.engine.layout import MAX_SIZE

BOARD = "1 3 1 1 1 1 3 0"


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_each_kind_of_line_end_counts_once(end):
    assert not has_too_many_lines(BOARD + end * MAX_LINES)
    assert has_too_many_lines(BOARD + end * (MAX_LINES + 1))


def test_the_largest_board_fits_with_one_value_to_a_line():
    assert 4 + 2 * MAX_SIZE * RECORD_TOKENS <= MAX_LINES


@pytest.mark.parametrize(
    "take", [frostboard.solve_chess, frostboard.solve_ice, lambda text: decode(text.encode())]
)
def test_a_text_or_a_file_is_refused(take):
    with pytest.raises(FrostboardError, match=TOO_MANY_LINES.en):
        take(BOARD + "\n" * (MAX_LINES + 1))


def test_a_link_is_refused():
    with pytest.raises(LinkError, match=TOO_MANY_LINES.en):
        read_link(f"#p=chess&text={BOARD.replace(' ', '+')}" + "%0A" * (MAX_LINES + 1))


def test_the_page_has_the_same_limit_for_a_paste():
    source = (WEB / "workspace/line-limit.js").read_text("utf-8")
    assert int(re.search(r"MAX_LINES = ([\d_]+)", source)[1]) == MAX_LINES
