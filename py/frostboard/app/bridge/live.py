"""The live run behind the stage. A worker holds one at a time."""

from dataclasses import dataclass
from typing import cast

from frostboard.app.bridge.encoding import apply
from frostboard.app.registry import find_problem
from frostboard.app.state import Note
from frostboard.core.edits import Edit, apply_changes
from frostboard.core.quiz import Question
from frostboard.core.run import Frame, Own, Position, Run, Summary

# A first slice short enough for a click to be drawn at once, then ones that keep cancel prompt.
_FIRST_SLICE_SECONDS = 0.002
_SLICE_SECONDS = 0.05

_runs: dict[str, Run] = {}


@dataclass(frozen=True)
class Update:
    progress: float
    frame: Frame[Own] | None
    summary: Summary[Own] | None


def load(problem: str, text: str, position: Position, cursor: int | None) -> Update:
    """Take a new text. The frame is for the command at the cursor, or else for `position`."""
    if problem not in _runs:
        _runs.clear()
        _runs[problem] = find_problem(problem).new_run()
    _run().load(text)
    return _update(_FIRST_SLICE_SECONDS, position, cursor)


def act(
    problem: str, text: str, name: str, position: Position, arguments: list[Own]
) -> tuple[Edit, Update]:
    """A gesture's edit to the loaded text, already loaded in turn: a click waits for one call."""
    edit = cast("Edit", query(name, position, arguments))
    return edit, load(problem, apply_changes(text, edit.changes), edit.position, None)


def advance(position: Position | None, cursor: int | None) -> Update:
    """Runs another slice of the input. Without a position, the page needs no new frame."""
    return _update(_SLICE_SECONDS, position, cursor)


def seek(position: Position, cursor: int | None) -> Update:
    return Update(1.0, frame(position, cursor), None)


def frame(position: Position, cursor: int | None = None) -> Frame[Own] | None:
    at_cursor = None if cursor is None else _run().position_of_source(cursor)
    return _run().frame(at_cursor or position)


def question(position: Position) -> Question | None:
    return _run().question(position)


def position_of_output(track: str, line: int) -> Position:
    return _run().position_of_output(track, line)


def note_steps(notes: list[Note]) -> list[int | None]:
    return [note.step_in(_run()) for note in notes]


def query(name: str, position: Position, arguments: list[Own]) -> Own:
    return apply(_run().queries[name], arguments, position)


def _run() -> Run:
    return next(iter(_runs.values()))


def _update(seconds: float, position: Position | None, cursor: int | None) -> Update:
    progress = _run().advance(seconds)
    return Update(
        progress,
        None if position is None else frame(position, cursor),
        _run().summary() if progress >= 1 else None,
    )
