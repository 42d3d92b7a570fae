"""The built-in examples, as lessons that can be opened."""

from typing import NamedTuple

from frostboard.app.registry import PROBLEMS, find_problem
from frostboard.app.state import Chapter, Lesson, Note, State, plain_lesson
from frostboard.core.errors import LinkError
from frostboard.core.messages import Text
from frostboard.core.problem import Example
from frostboard.core.run import INPUT_TRACK, Frame, Own, Position, Run


class Still(NamedTuple):
    """A picture that is drawn apart from the stage: a thumbnail, or a figure of the guide."""

    frame: Frame[Own]
    scene: Own
    answer: Own  # to a figure's query


def find_example(example_id: str, problem_id: str | None = None) -> tuple[str, Example]:
    """The example and its problem: the one named if it has this id, or else the first that does."""
    for candidate in sorted(PROBLEMS, key=lambda each: each != problem_id):
        for example in find_problem(candidate).examples():
            if example.id == example_id:
                return candidate, example
    name = example_id[:40]
    raise LinkError(
        Text(
            f'There is no example "{name}" in this version of Frostboard. Check that the link is '
            "whole, update this copy, or choose one under Examples.",
            f"当前版本的 Frostboard 没有名为“{name}”的示例。"
            "请检查链接是否完整、更新到新版本，或在“示例”里另选一个。",
        )
    )


def examples_with_texts(lesson: Lesson) -> list[Example]:
    """Those that have just these inputs, in this order."""
    texts = [chapter.state.text for chapter in lesson.chapters]
    return [
        example
        for example in find_problem(lesson.chapters[0].state.problem).examples()
        if [each.text for each in example.chapters or [example]] == texts
    ]


def lesson_of(problem_id: str, example: Example) -> Lesson:
    if not example.chapters:
        return plain_lesson(state_of(problem_id, example))
    chapters = (Chapter(state_of(problem_id, each), each.title) for each in example.chapters)
    return Lesson(example.title, tuple(chapters))


def state_of(problem_id: str, example: Example) -> State:
    notes: tuple[Note, ...] = ()
    if example.notes:
        run = finished_run(problem_id, example.text)
        notes = tuple(_note(run, position, words) for position, words in example.notes.items())
    return State(problem_id, example.text, example.position, notes=notes)


def finished_run(problem_id: str, text: str) -> Run:
    run = find_problem(problem_id).new_run()
    run.load(text)
    while run.advance(1) < 1:
        pass
    return run


def still_of(run: Run, position: Position, answer: Own = None) -> Still:
    frame = run.frame(position)
    assert frame, "a finished run has every frame"
    return Still(frame, run.summary().scene, answer)


def _note(run: Run, position: Position, words: Text) -> Note:
    frame = run.frame(position)
    start, end = frame.source if position.step and frame and frame.source else (0, 0)
    step = 0 if position.track == INPUT_TRACK else position.step
    return Note(start, end, position.substep, words, position.track, step)
