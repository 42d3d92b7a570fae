"""The page's score is that of g++ or CPython, or there is none."""

import subprocess
import sys
from functools import cache, partial

import pytest

from frostboard.app import registry
from frostboard.app.commands.building import Build
from frostboard.checking import testset
from frostboard.checking.assessment import Assessment, Submission
from frostboard.checking.timing import Allowance, Timer
from frostboard.core.sources import source_bytes
from frostboard.problems.chess.content.generators import generate
from tests.sandbox.habits import CE, EDITED, FREOPEN, MAIN, NOT_JUDGED, WRITTEN, ice
from tests.sandbox.page_compiler import page_python

GCC = ["g++", "-std=c++14", "-O2", "-fno-asm", "-DONLINE_JUDGE", "-w"]
SECONDS = 20  # none of these programs is slow, but the machine may be
HABITS = EDITED | WRITTEN


@cache
def checker_of(problem):
    """The first and last small test of each group. One long chain stands for the large boards."""
    checker = registry.find_checker(problem)
    groups = [
        group._replace(tests=[group.tests[0], group.tests[-1]])
        for group in checker.groups()
        if not group.tests[0].large
    ]
    if problem == "chess":
        chain = testset.TestPoint("chain", partial(generate, "chain", 12_000, 1), large=True)
        groups[-1].tests.append(chain)
    return checker._replace(groups=lambda: groups)


def assess(habit, run, remarks=(), goal="score", until=lambda _: False):
    allowance = Allowance(SECONDS, files=habit.files)
    submission = Submission(habit.problem, goal, remarks=remarks, allowance=allowance)
    assessment = Assessment(checker_of(habit.problem), submission)
    while assessment.jobs and not until(assessment):
        assessment.resume([run(assessment.jobs[0])])
    return assessment


def is_scored(assessment):
    return not assessment.jobs[0].is_strict


def passed(board):
    return [row.grade and row.grade.value == "AC" for row in board.rows]


@pytest.fixture(scope="module")
def headers(compiler, tmp_path_factory):
    folder = tmp_path_factory.mktemp("headers")
    (folder / "bits").mkdir()
    (folder / "all.h").write_text("#include <bits/stdc++.h>")
    subprocess.run([*GCC, folder / "all.h", "-o", folder / "bits/stdc++.h.gch"], check=True)
    return folder


@pytest.fixture(scope="module")
def pyodide(tmp_path_factory):
    with page_python(tmp_path_factory.mktemp("pyodide")) as page:
        yield page


def at_the_judge(habit, folder, headers):
    """A function that runs a job."""
    source = folder / f"solution.{'cpp' if habit.language == 'cpp' else 'py'}"
    source.write_bytes(source_bytes(habit.source))
    command = [sys.executable, source]
    if habit.language == "cpp":
        command = [folder / "solution.exe"]
        subprocess.run([*GCC, "-I", headers, source, "-o", *command], check=True)
    built = Build(habit.language, habit.source, "", list(map(str, command)), folder)
    return lambda job: built.run(job._replace(time_limit=3))  # of CPU time


@pytest.mark.parametrize("name", HABITS)
def test_the_score_is_the_judges_or_there_is_none(request, headers, tmp_path, name):
    habit = HABITS[name]
    if name.endswith("_312.py") and sys.version_info < (3, 12):
        pytest.skip("Luogu's Python takes it, but this one is too old to stand for that.")
    page = request.getfixturevalue("clang" if habit.language == "cpp" else "pyodide")
    remarks = page.review(habit.source, habit.language)
    scored = assess(habit, partial(page.run, habit.source), remarks, until=is_scored)
    board = scored.scoreboard()
    if habit.blamed:
        assert habit.blamed in habit.source.split("\n")[board.cause.line - 1]
    if habit.expected == NOT_JUDGED:
        assert (board.score, board.cause.kind) == (None, "unjudged")
        assert board.cause.line
    elif habit.expected == CE:
        assert (board.score, board.grade.value) == (0, "CE")
    else:
        run = at_the_judge(habit, tmp_path, headers)
        judged = assess(habit, run, until=is_scored).scoreboard()
        assert (board.score, passed(board)) == (judged.score, passed(judged)), board.cause
        assert board.score < 100 or "judge" not in [each.kind for each in scored.remarks]


def test_the_search_goes_on_past_lines_that_lose_all_points(clang):
    edits = {MAIN: MAIN + FREOPEN, "void barrage": "int barrage", "stock += made;": "stock = made;"}
    habit = ice(edits)
    run = partial(clang.run, habit.source)
    search = assess(habit, run, clang.review(habit.source), "search", lambda now: now.findings())
    assert (search.scoreboard().score, search.scoreboard().cause.files) == (0, "ice")
    assert [remark.kind for remark in search.remarks] == ["judge"] * 3
    assert search.findings()[0].card.judgement.difference.found.startswith("CIRNO MADE")


def test_the_search_gives_python_its_files_too(pyodide):
    habit = EDITED["Python with files"]
    job = Timer(Allowance(SECONDS)).job("4 5 0 0 3 3 1 MAKE_ROOF")
    result = pyodide.run(habit.source, job)
    assert result.has_fatal_line
    assert result.output == "SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF\n"
