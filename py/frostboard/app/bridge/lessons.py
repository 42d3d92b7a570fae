"""Whole lessons on their way in and out of the page. A plain input is a lesson of one chapter."""

from collections import Counter
from dataclasses import dataclass, replace

from frostboard.app import links
from frostboard.app.examples import examples_with_texts
from frostboard.app.homework import as_sent, settle_questions
from frostboard.app.state import Lesson
from frostboard.core.messages import Text


@dataclass(frozen=True)
class Shared:
    fragment: str
    tracks: list[tuple[Text, int]]  # of new homework: how many questions each track has
    unasked: list[int]  # its chapters that have none, from 0


def read_link(link: str) -> Lesson:
    return as_sent(links.read_lesson(link))


def example_title(lesson: Lesson) -> Text | None:
    """This loads the gallery, so call it only for a link that names an example."""
    return next((example.title for example in examples_with_texts(lesson)), None)


def make_fragment(lesson: Lesson) -> str:
    return links.make_lesson_link(lesson, base="")


def share(lesson: Lesson, sets_homework: bool) -> Shared:
    """Links an untouched example by name. That loads the gallery, so the address bar does not."""
    lesson = lesson.simplest()
    if not sets_homework:
        return Shared(_shortest_fragment(lesson), [], [])
    questions = settle_questions(lesson)
    if questions and (plain := lesson.plain_input()):
        start = replace(next(iter(questions)).position, step=0, substep=0)
        lesson = lesson.opening_on(replace(plain, position=start))
    asked = {question.chapter for question in questions}
    return Shared(
        _shortest_fragment(replace(lesson, questions=tuple(questions))),
        list(Counter(questions.values()).items()),
        [index for index in range(len(lesson.chapters)) if index not in asked],
    )


def _shortest_fragment(lesson: Lesson) -> str:
    if not lesson.questions:
        return links.make_short_link(lesson, base="")
    named = links.make_short_link(replace(lesson, questions=()).guessing(), base="")
    is_enough = "example=" in named and read_link(named).questions == lesson.questions
    return named if is_enough else make_fragment(lesson)
