"""A moment of a run, as the page leads to it."""

from typing import NamedTuple

from frostboard.checking.runs import Call

from .lining_up import LinedUp

_MOST_CALLS = 12


class Place(NamedTuple):
    moment: int
    line: int  # of the source, from 1
    step: int
    calls: tuple[Call, ...]  # the outermost first; of a deep recursion, its two ends


def place_of(run: LinedUp, moment: int) -> Place:
    calls = run.record.chain(moment)
    if len(calls) > _MOST_CALLS:
        calls = calls[: _MOST_CALLS // 2] + calls[-_MOST_CALLS // 2 :]
    return Place(moment, run.record.lines[moment], run.steps.step_of(moment), calls)
