"""Examples, rules and generators, for the gallery and the Rules panel."""

from collections.abc import Sequence
from dataclasses import dataclass

from frostboard.app import registry
from frostboard.app.state import Note, State
from frostboard.core.messages import Text
from frostboard.core.problem import Example, Family, Rule
from frostboard.core.run import Frame, Own, Position, Run


@dataclass(frozen=True)
class Card:
    id: str
    group: Text
    title: Text
    notice: Text


@dataclass(frozen=True)
class Catalogue:
    examples: Sequence[Card]
    rules: Sequence[Rule]
    families: Sequence[Family]


@dataclass(frozen=True)
class Thumbnail:
    frame: Frame[Own]
    scene: Own


def catalogue(problem_id: str) -> Catalogue:
    problem = registry.find_problem(problem_id)
    cards = [Card(each.id, each.group, each.title, each.notice) for each in problem.examples()]
    return Catalogue(cards, problem.rules(), problem.families())


def welcome(problem_id: str) -> State:
    return _state(problem_id, registry.find_problem(problem_id).welcome())


def example(problem_id: str, example_id: str) -> State:
    return _state(problem_id, _find(problem_id, example_id))


def thumbnail(problem_id: str, example_id: str) -> Thumbnail:
    found = _find(problem_id, example_id)
    run = _finished_run(problem_id, found.text)
    # A lesson opens at its start, where there is little to see yet.
    position = list(found.notes)[len(found.notes) * 3 // 4] if found.notes else found.position
    frame = run.frame(position)
    assert frame, "a finished run has every frame"
    return Thumbnail(frame, run.summary().scene)


def generate(problem_id: str, family: str, size: int, seed: int) -> State:
    return State(problem_id, registry.generate(problem_id, family, size, seed))


def _find(problem_id: str, example_id: str) -> Example:
    return next(e for e in registry.find_problem(problem_id).examples() if e.id == example_id)


def _finished_run(problem_id: str, text: str) -> Run:
    run = registry.find_problem(problem_id).new_run()
    run.load(text)
    while run.advance(1) < 1:
        pass
    return run


def _state(problem_id: str, source: Example) -> State:
    notes: list[Note] = []
    if source.notes:
        run = _finished_run(problem_id, source.text)
        notes = [_note(run, position, words) for position, words in source.notes.items()]
    return State(problem_id, source.text, source.position, notes=notes)


def _note(run: Run, position: Position, words: Text) -> Note:
    frame = run.frame(position)
    start, end = frame.source if position.step and frame and frame.source else (0, 0)
    return Note(start, end, position.substep, words)
