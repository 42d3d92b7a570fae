"""Examples and generators, for the gallery."""

from collections.abc import Sequence
from dataclasses import dataclass

from frostboard.app import registry
from frostboard.app.examples import Still, find_example, finished_run, lesson_of, state_of, still_of
from frostboard.app.state import Lesson, State
from frostboard.core.messages import Text
from frostboard.core.problem import Family
from frostboard.core.run import Position


@dataclass(frozen=True)
class ExampleCard:
    id: str
    group: Text
    title: Text
    notice: Text


@dataclass(frozen=True)
class Catalogue:
    examples: Sequence[ExampleCard]
    families: Sequence[Family]


def catalogue(problem_id: str) -> Catalogue:
    problem = registry.find_problem(problem_id)
    cards = [
        ExampleCard(each.id, each.group, each.title, each.notice) for each in problem.examples()
    ]
    return Catalogue(cards, problem.families())


def welcome(problem_id: str) -> State:
    return state_of(problem_id, registry.find_problem(problem_id).welcome())


def example(problem_id: str, example_id: str) -> Lesson:
    return lesson_of(*find_example(example_id, problem_id))


def thumbnail(problem_id: str, example_id: str) -> Still:
    problem_id, found = find_example(example_id, problem_id)
    # A lesson opens at its start, where there is little to see yet.
    position = list(found.notes)[len(found.notes) * 3 // 4] if found.notes else found.position
    return still_of(finished_run(problem_id, found.text), position)


def picture(problem_id: str, text: str, position: Position) -> Still:
    """Of saved work: where it was left or, since all starts look alike, halfway through."""
    run = finished_run(problem_id, text)
    halfway = Position(step=len(run.summary().tracks[0].tones) // 2)
    return still_of(run, position if position.step else halfway)


def generate(problem_id: str, family: str, size: int, seed: int) -> State:
    return State(problem_id, registry.generate(problem_id, family, size, seed))
