"""Findings as tests: what a later version does on them, and what the next search makes of it."""

import pytest

from frostboard.app.registry import find_checker
from frostboard.checking import retesting
from frostboard.checking.runs import RunResult, Status
from frostboard.checking.stress import Session
from tests.checking.driver import after, faults, first_is_shrunk, in_this_process, stress
from tests.checking.solutions import CORRECT, WRONG

ICE = find_checker("ice")
DOOR = "& empty(corners, [0, 1])", "& set()"
SPELLING = "FREEZED", "FROZE"
GATHERING = "    if h == 0:\n", "    if False:\n"


def run_of(finding, *edits):
    result = in_this_process(CORRECT["ice"].edited(*edits).source)(finding.input)
    return retesting.TestRun(finding.input, result, finding.signature)


def searched(*edits, until=None, **options):
    run = in_this_process(CORRECT["ice"].edited(*edits).source)
    return faults(stress("ice", run, until or after(100), **options))


@pytest.fixture(scope="module")
def found():
    return {each.judgement.rule.id: each for each in searched(*DOOR, *SPELLING)}


def test_a_mended_fault_is_fixed_though_a_listed_misspelling_is_still_in_its_output(found):
    listed = [each.signature.symptom for each in found.values()]
    door, spelling = (
        retesting.retest(ICE, run_of(found[rule], *SPELLING), listed)
        for rule in ("door", "barrage")
    )
    assert (door.finding, spelling.is_same) == (None, True)
    assert "FROZE" in run_of(found["door"], *SPELLING).result.output

    unlisted = retesting.retest(ICE, run_of(found["door"], *SPELLING), listed=[])
    assert (unlisted.is_same, "FROZE" in unlisted.finding.hint.en) == (False, True)


def test_a_fault_that_remains_keeps_its_hint_and_one_that_changes_does_not(found):
    door = found["door"]
    again = retesting.retest(ICE, run_of(door, *DOOR), [])
    assert (again.is_same, again.finding.hint) == (True, door.judgement.likely_mistake)
    crashed = retesting.retest(ICE, run_of(door, "import sys", "import sys; [][0]"), [])
    assert not crashed.is_same
    assert crashed.finding.hint.en == "`IndexError: list index out of range`"


def test_a_crash_is_the_same_when_its_line_moves():
    def crash(line, signature):
        result = RunResult(Status.CRASH, "", f"line {line}, in main\nIndexError: out of range")
        run = retesting.TestRun("1 3\n1\n1 1 1 3\n0\n", result, signature)
        return retesting.retest(find_checker("chess"), run, [])

    moved = crash(9, crash(7, None).finding.signature)
    assert (moved.is_same, moved.finding.line) == (True, 9)


def test_the_next_search_lists_a_kept_fault_once_and_a_new_one_after_it(found):
    edits = *DOOR, *GATHERING
    kept = retesting.revived(ICE, run_of(found["door"], *edits), 1)
    door, gathering = searched(*edits, kept=[kept])
    assert (door.id, door.input) == (1, found["door"].input)
    assert (gathering.id > 1, gathering.judgement.rule.id) == (True, "gather")


def test_a_fault_that_was_kept_unshrunk_is_shrunk_by_the_next_search(found):
    (early,) = searched(*DOOR, until=faults)
    assert not early.signature.is_shrunk
    kept = retesting.revived(ICE, run_of(early, *DOOR), 1)
    (later,) = searched(*DOOR, until=first_is_shrunk, kept=[kept])
    assert (later.id, later.signature.is_shrunk) == (1, True)
    assert len(later.input) < len(early.input)


@pytest.mark.parametrize(("lines", "count"), [((5, 5), 1), ((5, 6), 2), ((None, None), 2)])
def test_findings_that_blame_one_line_become_one(lines, count):
    run = in_this_process(CORRECT["ice"].edited(*DOOR, *SPELLING).source)
    session = Session(ICE)
    while not after(60)(progress := session.progress()):
        session.resume([run(progress.inputs[0])])
    for finding, line in zip(progress.findings, lines, strict=True):
        session.blame(finding.id, line)
    findings = session.progress().findings
    assert [each.line for each in findings] == list(lines[:count])
    assert any(each.judgement.likely_mistake for each in findings)


@pytest.mark.parametrize("name", ["ice-strays-thrown-away", "chess-last-column-off-board"])
def test_no_two_findings_have_the_same_title_and_hint(name):
    solution = WRONG[name]
    findings = stress(solution.problem, in_this_process(solution.source), after(120)).findings
    assert len({(each.title, each.hint) for each in findings}) == len(findings) > 0
