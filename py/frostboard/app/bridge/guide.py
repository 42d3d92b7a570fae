"""The guide's words and figures."""

from dataclasses import dataclass

from frostboard.app import registry
from frostboard.app.examples import finished_run
from frostboard.core.guide import Query, Statement
from frostboard.core.run import Frame, Own, Position


@dataclass(frozen=True)
class FigureContent:
    frame: Frame[Own]
    scene: Own
    answer: Own  # to the figure's query


def statement(problem_id: str) -> Statement:
    return registry.find_statement(problem_id)


def figure(problem_id: str, text: str, position: Position, query: Query | None) -> FigureContent:
    """From a run of its own, which leaves the open input alone."""
    run = finished_run(problem_id, text)
    frame = run.frame(position)
    assert frame, "a finished run has every frame"
    answer = query and run.queries[query.name](position, query.argument)
    return FigureContent(frame, run.summary().scene, answer)
