"""Whole lessons on their way in and out of the page. A plain input is a lesson of one chapter."""

from frostboard.app import links
from frostboard.app.examples import examples_with_texts
from frostboard.app.state import Lesson
from frostboard.core.messages import Text


def read_link(link: str) -> Lesson:
    return links.read_lesson(link)


def example_title(lesson: Lesson) -> Text | None:
    """It loads the gallery, so it is for a link that has named an example."""
    return next((example.title for example in examples_with_texts(lesson)), None)


def make_fragment(lesson: Lesson) -> str:
    return links.make_lesson_link(lesson, base="")


def share_fragment(lesson: Lesson) -> str:
    """By name for an untouched example. That loads the gallery, so the address bar does without."""
    return links.make_short_link(lesson, base="")
