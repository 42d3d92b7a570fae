"""Outputs as they are copied from consoles and chats."""

import pytest

from frostboard.app.registry import generate, solve
from frostboard.checking import Verdict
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
    "Drücken Sie eine beliebige Taste . . .",
    "\n\nプロセスは終了コード 0 で終了しました",
]
EXTRAS = [
    "0",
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
