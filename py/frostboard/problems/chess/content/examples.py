"""The gallery: the lesson, boards for each rule, and the traps."""

from functools import cache

from frostboard.core.course import long_lesson
from frostboard.core.messages import Text
from frostboard.core.problem import Example
from frostboard.core.run import Position

from ..live.tracks import ALGORITHM_TRACK, PLAN_TRACK
from .course.scripts import LESSON_ID, SCRIPTS
from .generators import generate
from .lesson import lesson
from .setups import drawn_input
from .traps import TRAPS
from .welcome import START_HERE, welcome

_FAILING = Text("How a move fails", "操作为什么失败")
_STUCK = Text("Pairs that never go", "永远消不掉的棋子")
_LARGE = Text("Larger boards", "更大的棋盘")

_SNOWFLAKE = """
    ......F.C......
    ..x....p....x..
    .nm..b.e.c..Be.
    ...o..Gzk..j...
    ....p..b..C....
    d.F..m.i.k..j.B
    .Guadon.ilcqfA.
    t.s..z.s.v..w.w
    ....u..l..A....
    ...D..qvr..h...
    .tE..a.E.r..hg.
    ..y....D....f..
    ......y.g......
"""
_CLASSROOM = """
    a.b..c
    ..d.d.
    .ca...
    e..b.e
"""


@cache
def gallery() -> list[Example]:
    return [
        lesson(),
        long_lesson(LESSON_ID, START_HERE, SCRIPTS),
        *_starters(),
        *_failures(),
        *_stuck_pairs(),
        *_large_boards(),
        *(trap.card for trap in TRAPS if trap.card),
    ]


def _starters() -> list[Example]:
    return [
        welcome(),
        Example(
            "snowflake",
            START_HERE,
            Text("Melt the snowflake", "融化雪花"),
            Text(
                "All 33 pairs can go. Play it, or watch the best plan.",
                "33 对都能消去。自己下，或者看最优方案。",
            ),
            drawn_input(_SNOWFLAKE),
            Position(),
        ),
        Example(
            "shapes",
            START_HERE,
            Text("In line, or round a corner", "直线与拐角"),
            Text(
                "Stand between two pieces, or on one of their two corners.",
                "可以站在两枚棋子中间，也可以站在两个拐角之一。",
            ),
            drawn_input("a...a.b ....... .c..... ....... ...c..b", "1 3 L R, 3 7 U D, 5 2 U R"),
            Position(step=3),
        ),
        Example(
            "algorithm",
            START_HERE,
            Text("The usual solution", "常规解法"),
            Text(
                "Ordered rows and columns, a queue, and four neighbours to try again.",
                "有序的行和列、一个队列，再加上重试四个方向的邻居。",
            ),
            drawn_input(_CLASSROOM),
            Position(ALGORITHM_TRACK, 1),
        ),
        Example(
            "missed",
            START_HERE,
            Text("Too early, then too late", "早了一步，就错过了"),
            Text(
                "The first move would work now, but nobody makes it again.",
                "第一次操作放到现在就能成功，可惜没有再试。",
            ),
            drawn_input("...b... a..c..a ....... d..c..d ...b...", "2 2 L R, 3 4 U D, 4 2 L R"),
            Position(step=3),
        ),
    ]


def _failures() -> list[Example]:
    def failure(name: str, title: Text, notice: Text, move: str) -> Example:
        text = drawn_input(".a..b. ...... .c.a.c ....b.", move)
        return Example(name, _FAILING, title, notice, text, Position(step=1))

    return [
        failure(
            "occupied",
            Text("The cell is occupied", "格子上有棋子"),
            Text(
                "Matching pieces lie both ways, but there is no room to stand.",
                "两边的棋子同色，可是这里站不了。",
            ),
            "3 4 L R",
        ),
        failure(
            "nothing-met",
            Text("A ray meets nothing", "有一个方向没有棋子"),
            Text("One ray runs off the edge of the board.", "有一条视线一直走到了棋盘边上。"),
            "2 5 U L",
        ),
        failure(
            "colours-differ",
            Text("The colours differ", "颜色不同"),
            Text(
                "The partner is there, but a nearer piece hides it.",
                "同色的棋子就在后面，却被更近的棋子挡住了。",
            ),
            "3 3 L R",
        ),
    ]


def _stuck_pairs() -> list[Example]:
    def stuck(name: str, title: Text, notice: Text, drawing: str) -> Example:
        return Example(name, _STUCK, title, notice, drawn_input(drawing), Position())

    return [
        stuck(
            "touching",
            Text("Pieces that touch", "相邻的两枚棋子"),
            Text(
                "Click pair 1: there is no cell between its pieces.",
                "点一下第 1 对：中间没有可以站的格子。",
            ),
            "...... .aa..b ...... .c.c.b",
        ),
        stuck(
            "ring",
            Text("A pinwheel", "风车"),
            Text(
                "Click any piece: each pair waits for the next, all the way round.",
                "随便点一枚：每一对都在等下一对，绕成了一个环。",
            ),
            "..d.... ....... ..a.b.a ....... c.d.c.. ....... ....b..",
        ),
        stuck(
            "waiting",
            Text("Held up from afar", "被连累的棋子"),
            Text(
                "Click pair 1 and follow the arrows to the pair that is to blame.",
                "点一下第 1 对，顺着箭头找到罪魁祸首。",
            ),
            "a.b.a... ........ ..c.dd.c ........ ..b.....",
        ),
    ]


def _large_boards() -> list[Example]:
    return [
        Example(
            "staircase",
            _LARGE,
            Text("A staircase of 24 rounds", "24 轮的阶梯"),
            Text(
                "Each pair frees just one more. Colour it by round.",
                "每消一对，只解开下一对。试试按轮次着色。",
            ),
            generate("chain", 24, 1),
            Position(PLAN_TRACK, 1),
        ),
        Example(
            "far-apart",
            _LARGE,
            Text("Three pairs on ten billion cells", "一百亿格，三对棋子"),
            Text(
                "Squeeze out the empty rows and columns to see it whole.",
                "压缩掉空行和空列，就能一眼看全。",
            ),
            "100000 100000\n3\n1 1 100000 99999\n50000 1 50000 100000\n1 60000 70000 60000\n"
            "3\n1 99999 L D\n2 60000 U D\n1 99999 L D\n",
            Position(step=3),
        ),
        Example(
            "crowd",
            _LARGE,
            Text("Three thousand pairs", "三千对棋子"),
            Text(
                "Zoom in from the whole board to numbered pieces.",
                "从整个棋盘一直放大到看清每枚棋子的编号。",
            ),
            generate("mixed", 3000, 1),
            Position(),
        ),
    ]
