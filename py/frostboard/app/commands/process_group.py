"""A process and all that it starts, on POSIX systems: one process group."""

import os
import resource
import signal
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE, Popen, run
from typing import IO

from frostboard.app.commands.usage import STACK_BYTES, Usage

assert sys.platform != "win32"


_MEMORY_UNIT = 1 if sys.platform == "darwin" else 1024  # of ru_maxrss
_LARGEST_FILE_BLOCKS = 1 << 17  # 64 MB


class ProcessTree:
    def __init__(
        self,
        command: Sequence[str],
        source: IO[bytes],
        folder: Path | None,
        environment: Mapping[str, str],
    ) -> None:
        # Judges allow deep recursion, and the usual 8 MB would fail a correct program. A shell
        # asks for more, since macOS refuses that to Python.
        hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
        stack = STACK_BYTES if hard == resource.RLIM_INFINITY else min(STACK_BYTES, hard)
        limits = f"ulimit -c 0; ulimit -S -s {stack >> 10};"
        # A command without a folder may be a script that compiles, so its files are not limited.
        limits += f"ulimit -f {_LARGEST_FILE_BLOCKS};" if folder else ""
        shell = ["/bin/sh", "-c", f'{limits} exec "$@"', "sh"]
        self.process = Popen(
            [*shell, *command],
            stdin=source,
            stdout=PIPE,
            stderr=PIPE,
            cwd=folder,
            env=environment,
            start_new_session=True,
        )

    def usage(self) -> Usage:
        """So far, of the processes that are alive."""
        members = _ask_proc if sys.platform == "linux" else _ask_ps
        usages = list(members(self.process.pid))
        return Usage(
            sum(each.seconds for each in usages), max((each.memory for each in usages), default=0)
        )

    def wait(self) -> tuple[int, Usage]:
        _, status, used = os.wait4(self.process.pid, 0)
        self.process.returncode = os.waitstatus_to_exitcode(status)
        # Linux starts a child's peak at its parent's, so only a higher one is the child's own.
        is_own = used.ru_maxrss > resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        memory = used.ru_maxrss * _MEMORY_UNIT if is_own else 0
        return self.process.returncode, Usage(used.ru_utime + used.ru_stime, memory)

    def kill(self) -> None:
        # macOS refuses to signal a group in which only zombies are left.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        self.process.wait()


def _ask_proc(group: int) -> Iterator[Usage]:
    for entry in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # it has just ended
            if os.getpgid(int(entry.name)) == group:
                # After the name: fields 14 to 17 are its times and those of its ended children.
                ticks = (entry / "stat").read_bytes().rpartition(b")")[2].split()[11:15]
                peak = (entry / "status").read_bytes().partition(b"VmHWM:")[2].split() or [b"0"]
                yield Usage(sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK"), int(peak[0]) << 10)


def _ask_ps(group: int) -> Iterator[Usage]:
    listing = run(["ps", "-A", "-o", "pgid=", "-o", "time=", "-o", "rss="], stdout=PIPE, text=True)
    for leader, clock, kilobytes in map(str.split, listing.stdout.splitlines()):
        if int(leader) == group:
            parts = enumerate(reversed(clock.split(":")))
            yield Usage(sum(float(part) * 60**place for place, part in parts), int(kilobytes) << 10)
