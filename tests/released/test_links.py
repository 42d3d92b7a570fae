"""Links and files of release 1.0, as Python reads them. tests/page opens them too."""

import pytest

from tests.released.frozen import FOLDER, load, state_of

COMPRESSED = {name: each for name, each in load("links.json").items() if "#z=" in each["link"]}


@pytest.mark.parametrize("name", COMPRESSED)
def test_a_link_holds_all_that_it_held(name):
    assert state_of(COMPRESSED[name]["link"]) == COMPRESSED[name]["state"]


def test_a_file_holds_all_that_it_held():
    state = state_of((FOLDER / "chess.frostboard").read_text("utf-8"))
    assert state["text"] == (FOLDER / "chess.in").read_text("utf-8")
    assert state["position"] == ["input", 345, 0]
    assert [note[3] for note in state["notes"]] == ["Halfway"]
