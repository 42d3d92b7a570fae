"""Texts of very many short lines: an output to check, and a link padded past the limit."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import pytest

from frostboard.app import links
from frostboard.app.state import State
from frostboard.core.limits import MAX_LINES, MAX_TEXT_BYTES
from tests.bench.chess import measure
from tests.bench.measure import report
from tests.page.visitor import plain_link, visiting, wait_for_state

BOARD = "1 3 1 1 1 1 3 0"
INPUTS = {"ice": "4 5 0 0 3 3 1 MAKE_ROOF", "chess": BOARD}


def checking(folder):
    given, output = folder / "given.in", folder / "given.out"
    for megabytes in (10, 64):
        output.write_text("1\n" * (megabytes * 2**19))
        for problem, text in INPUTS.items():
            given.write_text(text)
            command = [sys.executable, "-m", "frostboard", "check", problem, given, output]
            usage = measure(command, given)
            label = f"check {problem}, {megabytes} MB of 1s, one to a line ({usage.seconds:.1f} s)"
            report(label, usage.megabytes, "MB", at_most=150 if megabytes == 10 else None)


def padded_link(lines):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(links, "has_too_many_lines", lambda text: False)
        link = links.make_link(State("chess", BOARD + "\n" * lines))
    return link[link.index("#") :]


def opening():
    with visiting() as visitor:
        for lines, state in ((MAX_TEXT_BYTES - 100, "error"), (MAX_LINES, "ready")):
            page = visitor.open(plain_link("chess", BOARD), allow_errors=("",))
            fragment, start = padded_link(lines), perf_counter()
            page.evaluate("fragment => { location.hash = fragment; }", fragment)
            wait_for_state(page, "busy")
            wait_for_state(page, state)
            outcome = "refused" if state == "error" else "opened"
            report(
                f"A link with {lines:,} blank lines is {outcome} in", perf_counter() - start, "s"
            )
            visitor.close()


def run() -> None:
    with TemporaryDirectory() as folder:
        checking(Path(folder))
    opening()
