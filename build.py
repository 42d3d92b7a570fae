#!/usr/bin/env python3
"""Build, serve and test Frostboard. Needs only Python 3.11+; the rest goes inside this folder.

python3 build.py                   write the site to dist/
python3 build.py serve [OPTIONS]   build, then serve it (--port N, --lan)
python3 build.py zip               write frostboard.zip, for a computer with no Python or network
python3 build.py test [ARGS]       linters, type checkers and all tests; with ARGS, only pytest ARGS
python3 build.py quick [ARGS]      the tests that need no browser, no compiler and no build
python3 build.py browsers [NAMES]  the main journeys in chrome109, firefox and webkit
python3 build.py lint [--fix]      linters and type checkers
python3 build.py bench [AREA...]   print the benchmarks
"""

from __future__ import annotations

import os
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP_INSTALL = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--requirement"]
NPM_INSTALL = ["-c", "import builder.node; builder.node.install_packages()"]
# Handed out one by one, which keeps the order that tests/conftest.py gives them.
ALL_TESTS = ["-m", "pytest", "-n", "auto", "--dist=load", "--maxschedchunk=1"]


def run(*arguments: str) -> None:
    """Run the environment's Python, and stop with its status if it fails."""
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "py"), "PYTHONUTF8": "1"}
    if status := subprocess.call([str(PYTHON), *arguments], cwd=ROOT, env=environment):
        sys.exit(status)


def run_together(*commands: list[str]) -> None:
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda command: run(*command), commands))


def set_up() -> None:
    wanted = (ROOT / "requirements.txt").read_bytes()
    installed = VENV / "requirements.txt"
    if PYTHON.exists() and installed.exists() and installed.read_bytes() == wanted:
        return
    print("Installing Node and the pinned tools into .venv (first run only)...", flush=True)
    if not PYTHON.exists() or not installed.exists():
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    run(*PIP_INSTALL, "requirements.txt")
    installed.write_bytes(wanted)


def main(command: str = "build", *arguments: str) -> None:
    lint, build = ["-m", "builder.lint"], ["-m", "builder"]
    # A first build keeps only one core busy, compressing the C++ compiler.
    before_all_tests = (build, lint, ["-m", "tests.page.chromium"])
    # A step is a list of arguments for Python, or a tuple of such lists that run together.
    steps: dict[str, list[list[str] | tuple[list[str], ...]]] = {
        "build": [build],
        "zip": [[*build, "zip"]],
        "serve": [build, ["-m", "frostboard", "serve", *arguments]],
        "lint": [[*lint, *arguments]],
        "test": [build, ["-m", "pytest", *arguments]]
        if arguments
        else [NPM_INSTALL, before_all_tests, ALL_TESTS],
        "quick": [NPM_INSTALL, ["-m", "pytest", "-m", "quick", *(arguments or ["-n", "auto"])]],
        "browsers": [build, ["-m", "tests.browsers", *arguments]],
        "bench": [build, ["-m", "tests.bench", *arguments]],
    }
    if command not in steps:
        print(__doc__)
        sys.exit(0 if command in ("-h", "--help") else 2)
    set_up()
    for step in steps[command]:
        if isinstance(step, tuple):
            run_together(*step)
        else:
            run(*step)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this is the message for an older Python
        sys.exit("Frostboard needs Python 3.11 or newer.")
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
