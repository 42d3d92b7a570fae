"""The long lesson's examples, captions and tasks: from trying everything to the queue."""

from frostboard.core.course import Script
from frostboard.core.messages import NO_TEXT, Text
from frostboard.core.run import INPUT_TRACK, Position

from ...engine.input import format_input
from ...live.tracks import ALGORITHM_TRACK, PLAN_TRACK
from ..setups import drawn_input, read_moves

LESSON_ID = "chess-course"
SMALL_GRID, LARGE_GRID = 30, 1000


def _notes(*words: Text | None, track: str = INPUT_TRACK) -> dict[Position, Text]:
    """One for each step, from the start."""
    return {Position(track, step): note for step, note in enumerate(words) if note is not None}


REPLAYING = Script(
    Text("Replaying the moves", "模拟玩家的操作"),
    10,
    drawn_input("a.b.b.a ....... c..d..c ....... ...d...", "1 2 L R,1 4 L R,3 4 L R,1 2 L R"),
    _notes(
        Text(
            "The first answer needs no trick: play each move as it comes. Everything rests on one "
            "question: from this cell, which piece is nearest that way?",
            "第一问照着题意模拟就行。关键只有一个操作：从某一格朝某个方向看，最近的棋子是谁？",
        ),
        Text(
            "Two looks, two different colours: the move fails, and play goes on.",
            "看了两次，颜色不同：这次操作失败，继续下一次。",
        ),
        Text(
            "Two looks, one colour: pair 2 goes. The next move is at (3, 4), and looks left and "
            "right.",
            "看了两次，颜色相同：消去颜色 2。下一次操作在 (3, 4)，向左、向右看。",
        ),
        Text(
            "The move fails, "
            "though colour 3 is on both sides: a piece stands there. Test that before "
            "you look.",
            "这次操作失败。两边虽然都是颜色 3，但这一格上有棋子。要先判断能不能站，再去看。",
        ),
        Text("The first move works now.", "刚才失败的操作，现在成功了。"),
    ),
    Position(step=3),
    Text(
        f"For boards of up to {SMALL_GRID} × {SMALL_GRID}, counted from 1, write `replay`, and a "
        "`best_plan` that tries every move until none works.",
        f"先支持 {SMALL_GRID} × {SMALL_GRID} 以内的棋盘（下标从 1 开始），写出 `replay`；"
        "`best_plan` 暴力枚举所有操作，直到消不动为止。",
    ),
    Text("Groups 0 and 1 should turn green.", "目标：第 0、1 组变绿。"),
)

STANDING = Script(
    Text("Where to stand, and why no choice is bad", "站在哪里，为什么可以贪心"),
    10,
    drawn_input(".a.b... ....... ...b... .....a. c.d.c.d", "1 6 L D,4 2 U R,2 4 U D,5 2 L R"),
    _notes(
        Text(
            "Turn the search round. Do not ask what each cell can remove: ask where to stand for "
            "each pair. Pair 1 has only two such cells. Which?",
            "换个方向想：不枚举格子，而是枚举每一对棋子该站在哪里消。颜色 1 只有两个位置，"
            "是哪两个？",
        ),
        Text(
            "Pair 1 has two corners. At (1, 6), colour 2 is in the way. Next comes the other, "
            "(4, 2), looking up and right.",
            "颜色 1 有两个拐角。站在 (1, 6) 会被颜色 2 挡住。再试另一个拐角 (4, 2)，向上、向右看。",
        ),
        Text(
            "Pair 1 goes. One open corner is enough, so a program must try both.",
            "颜色 1 消去了。只要有一个拐角可行就够，所以程序里两个都得试。",
        ),
        Text(
            "A pair in line needs one try. We could have taken it first: a removal only empties "
            "cells, so a pair that is free stays free.",
            "同一直线上的一对只需试一次。先消它也一样：消去只会让格子变空，能消的以后一直能消。",
        ),
        Text("Pairs 3 and 4 are stuck in any order.", "颜色 3 和 4 互相挡住，什么顺序都消不掉。"),
    ),
    Position(step=2),
    Text(
        f"Write `places`, sweep over pairs instead of cells, and allow boards of {LARGE_GRID} × "
        f"{LARGE_GRID}.",
        f"写出 `places`，把枚举格子改成枚举棋子对，棋盘放大到 {LARGE_GRID} × {LARGE_GRID}。",
    ),
    Text("Group 2 should turn green.", "目标：第 2 组变绿。"),
)

ORDERING = Script(
    Text("No room for a grid: ordered sets", "数组开不下：改用有序集合"),
    10,
    format_input(
        100_000,
        100_000,
        [
            ((50_000, 10_000), (50_000, 90_000)),
            ((50_000, 30_000), (50_000, 70_000)),
            ((15_000, 60_000), (85_000, 40_000)),
        ],
        read_moves("50000 20000 L R,50000 45678 L R,50000 20000 L R"),
    ),
    _notes(
        Text(
            "Ten billion cells, and six pieces. Keep only the pieces, in order along each row and "
            "each column.",
            "一百亿个格子，却只有六枚棋子。那就只存棋子：每行、每列各自排好序。",
        ),
        Text(
            "Row 50000 holds the columns 10000, 30000, 70000 and 90000, with colours 1, 2, 2 and "
            "1, so this move at column 20000 fails. The next is at column 45678, and also looks "
            "left and right.",
            "第 50000 行存着 10000、30000、70000、90000 四列，颜色依次是 1、2、2、1，"
            "所以站在第 20000 列的这次操作失败了。下一次站在第 45678 列，还是向左、向右看。",
        ),
        Text(
            "Pair 2 goes. One binary search puts 45678 between 30000 and 70000: its predecessor "
            "is the look left, and its successor the look right.",
            "消去颜色 2。二分一次就知道 45678 在 30000 和 70000 之间："
            "前驱就是向左看，后继就是向右看。",
        ),
        Text(
            "With those erased, 10000 and 90000 are neighbours.",
            "删去它们，10000 和 90000 就相邻了。",
        ),
    ),
    Position(step=2),
    Text(
        "Replace the grid with an ordered set for each row and each column.",
        "把二维数组换成每行、每列各一个有序集合。",
    ),
    Text("Groups 3 and 4 should turn green.", "目标：第 3、4 组变绿。"),
)

QUEUEING = Script(
    Text("From sweeping to a queue", "从反复扫描到队列"),
    10,
    drawn_input("a.b.a... ........ ..c..d.c ........ .....d.. ..b....."),
    _notes(
        Text(
            "A chain: 1 waits for 2, 2 for 3, and 3 for 4. How many tries would sweeping again "
            "and again take here?",
            "这是一条链：1 等 2，2 等 3，3 等 4。如果一遍遍地扫描，一共要试多少次？",
        ),
        None,
        None,
        Text(
            "Three tries wasted. Each sweep would remove just one pair: 4 + 3 + 2 + 1 tries, and "
            "about n² / 2 for n pairs.",
            "前三次都白试了。每扫一遍只能消一对，要试 4 + 3 + 2 + 1 次；n 对就是约 n² / 2 次。",
        ),
        Text(
            "Pair 4 is free, and goes next. This time we will not start again from pair 1.",
            "颜色 4 能消，下一步就消去它。这一次，我们不再从颜色 1 重新扫起。",
        ),
        Text(
            "Only pair 3 is tried again. "
            "Look four ways from each emptied cell: what you meet is all that this "
            "removal can have freed.",
            "只需重试颜色 3。从空出来的两格各朝四个方向看，只有看到的棋子才可能因此变得能消。",
        ),
        *[None] * 6,
        Text("Seven tries in all, not ten.", "一共只试了 7 次，而不是 10 次。"),
        track=ALGORITHM_TRACK,
    ),
    Position(ALGORITHM_TRACK, 5),
    Text("Rewrite `best_plan` with a queue.", "用队列重写 `best_plan`。"),
    Text("Group 5 should turn green.", "目标：第 5 组变绿。"),
)

PLANNING = Script(
    Text("Printing the plan", "输出方案"),
    5,
    drawn_input("...b... a..c..a ....... d..c..d ...b...", "2 2 L R,3 4 U D"),
    _notes(
        Text(
            "The original problem also wants the moves. Keep each one that works, in the order "
            "in which you made it.",
            "原题还要求输出方案。每成功一次就把操作记下来，顺序不要动。",
        ),
        Text(
            "The plan's first line, 3 4 U D, has taken pair 3. Its second line is 4 4 L R.",
            "方案的第一行 3 4 U D 消去了颜色 3。第二行是 4 4 L R。",
        ),
        Text(
            "Pair 4 goes, from the very cell that pair 3 has just left. Swap the two lines and "
            "this move fails, so never sort a plan.",
            "消去颜色 4，站的正是颜色 3 刚空出来的格子。"
            "两行一对调，这一步就会失败，所以方案不能排序。",
        ),
        None,
        NO_TEXT,
        track=PLAN_TRACK,
    ),
    Position(PLAN_TRACK, 2),
    Text("Change `answer` to print the plan form.", "修改 `answer`，按方案格式输出。"),
    Text("Every group should stay green.", "目标：所有组仍然是绿的。"),
)

SCRIPTS = [REPLAYING, STANDING, ORDERING, QUEUEING, PLANNING]
