"""Each mistake shows on its trap, and is named for no program but one that has it."""

import pytest

from frostboard.checking.evidence import Evidence
from frostboard.checking.failure import failures_of
from tests.checking.driver import in_this_process, shared_checker
from tests.checking.solutions import WRONG, ice

IN_PYTHON = [name for name, each in WRONG.items() if each.language == "python"]


def named(solution, traps=slice(None)):
    checker, run = shared_checker(solution.problem), in_this_process(solution.source)
    evidence, failures = Evidence(checker), []
    for trap in checker.traps()[traps]:
        case, result = checker.read(trap.text), run(trap.text)
        evidence.note(case, result)
        failures += failures_of(case, result)
    return {mistake.name for mistake in map(evidence.mistake_in, failures) if mistake}


def with_mistakes(*names):
    return ice.edit(*(passage for name in names for passage in ice.TRAPPED[name]))


@pytest.mark.parametrize("problem", ["ice", "chess"])
def test_the_list_is_consistent(problem):
    checker = shared_checker(problem)
    assert len({trap.name for trap in checker.traps()}) == len(checker.traps())
    assert all(checker.read(trap.text).text == trap.text for trap in checker.traps())
    rules = {trap.mistake.flaw.rule for trap in checker.traps() if trap.mistake}
    assert rules <= checker.topics.keys()


@pytest.mark.parametrize("name", [name for name in IN_PYTHON if "endless" not in name])
def test_a_listed_mistake_is_named_as_itself_and_no_other_is_named(name):
    assert named(WRONG[name]) == {WRONG[name].trap} - {None}


def test_several_mistakes_are_named_at_once():
    names = {"frost-kept", "corners-never-seen", "no-refund", "door-off-centre"}
    assert named(with_mistakes(*names).edited("FREEZED", "FROZE")) == names


def test_a_mistake_is_not_named_while_another_fault_hides_what_tells_it_from_its_neighbour():
    door = "    door = choose_door(top)"
    crashing = (door, f"    assert (bottom - 1, hc, 0) not in blocks\n{door}")
    assert named(with_mistakes("corners-never-seen").edited(*crashing)) == set()


def test_a_wider_fault_is_not_taken_for_the_listed_mistake_within_it():
    assert named(ice.edit("(hr, hc, top) not in blocks", "empty(corners, range(top))")) == set()


def test_nothing_is_named_before_all_the_traps_are_run():
    assert named(WRONG["ice-frost-kept"], slice(-1)) == set()
