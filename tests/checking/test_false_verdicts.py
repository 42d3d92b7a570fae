"""What a search may claim when it is stopped, the machine stalls, or a run fails."""

from itertools import count

import pytest

from frostboard.app.registry import find_checker, solve
from frostboard.checking import Verdict
from frostboard.checking.failure import failures_of
from frostboard.checking.runs import RunResult, Status
from frostboard.checking.stress import PLANNED_INPUTS, Session
from tests.checking.driver import after, faults, first_is_shrunk, size_of, stress


def failing(problem, status, when):
    """A right program, but for the inputs on which it ends like that, with its output lost."""

    def run(text, *_):
        if when(text):
            return RunResult(status, "")
        return RunResult(Status.FINISHED, solve(problem, text).output)

    return run


def is_finished(progress):
    return first_is_shrunk(progress) and "Trying" in progress.activity.en


def test_only_the_whole_search_says_right_however_slow_the_machine():
    hours = count(step=3600)
    run = failing("ice", None, lambda _: False)
    progress = stress("ice", run, clock=lambda: next(hours))
    assert (progress.tried, progress.report.verdict) == (PLANNED_INPUTS, Verdict.RIGHT)
    assert "no proof" in progress.report.summary.en

    assert stress("ice", run, seconds=1, clock=lambda: next(hours)).report.verdict is None
    stopped = stress("ice", run, until=lambda _: True).report
    assert (stopped.verdict, "No mistake" in stopped.summary.en) == (None, False)


def test_a_slow_machine_still_tries_the_full_size_board():
    hours = count(step=3600)
    run = failing("chess", Status.CRASH, lambda text: int(text.split(None, 3)[2]) > 50_005)
    (finding,) = faults(stress("chess", run, faults, clock=lambda: next(hours)))
    assert size_of(finding) == 100_000


@pytest.mark.parametrize("stalled", [0, 3, 55])
def test_one_stall_is_never_shown(stalled):
    runs, seen = count(), []

    def watch(progress):
        seen.extend(progress.findings)
        return after(70)(progress)

    run = failing("ice", Status.TIMEOUT, lambda _: next(runs) == stalled)
    assert (stress("ice", run, watch).findings, seen) == ([], [])


def test_a_time_out_under_a_hurried_limit_is_never_shown():
    shown = set()

    def run(text, seconds, _cap):
        needed = int(text.split()[2]) / 10
        return failing("chess", Status.TIMEOUT, lambda _: needed > seconds)(text)

    def watch(progress):
        shown.update(map(size_of, progress.findings))
        return is_finished(progress)

    stress("chess", run, watch)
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
    first = faults(stress("chess", run, is_finished))[0]
    assert ("probably an endless loop" in first.judgement.explanation.en) == is_loop


@pytest.mark.parametrize(
    ("problem", "word", "step"),
    [("ice", "REMOVE", 10), ("ice", "MAKE_ICE", 1), ("ice", "", 0), ("chess", "", 0)],
)
def test_a_crash_is_pictured_at_the_command_that_causes_it(problem, word, step):
    run = failing(problem, Status.CRASH, lambda text: word in text)
    first = faults(stress(problem, run, is_finished))[0]
    assert first.position.step == step
    assert "MAKE_ROOF" not in first.input


def test_a_failure_that_is_already_known_is_kept_and_shrunk():
    checker, text = find_checker("chess"), "77 3\n2\n1 1 1 3\n3 1 3 3\n1\n1 2 L R\n"
    known = failures_of(checker.read(text), RunResult(Status.CRASH, ""))
    session = Session(checker, known=known)
    session.stop()
    assert session.progress().report.verdict is Verdict.WRONG
    run = failing("chess", Status.CRASH, lambda text: text.startswith("77 "))
    assert size_of(faults(stress("chess", run, is_finished, known=known))[0]) == 1
