"""Find my bug, on every deliberately wrong solution, as real processes, two searches at a time."""

import shutil
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median

from frostboard.app.registry import find_checker
from frostboard.checking.assessment import Submission
from tests.bench.measure import report
from tests.checking.driver import as_process, drive, faults, first_is_shrunk, size_of
from tests.checking.solutions import WRONG

SIZE_TARGETS = {"ice": ("commands", 40), "chess": ("pairs", 4)}
SECONDS_TO_FIND = 10


def measure(name):
    """Seconds to the first failure, seconds until it is shrunk, and the finding; or None."""
    with tempfile.TemporaryDirectory() as folder:
        return measure_runs(WRONG[name].problem, as_process(WRONG[name].command(Path(folder))))


def measure_runs(problem, run):
    started, found = time.monotonic(), []

    def until(search):
        if not found and faults(search):
            found.append(time.monotonic() - started)
        return first_is_shrunk(search)

    submission = Submission(problem, "stress", seconds=60)
    first = faults(drive(find_checker(problem), submission, run, until))[:1]
    return (*found, time.monotonic() - started, *first) if first and found else None


def run() -> None:
    solutions = {
        name: each for name, each in WRONG.items() if each.language != "cpp" or shutil.which("g++")
    }
    times, sizes = [], {problem: [] for problem in SIZE_TARGETS}
    print(f"{'wrong solution':<38}{'trap':<6}{'found':>8}{'shrunk':>9}  size")
    with ProcessPoolExecutor(2) as pool:
        results = list(pool.map(measure, solutions))
    for (name, solution), result in zip(solutions.items(), results, strict=True):
        if result is None:
            print(f"{name:<38}NOT FOUND")
            continue
        found, shrunk, finding = result
        times.append(found)
        sizes[solution.problem].append(size_of(finding))
        trap = "yes" if solution.trap else "no"
        print(f"{name:<38}{trap:<6}{found:>6.2f} s{shrunk:>7.2f} s  {finding.test.size.en}")
    report(f"Wrong solutions caught, of {len(solutions)}", len(times), at_least=len(solutions))
    report("Time to find, median", median(times), "s", at_most=SECONDS_TO_FIND)
    report("Time to find, slowest", max(times), "s", at_most=SECONDS_TO_FIND)
    for problem, (unit, target) in SIZE_TARGETS.items():
        report(f"Shrunk size, median: {problem}, in {unit}", median(sizes[problem]), at_most=target)
