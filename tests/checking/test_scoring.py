"""The scoreboard, a class's table and `frostboard judge`."""

import csv
import io
from functools import cache

import pytest

from frostboard.app import registry
from frostboard.app.cli import main
from frostboard.checking.assessment import Assessment, Submission
from frostboard.checking.assessment.cards import LET_THROUGH
from frostboard.checking.runs import RunResult, RunWarning, Status
from frostboard.checking.scoring.classroom import (
    Student,
    csv_header,
    csv_row,
    fault_columns,
    grade_word,
)
from frostboard.checking.timing import Allowance
from tests.checking.driver import assess, in_this_process, shared_checker
from tests.checking.solutions import CORRECT, OTHER_READINGS, WRONG
from tests.checking.solutions.ice import BARRAGES_ONLY

YARDSTICK_SECONDS = 0.2


def python(solutions):
    return [name for name, each in solutions.items() if each.language == "python"]


def score(checker, run, slowdown=lambda: 1, **options):
    """On a machine whose clock is `slowdown` times what `run` reports."""
    assessment = Assessment(checker, Submission("", "score", **options))
    while assessment.jobs:
        job = assessment.jobs[0]
        if job.program == "yardstick":
            result = RunResult(Status.FINISHED, "", seconds=YARDSTICK_SECONDS)
        else:
            result = run(job.input)
        seconds = result.seconds * slowdown()
        is_late = seconds > job.time_limit
        assessment.resume(
            [RunResult(Status.TIMEOUT, "") if is_late else result._replace(seconds=seconds)]
        )
    return assessment


def board_of(solution):
    return score(shared_checker(solution.problem), in_this_process(solution.source)).scoreboard()


def grades(board):
    return " ".join(grade_word(row.grade) for row in board.rows)


@pytest.mark.parametrize("name", python(CORRECT | OTHER_READINGS))
def test_every_reading_passes_everything(name):
    board = board_of((CORRECT | OTHER_READINGS)[name])
    assert set(grades(board).split()) == {"AC"}
    assert (board.faults, board.warnings) == ((), ())


def test_a_program_that_only_freezes_and_gathers_has_subtask_0():
    board = board_of(BARRAGES_ONLY)
    assert (grades(board), board.score) == ("AC WA WA WA WA WA", 20)
    assert board.summary.en == "20 of 100 on Frostboard's tests."


def test_faults_that_luogu_lets_through_come_last():
    both = WRONG["ice-barrage-origin"].edited("stock -= len(roof)", "stock -= len(plot)")
    first, *_, last = board_of(both).faults
    assert (first.remark, last.key, last.remark) == (None, "trap:barrage-origin", LET_THROUGH)


@pytest.mark.parametrize(
    ("reading", "warned"),
    [("assert '\\r' not in text", "CRLF"), ("text = text[:-1]", "final newline")],
)
def test_other_line_ends_only_warn(reading, warned):
    source = CORRECT["chess"].source.replace("sys.stdin.read()", "text")
    source = f"import sys\ntext = sys.stdin.read()\n{reading}\n{source}"
    board = score(shared_checker("chess"), in_this_process(source)).scoreboard()
    assert grades(board) == "AC AC AC AC"
    assert [warned in warning.en for warning in board.warnings] == [True]


def timed(seconds_for):
    """A right board solution that takes so long for so many pairs."""
    solve = cache(lambda text: registry.solve("chess", text).output)
    return lambda text: RunResult(
        Status.FINISHED, solve(text), seconds=seconds_for(int(text.split(maxsplit=3)[2]))
    )


@pytest.mark.parametrize(
    ("seconds_for", "expected"),
    [(lambda n: 0.1 + n * 3e-5, "AC AC AC AC AC"), (lambda n: n * n * 1e-8, "AC AC AC AC TLE")],
)
def test_a_slow_or_stalling_machine_gives_the_same_scoreboard(seconds_for, expected):
    checker = registry.find_checker("chess")
    *groups, scattered, _ = checker.groups()
    groups.append(scattered._replace(tests=scattered.tests[:1]))
    checker, run = checker._replace(groups=lambda: groups), timed(seconds_for)
    idle = score(checker, run).scoreboard()
    assert grades(idle) == expected
    assert score(checker, run, lambda: 30).scoreboard() == idle
    stalls = iter([1] * 5 + [1000])
    assert score(checker, run, lambda: next(stalls, 1)).scoreboard() == idle


def test_a_given_time_limit_is_not_scaled():
    scoring = score(shared_checker("chess"), timed(lambda n: 0.5), allowance=Allowance(0.4, 64))
    assert grades(scoring.scoreboard()) == "TLE TLE TLE TLE"
    assert "64 MB, and 0.4 s a test" in scoring.limits().en


def test_a_stopped_run_claims_nothing_of_the_rest():
    run = in_this_process(CORRECT["ice"].source)
    board = assess(
        "ice", run, lambda now: now.scoreboard().rows[0].grade, goal="score"
    ).scoreboard()
    assert (grades(board), board.grade) == ("AC ? ? ? ? ?", None)
    assert board.score is None


def student(name, board):
    return Student(name, board.score, board.grade, [row.grade for row in board.rows], board.faults)


def as_csv(students, columns=()):
    groups = shared_checker("ice").groups()
    lines = (csv_row(each, groups, columns) for each in students)
    return csv_header(groups, columns) + "".join(lines)


def test_a_class_shares_its_faults_and_its_names_stay_text():
    names = {"=1+1.py": "frost-kept", "张三, 2班.py": "no-refund", "007": "no-refund"}
    students = [student(file, board_of(WRONG[f"ice-{fault}"])) for file, fault in names.items()]
    columns = fault_columns(students)
    assert [each.key for each in columns] == ["trap:no-refund", "trap:frost-kept"]
    _, *rows = csv.reader(io.StringIO(as_csv(students, columns)))
    assert [row[0] for row in rows] == ["'=1+1.py", "张三, 2班.py", "'007"]
    assert [row[-2:] for row in rows] == [["", "1"], ["1", ""], ["1", ""]]


def test_a_run_that_is_not_judged_leaves_no_score_and_no_finding():
    right = in_this_process(CORRECT["ice"].source)
    unknown = RunResult(Status.NOT_JUDGED, "", warnings=(RunWarning("deep", 7),))
    scoring = score(
        shared_checker("ice"), lambda text: unknown if "MAKE_ICE" in text else right(text)
    )
    board = scoring.scoreboard()
    assert (board.score, board.cause[:2], scoring.findings()) == (None, ("unjudged", 7), [])
    (row,) = csv.DictReader(io.StringIO(as_csv([student("a.cpp", board)])))
    assert (row["score"], row["verdict"]) == ("?", "?")


def test_crashes_on_several_lines_are_one_fault_until_shrinking_tells_them_apart():
    titles = [fault.title.en for fault in board_of(WRONG["chess-sorted-as-text"]).faults]
    assert titles.count("Crash") == 1


def test_a_recursion_that_fails_everywhere_is_one_fault_and_not_blamed_on_a_rule():
    crash = RunResult(Status.CRASH, "", "RecursionError: maximum recursion depth exceeded")
    (finding,) = score(shared_checker("ice"), lambda _: crash).findings()
    assert finding.card.judgement.likely_mistake is None
    assert "sys.setrecursionlimit" in finding.card.judgement.explanation.en


@pytest.mark.usefixtures("compiler")
def test_judge_builds_cpp(tmp_path, capsys):
    (tmp_path / "a.cpp").write_text(CORRECT["cpp-ice"].source)
    assert main(["judge", "ice", str(tmp_path / "a.cpp")]) == 0
    assert "100 of 100 on Frostboard's tests." in capsys.readouterr().out
