"""The smallest input for each common mistake, opening at the step that shows it."""

from frostboard.core.messages import Text
from frostboard.core.problem import Example
from frostboard.core.run import Position
from frostboard.problems.chess.live.tracks import ALGORITHM_TRACK, PLAN_TRACK

_MOVES = Text("Traps in the first answer", "第一问的陷阱")
_BEST = Text("Traps in the second answer", "第二问的陷阱")
_OPEN = Text("Open inputs", "题意有歧义的输入")

TRAPS = (
    Example(
        "trap-standing-on-a-piece",
        _MOVES,
        Text("Standing on a piece", "站在了棋子上"),
        Text(
            "The move must stand on an empty cell, whatever lies beyond.",
            "不管两边是什么，操作都必须选空格。",
        ),
        "2 2\n2\n2 1 1 2\n1 1 2 2\n1\n1 2 L D\n",
        Position(step=1),
    ),
    Example(
        "trap-ray-includes-own-cell",
        _MOVES,
        Text("The piece underfoot", "脚下的棋子"),
        Text(
            "Without the empty-cell test, lower_bound finds this piece both ways.",
            "不判断空格的话，两次 lower_bound 都会找到脚下这一枚。",
        ),
        "1 2\n1\n1 1 1 2\n1\n1 2 R D\n",
        Position(step=1),
    ),
    Example(
        "trap-two-misses-match",
        _MOVES,
        Text("Two misses are no match", "两边都落空不算同色"),
        Text(
            'Both rays return "nothing", which must not count as equal colours.',
            "两个方向都返回“没有棋子”，不能当成颜色相同。",
        ),
        "3 1\n1\n3 1 2 1\n1\n1 1 U R\n",
        Position(step=1),
    ),
    Example(
        "trap-colours-not-compared",
        _MOVES,
        Text("Two pieces, two colours", "忘了比较颜色"),
        Text(
            "Meeting two pieces is not enough: they must match.",
            "遇到两枚棋子还不够，颜色必须相同。",
        ),
        "2 3\n2\n2 3 1 1\n2 1 1 3\n1\n2 2 R L\n",
        Position(step=1),
    ),
    Example(
        "trap-seeing-through-pieces",
        _MOVES,
        Text("No seeing through", "视线不能穿过棋子"),
        Text("Only the nearest piece in a direction counts.", "每个方向只看最近的一枚棋子。"),
        "3 2\n2\n1 2 3 1\n2 2 2 1\n1\n3 2 U L\n",
        Position(step=1),
    ),
    Example(
        "trap-pieces-not-removed",
        _MOVES,
        Text("The same move twice", "同一个操作做两次"),
        Text("The second time, the pieces have gone.", "第二次时，棋子已经不在了。"),
        "1 3\n1\n1 3 1 1\n2\n1 2 R L\n1 2 R L\n",
        Position(step=2),
    ),
    Example(
        "trap-column-not-updated",
        _MOVES,
        Text("Gone from the column too", "列里也要删掉"),
        Text(
            "A piece must be erased from its row and from its column.",
            "棋子既要从行里删，也要从列里删。",
        ),
        "3 1\n1\n1 1 3 1\n2\n2 1 U D\n2 1 U D\n",
        Position(step=2),
    ),
    Example(
        "trap-stopping-at-illegal-move",
        _MOVES,
        Text("Play goes on", "失败之后还要继续"),
        Text(
            "A failed move is skipped; it does not end the game.",
            "失败的操作只是被跳过，游戏不会结束。",
        ),
        "1 3\n1\n1 1 1 3\n2\n1 3 U D\n1 2 L R\n",
        Position(step=2),
    ),
    Example(
        "trap-letter-order-matters",
        _MOVES,
        Text("Letters in any order", "字母的顺序无所谓"),
        Text("D U is the same move as U D.", "D U 和 U D 是同一个操作。"),
        "3 1\n1\n3 1 1 1\n1\n2 1 D U\n",
        Position(step=1),
    ),
    Example(
        "trap-axes-swapped",
        _MOVES,
        Text("x is the row", "x 是行号"),
        Text(
            "The first coordinate counts down the board, not across.",
            "第一个坐标是从上往下数的行号，不是横坐标。",
        ),
        "3 1\n1\n3 1 1 1\n1\n2 1 D U\n",
        Position(step=1),
    ),
    Example(
        "trap-up-down-flipped",
        _MOVES,
        Text("Up makes x smaller", "向上是 x 变小"),
        Text("Row 1 is at the top.", "第 1 行在最上面。"),
        "2 2\n1\n1 1 2 2\n1\n2 1 U R\n",
        Position(step=1),
    ),
    Example(
        "trap-rows-columns-swapped-size",
        _MOVES,
        Text("Rows come first", "先行数，后列数"),
        Text("This board has three rows and one column.", "这个棋盘有三行一列。"),
        "3 1\n1\n1 1 3 1\n1\n2 1 U D\n",
        Position(step=1),
    ),
    Example(
        "trap-pieces-counted",
        _BEST,
        Text("Pairs, not pieces", "数的是对数"),
        Text("Both answers count pairs: this is 1, not 2.", "两问都按对计数：这里是 1，不是 2。"),
        "3 1\n1\n1 1 3 1\n1\n1 1 U L\n",
        Position(PLAN_TRACK, 1),
    ),
    Example(
        "trap-adjacent-pair-removed",
        _BEST,
        Text("Touching pieces stay", "相邻的棋子消不掉"),
        Text(
            "Nothing lies between them, not even a cell to stand on.",
            "中间什么都没有，连能站的格子也没有。",
        ),
        "1 2\n1\n1 1 1 2\n1\n1 1 U L\n",
        Position(ALGORITHM_TRACK, 1),
    ),
    Example(
        "trap-one-sweep",
        _BEST,
        Text("One sweep is not enough", "扫一遍不够"),
        Text(
            "Pair 1 is tried before pair 2 has freed it.",
            "试第 1 对的时候，挡着它的第 2 对还没消去。",
        ),
        "1 5\n2\n1 1 1 5\n1 4 1 2\n1\n1 1 U L\n",
        Position(ALGORITHM_TRACK, 1),
    ),
    Example(
        "trap-two-sweeps",
        _BEST,
        Text("Nor are two", "扫两遍也不够"),
        Text("Keep going until no pair comes free.", "要一直做到没有棋子能消为止。"),
        "2 5\n3\n1 5 2 1\n2 5 1 2\n2 4 2 2\n1\n1 5 U L\n",
        Position(ALGORITHM_TRACK, 2),
    ),
    Example(
        "trap-first-corner-only",
        _BEST,
        Text("The other corner", "另一个拐角"),
        Text(
            "The corner in the first piece's row is shut; the other is open.",
            "第一枚棋子那一行的拐角不通，另一个是通的。",
        ),
        "2 3\n2\n2 2 1 1\n2 1 2 3\n1\n2 2 U L\n",
        Position(ALGORITHM_TRACK, 2),
    ),
    Example(
        "trap-second-corner-only",
        _BEST,
        Text("The first corner", "第一个拐角"),
        Text(
            "Here only the corner in the first piece's row is open.",
            "这里只有第一枚棋子那一行的拐角是通的。",
        ),
        "2 3\n2\n2 3 1 1\n1 3 1 2\n1\n2 3 U L\n",
        Position(ALGORITHM_TRACK, 1),
    ),
    Example(
        "trap-both-corners-required",
        _BEST,
        Text("One corner is enough", "一个拐角就够了"),
        Text("The pair goes although one corner is taken.", "虽然有一个拐角被占，这一对仍能消去。"),
        "3 2\n2\n2 2 1 2\n3 2 2 1\n1\n2 2 U L\n",
        Position(ALGORITHM_TRACK, 2),
    ),
    Example(
        "trap-corner-cell-not-checked",
        _BEST,
        Text("The corner itself", "拐角本身也得空着"),
        Text(
            "Both legs are clear, but a piece stands on each corner.",
            "两条边都畅通，但两个拐角上都有棋子。",
        ),
        "2 2\n2\n1 1 2 2\n2 1 1 2\n1\n1 1 U L\n",
        Position(ALGORITHM_TRACK, 1),
    ),
    Example(
        "trap-legs-not-checked",
        _BEST,
        Text("The way to the corner", "通往拐角的路"),
        Text(
            "The corner is empty, but a piece stands on the way to it.",
            "拐角是空的，可是路上有棋子。",
        ),
        "2 3\n2\n1 2 2 2\n1 1 2 3\n1\n1 2 U L\n",
        Position(ALGORITHM_TRACK, 3),
    ),
    Example(
        "trap-only-midpoint-checked",
        _BEST,
        Text("Every cell between", "中间每一格都要空"),
        Text(
            "The middle cell is empty, but another is not.", "正中间那一格是空的，别的格子却不是。"
        ),
        "1 5\n2\n1 3 1 5\n1 4 1 1\n1\n1 3 U L\n",
        Position(ALGORITHM_TRACK, 2),
    ),
    Example(
        "trap-straight-pairs-forgotten",
        _BEST,
        Text("No corner at all", "没有拐角的情况"),
        Text("A pair in one line needs a case of its own.", "在同一行或同一列的一对要单独处理。"),
        "1 3\n1\n1 1 1 3\n1\n1 1 U L\n",
        Position(PLAN_TRACK, 1),
    ),
    Example(
        "trap-pieces-assumed-sorted",
        _BEST,
        Text("Pieces in either order", "两枚棋子的顺序不定"),
        Text("The input gives the lower piece first.", "输入里先给的是下面那一枚。"),
        "3 1\n1\n3 1 1 1\n1\n3 1 U L\n",
        Position(PLAN_TRACK, 1),
    ),
    Example(
        "trap-cycle-assumed-clearable",
        _BEST,
        Text("Blocked for good", "一直被挡着"),
        Text("Pair 2 does not touch, yet it can never go.", "第 2 对并不相邻，却永远消不掉。"),
        "1 4\n2\n1 2 1 3\n1 1 1 4\n1\n1 2 U L\n",
        Position(ALGORITHM_TRACK, 2),
    ),
    Example(
        "trap-player-moves-left-out",
        _BEST,
        Text("The player's pairs count too", "别漏了已经消去的"),
        Text(
            "If you carry on from the last move, add the pairs already removed.",
            "如果接着最后的局面算第二问，要加上已经消去的对数。",
        ),
        "3 1\n1\n3 1 1 1\n1\n2 1 D U\n",
        Position(step=1),
    ),
    Example(
        "trap-same-direction-twice",
        _OPEN,
        Text("The same direction twice", "两个方向相同"),
        Text(
            "It fails here, but many accepted programs score it.",
            "这里按失败处理，但不少通过的程序会给它计分。",
        ),
        "1 3\n1\n1 3 1 2\n1\n1 1 R R\n",
        Position(step=1),
    ),
    Example(
        "trap-negative-index-wraps",
        _OPEN,
        Text("A move off the board", "棋盘之外的操作"),
        Text(
            "It fails here. In Python, row -1 is the last row.",
            "这里按失败处理。在 Python 里，下标 -1 是最后一行。",
        ),
        "1 3\n1\n1 1 1 3\n1\n-1 2 L R\n",
        Position(step=1),
    ),
)
