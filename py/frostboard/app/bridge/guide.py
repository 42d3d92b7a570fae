"""The guide's words and figures."""

from frostboard.app import registry
from frostboard.app.examples import Still, finished_run, still_of
from frostboard.core.guide import Query, Statement
from frostboard.core.run import Position


def statement(problem_id: str) -> Statement:
    return registry.find_statement(problem_id)


def figure(problem_id: str, text: str, position: Position, query: Query | None) -> Still:
    """From a run of its own, which leaves the open input alone."""
    run = finished_run(problem_id, text)
    return still_of(run, position, query and run.queries[query.name](position, query.argument))
