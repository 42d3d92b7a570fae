"""How the page's Python runner tells where a run ended, tried under this Python."""

import json
import subprocess
import sys

import pytest

from builder.paths import WEB

# The worker sends these signals from outside. Here the program sends them to itself.
PROGRAM = """import signal
def helper(count):
    for step in range(50):
        if (count, step) == (3, {step}):
            signal.raise_signal(signal.SIGALRM)
        if (count, step) == (9, {step}):
            signal.raise_signal(signal.SIGINT)
def spin():
    count = 0
    while {condition}:
        for _ in range(2):
            count += 1
            helper(count)
spin()
"""
RUN = """
import pathlib, runpy, sys
harness = runpy.run_path(sys.argv[1])["Solution"].run.__globals__
harness.update(_imitate_a_judge=lambda: None, _open_streams=lambda text: None)
print(harness["Solution"]().run(""))
"""


def ending_of(source, folder):
    (folder / "solution.py").write_text(source)
    command = [sys.executable, "-c", RUN, WEB / "sandbox" / "harness.py"]
    ending = json.loads(subprocess.check_output(command, cwd=folder))
    return ending["message"], [(each["function"], each["line"]) for each in ending["calls"]]


pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs SIGALRM")


@pytest.mark.parametrize(("condition", "step"), [("True", 0), ("count >= 0", 49)])
def test_a_time_out_names_the_head_of_its_loop_and_not_a_helper(tmp_path, condition, step):
    _, calls = ending_of(PROGRAM.format(condition=condition, step=step), tmp_path)
    assert calls == [("<module>", 14), ("spin", 10)]


def test_a_crash_has_its_reason_apart_from_its_lines(tmp_path):
    assert ending_of("def f():\n    return [][0]\nf()", tmp_path) == (
        "IndexError: list index out of range",
        [("<module>", 3), ("f", 2)],
    )
