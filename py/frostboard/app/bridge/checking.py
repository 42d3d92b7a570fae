"""Find my bug, for the page. One stress session runs at a time."""

from frostboard import checking
from frostboard.app.bridge import scoring
from frostboard.app.registry import find_checker
from frostboard.checking.checker import Demo
from frostboard.checking.runs import RunResult
from frostboard.checking.stress import Progress, Session
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text

_session: Session | None = None


def check(problem_id: str, text: str, output: str) -> checking.Judgement:
    return checking.check(find_checker(problem_id), text, output)


def demo(problem_id: str) -> Demo:
    return find_checker(problem_id).demo


def start(problem_id: str, seconds: float | None = None) -> Progress:
    """It begins with the failures of the scoring that has just ended."""
    global _session
    _session = Session(find_checker(problem_id), seconds, known=tuple(scoring.failures))
    return _session.progress()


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
