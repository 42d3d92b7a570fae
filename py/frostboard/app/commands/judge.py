"""`frostboard judge`."""

import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cache
from glob import glob
from pathlib import Path

from frostboard.app.commands import WRONG_ANSWER, remarks_on, signals_interrupt
from frostboard.app.commands.building import NOT_SANDBOXED, Build, build, build_source, read_source
from frostboard.app.commands.scoreboards import ScoreboardTerminal
from frostboard.app.registry import find_checker
from frostboard.checking.remarks import SourceLanguage
from frostboard.checking.timing import YARDSTICKS, Allowance
from frostboard.checking.scoring.classroom import Student, as_csv
from frostboard.checking.scoring.scoreboard import Grade
from frostboard.checking.scoring.scorer import Scorer, is_refused
from frostboard.core.messages import Language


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
    with signals_interrupt(), ExitStack() as yardsticks:

        @cache
        def yardstick(kind: SourceLanguage) -> Build:
            return yardsticks.enter_context(build_source(YARDSTICKS[kind].encode(), kind))

        for path in paths:
            with build(path) as built:
                remarks = remarks_on(built, problem_id)
                refused = built.command is None or is_refused(remarks)
                scorer = Scorer(find_checker(problem_id), allowance, refused=refused)
                _score(scorer, built, yardstick, terminal, path)
            scoring = scorer.progress()
            students.append(Student(path, scoring.scoreboard))
            if csv:
                continue
            terminal.show_remarks(path, remarks)
            if built.command is None:
                terminal.show_compile_error(built.log, path)
            if len(paths) == 1:
                terminal.show_scoreboard(scoring)
    if csv:
        sys.stdout.write(as_csv(students))
    elif len(paths) > 1:
        terminal.show_class(students, allowance)
    has_failed = any(board.grade not in (None, Grade.AC) for _, board in students)
    return WRONG_ANSWER if has_failed else 0


def _expand(name: str) -> list[str]:
    """Windows's shells pass `*.cpp` on as it is. Path.glob takes no absolute pattern."""
    return [name] if Path(name).exists() else sorted(glob(name)) or [name]  # noqa: PTH207


def _score(
    scorer: Scorer,
    solution: Build,
    yardstick: Callable[[SourceLanguage], Build],
    terminal: ScoreboardTerminal,
    path: str,
) -> None:
    while job := (scoring := scorer.progress()).job:
        terminal.show_scoring(path, scoring)
        program = solution if job.program == "solution" else yardstick(solution.language)
        scorer.resume(program.run(job.input, job.time_limit, job.output_cap, job.memory_limit))
    terminal.clear_progress()
