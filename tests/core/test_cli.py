import os
import subprocess
import sys

import pytest

from builder.paths import ROOT
from frostboard.app.links import read_link
from tests.core.inputs import BY_PROBLEM, CHESS, ICE


def frostboard(*arguments, given=b"", **environment):
    done = subprocess.run(
        [sys.executable, "-m", "frostboard", *map(str, arguments)],
        input=given.encode() if isinstance(given, str) else given,
        capture_output=True,
        env={
            **os.environ,
            "PYTHONPATH": str(ROOT / "py"),
            "PYTHONIOENCODING": "utf-8",
            **environment,
        },
        check=False,
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@pytest.mark.parametrize("problem", BY_PROBLEM)
def test_it_reads_a_file_or_standard_input(problem, tmp_path):
    text, output = BY_PROBLEM[problem]
    file = tmp_path / "输入.in"
    file.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert frostboard(problem, file)[:2] == frostboard(problem, given=text)[:2] == (0, output)


def test_the_plan_form():
    status, output, _ = frostboard("chess", "--plan", given=CHESS)
    assert (status, output.split("\n")[:2], output.count("\n")) == (0, ["2", "3"], 5)


def test_an_open_input_says_so_beside_the_answer():
    status, output, said = frostboard("chess", given="1 3 1  1 1 1 3  1  1 2 L L")
    assert (status, output) == (0, "0 1\n")
    assert "open" in said


@pytest.mark.parametrize(
    ("arguments", "given", "cause"),
    [
        (["ice"], ICE.replace("MAKE_ICE", "MAKE_ISE"), "Line 9, column 1"),
        (["ice", "--lang", "zh"], ICE.replace("MAKE_ICE", "MAKE_ISE"), "第 9 行第 1 列"),
        (["ice"], (ICE + "样例").encode("gbk"), "UTF-8"),
        (["ice", "no-such-file", "--lang", "zh"], "", "no-such-file：没有这个文件"),
        (["stress", "ice", "--source", "a.java"], "", ".cpp or .py"),
        (["chess"], "", "the end of the input"),
        (["chess", "no-such-file"], "", "no-such-file"),
        (["link", "ice"], "4 5", "Line 1"),
        (["link", "ice", "--step", "-1"], ICE, "--step"),
        (["generate", "ice", "--family", "igloo"], "", "Choose from"),
        (["generate", "chess", "--size", "0"], "", "size"),
        (["stress", "ice"], "", "after --"),
        (["serve", "--port", "70000"], "", "port"),
        ([], "", "usage"),
    ],
)
def test_bad_input_or_usage_names_the_cause(arguments, given, cause):
    status, output, said = frostboard(*arguments, given=given)
    assert (status, output) == (2, "")
    assert cause in said
    assert "Traceback" not in said


def test_a_console_without_chinese_still_gets_the_message():
    status, _, said = frostboard("ice", given="样例\n" + ICE, PYTHONIOENCODING="ascii")
    assert status == 2
    assert "heading" in said


@pytest.mark.parametrize("problem", BY_PROBLEM)
def test_generate_is_seeded_and_runs(problem):
    first, again, other = (frostboard("generate", problem, "--seed", s)[1] for s in (5, 5, 6))
    assert first == again != other
    assert frostboard(problem, given=first)[0] == 0


def test_link_carries_the_input_the_step_and_the_base(tmp_path):
    (file := tmp_path / "a.in").write_text(ICE, newline="\n")
    status, link, _ = frostboard(
        "link", "ice", "--step", 4, file, "--base", "https://example.org/f/"
    )
    state = read_link(link)
    assert (status, state.problem, state.text, state.position.step) == (0, "ice", ICE, 4)
    assert link.startswith("https://example.org/f/#z=1-")


@pytest.mark.parametrize("comma", [",", "，", ";", "、"])
def test_values_joined_by_punctuation_name_the_cause(comma):
    assert "spaces alone" in frostboard("ice", given=ICE.replace("2 2 3", f"2{comma}2 3"))[2]
    assert "spaces alone" in frostboard("chess", given=CHESS.replace("3 5", f"3{comma}5"))[2]
