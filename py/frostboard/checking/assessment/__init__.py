"""All that is found out about one version of a program: kept tests, the score, the search."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from frostboard.checking.assessment.cards import Finding, describe, label
from frostboard.checking.assessment.faults import Fault, Faults
from frostboard.checking.assessment.kept import KeptTest, including
from frostboard.checking.assessment.report import Coverage, Report, write_report
from frostboard.checking.assessment.runner import Runner
from frostboard.checking.assessment.scoring import Scoring
from frostboard.checking.assessment.search import PLANNED_INPUTS, Search
from frostboard.checking.checker import Checker
from frostboard.checking.evidence import Evidence
from frostboard.checking.failure import Failure
from frostboard.checking.remarks import Remark, is_refused, remark_on
from frostboard.checking.runs import Job, RunResult, Status, Work
from frostboard.checking.scoring.scoreboard import Scoreboard, tally
from frostboard.checking.timing import Allowance
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text

_MOST_REMARKS = 12  # more would bury the findings
_MOST_KEPT_HANGS = 2  # each is a long wait; the kept tests after that many are left for next time


@dataclass(frozen=True)
class Submission:
    problem: str
    # "tests" runs only the kept tests, and "score" only the test set. "search" runs both and then
    # searches. "stress" is that without the test set.
    goal: Literal["tests", "score", "search", "stress"]
    version: str = ""  # tells this source from others
    remarks: Sequence[Remark] = ()
    allowance: Allowance = Allowance()  # noqa: RUF009 (it is immutable)
    tests: Sequence[KeptTest] = ()
    seconds: float | None = None  # to search for, in place of the planned number of inputs


class Assessment:
    """Run its `jobs` and pass their results to `resume`, until there are none."""

    def __init__(
        self, checker: Checker, submission: Submission, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._checker = checker
        self._submission = submission
        self._tests = {test.id: test for test in submission.tests}
        self._failing: dict[str, Fault] = {}  # of the kept tests, by id
        self._unfiled: list[Fault] = []
        self._remarks: dict[tuple[str, int | None], Remark] = {}
        self._evidence = Evidence(checker)
        self._runner = Runner(submission.allowance, self._evidence)
        self._faults = Faults(submission.version, self._tests)
        self._scoring = Scoring(checker, self._runner, self._faults)
        self._search = Search(checker, self._runner, self._faults, submission.seconds, clock)
        self._is_scored = submission.goal in ("score", "search")
        self._searches = submission.goal in ("search", "stress")
        self._can_run = not any(each.kind in ("error", "unjudged") for each in submission.remarks)
        self._was_stopped = False
        self._work = self._assess()
        self.jobs: list[Job] = next(self._work, [])

    def resume(self, results: list[RunResult]) -> None:
        for warning in (each for result in results for each in result.warnings):
            remark = remark_on(warning)
            if remark.kind != "undefined" or len(self._remarks) < _MOST_REMARKS:
                self._remarks.setdefault((warning.kind, warning.line), remark)
        try:
            self.jobs = self._work.send(results)
        except StopIteration:
            self.jobs = []

    def stop(self) -> None:
        """What has been found stays. A group that is not finished has no grade unless it failed."""
        if not self.jobs:
            return
        self._work.close()
        self.jobs, self._was_stopped = [], True
        for fault in self._faults.shown[len(self._faults.listed) :]:
            self._faults.file(fault)
        self._file_test_points()
        for fault in self._faults.listed:
            fault.is_shrinking = False

    @property
    def activity(self) -> Text:
        if not self.jobs:
            return Text("Stopped", "已停止") if self._was_stopped else Text("Finished", "已完成")
        if self.jobs[0].program == "yardstick":
            return Text("Measuring this machine's speed", "正在测量本机速度")
        return self._runner.activity

    @property
    def share(self) -> float:
        shares = [self._scoring.share] * self._is_scored + [self._search.share] * self._searches
        return sum(shares) / max(1, len(shares)) if self.jobs else 1.0

    @property
    def tried(self) -> int:
        """How many inputs the search has run."""
        return len(self._runner.tried)

    @property
    def remarks(self) -> list[Remark]:
        """Remarks on what the runs did: the first of each kind on each line."""
        return [*self._scoring.too_deep[:1], *self._remarks.values()]

    def limits(self) -> Text:
        has_large = any(test.large for group in self._scoring.groups for test in group.tests)
        return self._runner.timer.describe(has_large=has_large)

    def findings(self) -> list[Finding]:
        """Failing first, the earliest subtask first; then minor ones, other readings, the rest."""
        faults = {fault.id: fault for fault in self._faults.shown} | self._failing
        failing = {name: self._finding(fault) for name, fault in faults.items()}
        kept = [failing[name].test if name in failing else old for name, old in self._tests.items()]
        for name, finding in failing.items():
            is_due = faults[name].best.is_fault and not faults[name].is_shrinking
            if is_due and not finding.is_kept and (room := including(kept, finding.test)):
                kept, failing[name] = room, replace(finding, is_kept=True)
        return [
            *(failing[fault.id] for fault in sorted(faults.values(), key=_display_order)),
            *(
                Finding(test, True, None)
                for standing in ("failing", "passing", "fixed")
                for test in kept
                if test.standing == standing and test.id not in failing
            ),
        ]

    def scoreboard(self) -> Scoreboard | None:
        if not self._is_scored:
            return None
        faults = {fault.id: fault for fault in self._faults.shown}
        causes = {group: fault.id for fault in faults.values() for group in fault.groups}
        rows = [replace(row, finding=causes.get(at)) for at, row in enumerate(self._scoring.rows)]
        in_order = [] if self._searches else sorted(faults.values(), key=_display_order)
        labels = [label(self._checker, fault) for fault in in_order]
        remarks = [*self._submission.remarks, *self.remarks]
        return tally(rows, self._scoring.warnings, labels, remarks)

    def report(self) -> Report | None:
        """What a search concludes, once it has ended. A source that cannot run has its remarks."""
        if self.jobs or not self._searches or not self._can_run:
            return None
        reached, has_unjudged = self._runner.reached, self._runner.has_unjudged
        coverage = Coverage(self.tried, PLANNED_INPUTS, self._was_stopped, reached, has_unjudged)
        failures = [fault.best for fault in self._faults.listed]
        return write_report(failures, coverage, self._checker.rules)

    def _assess(self) -> Work[None]:
        remarks = self._submission.remarks
        if is_refused(remarks):
            self._scoring.refuse()
        if not self._can_run:
            return
        if self._submission.goal != "score":
            yield from self._run_kept_tests()
        if self._is_scored and not is_refused(remarks):
            yield from self._scoring.run()
        failed = self._scoring.failed
        if self._searches:
            # The search finds smaller inputs for the rest.
            failed[:] = [fault for fault in failed if fault.groups]
            yield from self._search.run([*failed, *self._unfiled])
        elif any(fault.best.status is Status.FINISHED for fault in failed):
            yield from self._search.try_traps()
        self._file_test_points()

    def _file_test_points(self) -> None:
        """Lists, unshrunk, the failed test points whose groups no finding explains yet."""
        caused = {group for fault in self._faults.listed for group in fault.groups}
        for fault in sorted(
            self._scoring.failed, key=lambda each: (not each.mistake, each.best.case.weight)
        ):
            if fault.groups - caused or not self._searches:
                self._faults.file(fault)

    def _run_kept_tests(self) -> Work[None]:
        self._runner.activity = Text("Running the kept tests", "正在运行已保存的测试")
        for test in sorted(self._tests.values(), key=lambda each: len(each.input)):
            if len(self._runner.hangs) >= _MOST_KEPT_HANGS:
                return
            try:
                case = self._checker.read(test.input)
            except FrostboardError:  # only a damaged backup can bring one
                continue
            failures = yield from self._runner.check(case)
            if failures is None:
                continue
            fault = self._fault_on(test, [each for each in failures if each.is_fault])
            if fault is None:
                self._tests[test.id] = test.passed(self._submission.version)
                continue
            if test.fault and test.fault.signature.trap:  # an edit may have mended half of it
                yield from self._search.try_traps()
            self._failing[test.id] = fault
            if not test.is_pinned:
                self._faults.file(fault)
            elif case.is_within_bounds:  # a pinned input stays, so the search shrinks a copy
                self._unfiled.append(Fault(fault.best, self._evidence))

    def _fault_on(self, test: KeptTest, failures: list[Failure]) -> Fault | None:
        """The fault that the test was made for if that still shows, or else any other."""
        if test.fault:
            symptom, _, is_shrunk = test.fault.signature
            if own := next((each for each in failures if each.symptom == symptom), None):
                return Fault(
                    own, self._evidence, id=test.id, is_shrunk=is_shrunk, keeps_input=test.is_pinned
                )
            # A misspelt line shows on nearly any input, so only its own test fails for it.
            listed = {each.fault.signature.symptom for each in self._tests.values() if each.fault}
            failures = [it for it in failures if not (it.mismatch.is_slip and it.symptom in listed)]
        if not failures:
            return None
        return Fault(
            failures[0], self._evidence, id=test.id, is_shrunk=not test.is_pinned, keeps_input=True
        )

    def _finding(self, fault: Fault) -> Finding:
        kept_fault, card = describe(self._checker, fault)
        case, version = fault.best.case, self._submission.version
        is_new = any(test.version not in ("", version) for test in self._submission.tests)
        test = KeptTest(
            fault.id, case.text, case.size, False, "failing", is_new, version, kept_fault
        )
        if old := self._tests.get(fault.id):
            test = replace(test, is_pinned=old.is_pinned, is_new=old.is_new_on(version))
            if fault.keeps_input:
                signature = (old.fault or kept_fault).signature
                test = replace(
                    test, input=old.input, fault=replace(kept_fault, signature=signature)
                )
        return Finding(test, old is not None, card)


def _display_order(fault: Fault) -> tuple[bool, bool, float]:
    first = fault.subtask.number if fault.subtask else min(fault.groups, default=math.inf)
    return not fault.best.is_fault, fault.is_minor, first
