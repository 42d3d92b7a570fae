"""Outputs as they are copied from consoles and chats."""

import pytest

from frostboard.app.registry import find_checker, generate, solve
from frostboard.checking import Verdict, judge
from tests.checking.driver import check

BOARD = "1 3\n1\n1 1 1 3\n0\n"
HOUSE = generate("ice", "house", 4, 1)
RIGHT = [
    ("ice", HOUSE, solve("ice", HOUSE).output),
    ("chess", BOARD, "0 1\n"),
    ("chess", BOARD, "0\n1\n1 2 L R\n"),
]
PAUSE = "请按任意键继续. . . "
CLOSINGS = [
    f"\r\n{'-' * 32}\r\nProcess exited after 0.52 seconds with return value 0\r\n{PAUSE}",
    "\nProcess returned 0 (0x0)   execution time : 0.031 s\nPress any key to continue.\n",
    "\nProcess finished with exit code 0\n",
    "\n进程已结束，退出代码为 0\n",
    "\nD:\\OI\\a.exe (process 1204) exited with code 0.\nPress any key to close this window . . .",
    "\nD:\\OI\\a.exe (进程 1204)已退出，代码为 0。\n按任意键关闭此窗口. . .",
    "\n[Done] exited with code=0 in 0.31 seconds\n",
    PAUSE,
    PAUSE.encode("gbk").decode(errors="replace"),
    "Press any key to continue . . . \nPS D:\\OI>",
    "[Finished in 412ms]",
]
EXTRAS = [
    "0",
    "\nTraceback (most recent call last)...",
    "\nThe stack was smashed here.",
    "\nnow checking the final stock = 0",
    "[Finished in 0.4s with exit code 1]",
    "0 1",
    "DOOR IS OK",
    "debug",
    "x = 0",
    "this is some debugging output",
    "答案",
    "the number of blocks left is 0",
    "剩余冰块数量 0",
    "---",
    "\nthe final stock is 5",
    "\nThe final stock is 10",
    "\nSegmentation fault (core dumped)",
    "\nProcess finished with exit code -1073741819 (0xC0000005)",
    f"\n{'-' * 32}\nProcess exited after 0.52 seconds with return value 3221225477",
]


@pytest.mark.parametrize("closing", CLOSINGS)
def test_a_consoles_closing_words_are_left_out_and_named(closing):
    for problem, text, output in RIGHT:
        for answer in (output, output.rstrip()):
            judgement = check(problem, text, answer + closing)
            assert judgement.verdict is Verdict.RIGHT
            assert "closing lines" in judgement.notes[0].en
    assert check("chess", BOARD, "0 0" + closing).headline.en == "The second answer is too low"


@pytest.mark.parametrize("form", ["{}\x1a", "{}\x1a\r\n", "```\n{}```", "\n```text\r\n{}\n```\n"])
def test_a_fence_and_a_closing_control_z_do_not_count(form):
    for problem, text, output in RIGHT:
        assert check(problem, text, form.format(output)).verdict is Verdict.RIGHT


def test_a_line_inside_a_fence_is_marked_where_it_stands():
    assert check("chess", BOARD, "```\n0 0\n```").difference.line == 2


@pytest.mark.parametrize("extra", EXTRAS)
def test_a_real_extra_line_stays_wrong(extra):
    for problem, text, output in RIGHT:
        for closing in ["", *CLOSINGS] if extra.strip("-") else [""]:
            assert check(problem, text, f"{output}{extra}\n{closing}").verdict is Verdict.WRONG


@pytest.mark.parametrize("tail", ["Drücken Sie eine beliebige Taste . . .", "Segmentation fault"])
def test_an_unknown_tail_is_quoted_and_the_answer_before_it_is_called_right(tail):
    for problem, text, output in RIGHT:
        for answer in (output, f"{output}\n", *[output.rstrip()] * (output != RIGHT[2][2])):
            judgement = check(problem, text, answer + tail)
            assert judgement.verdict is Verdict.WRONG
            assert "right up to its end" in judgement.headline.en
            assert f'"{tail}"' in judgement.explanation.en
    assert "right up to" not in check("chess", BOARD, f"0 0\n{tail}").headline.en


@pytest.mark.parametrize(
    ("start", "end", "is_right"),
    [
        *[("", end, True) for end in ("\n", " \r\n", "\0\n")],
        *[("", end, False) for end in ("\t\n", "\xa0\n", "\x1a")],
        *[(start, "\n", False) for start in ("\ufeff", " ", "\n", "+")],
    ],
)
def test_a_programs_output_has_only_luogus_tolerance(start, end, is_right):
    for problem, text, output in RIGHT[:2]:
        judgement = judge(find_checker(problem), text, start + output.replace("\n", end))
        assert (judgement.verdict is Verdict.RIGHT) == is_right


def test_lines_that_end_in_a_return_alone_pass_only_when_pasted():
    output = RIGHT[0][2].replace("\n", "\r")
    assert judge(find_checker("ice"), HOUSE, output).verdict is Verdict.WRONG
    assert check("ice", HOUSE, output).verdict is Verdict.RIGHT


def test_echoed_input_is_named():
    lines, printed = HOUSE.splitlines(True), RIGHT[0][2].splitlines(True)
    in_turns = "".join(
        [*lines[:4], *map(str.__add__, lines[4:], printed), *printed[len(lines) - 4 :]]
    )
    for problem, text, pasted, rest_is_right in [
        ("ice", HOUSE, in_turns, True),
        ("chess", BOARD, BOARD + "0 1\n" + PAUSE, True),
        ("chess", BOARD, BOARD + "0 0\n", False),
    ]:
        judgement = check(problem, text, pasted)
        assert judgement.headline.en == "The input is mixed into the output"
        assert ("no mistake" in judgement.explanation.en) == rest_is_right
