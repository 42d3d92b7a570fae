"""An output is read in pieces, and has the same lines wherever the pieces end."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frostboard.checking import lines


@given(st.text("a \t\r\n\0", max_size=40), st.integers(1, 9))
def test_the_pieces_do_not_show(output, piece):
    whole = output.rstrip(" \r\n\0")
    expected = [line.rstrip(" \r\0") for line in whole.split("\n")] if whole else []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lines, "_PIECE_CHARACTERS", piece)
        assert lines.split_lines(output) == expected
        assert lines.split_lines(output, 2) == expected[:2]
        assert lines.count_lines(output) == len(expected)
