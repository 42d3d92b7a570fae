"""What should be said about an input that runs: it is open, or past the judge's bounds."""

from collections.abc import Sequence

from frostboard.core.answer import Notice
from frostboard.core.messages import NO_TEXT, Text

from ..engine.input import Input

JUDGE_MAX_SIZE = 100_000  # of r, c and n


def find_notices(parsed: Input, open_steps: Sequence[int]) -> tuple[Notice, ...]:
    layout = parsed.layout
    notices = [Notice("open", _describe_open(parsed, open_steps))] if open_steps else []
    sizes = {"r": layout.rows, "c": layout.columns, "n": layout.colours}
    if past := [f"{name} = {size}" for name, size in sizes.items() if size > JUDGE_MAX_SIZE]:
        message = Text(
            f"This input is past the judge's bounds ({', '.join(past)}): "
            f"r, c and n are at most {JUDGE_MAX_SIZE:,} there.",
            f"这份输入超出了原题的数据范围（{'，'.join(past)}）：原题中 r、c、"
            f"n 不超过 {JUDGE_MAX_SIZE}。",
        )
        notices.append(Notice("bounds", message))
    return tuple(notices)


def _describe_open(parsed: Input, open_steps: Sequence[int]) -> Text:
    step, others = open_steps[0], len(open_steps) - 1
    move = parsed.moves[step - 1]
    if parsed.layout.contains(move.x, move.y):
        cause = Text("names one direction twice", "的两个方向相同")
    else:
        cause = Text("is off the board", "在棋盘之外")
    more = (
        Text(f" ({others:,} more open)", f"（另有 {others} 次操作有歧义）") if others else NO_TEXT
    )
    return Text(
        f"This input is open: move {step:,} {cause.en}{more.en}. The statement does not cover "
        "that. Here such a move fails, but a correct program may give another first answer.",
        f"题意有歧义：第 {step} 次操作{cause.zh}{more.zh}。题面没有规定这种情况，"
        "这里按操作失败处理，但正确的程序也可能给出不同的第一问答案。",
    )
