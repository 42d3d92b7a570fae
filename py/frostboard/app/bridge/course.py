"""The long lesson as the guide shows it, with the engine's questions and the scoreboard's rows."""

from collections.abc import Sequence
from dataclasses import dataclass

from frostboard.app import registry
from frostboard.app.examples import finished_run
from frostboard.core.course import Bars, Chapter, Listing
from frostboard.core.guide import Block, Figure
from frostboard.core.messages import Text
from frostboard.core.programs import Sources
from frostboard.core.quiz import Question


@dataclass(frozen=True)
class GoalRow:
    name: Text
    about: Text
    points: int


@dataclass(frozen=True)
class ChapterPage:
    name: Text
    title: Text
    minutes: int
    idea: Sequence[Block | Listing | Bars]
    figure: Figure  # of the moment before the question
    question: Question
    reason: Text
    task: Text
    goal: Sequence[GoalRow]  # the rows that turn green; none if all are green already
    green: int  # how many rows are green then, from the top
    score: int
    changes: Sources
    program: Sources


@dataclass(frozen=True)
class CoursePage:
    lesson_id: str
    opening: Text
    starter: Sources
    chapters: Sequence[ChapterPage]
    model: Sources


def read(problem_id: str) -> CoursePage:
    course = registry.find_course(problem_id)
    pages, program, green = [], course.starter, 0
    for chapter in course.chapters:
        pages.append(_page(problem_id, chapter, program, green))
        program, green = chapter.program, chapter.green
    return CoursePage(course.lesson_id, course.opening, course.starter, pages, course.model)


def _page(problem_id: str, chapter: Chapter, earlier: Sources, green_before: int) -> ChapterPage:
    script = chapter.script
    places = list(script.notes)
    before = places[places.index(script.asks) - 1]
    question = finished_run(problem_id, script.text).question(script.asks)
    assert question, "a chapter asks about a step"
    groups = registry.find_checker(problem_id).groups()[: chapter.green]
    return ChapterPage(
        chapter.name,
        script.title,
        script.minutes,
        chapter.idea,
        Figure(script.notes[before], script.text, before),
        question,
        script.notes[script.asks],
        script.task,
        [GoalRow(group.name, group.about, group.points) for group in groups[green_before:]],
        chapter.green,
        sum(group.points for group in groups),
        chapter.program.new_since(earlier),
        chapter.program,
    )
