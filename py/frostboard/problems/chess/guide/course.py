"""How to solve it: the idea of each chapter."""

from frostboard.core.course import Bars, Chapter, Course, Listing
from frostboard.core.guide import Figures, Items, Table, Tip
from frostboard.core.messages import Text
from frostboard.core.problem import find_rule

from ..content.course import MODEL, STARTER, scripts
from ..content.rules import RULES
from ..narration.notices import JUDGE_MAX_SIZE
from . import figures, programs

# For pairs nested in one row. A sweep removes only the innermost pair that is left. The queue
# tries every pair once, and all but the innermost once more.
WORK = Bars(
    Text("Tries on a chain of n pairs", "n 对棋子连成一条链时，尝试的次数"),
    [Text("Sweeping", "反复扫描"), Text("Queue", "队列")],
    [(f"n = {n}", [n * (n + 1) // 2, 2 * n - 1]) for n in (10, 20, 40, 80, 160)],
)
_CELLS = JUDGE_MAX_SIZE**2

_REPLAYING = Chapter(
    Text("Replay", "模拟"),
    scripts.REPLAYING,
    [
        Text(
            "Start with a program that is plainly right, however slow. Keep each cell's pair "
            "in a grid, and for now print nothing if the board is too large for it. Build "
            "everything from four small functions:",
            "先写一个慢但显然正确的暴力。用二维数组记下每格是哪一对棋子，棋盘太大就先不输出。"
            "整个程序由四个小函数搭成：",
        ),
        Table(
            [Text("Function", "函数"), Text("Its job", "作用")],
            [
                ["`set_up`", Text("Puts every piece on the board.", "把所有棋子摆上棋盘。")],
                [
                    "`look`",
                    Text(
                        "Walks one way from a cell, and returns the first pair met, or none.",
                        "从一格朝一个方向走，返回遇到的第一枚棋子的颜色，或者“没有”。",
                    ),
                ],
                [
                    "`match`",
                    Text(
                        "The pair that a move would remove: the cell is empty, and both looks "
                        "meet the same pair.",
                        "一次操作能消去哪一对：要求站的是空格，且两次看到同一种颜色。",
                    ),
                ],
                [
                    "`take`",
                    Text("Removes a pair, and marks it gone.", "删去一对，并标记为已消去。"),
                ],
            ],
        ),
        Listing(programs.BRUTE_FORCE.only("look")),
        Text(
            "`replay` calls `match` for each of the player's moves, and counts those that "
            "work. `best_plan` calls it for every cell and all six choices of two directions, "
            "again and again, until a whole pass removes nothing. The next chapter shows why "
            "that is the best.",
            "`replay` 对玩家的每次操作调用 `match`，统计成功的次数。`best_plan` 枚举每个格子和"
            "六种方向组合，能消就消，直到一整遍都消不动为止。这样做为什么最优，下一章再证明。",
        ),
        Tip(
            Text(
                "The second answer starts from the **full** board, so call `set_up` again. And two "
                "looks that both meet nothing are not a match. Skip a move that is off the board, "
                "or names one direction twice.",
                "第二问要从**初始**棋盘算起，记得再调用一次 `set_up`。"
                "另外，两个方向都没有棋子，不能算作颜色相同；"
                "站在棋盘外或两个方向相同的操作，直接跳过。",
            )
        ),
    ],
    programs.BRUTE_FORCE,
    green=2,
)

_STANDING = Chapter(
    Text("Greedy", "贪心"),
    scripts.STANDING,
    [
        Text(
            "To see a piece you must be in its row or its column. For a pair at (x1, y1) and "
            "(x2, y2), that leaves very little to try:",
            "要看到一枚棋子，必须站在它所在的行或列上。所以对于 (x1, y1) 和 (x2, y2) 这一对，"
            "要试的位置很少：",
        ),
        Items(
            [
                Text(
                    "**In one row or column: one place.** All the cells between must be empty, so "
                    "any of them will do. Take the one just after the first piece.",
                    "**同行或同列：一个位置。**中间必须全是空格，所以站哪一格都一样，"
                    "取紧挨着靠前那枚棋子的一格即可。",
                ),
                Text(
                    "**Otherwise: two places**, the corners (x1, y2) and (x2, y1). From each, look "
                    "towards the two pieces.",
                    "**不同行也不同列：两个位置**，即拐角 (x1, y2) 和 (x2, y1)，"
                    "分别朝两枚棋子的方向看。",
                ),
            ]
        ),
        Figures([figures.IN_LINE]),
        Text(
            "`places` returns these one or two moves. `try_pair` hands them to `match`, and "
            "takes the pair if the result is **this** pair. Pieces that touch need no special "
            "case: the cell is occupied, so `match` refuses. Sweep over the pairs that are "
            "left until a sweep removes none.",
            "`places` 返回这一两种操作。"
            "`try_pair` 把它们交给 `match`，结果正好是**这一对**才消去。两枚棋子相邻时不用"
            "特判：那一格上有棋子，`match` 自然失败。反复扫描剩下的棋子对，直到消不动为止。",
        ),
        Tip(
            Text("**Why no choice is bad.**", "**为什么先消哪对都行？**")
            + find_rule(RULES, "no-bad-choice").body
        ),
    ],
    programs.WITH_PLACES,
    green=3,
)

_ORDERING = Chapter(
    Text("Sets", "有序集合"),
    scripts.ORDERING,
    [
        Text(
            f"The largest board has {_CELLS:,} cells: {_CELLS * 4 // 10**9} GB as a grid of "
            f"`int`, and one look could walk {JUDGE_MAX_SIZE:,} of them. But it has only "
            f"{2 * JUDGE_MAX_SIZE:,} pieces. So keep, for each row, the columns of its pieces "
            "**in order**, and for each column the rows. Every piece is in two sets.",
            f"棋盘最大有 {_CELLS // 10**8} 亿格，开 `int` 数组要 {_CELLS * 4 // 10**9} GB，"
            f"看一次还可能走 {JUDGE_MAX_SIZE} 步。但棋子最多只有 {2 * JUDGE_MAX_SIZE} 枚。"
            "所以每一行**有序地**存下棋子的列号，每一列存下行号，每枚棋子存两份。",
        ),
        Listing(MODEL.only("rows")),
        Table(
            [Text("From (x, y)", "站在 (x, y)"), Text("Search for", "要查什么")],
            [
                ["`L`", Text("The last before y, in row x", "第 x 行里 y 的前驱")],
                ["`R`", Text("The first after y, in row x", "第 x 行里 y 的后继")],
                ["`U`", Text("The last before x, in column y", "第 y 列里 x 的前驱")],
                ["`D`", Text("The first after x, in column y", "第 y 列里 x 的后继")],
            ],
        ),
        Text(
            "Each is one binary search, O(log n): `lower_bound` on a `map` in C++, or `bisect` "
            "on a sorted list in Python. Only `set_up`, `look`, `take` and the test for an "
            "empty cell touch the board, so nothing else changes.",
            "每次查询就是一次二分，O(log n)：C++ 用 `map` 的 `lower_bound`，Python 在有序列表上"
            "用 `bisect`。只有 `set_up`、`look`、`take` 和判断空格用到了棋盘，其余代码不用动。",
        ),
        Tip(
            Text(
                "Check that there is a predecessor or successor before you read it, and erase a "
                "piece from **both** its sets. In C++, call the member `line.lower_bound(y)`: "
                "`std::lower_bound` walks a `map` one step at a time.",
                "取前驱、后继之前先判断它存不存在；删棋子时行、列**两边**都要删。"
                "C++ 要用成员函数 `line.lower_bound(y)`，"
                "对 `map` 用 `std::lower_bound` 是 O(n) 的。",
            )
        ),
    ],
    programs.WITH_SETS,
    green=5,
)

_QUEUEING = Chapter(
    Text("Queue", "队列"),
    scripts.QUEUEING,
    [
        Text(
            "One group still runs out of time. On most boards a few sweeps are enough. But in "
            "a chain, where each pair waits for the next, a whole sweep removes one pair.",
            "还有一组超时。大多数棋盘扫几遍就结束了，可如果每一对都在等下一对，连成一条链，"
            "扫一整遍就只能消去一对。",
        ),
        WORK,
        Text(
            "Double the chain, and sweeping does about four times the work; the queue does "
            f"twice. At n = {JUDGE_MAX_SIZE:,}, n² / 2 is {_CELLS // 2:,} tries. The waste is "
            "in trying pairs for which nothing has changed. A pair comes free only when the "
            "last piece in its way goes, and then that cell can see one of its pieces.",
            "链长翻一倍，反复扫描的次数约变成四倍，队列只变成两倍。"
            f"n = {JUDGE_MAX_SIZE} 时，n² / 2 就是 {_CELLS // 2 // 10**8} 亿次。时间都浪费在"
            "情况没变的棋子上了。一对棋子变得能消，一定是挡路的最后一枚刚被消去，"
            "而从空出的那一格一定能直接看到这一对中的一枚。",
        ),
        Items(
            [
                Text("Put every pair in a queue.", "先把所有棋子对入队。"),
                Text(
                    "Take one out. If it is gone already, or `try_pair` fails, just drop it.",
                    "取出队首。如果它已被消去，或者 `try_pair` 失败，直接跳过。",
                ),
                Text(
                    "If it goes, look four ways from both its cells, and queue each pair met.",
                    "如果消去了，就从它的两格各朝四个方向看，把看到的棋子对入队。",
                ),
            ],
            numbered=True,
        ),
        Text(
            "A removal queues at most 8, so there are at most 9n tries: O(n log n) in all. "
            "The example below tries a pair before queueing it, not after. Either way is "
            "right.",
            "每消一对最多入队 8 次，总共最多尝试 9n 次，复杂度 O(n log n)。"
            "下面的演示是先尝试、成功才入队，两种写法都对。",
        ),
    ],
    MODEL,
    green=6,
)

_PLANNING = Chapter(
    Text("Plan", "方案"),
    scripts.PLANNING,
    [
        Text(
            "Luogu asks for two numbers. The contest asked for the moves too: the first "
            "answer on a line, the second on the next, and then one move on each line, as "
            "`x y d1 d2`. Frostboard takes either form, and checks a plan by playing it.",
            "洛谷只要求输出两个数，原题还要求给出方案：第一行是第一问的答案，第二行是第二问的"
            "答案，之后每行一次操作 `x y d1 d2`。"
            "两种格式 Frostboard 都接受，方案会被实际执行一遍。",
        ),
        Text(
            "You have the plan already: it is the moves that worked in `try_pair`. Many plans "
            "are right, so yours need not match ours line for line.",
            "方案其实已经有了，就是 `try_pair` 里成功的那些操作。正确的方案不止一种，"
            "不必和这里的逐行相同。",
        ),
        Tip(
            Text(
                "A plan can have a hundred thousand lines. Do not flush after each, as C++'s "
                "`endl` does. And at Luogu, submit the form with two numbers.",
                "方案可能有十万行，不要每行都刷新缓冲区（C++ 的 `endl` 就会）。"
                "交到洛谷时，记得改回只输出两个数。",
            )
        ),
    ],
    programs.WITH_PLAN,
    green=6,
)

COURSE = Course(
    scripts.LESSON_ID,
    Text(
        "We begin with brute force, and then mend one weakness in each chapter. The program is "
        "right at every step, and each step lets it reach larger boards.",
        "先写暴力，再每章解决一个瓶颈。每一步的程序都是对的，只是能处理的棋盘越来越大。",
    ),
    STARTER,
    [_REPLAYING, _STANDING, _ORDERING, _QUEUEING, _PLANNING],
    MODEL,
)
