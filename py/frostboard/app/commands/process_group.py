"""A process and all that it starts, on POSIX systems: one process group."""

import os
import resource
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from subprocess import PIPE, Popen
from typing import IO

assert sys.platform != "win32"

_STACK_BYTES = 60 << 20  # macOS allows just under 64 MB


class ProcessTree:
    def __init__(self, command: Sequence[str], source: IO[bytes]) -> None:
        with _judge_sized_stack():
            self.process = Popen(
                command, stdin=source, stdout=PIPE, stderr=PIPE, start_new_session=True
            )

    def kill(self) -> None:
        # macOS refuses to signal a group in which only zombies are left.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        self.process.wait()


@contextmanager
def _judge_sized_stack() -> Iterator[None]:
    """Judges allow deep recursion, and a shell's 8 MB would fail a correct program. Inherited."""
    limits = soft, _ = resource.getrlimit(resource.RLIMIT_STACK)
    try:
        if soft != resource.RLIM_INFINITY and soft < _STACK_BYTES:
            with suppress(ValueError, OSError):  # the hard limit is lower
                resource.setrlimit(resource.RLIMIT_STACK, (_STACK_BYTES, limits[1]))
        yield
    finally:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_STACK, limits)
