"""Runs a solution as a process of this machine, within limits, and leaves nothing running."""

import os
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event, Thread, Timer
from typing import IO

from frostboard.checking.runs import RunResult, Status
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text

if sys.platform == "win32":
    from frostboard.app.commands.windows_job import ProcessTree
else:
    from frostboard.app.commands.process_group import ProcessTree

_KEPT_ERROR_BYTES = 4096
# Pipes close at once when the tree is killed, unless a process has left it on purpose.
_DRAIN_SECONDS = 1.0
_WINDOWS_STACK_OVERFLOW = 0xC00000FD
_WINDOWS_FAULTS = 0xC0000000


def run_process(command: Sequence[str], text: str, time_limit: float, output_cap: int) -> RunResult:
    """Run `command` with `text` as its input. Raises FrostboardError if it cannot be started."""
    output, errors = bytearray(), bytearray()
    timed_out = Event()
    started = time.monotonic()
    tree = _start(command, text)

    def keep_output(chunk: bytes) -> None:
        output.extend(chunk[: output_cap + 1 - len(output)])
        if len(output) > output_cap:
            tree.kill()

    def keep_errors(chunk: bytes) -> None:
        errors[:] = (errors + chunk)[-_KEPT_ERROR_BYTES:]

    def time_out() -> None:
        timed_out.set()
        tree.kill()

    timer = Timer(time_limit, time_out)
    try:
        timer.start()
        readers = [_read(tree.process.stdout, keep_output), _read(tree.process.stderr, keep_errors)]
        code = tree.process.wait()
    finally:
        timer.cancel()
        tree.close()
    seconds = time.monotonic() - started
    for reader in readers:
        reader.join(_DRAIN_SECONDS)

    printed = output.decode(errors="replace")
    if len(output) > output_cap:
        return RunResult(Status.OUTPUT_LIMIT, printed, "", seconds)
    if timed_out.is_set():
        return RunResult(Status.TIMEOUT, printed, "", seconds)
    if code == 0:
        return RunResult(Status.FINISHED, printed, "", seconds)
    status = Status.STACK_OVERFLOW if code == _WINDOWS_STACK_OVERFLOW else Status.CRASH
    return RunResult(status, printed, _last_words(errors.decode(errors="replace"), code), seconds)


def _start(command: Sequence[str], text: str) -> ProcessTree:
    # A file, as at a judge: a program may seek in it, or never read it, and nothing blocks.
    with tempfile.TemporaryFile() as source:
        source.write(text.encode())
        source.seek(0)
        try:
            return ProcessTree(command, source)
        except OSError as error:
            raise FrostboardError(_cannot_start(command[0], error)) from None


def _cannot_start(program: str, error: OSError) -> Text:
    reason = Text(
        f'Cannot run "{program}": {error.strerror}.', f"无法运行“{program}”：{error.strerror}。"
    )
    if program.endswith(".py"):
        return reason + Text(f"Try: python {program}", f"试试：python {program}")
    if program.endswith((".c", ".cc", ".cpp")):
        return reason + Text("Compile it, and name the program.", "请先编译，再给出可执行文件。")
    if isinstance(error, FileNotFoundError) and Path(program).is_file():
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


def _last_words(errors: str, code: int) -> str:
    """What a crashed program said, ending in the line that best tells its crash from others."""
    if "Traceback (most recent call last)" in errors or '  File "' in errors:
        return errors.strip()
    if code < 0:
        cause = signal.strsignal(-code) or f"signal {-code}"
    else:
        cause = f"exit status {code:#x}" if code >= _WINDOWS_FAULTS else f"exit status {code}"
    return f"{errors.strip()}\n{cause}".strip()
