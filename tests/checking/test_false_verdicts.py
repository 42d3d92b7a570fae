"""What a search may claim when it is stopped, the machine stalls, or a run fails."""

from itertools import count

import pytest

from frostboard.app.registry import find_checker, solve
from frostboard.checking import Verdict
from frostboard.checking.assessment import Submission
from frostboard.checking.assessment.kept import pin
from frostboard.checking.assessment.search import PLANNED_INPUTS
from frostboard.checking.runs import RunResult, Status
from tests.checking.driver import after, assess, drive, faults, first_is_shrunk, size_of


def failing(problem, status, when):
    """A right program, but for the inputs on which it ends like that, with its output lost."""

    def run(text, *_):
        if when(text):
            return RunResult(status, "")
        return RunResult(Status.FINISHED, solve(problem, text).output)

    return run


def is_finished(search):
    return first_is_shrunk(search) and "Trying" in search.activity.en


def test_only_the_whole_search_says_right_however_slow_the_machine():
    hours = count(step=3600)
    run = failing("ice", None, lambda _: False)
    search = assess("ice", run, clock=lambda: next(hours))
    assert (search.tried, search.report().verdict) == (PLANNED_INPUTS, Verdict.RIGHT)
    assert "no proof" in search.report().summary.en

    assert assess("ice", run, seconds=1, clock=lambda: next(hours)).report().verdict is None
    stopped = assess("ice", run, until=lambda _: True).report()
    assert (stopped.verdict, "No mistake" in stopped.summary.en) == (None, False)


def test_a_slow_machine_still_tries_the_full_size_board():
    hours = count(step=3600)
    run = failing("chess", Status.CRASH, lambda text: int(text.split(None, 3)[2]) > 50_005)
    # Not the shared checker, which would hold on to these large boards.
    submission = Submission("chess", "stress")
    (finding,) = faults(drive(find_checker("chess"), submission, run, faults, lambda: next(hours)))
    assert size_of(finding) == 100_000


@pytest.mark.parametrize("stalled", [0, 3, 55])
def test_one_stall_is_never_shown(stalled):
    runs, seen = count(), []

    def watch(search):
        seen.extend(search.findings())
        return after(70)(search)

    run = failing("ice", Status.TIMEOUT, lambda _: next(runs) == stalled)
    assert (assess("ice", run, watch).findings(), seen) == ([], [])


def test_a_time_out_under_a_hurried_limit_is_never_shown():
    shown = set()

    def run(text, seconds, _cap):
        needed = int(text.split()[2]) / 10
        return failing("chess", Status.TIMEOUT, lambda _: needed > seconds)(text)

    def watch(search):
        shown.update(map(size_of, search.findings()))
        return is_finished(search)

    assess("chess", run, watch)
    assert min(shown) > 30


@pytest.mark.parametrize(
    ("when", "is_loop"),
    [
        (lambda numbers: True, False),
        (lambda numbers: int(numbers[0]) * int(numbers[1]) > 20_000**2, False),
        (lambda numbers: numbers[2] == "3", True),
    ],
)
def test_an_endless_loop_is_named_only_where_nothing_else_explains_the_wait(when, is_loop):
    run = failing("chess", Status.TIMEOUT, lambda text: when(text.split()))
    first = faults(assess("chess", run, is_finished))[0]
    assert ("probably an endless loop" in first.card.judgement.explanation.en) == is_loop


@pytest.mark.parametrize(
    ("problem", "word", "step"),
    [("ice", "REMOVE", 10), ("ice", "MAKE_ICE", 1), ("ice", "", 0), ("chess", "", 0)],
)
def test_a_crash_is_pictured_at_the_command_that_causes_it(problem, word, step):
    run = failing(problem, Status.CRASH, lambda text: word in text)
    first = faults(assess(problem, run, is_finished))[0]
    assert first.test.fault.position.step == step
    assert "MAKE_ROOF" not in first.test.input


def test_a_failure_that_is_already_known_is_kept_and_shrunk():
    tests = pin(find_checker("chess"), [], "77 3\n2\n1 1 1 3\n3 1 3 3\n1\n1 2 L R\n")
    run = failing("chess", Status.CRASH, lambda text: text.startswith("77 "))
    search = assess("chess", run, after(60), tests=tests)
    assert search.report().verdict is Verdict.WRONG
    assert {(each.test.is_pinned, size_of(each)) for each in faults(search)} == {
        (True, 2),
        (False, 1),
    }
