"""What a stress session asks of whoever can run the solution, and what it is told back."""

import re
from enum import Enum
from typing import NamedTuple

MEMORY_LIMIT = 256 << 20  # bytes

_BASE_SECONDS = 3.0
_SECONDS_PER_CHARACTER = 4e-6  # about 20 s for the largest judged input, as on BZOJ
_HURRIED_SECONDS = 0.1
_UNKNOWN_RUN_SECONDS = 0.1
_SMALL_CHARACTERS = 20_000
_REMEMBERED_RUNS = 16
_BASE_OUTPUT_BYTES = 1 << 20
_OUTPUT_PER_CHARACTER = 8  # room for a plan with many failed moves

_SOURCE_LINE = re.compile(r"\bline (\d+)")
_FIRST_WORD = re.compile(r"[\w.]*")


class Status(Enum):
    FINISHED = "finished"
    CRASH = "crash"
    TIMEOUT = "timeout"
    MEMORY_LIMIT = "memory-limit"
    OUTPUT_LIMIT = "output-limit"
    STACK_OVERFLOW = "stack-overflow"


class Request(NamedTuple):
    """Run the solution once on each input. Results for just the first few will do."""

    inputs: list[str]
    time_limit: float  # seconds of CPU time for each run
    output_cap: int  # bytes for each run
    memory_limit: int = MEMORY_LIMIT


class RunWarning(NamedTuple):
    """Something undefined that a run did, such as an array overrun, whatever came of it."""

    kind: str
    line: int | None = None  # of the source, from 1
    detail: str = ""


class Call(NamedTuple):
    """A function that was under way, and the line of the source that it had reached."""

    function: str
    line: int | None = None


class RunResult(NamedTuple):
    status: Status
    output: str
    message: str = ""  # the traceback, or whatever else is known of a crash
    seconds: float = 0.0  # of CPU time, where that can be measured
    memory: int = 0  # bytes at the peak; 0 if unknown
    warnings: tuple[RunWarning, ...] = ()
    calls: tuple[Call, ...] = ()  # when a run failed, the outermost first

    def ending(self) -> tuple[Status, str]:
        """How the run ended, and for a crash, what tells it from a crash of another cause."""
        if self.status is not Status.CRASH:
            return self.status, ""
        last_line = self.message.strip().rpartition("\n")[2]
        error = "".join(_FIRST_WORD.findall(last_line)[:1])
        if error == "RecursionError":
            return Status.STACK_OVERFLOW, ""
        return self.status, " ".join([error, *_SOURCE_LINE.findall(self.message)[-1:]])

    @property
    def last_line(self) -> int | None:
        """Of the source, at which a run that failed stood."""
        lines = [call.line for call in self.calls] or map(int, _SOURCE_LINE.findall(self.message))
        return next(reversed([line for line in lines if line]), None)

    @property
    def crash_line(self) -> int | None:
        """Of the source. Where a run stood when it met a limit is mere chance."""
        status, cause = self.ending()
        line = cause.partition(" ")[2]
        return int(line) if status is Status.CRASH and line else None


class Limits:
    """Time and output limits that grow with the input, so that a slow correct program passes."""

    def __init__(self) -> None:
        self._small_run_seconds: list[float] = []

    def observe(self, text: str, result: RunResult) -> None:
        if result.status is not Status.TIMEOUT and len(text) < _SMALL_CHARACTERS:
            self._small_run_seconds = [*self._small_run_seconds[-_REMEMBERED_RUNS:], result.seconds]

    def request(self, texts: list[str], *, hurried: bool = False) -> Request:
        """A hurried limit rests on this program's recent runs. Confirm a time-out under it."""
        length = max(map(len, texts))
        base = _BASE_SECONDS
        if hurried:
            usual = max(self._small_run_seconds, default=_UNKNOWN_RUN_SECONDS)
            base = min(base, _HURRIED_SECONDS + 3 * usual)
        seconds = base + length * _SECONDS_PER_CHARACTER
        return Request(texts, seconds, _BASE_OUTPUT_BYTES + length * _OUTPUT_PER_CHARACTER)
