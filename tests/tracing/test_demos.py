"""Each built-in wrong solution leads first to its own faulty line."""

import pytest

from frostboard.app.registry import find_checker
from tests.checking.driver import assess, faults, first_is_shrunk, in_this_process
from tests.sandbox.changed import changed_cpp, changed_python, experiment
from tests.tracing.recording import Traced, cpp_program, in_hand, python_program

# What stands on that line, in Python and in C++.
FAULTS = {
    "corners-never-seen": ("holes - gaps,", "holes - gaps,"),
    "broken-blocks-kept": ("stock += broken", "stock += broken"),
    "flood-never-descends": ("cell[2] >= at[2]", "step[2] >= 0"),
    "never-wakes-below": ('"ULR"', "{'U', 'L', 'R'}"),
    "first-corner-only": ("[corner, corner]", "{corner, corner}"),
    "standing-on-a-piece": ("(y, x) in colour", "rows[move.y].count"),
}
DEMOS = [(problem, demo) for problem in ("ice", "chess") for demo in find_checker(problem).demos()]
each_demo = pytest.mark.parametrize(("problem", "demo"), DEMOS, ids=[it.id for _, it in DEMOS])


def first_lead(problem, program, changed, text, finding=None):
    run = Traced(problem, program, text, finding=finding)
    if changed is None:
        return run.text_of(run.report.leads[0])
    tested = experiment(run.request, run.report.leads, program, changed)
    return program.source.splitlines()[tested.lines[0] - 1]


def first_python_lead(problem, demo, *asked):
    source = demo.sources.python
    return first_lead(problem, python_program(source), changed_python(source), *asked)


@each_demo
def test_in_python(problem, demo):
    assert FAULTS[demo.id][0] in first_python_lead(problem, demo, demo.text)


@each_demo
def test_in_cpp(clang, problem, demo):
    source = demo.sources.cpp
    # Compiling the changes is slow, so they are tried only where the record cannot find the line.
    needs_changes = demo.id in ("flood-never-descends", "first-corner-only")
    program, changed = (
        cpp_program(clang, source),
        changed_cpp(clang, source) if needs_changes else None,
    )
    assert FAULTS[demo.id][1] in first_lead(problem, program, changed, demo.text)


@pytest.mark.parametrize("problem", ["ice", "chess"])
def test_the_button_searches_and_leads_from_its_first_finding(problem):
    demo = find_checker(problem).demos()[0]
    found = assess(problem, in_this_process(demo.sources.python), first_is_shrunk, goal="search")
    finding = faults(found)[0]
    lead = first_python_lead(problem, demo, finding.test.input, in_hand(finding))
    assert FAULTS[demo.id][0] in lead
