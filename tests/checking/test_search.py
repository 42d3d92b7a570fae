"""The search and the shrinker, with our solutions run inside this process."""

import json
from itertools import islice

import pytest

from frostboard.app import bridge
from frostboard.app.registry import find_checker, solve
from frostboard.checking import Verdict
from frostboard.checking.assessment import Assessment, Submission
from frostboard.checking.assessment.search import OVERRUN_SECONDS
from frostboard.checking.remarks import Remark
from frostboard.checking.runs import RunResult, Status
from frostboard.core.messages import NO_TEXT
from frostboard.problems.ice import parse
from frostboard.problems.ice.checker.sketch import within_bounds
from tests.checking.driver import (
    after,
    assess,
    check,
    faults,
    first_is_shrunk,
    in_this_process,
    size_of,
)
from tests.checking.solutions import CORRECT, OTHER_READINGS, WRONG, ice

# All of a round's small inputs; the board's large ones follow, and take seconds each.
SMALL_INPUTS = {"ice": 250, "chess": 175}
LARGEST_SHRUNK = {"ice": 40, "chess": 5}


def in_python(solutions):
    return [n for n, each in solutions.items() if each.language == "python" and "endless" not in n]


def stressed(solution, until=None):
    until = until or after(SMALL_INPUTS[solution.problem])
    return assess(solution.problem, in_this_process(solution.source), until)


@pytest.mark.parametrize("name", in_python(WRONG))
def test_each_wrong_solution_is_caught_and_shrunk(name):
    solution = WRONG[name]
    first = faults(stressed(solution, lambda now: first_is_shrunk(now) or now.tried > 800))[0]
    result = in_this_process(solution.source)(first.test.input)
    assert result.status is Status.CRASH or (
        check(solution.problem, first.test.input, result.output).verdict is Verdict.WRONG
    )
    assert size_of(first) <= LARGEST_SHRUNK[solution.problem]
    assert solution.problem != "ice" or within_bounds(parse(first.test.input))
    if solution.trap:
        mistakes = {trap.name: trap.mistake for trap in find_checker(solution.problem).traps()}
        assert first.card.judgement.likely_mistake == mistakes[solution.trap].words


@pytest.mark.parametrize("problem", SMALL_INPUTS)
def test_a_program_that_prints_nothing_is_told_so(problem):
    titles = [
        faults(assess(problem, in_this_process(source), first_is_shrunk))[0].test.fault.title.en
        for source in ("pass", "print('hello')")
    ]
    assert titles == [
        "Wrong answer: the program prints nothing",
        "Wrong answer: the output is not in the required form",
    ]


def test_a_source_that_does_not_compile_gets_no_report_of_a_search():
    submission = Submission("ice", "search", remarks=[Remark("error", 1, NO_TEXT)])
    assessment = Assessment(find_checker("ice"), submission)
    assert (assessment.scoreboard().grade.value, assessment.report()) == ("CE", None)


@pytest.mark.parametrize("name", in_python(CORRECT))
def test_a_correct_solution_has_no_findings(name):
    search = stressed(CORRECT[name])
    assert (search.findings(), search.report().verdict) == ([], None)
    assert f"stopped after {search.tried} of 1,000 inputs" in search.report().summary.en
    assert {title.en for title in search.report().unreached} <= {"The plan form"}


@pytest.mark.parametrize("name", OTHER_READINGS)
def test_another_reading_is_never_called_wrong(name):
    search = stressed(OTHER_READINGS[name])
    assert [finding.test.fault.kind for finding in search.findings()] == ["other-reading"]
    assert "another reading" in search.report().summary.en


@pytest.mark.parametrize(
    "name", ["ice-corners-never-seen", "ice-no-refund", "chess-pieces-counted"]
)
def test_one_mistake_is_one_finding(name):
    assert len(faults(stressed(WRONG[name]))) == 1


def test_several_faults_are_listed_with_the_freak_last():
    solution = WRONG["ice-one-by-one"].edited(
        "FREEZED",
        "FROZE",
        "    if h == 0:\n",
        "    if False:\n",
        "& empty(corners, [0, 1])",
        "& set()",
    )
    found = faults(stressed(solution))
    assert {finding.card.judgement.rule.id for finding in found} >= {"barrage", "put", "door"}
    assert [finding.test.fault.is_minor for finding in found] == [False] * (len(found) - 1) + [True]
    assert found[-1].card.judgement.rule.id == "size"
    assert len(found) == 4


def test_the_first_fault_shows_before_it_is_shrunk():
    search = stressed(WRONG["ice-corners-never-seen"], until=faults)
    assert search.findings()[0].card.about == search.findings()[0].test.size
    assert search.tried < len(find_checker("ice").traps())


def test_a_title_names_its_rule_only_once_the_input_is_shrunk():
    titles = set()

    def watch(search):
        titles.update(
            (each.card.is_shrinking, each.test.fault.title.en) for each in search.findings()
        )
        return first_is_shrunk(search)

    (finding,) = stressed(WRONG["ice-corners-never-seen"], watch).findings()
    assert finding.card.judgement.difference.found == "WALL IS OK"
    assert titles == {
        (True, "Wrong answer"),
        (False, "Wrong answer: choosing the door (a rule is missing)"),
    }


def test_no_mistake_is_named_for_a_program_that_is_wrong_throughout():
    search = assess("chess", lambda *_: RunResult(Status.FINISHED, "0 0"), after(40))
    assert {finding.card.judgement.likely_mistake for finding in faults(search)} == {None}


@pytest.mark.parametrize(
    "status", sorted({*Status} - {Status.FINISHED, Status.NOT_JUDGED}, key=str)
)
def test_a_failed_run_is_shrunk_to_its_cause(status):
    def run(text, *_):
        output = solve("ice", text).output
        return RunResult(status if "ARE BROKEN" in output else Status.FINISHED, output, "boom")

    (finding,) = faults(assess("ice", run, after(60)))
    assert (finding.test.fault.kind, size_of(finding)) == (status.value, 10)
    assert not finding.test.fault.is_minor
    assert "ARE BROKEN" in solve("ice", finding.test.input).output.splitlines()[-1]


@pytest.mark.parametrize("problem", ["ice", "chess"])
@pytest.mark.parametrize("output", ["", "Hello, world!"])
def test_an_output_of_the_wrong_sort_is_one_finding(problem, output):
    (finding,) = assess(
        problem, lambda *_: RunResult(Status.FINISHED, output), after(60)
    ).findings()
    assert ("no output at all" in repr(finding.card.judgement)) == (output == "")


@pytest.mark.parametrize("problem", ["ice", "chess"])
def test_a_program_that_never_runs_through_is_given_up_on(problem):
    search = assess(problem, lambda *_: RunResult(Status.CRASH, "", "SyntaxError"))
    assert [finding.test.fault.kind for finding in search.findings()] == ["crash"]
    assert search.tried < len(find_checker(problem).traps())


def test_deep_recursion_on_a_large_input_is_shown_but_not_called_wrong():
    def run(text, *_):
        status = Status.STACK_OVERFLOW if int(text.split()[2]) > 100 else Status.FINISHED
        return RunResult(status, solve("chess", text).output)

    search = assess("chess", run, first_is_shrunk)
    assert [(each.test.fault.kind, size_of(each)) for each in search.findings()] == [
        ("stack-overflow", 101)
    ]
    assert search.report().verdict is None
    assert "out of stack" in search.report().summary.en


def test_pythons_own_recursion_limit_is_a_fault_since_a_judge_has_it_too():
    def run(text, *_):
        if int(text.split()[2]) > 100:
            return RunResult(Status.CRASH, "", "RecursionError: maximum recursion depth exceeded")
        return RunResult(Status.FINISHED, solve("chess", text).output)

    search = assess("chess", run, first_is_shrunk)
    assert [(each.test.fault.kind, size_of(each)) for each in search.findings()] == [
        ("stack-overflow", 101)
    ]
    assert search.report().verdict.value == "wrong"


def test_a_slow_program_ends_near_the_time_given():
    now = [0.0]

    def run(text, *_):
        now[0] += 1
        return RunResult(Status.FINISHED, solve("ice", text).output.replace("WALL", "WAL"))

    search = assess("ice", run, seconds=30, clock=lambda: now[0])
    assert faults(search)
    assert now[0] <= 30 + OVERRUN_SECONDS + 2


def test_every_ice_input_is_within_the_judges_bounds():
    checker = find_checker("ice")
    texts = [*(trap.text for trap in checker.traps()), *checker.inputs(0), *checker.inputs(1)]
    assert [text for text in texts if not within_bounds(parse(text))] == []


def test_no_generated_board_is_open_or_past_the_judges_bounds():
    texts = islice(find_checker("chess").inputs(0), 150)
    assert not any(solve("chess", text).notices for text in texts)


def test_the_page_runs_its_demonstration_through_the_bridge():
    def call(method, *arguments):
        return json.loads(bridge.call(method, json.dumps(arguments))[0])

    run = in_this_process(call("checking.demos", "ice")["value"][0]["sources"]["python"])
    progress = call("assessing.start", {"problem": "ice", "goal": "search", "version": "a"})[
        "value"
    ]
    handle, findings, sent = progress["handle"], [], []
    while not any(finding["isKept"] for finding in findings):
        results = [
            {"status": "finished", "output": run(job["input"]).output} for job in progress["jobs"]
        ]
        progress = call("assessing.resume", handle, results)["value"]
        findings = progress["findings"] or findings
        sent.append(progress["findings"] is not None)
    assert sent.count(True) < len(sent) / 2
    final = call("assessing.stop", handle)["value"]
    ((test, _, card),) = map(dict.values, final["findings"] or findings)
    assert (final["jobs"], final["report"]["verdict"]) == ([], "wrong")
    assert {row["finding"] for row in final["scoreboard"]["rows"]} - {None} == {test["id"]}
    checked = call("checking.check", "ice", test["input"], run(test["input"]).output)["value"]
    assert checked["judgement"]["position"] == card["judgement"]["position"]
    assert "interrupted" in call("assessing.stop", handle)["refusal"]["message"]["en"]


def test_a_named_mistake_does_not_swallow_another_fault_under_its_rule():
    both = ice.edit(*ice.TRAPPED["frost-kept"], *ice.UNTRAPPED["broken-blocks-recovered"])
    found = faults(assess("ice", in_this_process(both.source), until=after(150), goal="search"))
    assert [bool(each.card.judgement.likely_mistake) for each in found] == [True, False]
