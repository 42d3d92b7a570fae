"""The long lessons: their examples play, and each chapter's program scores what it says."""

import re
from functools import cache

import pytest

from frostboard import checking
from frostboard.app import registry
from frostboard.app.bridge import course, guide, library
from frostboard.app.commands.process import run_process
from frostboard.app.examples import finished_run
from frostboard.checking.judgement import Verdict
from frostboard.checking.runs import Status
from frostboard.core.course import Listing
from frostboard.core.guide import Figures
from frostboard.core.programs import edited
from frostboard.problems.chess.engine.input import format_input
from frostboard.problems.chess.guide import programs
from frostboard.problems.chess.guide.course import WORK
from frostboard.problems.ice.engine.lines import LineKind
from tests.checking.driver import in_this_process
from tests.checking.solutions.solution import Solution

COURSES = {problem: registry.find_course(problem) for problem in registry.PROBLEMS}
CHAPTERS = [(problem, at) for problem in COURSES for at in range(len(COURSES[problem].chapters))]
read = cache(course.read)


@pytest.fixture(params=["python", "cpp"])
def language(request, compiler):
    return request.param


def runner(problem, language, sources, folder):
    """Only what must be stopped, or cannot run here, costs a process."""
    source = getattr(sources, language)
    command = Solution(problem, language, source).command(folder)
    here = language == "python" and in_this_process(source)
    return lambda text, seconds=None: (
        here(text) if here and not seconds else run_process(command, text, seconds or 120, 1 << 24)
    )


@cache
def is_right(problem, text, output):
    return checking.check(registry.find_checker(problem), text, output).verdict is Verdict.RIGHT


def passes(problem, text, result):
    return result.status is Status.FINISHED and is_right(problem, text, result.output)


@pytest.mark.parametrize(("problem", "at"), CHAPTERS)
def test_a_chapters_program_scores_what_the_chapter_says(problem, at, language, tmp_path):
    chapter, page = COURSES[problem].chapters[at], read(problem).chapters[at]
    run = runner(problem, language, page.program, tmp_path)
    assert passes(problem, page.figure.text, run(page.figure.text))
    score = 0
    for row, group in enumerate(registry.find_checker(problem).groups()):
        tests, is_large = group.tests, group.tests[0].large
        if is_large and row < chapter.green and page.program != COURSES[problem].model:
            tests = tests[:1]  # the benchmark runs them all, under the real limits
        seconds = 2 if is_large and row >= chapter.green else None
        is_green = all(passes(problem, test.text, run(test.text, seconds)) for test in tests)
        assert is_green == (row < chapter.green), group.name.en
        score += group.points * is_green
    assert score == page.score


@pytest.mark.parametrize("problem", COURSES)
def test_a_starter_reads_any_input_and_scores_nothing(problem, language, tmp_path):
    run = runner(problem, language, COURSES[problem].starter, tmp_path)
    for group in registry.find_checker(problem).groups()[:4]:
        results = [(test.text, run(test.text)) for test in group.tests]
        assert {result.status for _, result in results} == {Status.FINISHED}
        assert not all(passes(problem, *each) for each in results)


def test_the_ice_houses_starter_has_every_output_line():
    for source in COURSES["ice"].starter:
        lines = re.findall(r'(?://|#) \w+\(f?"(.*?)(?:\\n)?"', source)
        found = [re.sub(r"%d|\{\w+\}", "{}", line) for line in lines]
        assert sorted(found) == sorted(kind.value for kind in LineKind)


@pytest.mark.parametrize("problem", COURSES)
def test_a_course_reaches_the_model_in_45_minutes(problem):
    chapters = read(problem).chapters
    assert next(each for each in chapters if each.score == 100).program == COURSES[problem].model
    assert sum(each.minutes for each in chapters) == 45


@pytest.mark.parametrize(("problem", "at"), CHAPTERS)
def test_a_chapter_shows_only_what_runs(problem, at):
    page, script = read(problem).chapters[at], COURSES[problem].chapters[at].script
    for listing in [
        page.changes,
        *(each.sources for each in page.idea if isinstance(each, Listing)),
    ]:
        for part, whole in zip(listing, page.program, strict=True):
            assert part.strip()
            assert all(paragraph.strip() in whole for paragraph in part.split("\n\n"))
    others = [figure for each in page.idea if isinstance(each, Figures) for figure in each.figures]
    for figure in (page.figure, *others):
        shown = guide.figure(problem, figure.text, figure.position, figure.query)
        assert shown.frame.position == figure.position

    run = finished_run(problem, script.text)
    assert [run.frame(place).position for place in script.notes] == list(script.notes)
    assert not run.summary().notices
    on_stage = library.example(problem, read(problem).lesson_id).chapters[at]
    assert (on_stage.title, on_stage.state.text) == (page.title, page.figure.text)
    last = on_stage.state.notes[-1].text
    for words in (last.en, last.zh):
        goal = re.split("[.。]", words)[-2]
        assert re.findall(r"\d", goal) == [row.name.en[-1] for row in page.goal]


def test_the_questions_have_the_answers_that_their_reasons_give():
    questions = [each.question for problem in COURSES for each in read(problem).chapters]
    assert [each.choices[each.answer].en for each in questions] == [
        "5 squares",
        "Refused: she has no block",
        "It comes out, and nothing breaks",
        "3 inside, 2 outside",
        "It comes out, and 7 blocks will break",
        "At (4, 2)",
        "It fails: the cell is occupied",
        "A pair goes",
        "A pair goes",
        "3",
        "Pair 4",
    ]


def test_the_chart_counts_the_tries_that_the_chapters_programs_make():
    def tries(sources, text):
        header = "def try_pair(i, plan):\n"
        source = edited(sources.python, header, f"{header}    print('try')\n")
        return in_this_process(source)(text).output.count("try")

    for label, counts in WORK.rows:
        size = int(label.split()[-1])
        # Nested in one row, so that each pair waits for the next.
        pairs = [((1, k), (1, 2 * size + 2 - k)) for k in range(1, size + 1)]
        text = format_input(1, 2 * size + 1, pairs)
        assert counts == [tries(programs.WITH_SETS, text), tries(COURSES["chess"].model, text)]
        assert counts[0] == size * (size + 1) // 2
        assert counts[1] <= 9 * size
