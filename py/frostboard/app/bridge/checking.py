"""Find my bug, for the page. One stress session runs at a time."""

from collections.abc import Sequence

from frostboard import checking
from frostboard.app.bridge import scoring
from frostboard.app.registry import find_checker, solve
from frostboard.checking import retesting
from frostboard.checking.retesting import Retested, TestRun
from frostboard.checking.runs import Limits, Request, RunResult
from frostboard.checking.stress import Progress, Session
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text
from frostboard.core.programs import Demo

_session: Session | None = None


def check(problem_id: str, text: str, output: str) -> checking.Judgement:
    return checking.check(find_checker(problem_id), text, output)


def demos(problem_id: str) -> list[Demo]:
    return list(find_checker(problem_id).demos())


def request(problem_id: str, text: str) -> Request:
    """How to run one input, as a judge would give it."""
    return Limits().request([find_checker(problem_id).read(text).text])


def retest(problem_id: str, run: TestRun, listed: Sequence[str]) -> Retested:
    return retesting.retest(find_checker(problem_id), run, listed)


def start(
    problem_id: str,
    seconds: float | None = None,
    kept: Sequence[TestRun] = (),
    failed: Sequence[TestRun] = (),
) -> Progress:
    """It begins with the failures of the scoring that has just ended, and of the saved tests.

    Those `kept` still show their own faults, which are the findings from id 1 on.
    """
    global _session
    checker = find_checker(problem_id)
    faults = [retesting.revived(checker, run, number) for number, run in enumerate(kept, 1)]
    # Past the judge's bounds, a program owes no right answer.
    owed = [run for run in failed if not solve(problem_id, run.input).notices]
    known = [
        *scoring.failures,
        *(each for run in owed for each in retesting.wrong_in(checker, run)),
    ]
    _session = Session(checker, seconds, known=known, kept=[each for each in faults if each])
    return _session.progress()


def blame(finding_id: int, line: int | None) -> Progress:
    session = _current()
    session.blame(finding_id, line)
    return session.progress()


def resume(results: list[RunResult]) -> Progress:
    session = _current()
    session.resume(results)
    return session.progress()


def stop() -> Progress:
    session = _current()
    session.stop()
    return session.progress()


def _current() -> Session:
    if _session is None:  # a new worker has taken over
        raise FrostboardError(
            Text("The search was interrupted. Start it again.", "对拍中断了，请重新开始。")
        )
    return _session
