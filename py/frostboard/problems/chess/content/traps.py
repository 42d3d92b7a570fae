"""The board's traps: the smallest input for each common mistake."""

from functools import partial

from frostboard.core.messages import NO_TEXT, Text
from frostboard.core.problem import Example
from frostboard.core.run import Position
from frostboard.core.traps import Flaw, Mistake, Trap, missing, wrong

from ..engine.input import format_input
from ..engine.parsing import parse
from ..live.tracks import ALGORITHM_TRACK, PLAN_TRACK
from .setups import read_drawing, read_moves


def _board(drawing: str, moves: str) -> str:
    """Each pair's lower-case piece is listed first, since several mistakes depend on the order."""
    rows, columns, pairs = read_drawing(drawing.lower())
    grid = drawing.split()
    pairs = [(a, b) if grid[a[0] - 1][a[1] - 1].islower() else (b, a) for a, b in pairs]
    return format_input(rows, columns, pairs, read_moves(moves))


def _trap(
    group: Text,
    name: str,
    title: Text,
    text: str,
    mistake: Text | None = None,
    flaw: Flaw | None = None,
    *,
    notice: Text = NO_TEXT,
    opens: Position | None = None,
) -> Trap:
    """Its card states the mistake, or else `notice`. By default it opens after the last move."""
    if mistake:
        notice = Text("The mistake:", "常见错误：") + mistake
    position = opens or Position(step=len(parse(text).moves))
    card = Example(f"trap-{name}", group, title, notice, text, position)
    named = Mistake(name, mistake, flaw) if mistake and flaw else None
    return Trap(name, text, named, card, is_telling=False)


_first_answer = partial(_trap, Text("Traps in the first answer", "第一问的陷阱"))
_second_answer = partial(_trap, Text("Traps in the second answer", "第二问的陷阱"))
_open_input = partial(_trap, Text("Open inputs", "题意有歧义的输入"))

# Passages of the course's model that several mistakes replace, and what some put in their place.
_PLAY = "i = match(x, y, d, e)"
_TRY = "match(*move) == i"
_ANSWER = "print(played, len(plan))"
_LOOK = "a, b = look(x, y, d), look(x, y, e)"
_ON_EMPTY = f"{_PLAY}; {_LOOK}; played += (x, y) not in colour and"

TRAPS = [
    _first_answer(
        "standing-on-a-piece",
        Text("Standing on a piece", "站在了棋子上"),
        _board("bA aB", "1 2 L D"),
        Text(
            "Lets the player stand on an occupied cell and look past it.",
            "允许站在有棋子的格子上，并越过它往外看。",
        ),
        missing("occupied", _PLAY, f"{_LOOK}; i = a if a == b else None"),
    ),
    _first_answer(
        "ray-includes-own-cell",
        Text("The piece underfoot", "脚下的棋子"),
        _board("aA", "1 2 R D"),
        Text(
            "Skips the empty-cell test and lets a rightward or downward search return the "
            "piece underfoot.",
            "没有判断格子是否为空，向右或向下查找时找到了脚下的棋子。",
        ),
        wrong(
            "occupied",
            _PLAY,
            "a, b = (look(x - (k == 'D'), y - (k == 'R'), k) for k in (d, e))\n"
            "        i = a if a == b else None",
        ),
    ),
    _first_answer(
        "two-misses-match",
        Text("Two misses are no match", "两边都落空不算同色"),
        _board(". A a", "1 1 U R"),
        Text(
            "Treats two looks that both reach the edge as equal colours.",
            "两个方向都到了边界，却被当成颜色相同。",
        ),
        missing("nothing-met", _PLAY, f"{_ON_EMPTY} a is b is None"),
    ),
    _first_answer(
        "colours-not-compared",
        Text("Two pieces, two colours", "忘了比较颜色"),
        _board("A.B b.a", "2 2 R L"),
        Text(
            "Accepts any two pieces without comparing their colours.",
            "遇到任意两枚棋子就算成功，没有比较颜色。",
        ),
        missing("colours-differ", _PLAY, f"{_ON_EMPTY} a != b and None not in (a, b)"),
    ),
    _first_answer(
        "seeing-through-pieces",
        Text("No seeing through", "视线不能穿过棋子"),
        _board(".a Bb A.", "3 2 U L"),
        Text("Looks past the first piece in a direction.", "视线越过了这个方向上的第一枚棋子。"),
        wrong(
            "move",
            _PLAY,
            "way = lambda p, q: 'UD'[p > x] * (q == y) + 'LR'[q > y] * (p == x)\n"
            "        a, b = ({i for at, i in colour.items() if way(*at) == k} for k in (d, e))\n"
            "        i = None if (x, y) in colour else min(a & b, default=None)",
        ),
    ),
    _first_answer(
        "pieces-not-removed",
        Text("The same move twice", "同一个操作做两次"),
        _board("A.a", "1 2 R L, 1 2 R L"),
        Text(
            "Counts a successful move but leaves its pieces on the board.",
            "操作成功后计了数，却没有把棋子从棋盘上拿走。",
        ),
        missing("move", "take(i)\n            played", "played"),
    ),
    _first_answer(
        "column-not-updated",
        Text("Gone from the column too", "列里也要删掉"),
        _board("a . A", "2 1 U D, 2 1 U D"),
        Text(
            "Removes pieces from their rows but not from their columns.",
            "只把棋子从行里删掉，没有从列里删掉。",
        ),
        wrong(
            "move",
            "if (x, y) in colour:",
            "if y in rows[x]:",
            "del colour[x, y]",
            "if y in rows[x]: rows[x].remove(y)\n        continue",
        ),
    ),
    _first_answer(
        "stopping-at-illegal-move",
        Text("Play goes on", "失败之后还要继续"),
        _board("a.A", "1 3 U D, 1 2 L R"),
        Text("Ends the replay at the first illegal move.", "遇到第一次失败的操作就停止了。"),
        wrong("move", "played += 1", "played += 1\n        else: break"),
    ),
    _first_answer(
        "letter-order-matters",
        Text("Letters in any order", "字母的顺序无所谓"),
        _board("A . a", "2 1 D U"),
        Text(
            "Recognises two directions only in the order U, D, L, R.",
            "只认按 U、D、L、R 顺序给出的两个方向。",
        ),
        wrong("move", "d == e or", "'UDLR'.index(d) >= 'UDLR'.index(e) or"),
    ),
    _first_answer(
        "axes-swapped",
        Text("x is the row", "x 是行号"),
        _board("A . a", "2 1 D U"),
        Text("Takes the first coordinate as horizontal.", "把第一个坐标当成了横坐标。"),
        wrong("move", _PLAY, "i = match(x, y, *('LRUD'['UDLR'.index(k)] for k in (d, e)))"),
    ),
    _first_answer(
        "up-down-flipped",
        Text("Up makes x smaller", "向上是 x 变小"),
        _board("a. .A", "2 1 U R"),
        Text("Takes U as increasing the row number.", "把 U 当成了行号增大的方向。"),
        wrong("move", _PLAY, "i = match(x, y, *('DULR'['UDLR'.index(k)] for k in (d, e)))"),
    ),
    _first_answer(
        "rows-columns-swapped-size",
        Text("Rows come first", "先行数，后列数"),
        _board("a . A", "2 1 U D"),
        Text("Reads the board size as columns then rows.", "读棋盘大小时先读了列数，再读行数。"),
        wrong("move", "r, c, n =", "c, r, n ="),
    ),
    _second_answer(
        "pieces-counted",
        Text("Pairs, not pieces", "数的是多少对"),
        _board("a . A", "1 1 U L"),
        Text(
            "Counts pieces; both answers count pairs.",
            "统计的是棋子的枚数，而两问求的都是消去了多少对。",
        ),
        wrong("answers", _ANSWER, "print(2 * played, 2 * len(plan))"),
        opens=Position(PLAN_TRACK, 1),
    ),
    _second_answer(
        "adjacent-pair-removed",
        Text("Touching pieces stay", "相邻的棋子消不掉"),
        _board("aA", "1 1 U L"),
        Text(
            "Removes two touching pieces although there is no cell to stand on.",
            "相邻的两枚棋子之间没有空格可站，却被消去了。",
        ),
        missing(
            "touching",
            _TRY,
            f"{_TRY} or abs(pairs[i][0] - pairs[i][2]) + abs(pairs[i][1] - pairs[i][3]) == 1",
        ),
        opens=Position(ALGORITHM_TRACK, 1),
    ),
    _second_answer(
        "one-sweep",
        Text("One sweep is not enough", "扫一遍不够"),
        _board("aB.bA", "1 1 U L"),
        Text("Tries each colour once, in colour order.", "每种颜色只按编号顺序试了一遍。"),
        missing("neighbours", "queue.append(j)", "pass"),
        opens=Position(ALGORITHM_TRACK, 1),
    ),
    _second_answer(
        "two-sweeps",
        Text("Nor are two", "扫两遍也不够"),
        _board(".B..a AC.cb", "1 5 U L"),
        Text("Tries each colour twice, in colour order.", "每种颜色只按编号顺序试了两遍。"),
        wrong("neighbours", "queue.append(j)", "pass", "deque(range(n))", "deque([*range(n)] * 2)"),
        opens=Position(ALGORITHM_TRACK, 2),
    ),
    _second_answer(
        "first-corner-only",
        Text("The other corner", "另一个拐角"),
        _board("A.. baB", "2 2 U L"),
        Text("Tries only the corner in the first piece's row.", "只试了第一枚棋子那一行的拐角。"),
        missing("places", "[corner, other]", "[corner]"),
        opens=Position(ALGORITHM_TRACK, 2),
    ),
    _second_answer(
        "second-corner-only",
        Text("The first corner", "第一个拐角"),
        _board("ABb ..a", "2 3 U L"),
        Text("Tries only the corner in the second piece's row.", "只试了第二枚棋子那一行的拐角。"),
        missing("places", "[corner, other]", "[other]"),
        opens=Position(ALGORITHM_TRACK, 1),
    ),
    _second_answer(
        "both-corners-required",
        Text("One corner is enough", "一个拐角就够了"),
        _board(".A Ba .b", "2 2 U L"),
        Text("Needs both corners to be open.", "要求两个拐角都畅通。"),
        wrong("places", _TRY, "all(match(*each) == i for each in places(i))"),
        opens=Position(ALGORITHM_TRACK, 2),
    ),
    _second_answer(
        "corner-cell-not-checked",
        Text("The corner itself", "拐角本身也得空着"),
        _board("aB bA", "1 1 U L"),
        Text(
            "Checks the two legs but not that the corner itself is empty.",
            "检查了通往拐角的两段路，却没有检查拐角本身是否为空。",
        ),
        missing("places", _TRY, "all(look(*move[:2], d) == i for d in move[2:])"),
        opens=Position(ALGORITHM_TRACK, 1),
    ),
    _second_answer(
        "legs-not-checked",
        Text("The way to the corner", "通往拐角的路"),
        _board("ba. .AB", "1 2 U L"),
        Text(
            "Checks that the corner is empty but not the legs.",
            "检查了拐角是否为空，却没有检查通往拐角的两段路。",
        ),
        missing("places", _TRY, f"{_TRY} or len(places(i)) == 2 and move[:2] not in colour"),
        opens=Position(ALGORITHM_TRACK, 3),
    ),
    _second_answer(
        "only-midpoint-checked",
        Text("Every cell between", "中间每一格都要空"),
        _board("B.abA", "1 3 U L"),
        Text(
            "For a pair in one line, checks only the middle cell.",
            "两枚棋子同行或同列时，只检查了正中间的格子。",
        ),
        wrong(
            "places",
            _TRY,
            f"{_TRY} or len(places(i)) == 1 and "
            "tuple(sum(pairs[i][k::2]) // 2 for k in (0, 1)) not in colour",
        ),
        opens=Position(ALGORITHM_TRACK, 2),
    ),
    _second_answer(
        "straight-pairs-forgotten",
        Text("No corner at all", "没有拐角的情况"),
        _board("a.A", "1 1 U L"),
        Text(
            "Handles corners only, never a pair in one row or column.",
            "只处理了拐角，漏掉了同一行或同一列的情况。",
        ),
        missing("places", _TRY, f"{_TRY} and len(places(i)) == 2"),
        opens=Position(PLAN_TRACK, 1),
    ),
    _second_answer(
        "pieces-assumed-sorted",
        Text("Pieces in either order", "两枚棋子的顺序不定"),
        _board("A . a", "3 1 U L"),
        Text(
            "Assumes the first piece of a pair in one line comes before the second.",
            "两枚棋子同行或同列时，默认第一枚排在第二枚前面。",
        ),
        wrong("places", "min(y1, y2)", "y1", "min(x1, x2)", "x1"),
        opens=Position(PLAN_TRACK, 1),
    ),
    _second_answer(
        "cycle-assumed-clearable",
        Text("Blocked for good", "一直被挡着"),
        _board("baAB", "1 2 U L"),
        Text(
            "Counts every non-touching pair, ignoring pairs that block each other.",
            "只要两枚棋子不相邻就算作能消去，没有考虑互相挡住的情况。",
        ),
        missing(
            "ring",
            _ANSWER,
            "print(played, sum(abs(a - x) + abs(b - y) > 1 for a, b, x, y in pairs))",
        ),
        opens=Position(ALGORITHM_TRACK, 2),
    ),
    _second_answer(
        "player-moves-left-out",
        Text("The player's pairs count too", "别漏了已经消去的"),
        _board("A . a", "2 1 D U"),
        Text(
            "Continues from the player's final position but does not add the player's pairs.",
            "第二问接着最后的局面继续算，却没有算上已经消去的那几对。",
        ),
        wrong("answers", "set_up()\n    plan", "plan"),
    ),
    _open_input(
        "same-direction-twice",
        Text("The same direction twice", "两个方向相同"),
        _board(".Aa", "1 1 R R"),
        notice=Text(
            "It fails here, but many accepted programs score it.",
            "这里按失败处理，但不少通过的程序会给它计分。",
        ),
    ),
    _open_input(
        "negative-index-wraps",
        Text("A move off the board", "棋盘之外的操作"),
        _board("a.A", "-1 2 L R"),
        notice=Text(
            "It fails here. In Python, row -1 is the last row.",
            "这里按失败处理。在 Python 里，下标 -1 是最后一行。",
        ),
    ),
]
