"""A source keeps its bytes through the editor."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frostboard.app.bridge.files import read_any, reopen_as_gbk
from frostboard.core.errors import FrostboardError
from frostboard.core.sources import source_bytes, source_text

CODE = "int main() {}  // 琪露诺的冰雪小屋，联通"


@given(st.sampled_from(["gbk", "utf-8", "ascii", "hex", "none"]), st.binary())
def test_any_bytes_come_back(declared, rest):
    data = f"# coding: {declared}\n".encode() + rest
    assert source_bytes(source_text(data)) == data


def test_gbk_is_read_if_it_is_declared_or_asked_for():
    declared = f"# coding: gbk\n{CODE}"
    assert source_text(declared.encode("gbk")) == declared
    opened = read_any(CODE.encode("gbk"), "ice").text
    assert (source_bytes(opened), reopen_as_gbk(opened)) == (CODE.encode("gbk"), CODE)


def test_an_input_in_gbk_is_refused():
    with pytest.raises(FrostboardError, match="UTF-8"):
        read_any("1 3 样例".encode("gbk"), "chess")
