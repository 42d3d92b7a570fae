"""The board at the judge's full size: the command line against a plain solution, then the page."""

import compileall
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from math import log2, pi, sin
from statistics import geometric_mean, median
from typing import NamedTuple

from builder.paths import CACHE, ROOT
from tests.bench.measure import frame_times, report, slow_frame_ratio
from tests.page.board import camera
from tests.page.shell import button, output_text
from tests.page.visitor import plain_link, visiting, wait_for_state

SHARED = ROOT.parent / "shared" / "bench"
INPUTS = CACHE / "boards"
FULL_SIZE = 100_000
OURS = [sys.executable, "-m", "frostboard", "chess"]
PLAIN = [sys.executable, SHARED / "chess_plain.py"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT / "py")}
# A child's peak memory starts from its parent's, so the parent must be a small one.
STOPWATCH = """
import subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:])
print(time.perf_counter() - start)
if sys.platform == "win32":
    print("nan")
else:
    from resource import RUSAGE_CHILDREN, getrusage
    print(getrusage(RUSAGE_CHILDREN).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024))
"""
GENERATE = (
    "import sys; from frostboard.problems.chess.content.generators import generate;"
    "sys.stdout.write(generate(sys.argv[1], int(sys.argv[2]), 1))"
)
TIME_THE_OPENING = """() => {
  window.opening = new Promise((resolve) => {
    addEventListener("change", () => {
      const start = performance.now();
      new MutationObserver(() => {
        if (document.documentElement.dataset.state === "ready") resolve(performance.now() - start);
      }).observe(document.documentElement, { attributeFilter: ["data-state"] });
    }, { capture: true, once: true });
  });
}"""


class Usage(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def measure(command, path):
    with path.open() as source:
        lines = subprocess.run(
            [sys.executable, "-S", "-c", STOPWATCH, *command],
            stdin=source,
            env=ENVIRONMENT,
            capture_output=True,
            text=True,
            check=True,
        ).stdout.splitlines()
    return Usage(float(lines[-2]), float(lines[-1]), lines[0] + "\n")


def typical(command, path):
    return sorted(measure(command, path) for _ in range(3))[1]


def make_inputs(commands):
    """Each command's output as a file, kept for the next run."""

    def make(name):
        path = INPUTS / f"{name}.in"
        if not path.exists():
            command = [sys.executable, *commands[name]]
            path.write_bytes(subprocess.check_output(command, env=ENVIRONMENT))
        return path

    INPUTS.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(zip(commands, pool.map(make, commands), strict=True))


def against_the_baseline(cases, paths):
    speeds, memories = [], []
    for case in cases:
        path = paths[f"shared-{case['family']}"]
        # In turns, so that a slow spell of the machine meets both.
        turns = [(measure(PLAIN, path), measure(OURS, path)) for _ in range(5)]
        plain, ours = (sorted(runs)[2] for runs in zip(*turns, strict=True))
        assert ours.output == plain.output == case["output"]
        speeds.append(plain.seconds / ours.seconds)
        memories.append(ours.megabytes / plain.megabytes)
        label = f"{case['family']}: {ours.seconds:.2f} s, {ours.megabytes:.0f} MB"
        label += f"; plain {plain.seconds:.2f} s, {plain.megabytes:.0f} MB"
        report(label, speeds[-1], "x", at_least=1.8)
    report("Speed over the plain solution, geometric mean", geometric_mean(speeds), "x", at_least=3)
    report("Memory over the plain solution's, at worst", max(memories), "x", at_most=0.5)


def at_ten_times_the_size(paths):
    small, large = typical(OURS, paths["random"]), measure(OURS, paths["random-million"])
    report("Random board, 100,000 pairs and moves", small.seconds, "s")
    report("Random board, 1,000,000 pairs and moves", large.seconds, "s")
    report("  time over that of 100,000", large.seconds / small.seconds, "x", at_most=15)
    report("  peak memory", large.megabytes, "MB", at_most=400)


def open_in_page(page, path):
    """Seconds until the picture and the answer, and the longest frame meanwhile."""
    page.evaluate(TIME_THE_OPENING)

    def choose():
        page.get_by_test_id("open-file").set_input_files(path)
        page.evaluate("opening")

    longest = max(frame_times(page, choose))
    return page.evaluate("opening") / 1000, longest


def sweep(page, box, steps=60):
    """Drags to and fro across a box."""
    middle = box["y"] + box["height"] / 2
    page.mouse.move(box["x"] + box["width"] / 2, middle)
    page.mouse.down()
    for step in range(steps):
        page.mouse.move(box["x"] + box["width"] * (0.5 + 0.4 * sin(2 * pi * step / steps)), middle)
    page.mouse.up()


def explore(page):
    stage = page.get_by_test_id("stage").bounding_box()
    timeline = page.get_by_test_id("timeline").bounding_box()
    # 500 units of the wheel double the scale; 50 notches lead to cells of 50 pixels.
    notch = 500 * log2(50 / camera(page)[2]) / 50

    def zoom():
        page.mouse.move(stage["x"] + stage["width"] / 2, stage["y"] + stage["height"] / 2)
        for direction in (-1, 1):
            for _ in range(50):
                page.mouse.wheel(0, direction * notch)

    def pan():
        for _ in range(4):
            sweep(page, stage, 40)
            page.mouse.wheel(0, -12.5 * notch)
            page.wait_for_timeout(200)

    report(
        "  scrubbing: slow frames over idle",
        slow_frame_ratio(page, lambda: sweep(page, timeline, 120)),
        "x",
        at_most=2,
    )
    wait_for_state(page)
    report("  zooming: slow frames over idle", slow_frame_ratio(page, zoom), "x", at_most=2)
    button(page, "Show everything (0)").click()
    report(
        "  panning at four zooms: slow frames over idle",
        slow_frame_ratio(page, pan),
        "x",
        at_most=2,
    )


def in_the_page(paths):
    with visiting() as visitor:
        for name in ("random", "mixed"):
            rounds = []
            for _ in range(5):
                visitor.close()
                command_line = typical(OURS, paths[name])
                page = visitor.open(plain_link("chess", "1 3 1 1 1 1 3 0"))
                seconds, longest = open_in_page(page, paths[name])
                assert output_text(page) == command_line.output
                rounds.append((seconds, seconds / command_line.seconds, longest))
            seconds, ratio, longest = map(median, zip(*rounds, strict=True))
            report(f"In Chromium, {name} board: file to picture and answer", seconds, "s")
            report("  over the command line's time", ratio, "x", at_most=3)
            report("  longest frame meanwhile", longest, "ms")
            explore(page)
            visitor.close()
        assert not visitor.faults


def run() -> None:
    # As in an installed package.
    compileall.compile_dir(ROOT / "py", quiet=1)
    commands = {
        "random-million": ["-c", GENERATE, "random", str(10 * FULL_SIZE)],
        "random": ["-c", GENERATE, "random", str(FULL_SIZE)],
        "mixed": ["-c", GENERATE, "mixed", str(FULL_SIZE)],
    }
    cases = json.loads((SHARED / "chess_large.json").read_text()) if SHARED.is_dir() else []
    for case in cases:
        arguments = [str(case[key]) for key in ("family", "n", "seed")]
        commands[f"shared-{case['family']}"] = [SHARED / "chess_inputs.py", *arguments]
    paths = make_inputs(commands)
    if cases:
        against_the_baseline(cases, paths)
    else:
        print("../shared/bench is absent, so there is no plain solution to compare with.")
    at_ten_times_the_size(paths)
    in_the_page(paths)
