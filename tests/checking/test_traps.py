"""Each trap's input exposes its mistake, on a planted solution wherever there is one."""

import pytest

from frostboard.app.registry import solve
from frostboard.checking import Verdict
from frostboard.checking.evidence import fits
from frostboard.problems.chess.checker import CHECKER as CHESS
from frostboard.problems.ice.checker import CHECKER as ICE
from tests.checking.driver import in_this_process
from tests.checking.solutions import WRONG
from tests.checking.solutions.ice import PROOFS

CHECKERS = {"ice": ICE, "chess": CHESS}
PLANTED = [each for each in (*WRONG.values(), *PROOFS) if each.trap and each.language == "python"]


def traps_of(problem):
    return {trap.name: trap for trap in CHECKERS[problem].traps()}


@pytest.mark.parametrize("problem", CHECKERS)
def test_the_list_is_consistent(problem):
    checker, traps = CHECKERS[problem], traps_of(problem)
    assert len(traps) == len(checker.traps())
    for trap in traps.values():
        assert trap.also_fails <= traps.keys() - {trap.name}
        if trap.wrong_output:
            mismatches = checker.read(trap.text).compare(trap.wrong_output)
            assert Verdict.WRONG in {mismatch.verdict for mismatch in mismatches}, trap.name


@pytest.mark.parametrize("solution", PLANTED, ids=lambda each: f"{each.problem}-{each.trap}")
def test_a_planted_mistake_does_what_its_trap_says(solution):
    traps, run = traps_of(solution.problem), in_this_process(solution.source)
    trap = traps[solution.trap]
    assert fits(trap, CHECKERS[solution.problem].read(trap.text), run(trap.text))
    for text in (traps[name].text for name in trap.also_fails):
        assert run(text).output != solve(solution.problem, text).output


@pytest.mark.parametrize(
    ("name", "mistake"),
    [
        ("barrage-stopped", "overhang-stops-ray"),
        ("already-full", "full-frost-stops-ray"),
        ("through-the-roof", "above-roof-counted-inside"),
        ("loose-wall", "loose-blocks-lost"),
        ("corner-shortage", "stock-goes-negative"),
    ],
)
def test_a_card_that_names_no_mistake_catches_the_one_that_it_teaches(name, mistake):
    text = traps_of("ice")[name].text
    assert in_this_process(WRONG[f"ice-{mistake}"].source)(text).output != solve("ice", text).output
