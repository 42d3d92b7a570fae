"""`frostboard check` and `frostboard stress`."""

import errno
import os
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from frostboard.app.commands.building import NOT_SANDBOXED, Build, build
from frostboard.app.commands.process import run_process
from frostboard.app.commands.terminal import Terminal
from frostboard.app.identify import doubts
from frostboard.app.registry import find_checker
from frostboard.checking import check
from frostboard.checking.remarks import review
from frostboard.checking.remarks.remark import Remark
from frostboard.checking.judgement import Verdict
from frostboard.checking.runs import RunResult
from frostboard.checking.scoring.scorer import is_refused
from frostboard.checking.stress import Session
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Language, Text
from frostboard.core.tokens import read_file

WRONG_ANSWER = 1


def run_check(problem_id: str, input_path: str, output_path: str, language: Language) -> int:
    """The exit status. Either path may be "-" for standard input."""
    text, output = _read(input_path), _read(output_path, "replace")
    judgement = check(find_checker(problem_id), text, output)
    Terminal(problem_id, language).show_check(judgement, text)
    return WRONG_ANSWER if judgement.verdict is Verdict.WRONG else 0


def run_stress(
    problem_id: str,
    solution: str | list[str],
    seconds: float | None,
    out_path: str | None,
    language: Language,
) -> int:
    """The exit status. `solution` is the path of a source file, or a command."""
    out = _writable(out_path) if out_path else None
    terminal = Terminal(problem_id, language)
    with signals_interrupt():
        if isinstance(solution, list):
            return _stress(problem_id, partial(run_process, solution), seconds, out, terminal)
        terminal.show_notice(NOT_SANDBOXED)
        with build(solution) as built:
            remarks = remarks_on(built, problem_id)
            terminal.show_remarks(solution, remarks)
            if built.command is None:
                terminal.show_compile_error(built.log, solution)
                return WRONG_ANSWER
            status = _stress(problem_id, built.run, seconds, out, terminal)
            if not is_refused(remarks):
                return status
            terminal.show_refusal()
            return WRONG_ANSWER


def remarks_on(built: Build, problem_id: str) -> list[Remark]:
    """The compiler's own words are printed whole, so they need no retelling."""
    remarks = review(built.source, built.language, "", doubts(built.source, problem_id))
    return [remark for remark in remarks if remark.kind != "browser"]


def _stress(
    problem_id: str,
    run: Callable[[str, float, int, int], RunResult],
    seconds: float | None,
    out: Path | None,
    terminal: Terminal,
) -> int:
    """Ctrl+C ends the search early, with what it has found."""
    session = Session(find_checker(problem_id), seconds)
    progress = session.progress()
    with suppress(KeyboardInterrupt):
        while progress.report is None:
            terminal.show_progress(progress)
            # One at a time, so that the progress line and the deadline stay true.
            limits = progress.time_limit, progress.output_cap, progress.memory_limit
            session.resume([run(progress.inputs[0], *limits)])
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


def _read(path: str, errors: str = "strict") -> str:
    try:
        return read_file(path, errors)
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
def signals_interrupt() -> Iterator[None]:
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
