"""Runs a solution as a process of this machine, within limits, and leaves nothing running."""

import os
import re
import shutil
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread
from typing import IO

from frostboard.app.commands.usage import Usage
from frostboard.app.pupils import language_of
from frostboard.checking.runs import MEMORY_LIMIT, Call, RunResult, Status
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text

if sys.platform == "win32":
    from frostboard.app.commands.windows_job import ProcessTree
else:
    from frostboard.app.commands.process_group import ProcessTree

_FRAME = re.compile(r'  File "(?P<file>.*)", line (?P<line>\d+)(?:, in (?P<function>\S+))?')
_KEPT_ERROR_BYTES = 4096
_POLL_SECONDS = 0.025
# However busy the machine, a program that wants to run gets some CPU time within this long.
_IDLE_SECONDS = 10.0
_FILE_TOO_LARGE = -25  # killed by SIGXFSZ
_WINDOWS_STACK_OVERFLOW = 0xC00000FD
_WINDOWS_FAULTS = 0xC0000000


def run_process(
    command: Sequence[str],
    text: str,
    time_limit: float,
    output_cap: int,
    memory_limit: int = MEMORY_LIMIT,
) -> RunResult:
    with as_file(text) as source:
        return run_on_file(command, source, time_limit, output_cap, memory_limit, None)


@contextmanager
def as_file(text: str) -> Iterator[IO[bytes]]:
    """An input is a file, as at a judge: a program may seek in it, or never read it."""
    with tempfile.TemporaryFile() as source:
        source.write(text.encode())
        source.seek(0)
        yield source


def run_on_file(
    command: Sequence[str],
    source: IO[bytes],
    time_limit: float,
    output_cap: int,
    memory_limit: int,
    folder: Path | None,
    *,
    is_online: bool = True,
) -> RunResult:
    """Run `command` with `source` as its input. Raises FrostboardError if it cannot be started.

    The time limit is on CPU time, so that a busy machine changes no result. What it writes to
    files in `folder` counts against `output_cap` too.
    """
    output, errors = bytearray(), bytearray()
    room = _bytes_in(folder) + output_cap
    if shutil.which(command[0]) is None:
        raise FrostboardError(_cannot_start(command[0]))
    environment = {**os.environ, **({"ONLINE_JUDGE": "luogu"} if is_online else {})}
    tree = ProcessTree(command, source, folder, environment)
    watch = _Watch(tree, Usage(time_limit, memory_limit), lambda: _bytes_in(folder) > room)

    def keep_output(chunk: bytes) -> None:
        output.extend(chunk[: output_cap + 1 - len(output)])
        if len(output) > output_cap:
            tree.kill()

    def keep_errors(chunk: bytes) -> None:
        errors[:] = (errors + chunk)[-_KEPT_ERROR_BYTES:]

    try:
        watch.start()
        readers = [_read(tree.process.stdout, keep_output), _read(tree.process.stderr, keep_errors)]
        code, usage = tree.wait()
    finally:
        watch.ended.set()
        tree.close()
    # Pipes close once the tree is killed, unless a process has left it on purpose.
    for reader in readers:
        reader.join(_IDLE_SECONDS)

    usage = usage.at_least(watch.usage)
    message, calls = "", tuple[Call, ...]()
    if len(output) > output_cap or _bytes_in(folder) > room or code == _FILE_TOO_LARGE:
        status = Status.OUTPUT_LIMIT
    elif usage.memory > memory_limit:
        status = Status.MEMORY_LIMIT
    elif usage.seconds > time_limit or watch.is_idle:
        status = Status.TIMEOUT
    elif code == 0:
        status = Status.FINISHED
    else:
        status = Status.STACK_OVERFLOW if code == _WINDOWS_STACK_OVERFLOW else Status.CRASH
        said = errors.decode(errors="replace")
        message, calls = read_traceback(said) or (_last_words(said, code), ())
    return RunResult(status, output.decode(errors="replace"), message, *usage, calls=calls)


class _Watch(Thread):
    """Kills a tree that passes a limit, or that only waits."""

    def __init__(self, tree: ProcessTree, limit: Usage, is_full: Callable[[], bool]) -> None:
        super().__init__(daemon=True)
        self.ended = Event()
        self.usage = Usage()
        self.is_idle = False
        self._tree = tree
        self._limit = limit
        self._is_full = is_full

    def run(self) -> None:
        # Polls are counted, not the clock: a stall of the whole machine is then a single one.
        idle_polls = 0
        while not self.ended.wait(_POLL_SECONDS):
            before, self.usage = self.usage, self.usage.at_least(self._tree.usage())
            idle_polls = idle_polls + 1 if self.usage.seconds == before.seconds else 0
            self.is_idle = idle_polls * _POLL_SECONDS >= _IDLE_SECONDS
            if self.is_idle or self._is_full() or self._limit.at_least(self.usage) != self._limit:
                self._tree.kill()
                return


def _bytes_in(folder: Path | None) -> int:
    total = 0
    with suppress(OSError):  # the program has just removed a file
        for file in folder.rglob("*") if folder else ():
            total += file.stat().st_size
    return total


def _cannot_start(program: str) -> Text:
    reason = Text(
        f'Cannot run "{program}": there is no such program.', f"无法运行“{program}”：没有这个程序。"
    )
    if language_of(program):
        return reason + Text(f"Try: --source {program}", f"试试：--source {program}")
    if shutil.which(f"./{program}"):
        return reason + Text(f"Try: ./{program}", f"试试：./{program}")
    return reason


def _read(pipe: IO[bytes] | None, keep: Callable[[bytes], None]) -> Thread:
    def drain() -> None:
        if pipe:
            with pipe:
                while chunk := os.read(pipe.fileno(), 1 << 16):
                    keep(chunk)

    thread = Thread(target=drain, daemon=True)
    thread.start()
    return thread


def read_traceback(errors: str) -> tuple[str, tuple[Call, ...]] | None:
    """The reason in a Python traceback, and the calls in the solution's own file."""
    frames = list(_FRAME.finditer(errors))
    if not frames:
        return None
    own = (each for each in frames if each["file"] == frames[0]["file"])
    calls = dict.fromkeys(Call(each["function"] or "<module>", int(each["line"])) for each in own)
    rest = errors[frames[-1].end() :].splitlines()
    return "\n".join(line for line in rest if line and not line.startswith(" ")), tuple(calls)


def _last_words(errors: str, code: int) -> str:
    """What a crashed program said, ending in the line that best tells its crash from others."""
    if code < 0:
        cause = signal.strsignal(-code) or f"signal {-code}"
    else:
        cause = f"exit status {code:#x}" if code >= _WINDOWS_FAULTS else f"exit status {code}"
    return f"{errors.strip()}\n{cause}".strip()
