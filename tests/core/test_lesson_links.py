"""Versions 2 and 3 of the compressed link, and the short links to examples."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frostboard.app import links
from frostboard.app.bridge import library
from frostboard.app.bridge.encoding import encode
from frostboard.app.links import make_lesson_link, make_short_link, read_lesson, read_link
from frostboard.app.registry import PROBLEMS, find_problem
from frostboard.app.state import Chapter, Lesson, Note, State, plain_lesson
from frostboard.core.messages import NO_TEXT, Text
from frostboard.core.run import Position
from tests.core.test_links import FROZEN as VERSION_1
from tests.core.test_links import FULL, any_text, packed, refusal

FOLDER = Path(__file__).parent
FROZEN = json.loads((FOLDER / "frozen_lessons.json").read_text("utf-8"))
# Ids are only ever added to this file.
RELEASED_IDS = json.loads((FOLDER / "frozen_example_ids.json").read_text("utf-8"))
SAFE_FOR_CHAT = re.compile(r"#[A-Za-z0-9=&-]*[A-Za-z0-9]")
WORDS = Text("a", "甲")

titles = st.builds(Text, any_text, any_text)
notes = st.builds(
    Note,
    st.just(0),
    st.just(0),
    st.integers(0, 8),
    titles,
    st.sampled_from(["input", "plan"]),
    st.integers(0, 99),
    st.none() | any_text,
)
states = st.builds(
    State, st.sampled_from(list(PROBLEMS)), any_text, notes=st.lists(notes, max_size=2).map(tuple)
)


@given(titles, st.lists(st.builds(Chapter, states, titles), min_size=1, max_size=4), st.integers())
def test_a_lesson_round_trips(title, chapters, current):
    lesson = Lesson(title, tuple(chapters), current % len(chapters))
    link = make_lesson_link(lesson, "")
    assert SAFE_FOR_CHAT.fullmatch(link)
    assert read_lesson(link) == lesson


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda frozen: frozen["name"])
def test_frozen_lessons_open_whole_or_not_at_all(frozen):
    link = frozen["link"]
    assert json.loads(encode(read_lesson(link))[0]) == {
        "at": None,
        "questions": [],
        **frozen["lesson"],
    }
    assert {refusal(link[:end]) for end in range(1, len(link))} == {links.DAMAGED}


def test_a_link_that_needs_nothing_new_holds_what_version_1_did():
    fields = (
        '{"problem":"ice","position":{"step":7,"stage":2},"view":{"turn":1,"zoom":1.5},'
        '"notes":[{"start":4,"end":9,"stage":0,"text":{"en":"a","zh":"甲"}}]}'
    )
    assert make_lesson_link(plain_lesson(FULL), "") == packed(f"{fields}\n{FULL.text}".encode())
    for frozen in VERSION_1:
        assert make_lesson_link(read_lesson(frozen["link"]), "").startswith("#z=1-")


@pytest.mark.parametrize(
    "lesson",
    [
        Lesson(WORDS, (Chapter(FULL),)),
        Lesson(NO_TEXT, (Chapter(FULL, WORDS),)),
        Lesson(NO_TEXT, (Chapter(FULL), Chapter(FULL))),
        plain_lesson(replace(FULL, notes=(Note(0, 0, 0, WORDS, track="plan"),))),
        plain_lesson(replace(FULL, notes=(Note(0, 0, 0, WORDS, waiting=""),))),
    ],
)
def test_whatever_version_1_would_lose_makes_version_2(lesson):
    assert make_lesson_link(lesson, "").startswith("#z=2-")


@pytest.mark.parametrize(
    "fields",
    [
        '{"problem":"ice"}',
        '{"chapters":[]}',
        '{"chapters":[1]}',
        '{"chapters":[{"problem":"ice","bytes":2}]}',
        '{"chapters":[{"problem":"ice","bytes":4}]}',
        '{"chapters":[{"problem":"ice","bytes":4},{"problem":"ice","bytes":-1}]}',
        '{"chapters":[{"problem":"ice","bytes":3}],"current":1}',
        '{"chapters":[{"problem":"ice","bytes":3}],"title":"a"}',
        '{"chapters":[{"problem":"ice","bytes":3,"notes":[7]}]}',
        '{"chapters":[{"problem":"ice","bytes":3}],"questions":[{"chapter":1}]}',
        '{"chapters":[{"problem":"ice","bytes":3}],"at":{"position":7}}',
    ],
)
def test_malformed_chapters_are_damage(fields):
    assert refusal(packed(fields.encode() + b"\n4 5", version=2)) == links.DAMAGED


def test_one_chapter_of_an_unknown_problem_refuses_the_lesson():
    lesson = Lesson(NO_TEXT, (Chapter(FULL), Chapter(State("go", ""))))
    assert '"go"' in refusal(make_lesson_link(lesson)).en


@pytest.mark.parametrize("problem", PROBLEMS)
def test_every_released_id_opens_its_own_example(problem):
    ids = [example.id for example in find_problem(problem).examples()]
    assert sorted(ids) == sorted(RELEASED_IDS[problem])
    for name in ids:
        lesson = library.example(problem, name)
        link = make_short_link(lesson, "")
        assert SAFE_FOR_CHAT.fullmatch(link)
        assert len(link) < 80
        assert read_lesson(link) == read_lesson(f"#p={problem}&example={name}") == lesson
        # Both problems have a lesson, and without `p` that is the first problem's.
        assert read_link(f"#example={name}").problem == ("ice" if name == "lesson" else problem)


@pytest.mark.parametrize(
    ("problem", "change", "ending"),
    [
        ("ice", {}, "example=lesson"),
        ("ice", {"position": Position(step=5)}, "lesson&step=5"),
        ("ice", {"position": Position("input", 9, 2), "view": {"guess": True}}, "stage=2&guess=1"),
        ("chess", {"position": Position("plan")}, "lesson&track=plan&step=0"),
        ("chess", {"view": {"zoom": 1.5, "guess": True}}, "guess=1&zview=1-[a-z2-7]+"),
    ],
)
def test_a_short_link_keeps_the_moment(problem, change, ending):
    state = replace(library.example(problem, "lesson").chapters[0].state, **change)
    link = make_short_link(plain_lesson(state), "")
    assert re.search(f"{ending}$", link)
    assert read_link(link) == read_link(f"{link}%E3%80%82") == state


def test_an_example_that_was_touched_is_carried_whole():
    state = library.example("ice", "lesson").chapters[0].state
    first, *others = state.notes
    for lesson in (
        plain_lesson(replace(state, text=state.text + "\n")),
        plain_lesson(replace(state, notes=tuple(others))),
        plain_lesson(replace(state, notes=(replace(first, text=WORDS), *others))),
        Lesson(WORDS, (Chapter(state),)),
    ):
        assert make_short_link(lesson) == make_lesson_link(lesson)


@pytest.mark.parametrize("name", ["igloo", "fros", ""])
def test_an_unknown_example_is_named(name):
    assert f'no example "{name}"' in refusal(f"#p=ice&example={name}").en


def test_a_built_in_lesson_of_many_chapters_has_short_links(monkeypatch):
    problem = find_problem("ice")
    chapters = [each for each in problem.examples() if not each.chapters][:3]
    built_in = replace(chapters[0], id="week", title=WORDS, chapters=chapters)
    monkeypatch.setattr(problem, "examples", lambda: [*chapters, built_in])
    lesson = library.example("ice", "week")
    assert (lesson.title, len(lesson.chapters)) == (WORDS, 3)
    for chapter, example in zip(lesson.chapters, chapters, strict=True):
        assert chapter == Chapter(library.example("ice", example.id).plain_input(), example.title)
    assert library.thumbnail("ice", "week").frame

    first, second, third = lesson.chapters
    homework = lesson.opening_on(replace(first.state, view={"guess": True}))
    later = replace(lesson, current=2).pointing_at(Position(step=1), {})
    for shared, ending in ((lesson, ""), (homework, "&guess=1"), (later, "&chapter=3&step=1")):
        assert make_short_link(shared, "") == f"#p=ice&example=week{ending}"
        assert read_lesson(f"#p=ice&example=week{ending}") == shared
    assert read_lesson("#example=week&chapter=9").current == 2

    moved = replace(second, state=replace(second.state, position=Position(step=1)))
    for touched in (
        replace(lesson, title=NO_TEXT),
        replace(lesson, chapters=(first, second)),
        replace(lesson, chapters=(first, replace(second, title=WORDS), third)),
        replace(lesson, chapters=(first, moved, third)),
    ):
        assert make_short_link(touched) == make_lesson_link(touched)


def test_any_link_can_open_on_a_question():
    for link in ("#p=ice&text=4", make_lesson_link(Lesson(WORDS, (Chapter(FULL),) * 2, 1))):
        assert read_link(f"{link}&guess=1").view == {**read_link(link).view, "guess": True}
