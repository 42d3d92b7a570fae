"""The guide's words and figures."""

from frostboard.app import registry
from frostboard.app.bridge.library import Thumbnail
from frostboard.app.examples import finished_run
from frostboard.core.guide import Statement
from frostboard.core.run import Position


def statement(problem_id: str) -> Statement:
    return registry.find_statement(problem_id)


def figure(problem_id: str, text: str, position: Position) -> Thumbnail:
    """From a run of its own, which leaves the open input alone."""
    run = finished_run(problem_id, text)
    frame = run.frame(position)
    assert frame, "a finished run has every frame"
    return Thumbnail(frame, run.summary().scene)
