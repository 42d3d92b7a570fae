"""A visit: one moment of a run, with its line, its step and the calls under way."""

from typing import NamedTuple

from frostboard.checking.runs import Call

from .lined_up import LinedUp

_MOST_CALLS = 12


class Visit(NamedTuple):
    moment: int
    line: int  # of the source, from 1
    step: int
    calls: tuple[Call, ...]  # the outermost first; of a deep recursion, its two ends


def visit_at(run: LinedUp, moment: int) -> Visit:
    calls = run.record.chain(moment)
    if len(calls) > _MOST_CALLS:
        calls = calls[: _MOST_CALLS // 2] + calls[-_MOST_CALLS // 2 :]
    return Visit(moment, run.record.lines[moment], run.steps.step_of(moment), calls)
