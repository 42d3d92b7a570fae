"""A run that is wanted, and what came of it.

Python runs nothing itself. Its work is a generator that yields jobs and is sent their results, so
the page, which has sandboxes, and the command line, which starts processes, share all of it.
"""

import re
from collections.abc import Generator
from enum import Enum
from typing import Literal, NamedTuple, TypeVar

MEMORY_LIMIT = 256 << 20  # bytes

_FIRST_WORD = re.compile(r"[\w.]*")


class Status(Enum):
    FINISHED = "finished"
    CRASH = "crash"
    TIMEOUT = "timeout"
    MEMORY_LIMIT = "memory-limit"
    OUTPUT_LIMIT = "output-limit"
    STACK_OVERFLOW = "stack-overflow"
    NOT_JUDGED = "not-judged"  # a judge might run it differently; its last warning says why


class RecordPlan(NamedTuple):
    """How a run is recorded; see tracing/record/moments.py. A full record ends the run."""

    moments: int  # at most
    rounds: int = 0  # for which each line and function is followed in the set-up; 0 for all
    first_line: int = 0  # the set-up lasts until the run first comes to this line


class Job(NamedTuple):
    """One run: of the solution, of it with changes, or of the yardstick in its language."""

    input: str
    time_limit: float  # seconds of CPU time
    output_cap: int  # bytes
    memory_limit: int  # bytes
    program: Literal["solution", "changed", "yardstick"] = "solution"
    record: RecordPlan | None = None
    files: str | None = None  # as in `Allowance`
    # If not, the run may be helped past a line that fails at a judge, and only warn of it.
    is_strict: bool = False


class RunWarning(NamedTuple):
    """Something that a run did, such as an array overrun. remarks/warnings.py has the kinds."""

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
    message: str = ""  # the reason of a crash; its lines are in `calls`
    seconds: float = 0.0  # of CPU time, where that can be measured
    memory: int = 0  # bytes at the peak; 0 if unknown
    warnings: tuple[RunWarning, ...] = ()
    calls: tuple[Call, ...] = ()  # when a run failed, the outermost first
    record: str | None = None  # if the job asked for one

    def ending(self) -> tuple[Status, str]:
        """How the run ended, and for a crash, the kind of error, such as "IndexError"."""
        if self.status is not Status.CRASH:
            return self.status, ""
        last_line = self.message.strip().rpartition("\n")[2]
        error = "".join(_FIRST_WORD.findall(last_line)[:1])
        return (Status.STACK_OVERFLOW, "") if error == "RecursionError" else (self.status, error)

    @property
    def has_fatal_line(self) -> bool:
        """Whether it met a line that fails at a judge, and that a run can be helped past."""
        return any(warning.kind in ("file", "no-return") for warning in self.warnings)

    @property
    def last_line(self) -> int | None:
        """Of the source, at which a run that failed stood."""
        return next((call.line for call in reversed(self.calls) if call.line), None)


Value = TypeVar("Value")
# A driver runs the jobs in order, and may send the results of just the first few.
Work = Generator[list[Job], list[RunResult], Value]
