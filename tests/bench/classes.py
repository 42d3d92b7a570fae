"""How time and memory grow with the size of a class, in the page and for `frostboard judge`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.bench.measure import report
from tests.page.visitor import visiting

SMALL, LARGE = 6, 60
# Too much output ends each group at its first test, so that the class's own costs show the most.
TOO_MUCH = "print('CIRNO' * 999_999)"
WRONG = "print('CIRNO')"


def write_class(parent, size):
    """The first pupil is one more, whose time holds the start-up and is left out."""
    for number in range(size + 1):
        path = parent / f"class{size}" / f"{number:02}" / "ice.py"
        path.parent.mkdir(parents=True)
        path.write_text(f"{TOO_MUCH if number % SMALL else WRONG}  # {number}")
    return parent / f"class{size}"


def peak_kilobytes(pid):
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0])


def cpu_seconds(pid):
    """With that of its children that have ended. Unlike the clock, it holds on a busy machine."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")


def in_the_page(folder):
    with visiting() as visitor:
        page = visitor.open("#p=ice&panel=solution")
        page.get_by_test_id("class-folder").set_input_files(folder)
        listed = visitor.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        pids = [each["id"] for each in listed["processInfo"] if each["type"] == "renderer"]
        pid, times = max(pids, key=peak_kilobytes), []
        for marks in (1, len([*folder.iterdir()])):
            has_them = f"document.querySelectorAll('.class-score').length >= {marks}"
            page.wait_for_function(has_them, timeout=0, polling=100)
            times.append(cpu_seconds(pid))
        return times[1] - times[0], peak_kilobytes(pid)


def on_the_command_line(folder):
    command = [sys.executable, "-m", "frostboard", "judge", "ice", "--csv", str(folder)]
    times, peak = [], 0
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as judge:
        for _ in judge.stdout:
            times.append(cpu_seconds(judge.pid))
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
            report(
                f"{place}: CPU time for {LARGE} over {SMALL}", time_many / time_few, "x", at_most=15
            )
            report("  peak memory, likewise", peak_many / peak_few, "x", at_most=2)
            report(f"  for {LARGE}", time_many, "s")
            report(f"  for {LARGE}, at the peak", peak_many / 1024, "MB")
