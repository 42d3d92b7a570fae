"""`frostboard check` and `frostboard stress`."""

import errno
import os
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from frostboard.app.commands.process import run_process
from frostboard.app.commands.terminal import Terminal
from frostboard.app.registry import find_checker
from frostboard.checking import check
from frostboard.checking.judgement import Verdict
from frostboard.checking.stress import Session
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Language, Text
from frostboard.core.tokens import read_file

WRONG_ANSWER = 1


def run_check(problem_id: str, input_path: str, output_path: str, language: Language) -> int:
    """The exit status. Either path may be "-" for standard input."""
    text, output = _read(input_path), _read(output_path)
    judgement = check(find_checker(problem_id), text, output)
    Terminal(problem_id, language).show_check(judgement, text)
    return WRONG_ANSWER if judgement.verdict is Verdict.WRONG else 0


def run_stress(
    problem_id: str,
    command: Sequence[str],
    seconds: float | None,
    out_path: str | None,
    language: Language,
) -> int:
    """The exit status. Ctrl+C ends the search early, with what it has found."""
    out = _writable(out_path) if out_path else None
    terminal = Terminal(problem_id, language)
    session = Session(find_checker(problem_id), seconds)
    progress = session.progress()
    with suppress(KeyboardInterrupt), _signals_interrupt():
        while progress.report is None:
            terminal.show_progress(progress)
            # One at a time, so that the progress line and the deadline stay true.
            text = progress.inputs[0]
            session.resume([run_process(command, text, progress.time_limit, progress.output_cap)])
            progress = session.progress()
    interrupted = progress.report is None
    session.stop()
    progress = session.progress()
    terminal.show_end(progress)
    if progress.report and progress.report.verdict is Verdict.WRONG:
        first = progress.findings[0]
        if out:
            out.write_text(first.input, newline="\n")
        terminal.show_first(first, out)
        return WRONG_ANSWER
    if interrupted:
        raise KeyboardInterrupt
    return 0


def _read(path: str) -> str:
    try:
        return read_file(path)
    except FrostboardError as error:
        raise FrostboardError(Text(f"{path}:", f"{path}：") + error.message) from None


def _writable(path: str) -> Path:
    """Refuse a bad path before the search and not after it, without touching the file."""
    out = Path(path)
    if out.is_dir():
        code = errno.EISDIR
    elif not out.parent.is_dir():
        code = errno.ENOENT
    elif not os.access(out if out.exists() else out.parent, os.W_OK):
        code = errno.EACCES
    else:
        return out
    raise OSError(code, os.strerror(code), path)


@contextmanager
def _signals_interrupt() -> Iterator[None]:
    """Being told to end must clean up like Ctrl+C: the solution is in a group of its own."""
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
