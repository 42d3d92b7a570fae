"""`frostboard judge`."""

import sys
from collections.abc import Sequence
from functools import partial
from glob import glob
from pathlib import Path

from frostboard.app.commands import WRONG_ANSWER, remarks_on
from frostboard.app.commands.building import NOT_SANDBOXED, build, read_source
from frostboard.app.commands.driver import Driver
from frostboard.app.commands.scoreboards import ScoreboardTerminal
from frostboard.app.registry import find_checker
from frostboard.checking.assessment import Assessment, Submission
from frostboard.checking.remarks import Remark, is_refused
from frostboard.checking.scoring.classroom import Student, as_csv
from frostboard.checking.scoring.scoreboard import Grade
from frostboard.checking.timing import Allowance
from frostboard.core.messages import NO_TEXT, Language

_REFUSED = Remark("refused", None, NO_TEXT)  # the reasons are printed apart


def run_judge(
    problem_id: str, names: Sequence[str], allowance: Allowance, csv: bool, language: Language
) -> int:
    """The exit status."""
    paths = [path for name in names for path in _expand(name)]
    for path in paths:  # a mistyped name is refused before the wait, not after it
        read_source(path)
    terminal = ScoreboardTerminal(problem_id, language)
    terminal.show_notice(NOT_SANDBOXED)
    students: list[Student] = []
    with Driver() as driver:
        for path in paths:
            with build(path) as built:
                remarks = remarks_on(built, problem_id)
                errors = [_REFUSED] if built.command is None or is_refused(remarks) else []
                submission = Submission(problem_id, "score", remarks=errors, allowance=allowance)
                assessment = Assessment(find_checker(problem_id), submission)
                driver.drive(assessment, built, partial(terminal.show_scoring, path, assessment))
            terminal.clear_progress()
            scoreboard = assessment.scoreboard()
            assert scoreboard is not None
            students.append(Student(path, scoreboard))
            if csv:
                continue
            terminal.show_remarks(path, [*remarks, *assessment.remarks])
            if built.command is None:
                terminal.show_compile_error(built.log, path)
            if len(paths) == 1:
                terminal.show_scoreboard(scoreboard, assessment)
    if csv:
        sys.stdout.write(as_csv(students))
    elif len(paths) > 1:
        terminal.show_class(students, allowance)
    has_failed = any(board.grade not in (None, Grade.AC) for _, board in students)
    return WRONG_ANSWER if has_failed else 0


def _expand(name: str) -> list[str]:
    """Windows's shells pass `*.cpp` on as it is. Path.glob takes no absolute pattern."""
    return [name] if Path(name).exists() else sorted(glob(name)) or [name]  # noqa: PTH207
