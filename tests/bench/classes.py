"""How time and memory grow with the size of a class, in the page and for `frostboard judge`."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.bench.measure import report
from tests.page.visitor import visiting

SMALL, LARGE = 6, 60
# Endless output ends each group at its first test, so that the class's own costs show the most.
ENDLESS = "while True: print('CIRNO' * 999)"
WRONG = "print('CIRNO')"
TIMES_OF_MARKS = """() => {
    window.markedAt = [];
    new MutationObserver(() => {
        const marks = document.querySelectorAll(".class-score").length;
        while (markedAt.length < marks) markedAt.push(performance.now());
    }).observe(document.body, { childList: true, subtree: true });
}"""


def write_class(parent, size):
    """The first pupil is one more, whose time holds the start-up and is left out."""
    for number in range(size + 1):
        path = parent / f"class{size}" / f"{number:02}" / "ice.py"
        path.parent.mkdir(parents=True)
        path.write_text(f"{ENDLESS if number % SMALL else WRONG}  # {number}")
    return parent / f"class{size}"


def peak_kilobytes(pid):
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0])


def in_the_page(folder):
    with visiting() as visitor:
        page = visitor.open("#p=ice&panel=solution")
        page.evaluate(TIMES_OF_MARKS)
        page.get_by_test_id("class-folder").set_input_files(folder)
        page.wait_for_function(
            f"markedAt.length === {len([*folder.iterdir()])}", timeout=0, polling=500
        )
        times = page.evaluate("markedAt")
        listed = visitor.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        pids = [each["id"] for each in listed["processInfo"] if each["type"] == "renderer"]
        return (times[-1] - times[0]) / 1000, max(map(peak_kilobytes, pids))


def on_the_command_line(folder):
    command = [sys.executable, "-m", "frostboard", "judge", "ice", "--csv", str(folder)]
    times, peak = [], 0
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as judge:
        for _ in judge.stdout:
            times.append(time.monotonic())
            if len(times) <= len([*folder.iterdir()]):  # after its last row it may have ended
                peak = peak_kilobytes(judge.pid)
    return times[-1] - times[1], peak


def run() -> None:
    if sys.platform != "linux":
        print("Skipped: the peak memory is read from Linux's /proc.")
        return
    with tempfile.TemporaryDirectory() as name:
        folders = [write_class(Path(name), size) for size in (SMALL, LARGE)]
        for place, measure in (("The page", in_the_page), ("judge", on_the_command_line)):
            (time_few, peak_few), (time_many, peak_many) = map(measure, folders)
            report(f"{place}: time for {LARGE} over {SMALL}", time_many / time_few, "x", at_most=15)
            report("  peak memory, likewise", peak_many / peak_few, "x", at_most=2)
            report(f"  for {LARGE}", time_many, "s")
            report(f"  for {LARGE}, at the peak", peak_many / 1024, "MB")
