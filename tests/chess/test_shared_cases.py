import json
import subprocess
import sys
from zlib import crc32

import pytest

from builder.paths import CACHE
from frostboard.problems.chess import solve
from frostboard.problems.chess.content.traps import TRAPS
from frostboard.problems.chess.engine.moves import Moves
from frostboard.problems.chess.engine.parsing import parse
from frostboard.problems.chess.engine.rules import Board
from frostboard.problems.chess.engine.solver import Plan
from tests.chess.runs import finished

LARGE_FAMILIES = ("sparse", "dense", "chain", "nested", "deadlock", "domino", "mixed", "wild")


def read_cases(shared, name):
    return list(map(json.loads, (shared / "cases/chess" / name).read_text("utf-8").splitlines()))


@pytest.mark.parametrize("name", ["public.jsonl", "traps.jsonl"])
def test_cases(shared, name):
    cases = read_cases(shared, name)
    assert cases
    for case in cases:
        assert solve(case["input"]).output == case["output"], case["name"]
        played, planned, *_ = finished(case["input"]).summary().tracks
        assert played.output == case["output"], case["name"]
        assert planned.output == solve(case["input"], plan=True).output, case["name"]


def test_the_official_sample(shared):
    sample = shared / "cases/chess/official-sample"
    output = solve(sample.with_suffix(".in").read_text()).output
    assert output.split() == sample.with_suffix(".out").read_text().split()


def test_the_gallery_has_every_trap(shared):
    listed = {case["name"]: case["input"] for case in read_cases(shared, "traps.jsonl")}
    assert {trap.card.id: trap.card.text for trap in TRAPS} == listed


def large_input(shared, case):
    """Kept from run to run, since generating it takes several times as long as solving it."""
    generator = shared / "bench/chess_inputs.py"
    recipe = [str(case[name]) for name in ("family", "n", "seed")]
    kept = CACHE / "large-boards" / "-".join([*recipe, str(crc32(generator.read_bytes()))])
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(subprocess.check_output([sys.executable, generator, *recipe]))
    return kept.read_text()


@pytest.mark.parametrize("family", LARGE_FAMILIES)
def test_full_size(shared, family):
    cases = json.loads((shared / "bench/chess_large.json").read_text())
    (case,) = (case for case in cases if case["family"] == family)
    text = large_input(shared, case)
    assert solve(text).output == case["output"]
    if family == "mixed":
        layout = parse(text).layout
        board = Board(layout)
        board.play(Moves(Plan.best(Board(layout)).moves()))
        assert board.score == board.steps == int(case["output"].split()[1])
