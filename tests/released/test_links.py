"""Links and files of each release, as Python reads them. tests/page opens them too."""

import pytest

from tests.released.frozen import RELEASES, lesson_of, load, read, state_of

COMPRESSED = {
    f"{release} {name}": each
    for release in RELEASES
    for name, each in load(release, "links.json").items()
    if "#z=" in each["link"]
}


@pytest.mark.parametrize("name", COMPRESSED)
def test_a_link_holds_all_that_it_held(name):
    frozen = COMPRESSED[name]
    assert state_of(frozen["link"]) == frozen["state"]
    if "lesson" in frozen:
        assert lesson_of(frozen["link"]) == frozen["lesson"]


def test_a_file_holds_all_that_it_held():
    state = state_of(read("1.0", "chess.frostboard"))
    assert state["text"] == read("1.0", "chess.in")
    assert state["position"] == ["input", 345, 0]
    assert [note[3] for note in state["notes"]] == ["Halfway"]


def test_a_lessons_file_holds_all_its_chapters():
    lesson = load("1.1", "links.json")["a lesson at its second chapter"]["lesson"]
    assert lesson_of(read("1.1", "lesson.frostboard")) == {**lesson, "current": 0}
