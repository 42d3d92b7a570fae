"""The questions that homework asks, and links that point at a step of a lesson."""

from dataclasses import replace

import pytest

from frostboard.app.bridge import library
from frostboard.app.bridge.lessons import make_fragment, read_link, share
from frostboard.app.homework import MOST_QUESTIONS
from frostboard.app.state import Chapter, Lesson, Note, State, Viewpoint, plain_lesson
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text
from frostboard.core.run import Position
from tests.released.frozen import load

WORDS = Text("a", "甲")
BOARD = "1 3\n1\n1 1 1 3\n4\n1 1 L R\n1 3 L R\n1 2 U D\n1 2 L R\n"
THIRD_MOVE = Note(BOARD.index("1 2 U D"), BOARD.index("1 2 U D") + 7, 0, WORDS)


def lesson_of(*states):
    return Lesson(WORDS, tuple(map(Chapter, states)))


def steps(lesson):
    return [(each.chapter, each.position.track, each.position.step) for each in lesson.questions]


def test_homework_follows_the_notes_whichever_track_is_showing():
    lesson = plain_lesson(State("chess", BOARD, notes=(THIRD_MOVE,)))
    shared = share(replace(lesson, at=Viewpoint(Position("algorithm"), {})), True)
    homework = read_link(shared.fragment)
    assert shared.fragment.startswith("#z=3-")
    assert steps(homework) == [(0, "input", 1), (0, "input", 3), (0, "input", 4)]
    assert [count for _, count in shared.tracks] == [3]
    assert homework.opened().position == Position()


def test_each_chapter_asks_from_its_start_and_one_that_cannot_run_is_named():
    starts = [State("chess", BOARD, Position(step=step)) for step in (2, 4)]
    shared = share(lesson_of(*starts, State("ice", "oops")), True)
    assert steps(read_link(shared.fragment)) == [(0, "input", 3), (0, "input", 4), (1, "input", 4)]
    assert shared.unasked == [2]


def test_too_many_questions_are_refused():
    moves = MOST_QUESTIONS + 1
    with pytest.raises(FrostboardError, match="more than"):
        share(lesson_of(State("chess", f"1 3 1 1 1 1 3 {moves} " + "1 2 U D " * moves)), True)


@pytest.mark.parametrize("problem", ["ice", "chess"])
def test_the_courses_have_short_links_as_homework_and_to_any_step(problem):
    course = library.example(problem, f"{problem}-course")
    shared = share(course, True)
    homework = read_link(shared.fragment)
    assert len(shared.fragment) < 60
    assert len(homework.questions) == sum(count for _, count in shared.tracks) > 0
    assert read_link(make_fragment(homework)) == homework

    pointing = replace(course, current=1, at=Viewpoint(Position(step=1), {"zoom": 2}))
    assert "example=" in share(pointing, False).fragment
    assert (
        read_link(share(pointing, False).fragment) == read_link(make_fragment(pointing)) == pointing
    )


def test_homework_that_release_1_1_sent_has_the_questions_that_it_asked():
    for name, frozen in load("1.1", "links.json").items():
        asked = [(0, "input", 1), (0, "input", 2), (1, "input", 2)] if name == "homework" else []
        assert steps(read_link(frozen["link"])) == asked
