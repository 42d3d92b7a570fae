"""Findings as tests: what a later version does on them, and what the next search makes of it."""

from dataclasses import replace

import pytest

from frostboard.app.registry import find_checker
from frostboard.checking.assessment.kept import MOST_TESTS, pin
from frostboard.checking.runs import Call, RunResult, Status
from frostboard.core.errors import FrostboardError
from tests.checking.driver import after, assess, faults, in_this_process
from tests.checking.solutions import CORRECT, WRONG

CHESS = find_checker("chess")
BOARD = "1 9\n1\n1 1 1 8\n0\n"
DOOR = "& empty(corners, [0, 1])", "& set()"
SPELLING = "FREEZED", "FROZE"
GATHERING = "    if h == 0:\n", "    if False:\n"
CRASH = "import sys", "import sys; [][0]"


def searched(*edits, until=None, goal="stress", tests=()):
    run = in_this_process(CORRECT["ice"].edited(*edits).source)
    return assess("ice", run, until or after(100), goal, version=repr(edits), tests=tests)


def retested(tests, *edits):
    """By id."""
    findings = searched(*edits, goal="tests", tests=list(tests)).findings()
    return {each.test.id: each.test for each in findings}


@pytest.fixture(scope="module")
def found():
    return {each.card.judgement.rule.id: each.test for each in faults(searched(*DOOR, *SPELLING))}


def test_a_mended_fault_is_fixed_though_a_listed_misspelling_is_still_in_its_output(found):
    door, spelling = found["door"], found["barrage"]
    now = retested([door, spelling], *SPELLING)
    assert [(name, each.standing) for name, each in now.items()] == [
        (spelling.id, "failing"),
        (door.id, "fixed"),
    ]
    (unlisted,) = retested([door], *SPELLING).values()
    assert (unlisted.standing, "FROZE" in unlisted.fault.hint.en) == ("failing", True)


def test_a_test_tells_how_it_fails_now_and_remembers_what_it_was_made_for(found):
    door = found["door"]
    assert retested([door], *DOOR)[door.id].fault == door.fault
    crashed = retested([door], *CRASH)[door.id]
    assert crashed.fault.hint.en == "`IndexError: list index out of range`"
    assert retested([crashed], *DOOR)[door.id].fault == door.fault


def test_a_search_that_crashes_everywhere_is_one_fault_and_shrinks_no_kept_input_away(found):
    search = searched(*CRASH, tests=list(found.values()))
    assert {each.test.input for each in search.findings()} == {it.input for it in found.values()}
    assert search.report().summary.en.startswith("1 fault")


def test_a_test_is_new_while_it_fails_in_the_version_that_broke_it(found):
    test, history = found["door"], []
    for edits in [DOOR, (), DOOR, DOOR, (*DOOR, *SPELLING), ()]:
        (test,) = retested([test], *edits).values()
        history.append(test.standing + " new" * test.is_new)
    assert history == ["failing", "fixed", "failing new", "failing new", "failing", "fixed"]


def test_a_crash_is_the_same_when_its_line_moves():
    def crashing_on(line, **options):
        result = RunResult(Status.CRASH, "", "IndexError: no", calls=(Call("main", line),))
        return assess("chess", lambda *_: result, **options).findings()

    (before,) = crashing_on(7)
    (moved,) = crashing_on(9, tests=[before.test])
    assert (moved.test.id, moved.test.fault.signature) == (
        before.test.id,
        before.test.fault.signature,
    )
    assert moved.card.calls[-1].line == 9


def test_the_next_search_lists_a_kept_fault_once_and_a_new_one_by_its_subtask(found):
    gathering, door = faults(searched(*DOOR, *GATHERING, tests=[found["door"]]))
    assert (door.test.id, door.test.input) == (found["door"].id, found["door"].input)
    assert (gathering.card.judgement.rule.id, gathering.is_kept) == ("put", True)
    assert (gathering.test.is_new, door.test.is_new) == (True, False)


def test_a_fault_that_was_kept_unshrunk_is_shrunk_by_the_next_search():
    (early,) = (each.test for each in faults(searched(*DOOR, until=faults)))
    assert not early.fault.signature.is_shrunk
    (later,) = (each.test for each in faults(searched(*DOOR, until=after(1), tests=[early])))
    assert (later.id, later.fault.signature.is_shrunk) == (early.id, True)
    assert len(later.input) < len(early.input)


def test_a_pinned_input_passes_and_stays_as_it_was_typed():
    tests = pin(CHESS, [], "1 3  1  1 1 1 3  0")
    for output, standing in [("0 1", "passing"), ("0 0", "failing"), ("0 1", "fixed")]:
        result = RunResult(Status.FINISHED, output)
        (finding,) = assess("chess", lambda *_, it=result: it, goal="tests", tests=tests).findings()
        tests = [finding.test]
        assert (finding.test.standing, finding.test.input) == (standing, "1 3  1  1 1 1 3  0")


def test_only_fixed_findings_make_room():
    (pinned,) = pin(CHESS, [], BOARD)
    full = [replace(pinned, id=str(number)) for number in range(MOST_TESTS)]
    with pytest.raises(FrostboardError, match="no room"):
        pin(CHESS, full, BOARD + "\n")
    with pytest.raises(FrostboardError):
        pin(CHESS, [], "no board")

    def run(text, *_):
        return RunResult(Status.FINISHED if text == BOARD else Status.CRASH, "0 1")

    (unkept,) = faults(assess("chess", run, after(40), tests=full))
    assert not unkept.is_kept
    full[7] = replace(full[7], is_pinned=False)
    findings = assess("chess", run, after(40), tests=full).findings()
    assert (len(findings), findings[0].is_kept) == (MOST_TESTS, True)
    assert "7" not in [each.test.id for each in findings]


@pytest.mark.parametrize("name", ["ice-strays-thrown-away", "chess-last-column-off-board"])
def test_no_two_findings_have_the_same_title_and_hint(name):
    solution = WRONG[name]
    findings = assess(solution.problem, in_this_process(solution.source), after(120)).findings()
    words = {(each.test.fault.title, each.test.fault.hint) for each in findings}
    assert len(words) == len(findings) > 0
