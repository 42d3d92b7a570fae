"""The page's C++ compiler and runner, beside g++."""

import shutil
import subprocess
from pathlib import Path

import pytest

from frostboard.checking.remarks import review
from frostboard.checking.remarks.warnings import remark_on
from frostboard.checking.runs import RunWarning

PROGRAMS = Path(__file__).parent / "programs"
UNDEFINED = (PROGRAMS / "undefined.cpp").read_text("utf-8")
# With the standard that the author would choose at the judge, and the output.
ACCEPTED = {
    "gcc_only.cpp": (14, "316 18 1000 1000 3 48\n1 29000 2\n"),
    "own_names.cpp": (14, "count 3\n"),
    "newer.cpp": (20, "1\n"),
    "unguessed.cpp": (14, '1000"ice"\n'),
}
# With the line at fault.
REFUSED = {
    "#include <cmath>\nint x1, y1;\nint main() {}": 2,
    "#include <iostream>\nint a[9];\nint main() { memset(a, 0, sizeof a); }": 3,
    "#include <cstdio>\nint main() {\nreturn typo; }": 3,
}
# g++ takes these, and Luogu does not. The lines are those with a comment.
NOT_AT_LUOGU = """#ifdef ONLINE_JUDGE
#pragma GCC optimize("O3") //
#else
#pragma GCC optimize("O2")
#endif
#define FAST _Pragma("GCC optimize(3)")
#define y1 top
#include <math.h>
FAST //
int y1;
int main() { asm(""); } //
"""
BEYOND_THE_BROWSER = "#include <ext/rope>\nint main() { return __gnu_cxx::crope().size(); }"


@pytest.fixture
def gcc(tmp_path):
    """From a source to its output, or to None if it does not compile."""
    found = shutil.which("g++")
    if not found or b"Free Software" not in subprocess.check_output([found, "--version"]):
        pytest.skip("There is no g++, so the page's compiler is not compared with it.")

    def output_of(source, standard=14):
        program = tmp_path / "solution.exe"
        command = [found, f"-std=c++{standard}", "-xc++", "-", "-o", program]
        if subprocess.run(command, input=source.encode(), capture_output=True).returncode:
            return None
        return subprocess.check_output([program], text=True)

    return output_of


@pytest.fixture(scope="module")
def misdeeds(clang):
    inputs = [f"{way} a MAKE_ROOF b 1 MAKE_ROOF ICE_BARRAGE" for way in range(18)]
    return clang(UNDEFINED, inputs, seconds=1, megabytes=16)


def line_of(comment):
    return UNDEFINED[: UNDEFINED.index(f"// {comment}\n")].count("\n") + 1


def lines_scoring_ce(source, clang):
    return [each.line for each in clang.review(source) if each.kind in ("error", "refused")]


@pytest.mark.parametrize("name", ACCEPTED)
def test_what_gcc_accepts_runs_in_the_page(clang, name):
    source = (PROGRAMS / name).read_text("utf-8")
    log, results = clang(source)
    assert [each["output"] for each in results] == [ACCEPTED[name][1]], log
    assert results[0]["warnings"] == []
    assert lines_scoring_ce(source, clang) == []


@pytest.mark.parametrize("source", REFUSED)
def test_what_gcc_refuses_is_named_with_its_line(clang, source):
    _, results = clang(source)
    assert lines_scoring_ce(source, clang) == [REFUSED[source]]
    assert bool(results) == ("typo" not in source)


def test_what_luogu_refuses_is_read_after_the_preprocessor(clang):
    assert lines_scoring_ce(NOT_AT_LUOGU, clang) == [2, 9, 11]


def test_the_browser_takes_the_blame_for_what_only_it_lacks(clang):
    log, results = clang(BEYOND_THE_BROWSER)
    assert results == []
    assert [each[:2] for each in review(BEYOND_THE_BROWSER, "cpp", log)] == [("unjudged", 1)]


def test_gcc_agrees(gcc):
    for name, (standard, output) in ACCEPTED.items():
        assert gcc((PROGRAMS / name).read_text("utf-8"), standard) == output
    assert [gcc(source) for source in REFUSED] == [None] * len(REFUSED)
    assert gcc(BEYOND_THE_BROWSER) == ""


@pytest.mark.parametrize(
    ("way", "comment", "words"),
    [
        (1, "column", "Index 20 is out of bounds: the size is 20."),
        (2, "row", "Index -1 is out of bounds: the size is 16."),
        (3, "vector", "Index 3 is out of bounds: the size is 3."),
        (4, "null", "null pointer"),
        (5, "int", "`1000000000 * 5` overflows `int`."),
        (6, "long", f"`{2**62} + {2**62}` overflows `long long`."),
        (7, "front", "the container is empty"),
        (8, "shift", "shift by 40 bits"),
        (14, "string", "Index 14 is out of bounds: the size is 2."),
        (17, "scanf", "Index 11 is out of bounds: the size is 10."),
    ],
)
def test_something_undefined_is_a_warning_and_the_run_goes_on(misdeeds, way, comment, words):
    result = misdeeds[1][way]
    assert (result["status"], result["output"]) == ("finished", "done\n")
    (remark,) = {remark_on(RunWarning(**each)) for each in result["warnings"]}
    assert remark.line == line_of(comment)
    assert words in remark.message.en


def test_an_unset_variable_is_named_and_holds_no_lucky_zero(misdeeds):
    log, results = misdeeds
    assert [each[:2] for each in review(UNDEFINED, "cpp", log)] == [("undefined", line_of("unset"))]
    assert results[13]["output"] == "-1\ndone\n"


@pytest.mark.parametrize(("way", "comment"), [(9, "pop"), (16, "throw")])
def test_a_crash_has_its_line(misdeeds, way, comment):
    result = misdeeds[1][way]
    assert (result["status"], "line" in result["message"]) == ("crash", False)
    assert result["calls"] == [{"function": "main", "line": line_of(comment)}]


def test_an_endless_loop_is_traced_to_its_own_function_and_not_to_a_helper(misdeeds):
    result = misdeeds[1][10]
    assert result["status"] == "timeout"
    assert result["calls"] == [
        {"function": "main", "line": line_of("spin")},
        {"function": "spin", "line": line_of("loop")},
    ]


# A head without a condition compiles to nothing, so the first line under it stands for the loop.
@pytest.mark.parametrize(("head", "line"), [("while (n >= 0)", 4), ("while (true)", 5)])
def test_a_time_out_names_the_head_of_its_loop_wherever_it_is_cut_off(clang, head, line):
    source = f"""volatile int sink;
        int main() {{
            int n = sink;
            {head} {{
                for (int i = 0; i < 20; i++)
                    if (sink > i)
                        sink = n;
                n = sink;
            }}
        }}"""
    _, results = clang(source, [""] * 3, seconds=0.02)
    assert [each["calls"] for each in results] == [[{"function": "main", "line": line}]] * 3


def test_only_the_memory_that_is_used_counts_against_the_limit(misdeeds):
    results = misdeeds[1]
    assert (results[0]["status"], results[0]["warnings"]) == ("finished", [])
    assert 0 < results[0]["memory"] < 1 << 20
    assert [results[way]["status"] for way in (11, 12, 15)] == ["memory-limit"] * 3
    assert results[12]["memory"] < 64 << 20
