"""The one loop that runs an assessment's jobs on the command line."""

import signal
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from frostboard.app.commands.building import Build, build_source
from frostboard.checking.assessment import Assessment
from frostboard.checking.remarks import SourceLanguage
from frostboard.checking.yardstick import YARDSTICKS


class Driver(ExitStack):
    """While it is open, a signal to terminate cleans up just as Ctrl+C does."""

    def __init__(self) -> None:
        super().__init__()
        self._yardsticks: dict[SourceLanguage, Build] = {}
        self.enter_context(_signals_interrupt())

    def drive(self, assessment: Assessment, solution: Build, show: Callable[[], None]) -> None:
        """One job at a time, so that the progress line and a deadline stay true."""
        while assessment.jobs:
            show()
            job = assessment.jobs[0]
            built = solution if job.program == "solution" else self._yardstick(solution.language)
            assessment.resume([built.run(job)])

    def _yardstick(self, language: SourceLanguage) -> Build:
        if language not in self._yardsticks:
            building = build_source(YARDSTICKS[language].encode(), language)
            self._yardsticks[language] = self.enter_context(building)
        return self._yardsticks[language]


@contextmanager
def _signals_interrupt() -> Iterator[None]:
    """The solution is in a process group of its own, so the signal does not reach it."""
    numbers = [
        getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
    ]
    numbers = [number for number in numbers if signal.getsignal(number) is signal.SIG_DFL]
    for number in numbers:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)
