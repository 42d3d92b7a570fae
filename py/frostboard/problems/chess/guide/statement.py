"""The whole problem, in our own words."""

from functools import partial

from frostboard.core.guide import (
    Code,
    Figures,
    Items,
    Section,
    Statement,
    Table,
    Tip,
    Topic,
    rule_section,
    sample_section,
)
from frostboard.core.messages import Text

from .. import solve
from ..content.rules import RULES
from ..narration.notices import JUDGE_MAX_SIZE
from . import figures

_LONGEST_PLAN = 1_000_000  # as BZOJ bounds it
_rule = partial(rule_section, RULES)

_GAME = [
    _rule("board", Figures([figures.BOARD])),
    _rule(
        "move",
        Table(
            [Text("Letter", "字母"), Text("Direction", "方向"), Text("Each step", "每走一格")],
            [
                ["`U`", Text("Up", "上"), "x − 1"],
                ["`D`", Text("Down", "下"), "x + 1"],
                ["`L`", Text("Left", "左"), "y − 1"],
                ["`R`", Text("Right", "右"), "y + 1"],
            ],
        ),
        Figures([figures.RAYS]),
    ),
    _rule("occupied", Figures([figures.OCCUPIED])),
    _rule("nothing-met", Figures([figures.NOTHING_MET])),
    _rule("colours-differ", Figures([figures.COLOURS_DIFFER])),
    _rule(
        "answers",
        Tip(
            Text(
                "Both answers count **pairs**, not pieces. For the second you choose the moves "
                "yourself, as many as you like.",
                "两问都数消去了多少**对**，而不是多少枚。第二问的操作由你自己决定，次数不限。",
            )
        ),
    ),
]

_PAIRS = [
    _rule("places", Figures([figures.IN_LINE, figures.CORNERS])),
    _rule("touching", Figures([figures.TOUCHING])),
    _rule("ring", Figures([figures.RING])),
]

_FORMATS = [
    Section(
        "format",
        Text("Input and bounds", "输入格式与数据范围"),
        [
            Code("r c\nn\nx1 y1 x2 y2\n…\nm\nx y d1 d2\n…\n"),
            Items(
                [
                    Text(
                        "After `n` come n lines. Line i has the two cells of colour i, in either "
                        "order.",
                        "`n` 之后有 n 行，第 i 行是颜色 i 的两枚棋子的位置，先后不定。",
                    ),
                    Text(
                        "After `m` come the m moves, in the order of play.",
                        "`m` 之后有 m 行，按顺序给出每次操作。",
                    ),
                    Text(
                        f"1 ≤ r, c, n ≤ {JUDGE_MAX_SIZE:,}. The problem gives no bound for m; "
                        "expect about as many.",
                        f"1 ≤ r, c, n ≤ {JUDGE_MAX_SIZE}。题面没给 m 的范围，可按同一量级估计。",
                    ),
                ]
            ),
            Tip(
                Text(
                    f"The board can have {JUDGE_MAX_SIZE**2:,} cells, far too many for an array.",
                    f"棋盘最多有 {JUDGE_MAX_SIZE**2 // 10**8} 亿个格子，二维数组是开不下的。",
                )
            ),
        ],
    ),
    Section(
        "output",
        Text("Output", "输出格式"),
        [
            Text(
                "One line: the first answer, a space, and the second answer.",
                "一行两个整数，用空格隔开，依次是两问的答案。",
            )
        ],
    ),
    _rule(
        "plan",
        Code("answer1\nk\nx y d1 d2\n…\n"),
        Text(
            f"The plan has k moves, with 0 ≤ k ≤ {_LONGEST_PLAN:,}, and one that fails is "
            "skipped. The problem is from ZJOI 2014. At BZOJ it is number 3519, with limits "
            "of 20 seconds and 256 MB. Frostboard's tests allow less time.",
            f"方案共 k 行，0 ≤ k ≤ {_LONGEST_PLAN}，其中失败的操作会被跳过。"
            "本题出自 ZJOI 2014，BZOJ 题号 3519，时限 20 秒，内存 256 MB。"
            "Frostboard 的时限更短。",
        ),
    ),
]

_SAMPLE = sample_section(
    Text("Five moves, of which two work", "五次操作，两次成功"),
    figures.SAMPLE,
    solve(figures.SAMPLE.text).output,
    Code(
        solve(figures.SAMPLE.text, plan=True).output,
        Text("One right output in the plan form", "输出方案时的一种正确输出"),
    ),
)

_OPEN = [
    Section(
        "open",
        Text("What is not certain", "哪些地方不确定"),
        [
            Text(
                "The judge's data is not public, so nothing here is confirmed against it. With "
                "either move below, a correct program may give another first answer. "
                "Frostboard calls such an input **open**, and does not call that a mistake.",
                "评测数据没有公开，以下内容都无法用它验证。出现下面两种操作时，正确的程序也可能"
                "给出不同的第一问答案。Frostboard 会提示**有歧义**，不把这种差别算作错误。",
            )
        ],
    ),
    _rule("same-direction", Figures([figures.SAME_DIRECTION])),
    _rule("off-board"),
]

STATEMENT = Statement(
    "https://www.luogu.com.cn/problem/P3341",
    [
        Topic(Text("Game", "游戏规则"), _GAME),
        Topic(Text("What can go", "哪些能消"), _PAIRS),
        Topic(Text("Formats", "输入输出"), _FORMATS),
        Topic(Text("Sample", "样例"), [_SAMPLE]),
        Topic(Text("Open points", "歧义"), _OPEN),
    ],
)
