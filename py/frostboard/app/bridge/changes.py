"""Tested changes, for the page. A handle names one experiment until it ends or is stopped."""

from collections.abc import Sequence
from typing import NamedTuple

from frostboard.app.bridge.handles import Handles
from frostboard.app.bridge.tracing import RunRequest
from frostboard.app.registry import find_checker
from frostboard.checking.changes import Experiment
from frostboard.checking.changes.offers import Offer
from frostboard.checking.runs import Job, RunResult, Work
from frostboard.core.messages import Text
from frostboard.tracing.evidence.leads import MOST_LEADS


class LeadLine(NamedTuple):
    kind: str
    line: int


class ChangesProgress(NamedTuple):
    handle: int
    jobs: list[Job]  # none once it has ended
    share: float
    offers: list[Offer]
    lines: list[int]  # of the leads to show, the best first: the offers among those of the run
    note: Text | None


_open: Handles[tuple[Experiment, Work[None], Sequence[LeadLine]]] = Handles()


def start(request: RunRequest, leads: Sequence[LeadLine]) -> ChangesProgress:
    checker, symptom = find_checker(request.problem), request.finding and request.finding.symptom
    experiment = Experiment(checker, request.source, request.input, symptom)
    work = experiment.run(request.allowance)
    return _progress(_open.add((experiment, work, leads)), next(work, []))


def resume(handle: int, results: list[RunResult]) -> ChangesProgress:
    try:
        return _progress(handle, _open.get(handle)[1].send(results))
    except StopIteration:
        return _progress(handle, [])


def stop(handle: int) -> None:
    _open.release(handle)


def _progress(handle: int, jobs: list[Job]) -> ChangesProgress:
    experiment, _, leads = _open.get(handle)
    if not jobs:
        _open.release(handle)
    overruns = [lead for lead in leads if lead.kind == "overrun"]
    lines = [each.line for each in overruns] + [each.line for each in experiment.offers]
    lines = list(dict.fromkeys(lines + [each.line for each in leads]))[:MOST_LEADS]
    return ChangesProgress(
        handle, jobs, experiment.share, experiment.offers, lines, experiment.note
    )
