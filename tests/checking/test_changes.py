"""Tested changes, through the bridge, on our own solutions with slips put in."""

import json

from frostboard.app.bridge.changes import LeadLine
from frostboard.app.bridge.tracing import RunRequest
from frostboard.app.registry import find_checker
from frostboard.checking.changes.trials import Trial
from frostboard.checking.failure import failures_of
from frostboard.checking.timing import Allowance
from frostboard.core.programs import edited
from frostboard.problems.chess.content.course import MODEL as BOARD
from frostboard.problems.ice.content.course import MODEL as HOUSE
from tests.sandbox.changed import changed_cpp, changed_python, experiment
from tests.tracing.recording import cpp_program, python_program, small_inputs


def first_wrong_input(problem, program):
    read = find_checker(problem).read
    return next(text for text in small_inputs(problem) if failures_of(read(text), program(text)))


def try_changes(problem, source, text=None, leads=()):
    program = python_program(source)
    text = text or first_wrong_input(problem, program)
    request = RunRequest(problem, program.build, source, text, Allowance(2), None)
    return experiment(request, leads, program, changed_python(source))


def line_of(source, words):
    return source[: source.index(words)].count("\n") + 1


def test_the_offer_mends_the_slip_and_stands_after_an_overrun():
    source = edited(BOARD.python, "if (x, y) in colour:", "if (y, x) in colour:")
    line = line_of(source, "(y, x) in colour")
    leads = [LeadLine("overrun", 1), *(LeadLine("record", each) for each in (line, 2, 3))]
    tested = try_changes("chess", source, leads=leads)
    assert tested.lines == [1, line, 2]
    assert tested.offers[0].after == BOARD.python.splitlines()[line - 1]
    assert "this input passes" in tested.offers[0].evidence.en


def test_a_misspelt_literal_is_respelt():
    source = edited(HOUSE.python, "CIRNO FREEZED", "CIRNO FREEZE")
    (offer,) = try_changes("ice", source).offers
    assert (offer.line, offer.old, offer.new) == (line_of(source, "FREEZE"), "FREEZE", "FREEZED")


def test_a_change_that_meets_a_second_fault_is_not_said_to_pass():
    source = edited(HOUSE.python, "< 4:", "< 3:", "CIRNO MISSED THE PLACE", "WALL IS OK")
    text = "5 5 2 2 3 3 7" + " ICE_BARRAGE 0 0 6 0" * 4
    text += " MAKE_ICE_BLOCK PUT_ICE_BLOCK 0 0 0 MAKE_ROOF"
    offer = try_changes("ice", source, text).offers[0]
    assert offer.line == line_of(source, "< 3:")
    assert "gets past this mistake, but not the next" in offer.evidence.en


def test_a_right_program_gets_no_offer():
    tested = try_changes("ice", HOUSE.python, small_inputs("ice")[0])
    assert (tested.offers, tested.note) == ([], None)


def test_a_change_that_helps_only_this_input_is_not_offered():
    text = "97 97 1 1 1 1 3 1 1 2 L R"
    source = (
        "import sys\nif sys.stdin.buffer.getvalue()[:2] == b'97':\n    sys.exit()\n" + BOARD.python
    )
    tested = try_changes("chess", source, text)
    assert tested.offers == []
    assert "none proved to help" in tested.note.en


CPP = """#include <cstdio>
#define rep(i, a, b) for (int i = a; i <= b; i++)
#define twice(x) x * 2
const int N = 4, STEP[] = {1, -1};
int grid[N * 8][N * 8];
struct Pair { int x, y; } p = {2, 5};
int main() {
    int a = 1, b = 3;
    rep(i, 0, b) if (i < a || p.x > p.y && b < 9) grid[i % 4 + 9][a + 8]++, b--; else continue;
    while (a != b) a += STEP[0];
    printf("%d %d %d", twice(a + 1), grid[9][9], p.x);
}
"""
PYTHON = """a, b, grid = 1, 3, {}
for i in range(b):
    if not i == a and 0 <= i < b or a > b: grid[i, a] = b; b -= 1
while a != b:
    a += 1
print(a * 2, sorted(grid), f"{b}")
"""


def outputs_under_changes(changed):
    def ask(trial):
        return list(map(json.loads, changed(trial.job()).output.splitlines()))

    (changes,) = ask(Trial(None))
    outcomes = ask(Trial(None, "", list(range(len(changes))), steps=20_000))
    return [(change, output) for change, (output, *_) in zip(changes, outcomes, strict=True)]


def with_change(source, change):
    lines = source.split("\n")
    lines[change["line"] - 1] = change["after"]
    return "\n".join(lines)


def test_a_python_switch_does_what_its_edit_does():
    tried = outputs_under_changes(changed_python(PYTHON))
    assert [output for change, output in tried if change["after"] == "    a -= 1"] == [None]
    finished = [each for each in tried if each[1] is not None]
    assert len(finished) > 50
    for change, output in finished:
        assert python_program(with_change(PYTHON, change))("").output == output, change


def test_a_destructor_that_prints_still_runs_under_changes(clang):
    source = """#include <cstdio>
struct Output { int n; ~Output() { printf("%d", n); } } output;
int main() { output.n = 7; }
"""
    assert {"6", "8"} <= {each for _, each in outputs_under_changes(changed_cpp(clang, source))}


def test_a_cpp_switch_does_what_its_edit_does(clang):
    tried = outputs_under_changes(changed_cpp(clang, CPP))
    assert [output for change, output in tried if "a -= STEP" in change["after"]] == [None]
    # One program holds all the edits, each in a namespace of its own.
    finished = [each for each in tried if each[1] is not None]
    assert len(finished) > 50
    head, _, _ = CPP.partition("const int")
    bodies = [with_change(CPP, change).removeprefix(head) for change, _ in finished]
    source = head + "".join(
        f"namespace n{at} {{ {body.replace('int main', 'void run')} }}\n"
        for at, body in enumerate(bodies)
    )
    source += (
        "int main() {" + "".join(f'n{at}::run(); puts("");' for at in range(len(bodies))) + "}"
    )
    real = cpp_program(clang, source)("").output.splitlines()
    assert list(zip(finished, real, strict=True)) == [(each, each[1]) for each in finished]
