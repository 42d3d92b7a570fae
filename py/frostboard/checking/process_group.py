"""A process and all that it starts, on POSIX systems: one process group."""

import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import IO

assert sys.platform != "win32"


class ProcessTree:
    def __init__(self, command: Sequence[str], source: IO[bytes]) -> None:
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
