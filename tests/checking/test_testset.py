"""The test sets, and the pack as each judge reads it."""

import hashlib
import io
import re
from zipfile import ZipFile

import pytest
import yaml

from frostboard.app import registry
from frostboard.app.cli import main
from frostboard.checking import Verdict
from frostboard.checking.scoring.pack import pack
from frostboard.checking.testset import TestPoint as Point
from frostboard.problems.chess.checker import testset as chess
from frostboard.problems.ice import parse, solve
from frostboard.problems.ice.engine.input import MakeRoof, Put, Remove
from tests.checking.driver import check, in_this_process
from tests.checking.mutants import subtask_of
from tests.checking.solutions import CORRECT

problems = pytest.mark.parametrize("problem", registry.PROBLEMS)
JUDGES_LINES = re.compile(r"([!-~]+( [!-~]+)*\n)+")


def small_tests(problem):
    groups = registry.find_checker(problem).groups()
    return [test for group in groups for test in group.tests if not test.large]


@problems
def test_no_input_is_open_freak_repeated_or_past_the_judges_bounds(problem):
    tests = small_tests(problem)
    for test in tests:
        assert not registry.find_checker(problem).read(test.text).freak, test.name
        assert not registry.solve(problem, test.text).notices, test.name
    assert len({test.name for test in tests}) == len(tests)


def test_the_full_size_boards_are_ordinary_and_full():
    for test in (test for group in chess.groups() for test in group.tests if test.large):
        case = chess.read_case(test.text)
        assert (case.is_open, case.freak) == (False, False), test.name
        assert 99_000 <= case.weight[0] <= 100_000, test.name


@pytest.mark.parametrize(
    ("problem", "digest"), [("ice", "ae6ab9b5f427"), ("chess", "818a9c150e7e")]
)
def test_the_set_is_fixed(problem, digest):
    """A change to a generator would change scores. If that is meant, note the new digest."""
    texts = "".join(test.text for test in small_tests(problem))
    assert hashlib.sha256(texts.encode()).hexdigest()[:12] == digest


def test_each_ice_input_keeps_its_subtasks_promise():
    groups = registry.find_checker("ice").groups()
    assert [group.points for group in groups] == [20, 10, 20, 20, 20, 10]
    for number, group in enumerate(groups):
        for test in group.tests:
            kinds = {type(command) for command in parse(test.text).commands}
            assert not kinds & set((Put, Remove, MakeRoof)[number:]), test.name
            if number < 4:
                assert not re.search("ARE BROKEN|IS BROKEN WHEN", solve(test.text).output), (
                    test.name
                )
            assert subtask_of(test.text) == number, test.name


@problems
def test_the_pack_is_read_by_both_judges_rules(problem, tmp_path, monkeypatch):
    checker = registry.find_checker(problem)
    # One full-size board stands for the rest, which take seconds.
    groups = [
        group._replace(tests=group.tests[:1]) if group.tests[0].large else group
        for group in checker.groups()
    ]
    monkeypatch.setattr(registry, "find_checker", lambda _: checker._replace(groups=lambda: groups))
    assert main(["pack", problem, str(tmp_path / "set.zip")]) == 0
    archive = ZipFile(io.BytesIO((tmp_path / "set.zip").read_bytes()))
    files = {name: archive.read(name).decode("ascii") for name in archive.namelist()}
    luogu, hydro = (yaml.safe_load(files.pop(name)) for name in ("config.yml", "config.yaml"))

    assert all(re.fullmatch(r"[a-z]+\d+\.(in|out)", name) for name in files)
    assert all(JUDGES_LINES.fullmatch(text) for text in files.values())
    assert set(files) == {name[:-2] + end for name in luogu for end in ("in", "out")}
    assert (hydro["time"], hydro["memory"]) == ("1s", "256m")
    assert sum(each["score"] for each in hydro["subtasks"]) == 100
    right = in_this_process(CORRECT[problem].source)
    for group, subtask in zip(groups, hydro["subtasks"], strict=True):
        names = [case["input"] for case in subtask["cases"]]
        assert (subtask["type"], subtask["score"]) == ("min", group.points)
        assert [files[name] for name in names] == [test.text for test in group.tests]
        assert names == [name for name in luogu if luogu[name]["subtaskId"] == subtask["id"]]
        assert sum(luogu[name]["score"] for name in names) == group.points
        for case, test in zip(subtask["cases"], group.tests, strict=True):
            entry = luogu[case["input"]]
            assert entry["memoryLimit"] == 256 * 1024
            assert f"{entry['timeLimit'] // 1000}s" == subtask["time"]
            if not test.large:
                assert right(test.text).output == files[case["output"]]


def packed(problem):
    """With a small board in the place of each full-size one, which takes seconds to make."""
    tiny = "1 3\n1\n1 1 1 3\n0\n"
    groups = [
        group._replace(
            tests=[Point(t.name, lambda: tiny, True) if t.large else t for t in group.tests]
        )
        for group in registry.find_checker(problem).groups()
    ]
    data = pack(problem, groups, lambda text: registry.solve(problem, text).output)
    archive = ZipFile(io.BytesIO(data))
    return {name: archive.read(name).decode() for name in archive.namelist()}


@problems
def test_the_pack_fits_both_judges_limits(problem):
    files = packed(problem)
    luogu, hydro = (yaml.safe_load(files[name]) for name in ("config.yml", "config.yaml"))
    assert len(files) < 100
    assert sum(int(each["time"][:-1]) * len(each["cases"]) for each in hydro["subtasks"]) <= 60
    assert min(test["score"] for test in luogu.values()) >= 1
    assert sum(test["score"] for test in luogu.values()) == 100


@problems
def test_only_a_right_program_of_the_course_sums_to_100_on_luogu(problem):
    """Slowness on the full-size boards is left to tests/core/test_courses.py."""
    files, course = packed(problem), registry.find_course(problem)
    luogu = yaml.safe_load(files["config.yml"])
    small = sum(not group.tests[0].large for group in registry.find_checker(problem).groups())
    programs = [(course.starter, 0), *((each.program, each.green) for each in course.chapters)]
    for program, green in programs:
        run = in_this_process(program.python)
        total = sum(
            test["score"]
            for name, test in luogu.items()
            if check(problem, files[name], run(files[name]).output).verdict is Verdict.RIGHT
        )
        assert (total == 100) == (green >= small), green


def test_generate_warns_of_an_open_input(capsys):
    warned = set()
    for family in ("doors", "random"):
        for seed in range(12):
            main(["generate", "ice", "--family", family, "--size", "5", "--seed", str(seed)])
            text, said = capsys.readouterr()
            assert ("This input is open" in said) == solve(text).is_open
            warned.add(bool(said))
    assert warned == {True, False}
