"""From the button of Find my bug to a shrunk finding, in the page; and to a full score."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.bench.measure import report
from tests.checking.solutions import CORRECT, WRONG
from tests.page import bugs
from tests.page.visitor import visiting

JOURNEYS = [
    ("Python", "ice-corners-never-seen"),
    ("C++, first use", "cpp-ice-corners-never-seen"),
]


def seconds_to_score(page, source):
    bugs.start(page, source)
    started = time.perf_counter()
    page.wait_for_selector('[data-testid=scoreboard][data-ended="false"]', state="attached")
    scoreboard = page.locator('[data-testid=scoreboard][data-ended="true"]')
    scoreboard.wait_for(**bugs.PATIENCE)
    seconds = time.perf_counter() - started
    assert scoreboard.get_attribute("data-score") == "100"
    bugs.stop(page)
    return seconds


def seconds_to_judge(solution):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "main.cpp" if solution.language == "cpp" else "main.py")
        path.write_text(solution.source, "utf-8")
        started = time.perf_counter()
        command = [sys.executable, "-m", "frostboard", "judge", solution.problem, path]
        subprocess.run(command, check=True, capture_output=True)
        return time.perf_counter() - started


def run() -> None:
    with visiting() as visitor:
        page = bugs.open_panel(visitor.open())
        for label, name in JOURNEYS:
            bugs.start(page, WRONG[name].source)
            started = time.perf_counter()
            page.wait_for_selector('[data-testid=scoreboard][data-ended="true"]', **bugs.PATIENCE)
            report(f"{label}: built and scored", time.perf_counter() - started, "s")
            searching = time.perf_counter()
            bugs.shrunk_finding(page, "wrong")
            report(f"{label}: then found and shrunk", time.perf_counter() - searching, "s")
        visitor.close()
        for name, solution in CORRECT.items():
            page = visitor.open(f"#p={solution.problem}&panel=solution")
            first, again = (seconds_to_score(page, solution.source + "\n" * n) for n in range(2))
            visitor.close()
            judged = seconds_to_judge(solution)
            for label, seconds in (("first in a visit", first), ("after an edit", again)):
                label = f"{name}, {label}: {seconds:.1f} s; judge {judged:.1f} s"
                report(label, seconds / judged, "x", at_most=1.5)
