"""An assessment of a solution, for the page."""

from collections.abc import Sequence
from dataclasses import dataclass

from frostboard.app.bridge.handles import Handles
from frostboard.app.registry import find_checker
from frostboard.checking.assessment import Assessment, Submission, kept
from frostboard.checking.assessment.cards import Finding
from frostboard.checking.assessment.kept import KeptTest
from frostboard.checking.assessment.report import Report
from frostboard.checking.marks import Mark, mark_of
from frostboard.checking.remarks import Remark, SourceLanguage
from frostboard.checking.runs import Job, RunResult
from frostboard.checking.scoring.scoreboard import Scoreboard
from frostboard.checking.yardstick import YARDSTICKS
from frostboard.core.messages import Text


@dataclass(frozen=True)
class Progress:
    handle: int
    jobs: list[Job]  # to run next; none once it has ended
    activity: Text
    share: float
    scoreboard: Scoreboard | None
    limits: Text
    findings: list[Finding] | None  # None if unchanged, since their inputs may be megabytes
    remarks: list[Remark]
    report: Report | None
    mark: Mark | None  # for a class, once a scoring has ended


@dataclass
class _Open:
    assessment: Assessment
    submission: Submission
    sent: list[Finding] | None = None


_open: Handles[_Open] = Handles()


def start(submission: Submission) -> Progress:
    assessment = Assessment(find_checker(submission.problem), submission)
    return _progress(_open.add(_Open(assessment, submission)))


def resume(handle: int, results: list[RunResult]) -> Progress:
    _open.get(handle).assessment.resume(results)
    return _progress(handle)


def stop(handle: int) -> Progress:
    _open.get(handle).assessment.stop()
    return _progress(handle)


def pin(problem_id: str, tests: Sequence[KeptTest], text: str) -> list[KeptTest]:
    return kept.pin(find_checker(problem_id), tests, text)


def yardstick(language: SourceLanguage) -> str:
    return YARDSTICKS[language]


def _progress(handle: int) -> Progress:
    held = _open.get(handle)
    assessment, before = held.assessment, held.sent
    held.sent = assessment.findings()
    if not assessment.jobs:
        _open.release(handle)
    is_marked = held.submission.goal == "score" and not assessment.jobs
    return Progress(
        handle,
        assessment.jobs,
        assessment.activity,
        assessment.share,
        assessment.scoreboard(),
        assessment.limits(),
        None if held.sent == before else held.sent,
        assessment.remarks,
        assessment.report(),
        mark_of(assessment, held.submission) if is_marked else None,
    )
