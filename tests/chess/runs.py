"""Shorthands for the live run."""

from frostboard.app.bridge.encoding import encode
from frostboard.problems.chess.problem import PROBLEM


def finished(text, run=None):
    run = run or PROBLEM.new_run()
    run.load(text)
    assert run.advance(60) == 1
    return run


def as_sent(value):
    """What the page would receive, in a form that can be compared."""
    body, arrays = encode(value)
    return body, [list(array) for array in arrays]
