"""The board's traps: the smallest input for each common mistake."""

from frostboard.core.messages import Text
from frostboard.core.problem import Example
from frostboard.core.run import Position
from frostboard.core.traps import Trap

from ..engine.input import format_input
from ..live.tracks import ALGORITHM_TRACK, PLAN_TRACK
from .setups import read_drawing, read_moves

_MOVES = Text("Traps in the first answer", "第一问的陷阱")
_BEST = Text("Traps in the second answer", "第二问的陷阱")
_OPEN = Text("Open inputs", "题意有歧义的输入")


def _board(drawing: str, moves: str) -> str:
    """The input lists piece a before its mate A, which several mistakes depend on."""
    rows, columns, pairs = read_drawing(drawing.lower())
    grid = drawing.split()
    pairs = [(a, b) if grid[a[0] - 1][a[1] - 1].islower() else (b, a) for a, b in pairs]
    return format_input(rows, columns, pairs, read_moves(moves))


def _trap(
    name: str,
    text: str,
    mistake: Text | None = None,
    wrong_output: str | None = None,
    *,
    also_fails: str = "",
    card: tuple[Text, Text, Text],
    opens: Position,
) -> Trap:
    example = Example(f"trap-{name}", *card, text, opens)
    return Trap(name, text, mistake, wrong_output, frozenset(also_fails.split()), card=example)


TRAPS = [
    _trap(
        "standing-on-a-piece",
        _board("bA aB", "1 2 L D"),
        Text(
            "Lets the player stand on an occupied cell and look past it.",
            "允许站在有棋子的格子上，并越过它往外看。",
        ),
        "1 0",
        card=(
            _MOVES,
            Text("Standing on a piece", "站在了棋子上"),
            Text(
                "The move must stand on an empty cell, whatever lies beyond.",
                "不管两边是什么，操作都必须选空格。",
            ),
        ),
        opens=Position(step=1),
    ),
    _trap(
        "ray-includes-own-cell",
        _board("aA", "1 2 R D"),
        Text(
            "Skips the empty-cell test and lets a rightward or downward search return the "
            "piece underfoot.",
            "没有判断格子是否为空，向右或向下查找时找到了脚下的棋子。",
        ),
        "1 0",
        card=(
            _MOVES,
            Text("The piece underfoot", "脚下的棋子"),
            Text(
                "Without the empty-cell test, lower_bound finds this piece both ways.",
                "不判断空格的话，两次 lower_bound 都会找到脚下这一枚。",
            ),
        ),
        opens=Position(step=1),
    ),
    _trap(
        "two-misses-match",
        _board(". A a", "1 1 U R"),
        Text(
            "Treats two looks that both reach the edge as equal colours.",
            "两个方向都到了边界，却被当成颜色相同。",
        ),
        "1 0",
        also_fails="pieces-not-removed column-not-updated",
        card=(
            _MOVES,
            Text("Two misses are no match", "两边都落空不算同色"),
            Text(
                'Both rays return "nothing", which must not count as equal colours.',
                "两个方向都返回“没有棋子”，不能当成颜色相同。",
            ),
        ),
        opens=Position(step=1),
    ),
    _trap(
        "colours-not-compared",
        _board("A.B b.a", "2 2 R L"),
        Text(
            "Accepts any two pieces without comparing their colours.",
            "遇到任意两枚棋子就算成功，没有比较颜色。",
        ),
        "1 0",
        also_fails="seeing-through-pieces",
        card=(
            _MOVES,
            Text("Two pieces, two colours", "忘了比较颜色"),
            Text(
                "Meeting two pieces is not enough: they must match.",
                "遇到两枚棋子还不够，颜色必须相同。",
            ),
        ),
        opens=Position(step=1),
    ),
    _trap(
        "seeing-through-pieces",
        _board(".a Bb A.", "3 2 U L"),
        Text("Looks past the first piece in a direction.", "视线越过了这个方向上的第一枚棋子。"),
        "1 0",
        card=(
            _MOVES,
            Text("No seeing through", "视线不能穿过棋子"),
            Text("Only the nearest piece in a direction counts.", "每个方向只看最近的一枚棋子。"),
        ),
        opens=Position(step=1),
    ),
    _trap(
        "pieces-not-removed",
        _board("A.a", "1 2 R L, 1 2 R L"),
        Text(
            "Counts a successful move but leaves its pieces on the board.",
            "操作成功后计了数，却没有把棋子从棋盘上拿走。",
        ),
        "2 1",
        also_fails="column-not-updated",
        card=(
            _MOVES,
            Text("The same move twice", "同一个操作做两次"),
            Text("The second time, the pieces have gone.", "第二次时，棋子已经不在了。"),
        ),
        opens=Position(step=2),
    ),
    _trap(
        "column-not-updated",
        _board("a . A", "2 1 U D, 2 1 U D"),
        Text(
            "Removes pieces from their rows but not from their columns.",
            "只把棋子从行里删掉，没有从列里删掉。",
        ),
        "2 1",
        card=(
            _MOVES,
            Text("Gone from the column too", "列里也要删掉"),
            Text(
                "A piece must be erased from its row and from its column.",
                "棋子既要从行里删，也要从列里删。",
            ),
        ),
        opens=Position(step=2),
    ),
    _trap(
        "stopping-at-illegal-move",
        _board("a.A", "1 3 U D, 1 2 L R"),
        Text("Ends the replay at the first illegal move.", "遇到第一次失败的操作就停止了。"),
        "0 1",
        card=(
            _MOVES,
            Text("Play goes on", "失败之后还要继续"),
            Text(
                "A failed move is skipped; it does not end the game.",
                "失败的操作只是被跳过，游戏不会结束。",
            ),
        ),
        opens=Position(step=2),
    ),
    _trap(
        "letter-order-matters",
        _board("A . a", "2 1 D U"),
        Text(
            "Recognises two directions only in the order U, D, L, R.",
            "只认按 U、D、L、R 顺序给出的两个方向。",
        ),
        "0 1",
        also_fails="pieces-not-removed axes-swapped player-moves-left-out",
        card=(
            _MOVES,
            Text("Letters in any order", "字母的顺序无所谓"),
            Text("D U is the same move as U D.", "D U 和 U D 是同一个操作。"),
        ),
        opens=Position(step=1),
    ),
    _trap(
        "axes-swapped",
        _board("A . a", "2 1 D U"),
        Text("Takes the first coordinate as horizontal.", "把第一个坐标当成了横坐标。"),
        "0 1",
        also_fails="pieces-not-removed column-not-updated stopping-at-illegal-move "
        "letter-order-matters up-down-flipped rows-columns-swapped-size "
        "player-moves-left-out",
        card=(
            _MOVES,
            Text("x is the row", "x 是行号"),
            Text(
                "The first coordinate counts down the board, not across.",
                "第一个坐标是从上往下数的行号，不是横坐标。",
            ),
        ),
        opens=Position(step=1),
    ),
    _trap(
        "up-down-flipped",
        _board("a. .A", "2 1 U R"),
        Text("Takes U as increasing the row number.", "把 U 当成了行号增大的方向。"),
        "0 1",
        card=(
            _MOVES,
            Text("Up makes x smaller", "向上是 x 变小"),
            Text("Row 1 is at the top.", "第 1 行在最上面。"),
        ),
        opens=Position(step=1),
    ),
    _trap(
        "rows-columns-swapped-size",
        _board("a . A", "2 1 U D"),
        Text("Reads the board size as columns then rows.", "读棋盘大小时先读了列数，再读行数。"),
        "0 1",
        also_fails="pieces-not-removed column-not-updated stopping-at-illegal-move "
        "letter-order-matters axes-swapped player-moves-left-out",
        card=(
            _MOVES,
            Text("Rows come first", "先行数，后列数"),
            Text("This board has three rows and one column.", "这个棋盘有三行一列。"),
        ),
        opens=Position(step=1),
    ),
    _trap(
        "pieces-counted",
        _board("a . A", "1 1 U L"),
        Text(
            "Counts pieces; both answers count pairs.",
            "统计的是棋子的枚数，而两问求的都是消去了多少对。",
        ),
        "0 2",
        also_fails="pieces-not-removed column-not-updated stopping-at-illegal-move "
        "letter-order-matters axes-swapped up-down-flipped rows-columns-swapped-size "
        "one-sweep two-sweeps first-corner-only second-corner-only "
        "both-corners-required straight-pairs-forgotten pieces-assumed-sorted "
        "player-moves-left-out",
        card=(
            _BEST,
            Text("Pairs, not pieces", "数的是多少对"),
            Text(
                "Both answers count pairs: this is 1, not 2.", "两问都按对计数：这里是 1，不是 2。"
            ),
        ),
        opens=Position(PLAN_TRACK, 1),
    ),
    _trap(
        "adjacent-pair-removed",
        _board("aA", "1 1 U L"),
        Text(
            "Removes two touching pieces although there is no cell to stand on.",
            "相邻的两枚棋子之间没有空格可站，却被消去了。",
        ),
        "0 1",
        also_fails="ray-includes-own-cell two-misses-match seeing-through-pieces "
        "second-corner-only both-corners-required legs-not-checked "
        "cycle-assumed-clearable",
        card=(
            _BEST,
            Text("Touching pieces stay", "相邻的棋子消不掉"),
            Text(
                "Nothing lies between them, not even a cell to stand on.",
                "中间什么都没有，连能站的格子也没有。",
            ),
        ),
        opens=Position(ALGORITHM_TRACK, 1),
    ),
    _trap(
        "one-sweep",
        _board("aB.bA", "1 1 U L"),
        Text("Tries each colour once, in colour order.", "每种颜色只按编号顺序试了一遍。"),
        "0 1",
        also_fails="two-sweeps",
        card=(
            _BEST,
            Text("One sweep is not enough", "扫一遍不够"),
            Text(
                "Pair 1 is tried before pair 2 has freed it.",
                "试第 1 对的时候，挡着它的第 2 对还没消去。",
            ),
        ),
        opens=Position(ALGORITHM_TRACK, 1),
    ),
    _trap(
        "two-sweeps",
        _board(".B..a AC.cb", "1 5 U L"),
        Text("Tries each colour twice, in colour order.", "每种颜色只按编号顺序试了两遍。"),
        "0 2",
        card=(
            _BEST,
            Text("Nor are two", "扫两遍也不够"),
            Text("Keep going until no pair comes free.", "要一直做到没有棋子能消为止。"),
        ),
        opens=Position(ALGORITHM_TRACK, 2),
    ),
    _trap(
        "first-corner-only",
        _board("A.. baB", "2 2 U L"),
        Text("Tries only the corner in the first piece's row.", "只试了第一枚棋子那一行的拐角。"),
        "0 0",
        card=(
            _BEST,
            Text("The other corner", "另一个拐角"),
            Text(
                "The corner in the first piece's row is shut; the other is open.",
                "第一枚棋子那一行的拐角不通，另一个是通的。",
            ),
        ),
        opens=Position(ALGORITHM_TRACK, 2),
    ),
    _trap(
        "second-corner-only",
        _board("ABb ..a", "2 3 U L"),
        Text("Tries only the corner in the second piece's row.", "只试了第二枚棋子那一行的拐角。"),
        "0 0",
        also_fails="two-sweeps both-corners-required",
        card=(
            _BEST,
            Text("The first corner", "第一个拐角"),
            Text(
                "Here only the corner in the first piece's row is open.",
                "这里只有第一枚棋子那一行的拐角是通的。",
            ),
        ),
        opens=Position(ALGORITHM_TRACK, 1),
    ),
    _trap(
        "both-corners-required",
        _board(".A Ba .b", "2 2 U L"),
        Text("Needs both corners to be open.", "要求两个拐角都畅通。"),
        "0 0",
        also_fails="two-sweeps first-corner-only second-corner-only",
        card=(
            _BEST,
            Text("One corner is enough", "一个拐角就够了"),
            Text(
                "The pair goes although one corner is taken.",
                "虽然有一个拐角被占，这一对仍能消去。",
            ),
        ),
        opens=Position(ALGORITHM_TRACK, 2),
    ),
    _trap(
        "corner-cell-not-checked",
        _board("aB bA", "1 1 U L"),
        Text(
            "Checks the two legs but not that the corner itself is empty.",
            "检查了通往拐角的两段路，却没有检查拐角本身是否为空。",
        ),
        "0 2",
        card=(
            _BEST,
            Text("The corner itself", "拐角本身也得空着"),
            Text(
                "Both legs are clear, but a piece stands on each corner.",
                "两条边都畅通，但两个拐角上都有棋子。",
            ),
        ),
        opens=Position(ALGORITHM_TRACK, 1),
    ),
    _trap(
        "legs-not-checked",
        _board("ba. .AB", "1 2 U L"),
        Text(
            "Checks that the corner is empty but not the legs.",
            "检查了拐角是否为空，却没有检查通往拐角的两段路。",
        ),
        "0 1",
        card=(
            _BEST,
            Text("The way to the corner", "通往拐角的路"),
            Text(
                "The corner is empty, but a piece stands on the way to it.",
                "拐角是空的，可是路上有棋子。",
            ),
        ),
        opens=Position(ALGORITHM_TRACK, 3),
    ),
    _trap(
        "only-midpoint-checked",
        _board("B.abA", "1 3 U L"),
        Text(
            "For a pair in one line, checks only the middle cell.",
            "两枚棋子同行或同列时，只检查了正中间的格子。",
        ),
        "0 2",
        card=(
            _BEST,
            Text("Every cell between", "中间每一格都要空"),
            Text(
                "The middle cell is empty, but another is not.",
                "正中间那一格是空的，别的格子却不是。",
            ),
        ),
        opens=Position(ALGORITHM_TRACK, 2),
    ),
    _trap(
        "straight-pairs-forgotten",
        _board("a.A", "1 1 U L"),
        Text(
            "Handles corners only, never a pair in one row or column.",
            "只处理了拐角，漏掉了同一行或同一列的情况。",
        ),
        "0 0",
        also_fails="pieces-not-removed column-not-updated stopping-at-illegal-move "
        "letter-order-matters axes-swapped rows-columns-swapped-size pieces-counted "
        "one-sweep two-sweeps first-corner-only pieces-assumed-sorted "
        "player-moves-left-out",
        card=(
            _BEST,
            Text("No corner at all", "没有拐角的情况"),
            Text(
                "A pair in one line needs a case of its own.", "在同一行或同一列的一对要单独处理。"
            ),
        ),
        opens=Position(PLAN_TRACK, 1),
    ),
    _trap(
        "pieces-assumed-sorted",
        _board("A . a", "3 1 U L"),
        Text(
            "Assumes the first piece of a pair in one line comes before the second.",
            "两枚棋子同行或同列时，默认第一枚排在第二枚前面。",
        ),
        "0 0",
        also_fails="pieces-not-removed letter-order-matters axes-swapped one-sweep two-sweeps "
        "player-moves-left-out",
        card=(
            _BEST,
            Text("Pieces in either order", "两枚棋子的顺序不定"),
            Text("The input gives the lower piece first.", "输入里先给的是下面那一枚。"),
        ),
        opens=Position(PLAN_TRACK, 1),
    ),
    _trap(
        "cycle-assumed-clearable",
        _board("baAB", "1 2 U L"),
        Text(
            "Counts every non-touching pair, ignoring pairs that block each other.",
            "只要两枚棋子不相邻就算作能消去，没有考虑互相挡住的情况。",
        ),
        "0 1",
        also_fails="standing-on-a-piece colours-not-compared seeing-through-pieces "
        "corner-cell-not-checked legs-not-checked only-midpoint-checked",
        card=(
            _BEST,
            Text("Blocked for good", "一直被挡着"),
            Text("Pair 2 does not touch, yet it can never go.", "第 2 对并不相邻，却永远消不掉。"),
        ),
        opens=Position(ALGORITHM_TRACK, 2),
    ),
    _trap(
        "player-moves-left-out",
        _board("A . a", "2 1 D U"),
        Text(
            "Continues from the player's final position but does not add the player's pairs.",
            "第二问接着最后的局面继续算，却没有算上已经消去的那几对。",
        ),
        "1 0",
        also_fails="pieces-not-removed column-not-updated stopping-at-illegal-move "
        "letter-order-matters axes-swapped up-down-flipped rows-columns-swapped-size",
        card=(
            _BEST,
            Text("The player's pairs count too", "别漏了已经消去的"),
            Text(
                "If you carry on from the last move, add the pairs already removed.",
                "如果接着最后的局面算第二问，要加上已经消去的那几对。",
            ),
        ),
        opens=Position(step=1),
    ),
    _trap(
        "same-direction-twice",
        _board(".Aa", "1 1 R R"),
        card=(
            _OPEN,
            Text("The same direction twice", "两个方向相同"),
            Text(
                "It fails here, but many accepted programs score it.",
                "这里按失败处理，但不少通过的程序会给它计分。",
            ),
        ),
        opens=Position(step=1),
    ),
    _trap(
        "negative-index-wraps",
        _board("a.A", "-1 2 L R"),
        card=(
            _OPEN,
            Text("A move off the board", "棋盘之外的操作"),
            Text(
                "It fails here. In Python, row -1 is the last row.",
                "这里按失败处理。在 Python 里，下标 -1 是最后一行。",
            ),
        ),
        opens=Position(step=1),
    ),
]
