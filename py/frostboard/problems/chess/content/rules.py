"""Each rule in a few sentences. The guide builds on these, and findings cite them."""

from frostboard.core.messages import Text
from frostboard.core.problem import Rule

RULES = (
    Rule(
        "board",
        Text("The board", "棋盘"),
        Text(
            "The board has `r` rows and `c` columns. Cell `x y` is in row `x` from the top and "
            "column `y` from the left, both counted from 1. Each of the `n` colours has two "
            "pieces, and a cell holds one at most. Pieces never move.",
            "棋盘有 `r` 行 `c` 列。格子 `x y` 在从上往下第 `x` 行、从左往右第 `y` 列，"
            "都从 1 开始数。`n` 种颜色各有两枚棋子，每格最多一枚，棋子不会移动。",
        ),
    ),
    Rule(
        "move",
        Text("A move", "一次操作"),
        Text(
            "`x y d1 d2` stands on a cell and looks in two different directions from `U`, `D`, "
            "`L` and `R`, given in either order. If the nearest pieces both ways have the same "
            "colour, both leave the board.",
            "`x y d1 d2` 表示站在一个格子上，朝 `U`、`D`、`L`、`R` 中两个不同的方向看，"
            "顺序无所谓。如果两个方向上最近的棋子同色，它们就一起消去。",
        ),
    ),
    Rule(
        "occupied",
        Text("Stand on an empty cell", "必须站在空格上"),
        Text(
            "A move on a piece fails. A cell whose piece has gone is empty.",
            "选在棋子上的操作会失败。棋子消去之后，那一格就是空格。",
        ),
    ),
    Rule(
        "nothing-met",
        Text("Both rays must meet a piece", "两个方向都要遇到棋子"),
        Text(
            "If either reaches the edge first, the move fails.",
            "只要有一个方向先走到了边界，操作就失败。",
        ),
    ),
    Rule(
        "colours-differ",
        Text("Only the nearest piece counts", "只看最近的棋子"),
        Text(
            "A ray stops at the first piece. If the two colours differ, the move fails. A failed "
            "move changes nothing, and play goes on.",
            "视线停在第一枚棋子上。两边颜色不同，操作就失败。失败的操作不改变棋盘，"
            "后面的操作照常进行。",
        ),
    ),
    Rule(
        "answers",
        Text("Both answers count pairs", "两问都按“对”计数"),
        Text(
            "First: how many pairs do the given moves remove? Second: from the original board, how "
            "many can the best play remove? Luogu wants both numbers on one line.",
            "第一问：给定的操作消去了多少对？第二问：从初始棋盘开始，最多能消去多少对？"
            "洛谷要求在一行里输出这两个数。",
        ),
    ),
    Rule(
        "plan",
        Text("The plan form", "输出方案的版本"),
        Text(
            "BZOJ wants the first answer, then the length of a best plan, then its moves. The plan "
            "starts from the original board. Many plans are right, so one is judged by playing it.",
            "BZOJ 要求先输出第一问的答案，再输出最优方案的步数和每一步操作。方案从初始棋盘开始。"
            "正确的方案不止一种，所以要靠模拟来判定。",
        ),
    ),
    Rule(
        "places",
        Text("One or two places to stand", "能站的位置只有一两处"),
        Text(
            "For a pair in one row or column, stand anywhere between its pieces; every cell "
            "between must be empty. Otherwise stand on a corner, `x1 y2` or `x2 y1`: it and both "
            "legs must be empty. One corner is enough.",
            "两枚棋子同行或同列时，站在中间任意一格，中间必须全空。"
            "否则只能站在拐角 `x1 y2` 或 `x2 y1`：拐角和两条边都必须是空的。有一个拐角可行就够了。",
        ),
    ),
    Rule(
        "touching",
        Text("Touching pieces never go", "相邻的棋子永远消不掉"),
        Text(
            "There is no cell between them to stand on, so they stay and block others for ever.",
            "它们中间没有可以站的格子，所以会一直留在棋盘上挡着别的棋子。",
        ),
    ),
    Rule(
        "ring",
        Text("Nor do pairs in a ring", "互相挡成环的也消不掉"),
        Text(
            "If each pair needs another of the ring to go first, none can. A pair is stuck only "
            "if its pieces touch, it is in such a ring, or a stuck pair blocks it.",
            "如果环上每一对都要等另一对先消去，那就谁也消不掉。消不掉的棋子只有三种：相邻的、"
            "在环上的，以及被这两种挡住的。",
        ),
    ),
    Rule(
        "no-bad-choice",
        Text("No choice is ever bad", "怎么选都不会吃亏"),
        Text(
            "A move only empties cells, so a pair that can go stays that way until it goes. "
            "Suppose you are stuck, yet some other play removes more. The first of its pairs that "
            "you still have needs only pairs that you have removed too, so it can go: you were not "
            "stuck. Every order therefore ends on the same board.",
            "操作只会让格子变空，所以能消的一对在消去之前一直都能消。假设你已经无棋可消，"
            "而另一种下法消得更多：看它消去的、你还留着的第一对，排在它前面的你都消过了，"
            "所以它现在就能消，矛盾。因此任何顺序最后都得到同一个局面。",
        ),
    ),
    Rule(
        "neighbours",
        Text("After a removal, try the neighbours", "消去之后重试邻居"),
        Text(
            "Only the nearest piece in the four directions from each removed piece can have come "
            "free. With an ordered set for each row and column, and a queue, the whole solution "
            "takes O((n + m) log n).",
            "只有被消棋子四个方向上最近的棋子才可能变得可消。每行每列各用一个有序集合，"
            "再加一个队列，总复杂度是 O((n + m) log n)。",
        ),
    ),
    Rule(
        "same-direction",
        Text("The same direction twice", "两个方向相同"),
        Text(
            "Here a move such as `U U` fails. Published solutions score it, so the judge's data "
            "probably has none.",
            "这里把 `U U` 这样的操作当作失败。公开的题解会给它计分，"
            "所以评测数据里多半没有这种操作。",
        ),
    ),
    Rule(
        "off-board",
        Text("A move off the board", "棋盘之外的操作"),
        Text(
            "Here it fails. Published solutions do not check for it.",
            "这里当作失败。公开的题解都没有检查这种情况。",
        ),
    ),
)
