"""The test sets: the mutants that they catch, and whole scoreboards, idle and under load."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

from frostboard.app.commands.building import build_source
from frostboard.app.registry import PROBLEMS, find_checker, find_course
from frostboard.checking.assessment import Assessment, Submission
from frostboard.checking.runs import Status
from frostboard.checking.scoring.scoreboard import Grade
from frostboard.checking.yardstick import YARDSTICKS
from tests.bench.measure import report
from tests.checking import mutants
from tests.checking.solutions import CORRECT, OTHER_READINGS
from tests.checking.solutions.chess import QUADRATIC
from tests.checking.solutions.solution import in_both_languages

SOUND = CORRECT | OTHER_READINGS


def count_mutants(problem):
    return tuple(map(len, mutants.measure(problem)))


def judge(solution):
    """The scoreboard, and the greatest share of its time limit that a finished run used."""
    language, share = solution.language, 0.0
    assessment = Assessment(find_checker(solution.problem), Submission(solution.problem, "score"))
    with (
        build_source(solution.source.encode(), language) as program,
        build_source(YARDSTICKS[language].encode(), language) as yardstick,
    ):
        while assessment.jobs:
            job = assessment.jobs[0]
            is_solution = job.program == "solution"
            result = (program if is_solution else yardstick).run(job)
            if is_solution and result.status is Status.FINISHED:
                share = max(share, result.seconds / job.time_limit)
            assessment.resume([result])
    return assessment.scoreboard(), share


@contextmanager
def load():
    spin = [sys.executable, "-c", "while True: pass"]
    spinners = [subprocess.Popen(spin) for _ in range(2 * os.cpu_count())]
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


def run() -> None:
    has_compiler = bool(shutil.which("g++"))
    sound = {name: each for name, each in SOUND.items() if has_compiler or each.language != "cpp"}
    # Python's quadratic solution takes a minute to be ruled out, so it only stands in.
    slow = {
        name: each for name, each in QUADRATIC.items() if (each.language == "cpp") == has_compiler
    }
    with ProcessPoolExecutor(2) as pool:
        counts = list(pool.map(count_mutants, PROBLEMS))
        boards = dict(zip(sound | slow, pool.map(judge, (sound | slow).values()), strict=True))
    for problem, (total, missed, catchable) in zip(PROBLEMS, counts, strict=True):
        report(
            f"Mutants that the set catches: {problem}, of {total}", 100 - 100 * missed / total, "%"
        )
        report(f"Mutants that only the search catches: {problem}", catchable, at_most=0)
    full = sum(boards[name][0].score == 100 for name in sound)
    report(f"Correct solutions at 100, of {len(sound)}", full, at_least=len(sound))
    share = max(boards[name][1] for name in sound)
    report("Most of a time limit that a correct solution uses", 100 * share, "%", at_most=50)
    late = sum(boards[name][0].grade is Grade.TLE for name in slow)
    report(f"Quadratic board solutions with TLE, of {len(slow)}", late, at_least=len(slow))
    chapters = [
        (solution, chapter.green)
        for chapter in find_course("chess").chapters
        for solution in in_both_languages("chess", chapter.program)
        if has_compiler or solution.language != "cpp"
    ]
    as_said = sum(
        [row.grade is Grade.AC for row in rows] == [at < green for at in range(len(rows))]
        for solution, green in chapters
        for rows in [judge(solution)[0].rows]
    )
    title = f"The board's chapters that score as they say, of {len(chapters)}"
    report(title, as_said, at_least=len(chapters))
    again = ["cpp-chess", "cpp-chess-sweeping"] if has_compiler else ["ice"]
    with load():
        same = sum(judge((sound | slow)[name])[0] == boards[name][0] for name in again)
    report(f"Scoreboards that stay the same under load, of {len(again)}", same, at_least=len(again))
