"""Which questions a lesson asks when it is set as homework."""

from collections.abc import Iterator
from dataclasses import replace

from frostboard.app.examples import finished_run
from frostboard.app.state import Asked, Lesson, State
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text
from frostboard.core.run import Position, Run, Track

MOST_QUESTIONS = 300
TOO_MANY = Text(
    f"This would be more than {MOST_QUESTIONS} questions. Put notes on the steps to ask about.",
    f"题目会超过 {MOST_QUESTIONS} 道。请给要提问的步骤加上批注。",
)


def settle_questions(lesson: Lesson) -> dict[Asked, Text]:
    """Each question in order, with its track's title. Raises FrostboardError past the limit."""
    questions: dict[Asked, Text] = {}
    for index, chapter in enumerate(lesson.chapters):
        for position, title in _questions_of(chapter.state):
            questions[Asked(index, position)] = title
            if len(questions) > MOST_QUESTIONS:
                raise FrostboardError(TOO_MANY)
    return questions


def as_sent(lesson: Lesson) -> Lesson:
    """Homework by an example's name, or from before version 3, only says `guess` at its start."""
    start, plain = lesson.chapters[0].state, lesson.plain_input()
    is_start = not (lesson.current or lesson.at or (plain and plain.position.step))
    if lesson.questions or not (is_start and start.view.get("guess")):
        return lesson
    if plain and all(note.track != start.position.track for note in plain.notes):
        return lesson
    try:
        return replace(lesson, questions=tuple(settle_questions(lesson)))
    except FrostboardError:
        return lesson


def _questions_of(state: State) -> Iterator[tuple[Position, Text]]:
    try:
        run = finished_run(state.problem, state.text)
    except FrostboardError:
        return
    tracks = run.summary().tracks
    noted = {track.id: stops for track in tracks if (stops := _noted_stops(state, run, track))}
    for track in tracks:
        if track.id not in (noted or [state.position.track]):
            continue
        start = state.position if state.position.track == track.id else Position(track.id)
        for position in _chosen_stops(track, start, noted.get(track.id)):
            # A step that the statement leaves open has no choices, and cannot be marked.
            if (question := run.question(position)) and question.choices:
                yield position, track.title


def _noted_stops(state: State, run: Run, track: Track) -> set[Position]:
    return {
        Position(
            track.id, step, 0 if note.substep > track.inner_stops.get(step, 0) else note.substep
        )
        for note in state.notes
        if note.track == track.id and (step := note.step_in(run))
    }


def _chosen_stops(track: Track, start: Position, noted: set[Position] | None) -> Iterator[Position]:
    """The one after the start, the noted ones and the last; without notes, all after the start."""
    last = len(track.tones)
    later = (
        Position(track.id, step, substep)
        for step in range(max(1, start.step), last + 1)
        for substep in (*range(1, track.inner_stops.get(step, 0) + 1), 0)
        if step > start.step or (start.substep and not 0 < substep <= start.substep)
    )
    yield from (stop for at, stop in enumerate(later) if not at or not noted or stop in noted)
    yield Position(track.id, last)
