"""`frostboard check` and `frostboard stress`."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from frostboard.app.commands.building import NOT_SANDBOXED, Build, build
from frostboard.app.commands.driver import Driver
from frostboard.app.commands.terminal import Terminal
from frostboard.app.identify import doubts
from frostboard.app.registry import find_checker
from frostboard.checking import Verdict, check
from frostboard.checking.assessment import Assessment, Submission
from frostboard.checking.remarks import Remark, is_refused, review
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
    remarks: list[Remark] = []
    with Driver() as driver:
        if isinstance(solution, list):
            # Its language is unknown, so it gets the more generous limits.
            built = Build("python", "", "", solution, None)
        else:
            terminal.show_notice(NOT_SANDBOXED)
            built = driver.enter_context(build(solution))
            remarks = remarks_on(built, problem_id)
            terminal.show_remarks(solution, remarks)
            if built.command is None:
                terminal.show_compile_error(built.log, solution)
                return WRONG_ANSWER
        submission = Submission(problem_id, "stress", seconds=seconds)
        assessment = Assessment(find_checker(problem_id), submission)
        with suppress(KeyboardInterrupt):  # it ends the search early, with what has been found
            driver.drive(assessment, built, lambda: terminal.show_progress(assessment))
        terminal.clear_progress()
        terminal.show_remarks(str(solution), assessment.remarks)
        status = _conclude(assessment, out, terminal)
    if is_refused(remarks):
        terminal.show_refusal()
        return WRONG_ANSWER
    fails = any(remark.kind == "judge" for remark in assessment.remarks)
    return WRONG_ANSWER if fails else status


def remarks_on(built: Build, problem_id: str) -> list[Remark]:
    """A C++ compiler's own words are printed whole, so they need no retelling."""
    doubted = doubts(built.source, problem_id)
    log = built.log if built.language == "python" else ""
    return review(built.source, built.language, log, doubted, built.preprocessed)


def _conclude(assessment: Assessment, out: Path | None, terminal: Terminal) -> int:
    was_interrupted = bool(assessment.jobs)
    assessment.stop()
    findings, report = assessment.findings(), assessment.report()
    assert report is not None
    terminal.show_end(findings, report)
    if report.verdict is Verdict.WRONG:
        first = findings[0].test
        if out:
            out.write_text(first.input, newline="\n")
        terminal.show_first(first, out)
        return WRONG_ANSWER
    if was_interrupted:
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
