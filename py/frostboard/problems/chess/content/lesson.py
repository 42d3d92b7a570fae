"""A five-minute lesson: one board, with a note on every move."""

from frostboard.core.messages import Text
from frostboard.core.problem import Example
from frostboard.core.run import Position

from .setups import drawn_input
from .welcome import START_HERE

_BOARD = """
    a.b.b.a
    .......
    c..d.ee
    .d.....
    ...c...
    f.g.f.g
"""
_OPENING = Text(
    "Stand on an empty cell and look two ways. If the first pieces you see match, they go. "
    "Only four of these seven pairs can ever go. Which four? Take a vote.",
    "站在一个空格上，朝两个方向看。最先看到的两枚棋子同色，就能消去。"
    "这七对里只有四对消得掉，是哪四对？先让大家猜一猜。",
)
_MOVES = [
    (
        "2 3 U R",
        Text(
            "A look that reaches the edge finds nothing, so the move fails and play goes on. "
            "Next we stand at (1, 2) and look left and right. Will pair 1 go?",
            "一直看到边界也没有棋子，操作失败，游戏继续。"
            "下一步站在 (1, 2) 向左右看，颜色 1 能消掉吗？",
        ),
    ),
    (
        "1 2 L R",
        Text(
            "No: only the nearest piece counts, and a 2 is in the way. Which pair must go first?",
            "不能：只有最近的棋子算数，颜色 2 挡住了视线。那应该先消哪一对？",
        ),
    ),
    (
        "1 4 L R",
        Text(
            "Two pieces in a line go from any empty cell between them. "
            "Now we repeat the move that has just failed.",
            "同一直线上的一对，站在中间任何一个空格都能消。现在把刚才失败的操作再做一遍。",
        ),
    ),
    (
        "1 2 L R",
        Text(
            "This time it works. A removal only empties cells, so it can free other pairs but "
            "never block one: no choice is bad. Now, where would you stand for pair 3?",
            "这次成功了。消去只会让格子变空，只会给别的棋子让路，不可能挡住谁，"
            "所以先消哪对都不吃亏。那么颜色 3 该站在哪里消？",
        ),
    ),
    (
        "3 4 L D",
        Text(
            "A pair in different rows and columns has just two places to stand: the other corners "
            "of its rectangle. This one is taken. Where is the second?",
            "不同行也不同列的一对，只有两个位置可站：矩形的另外两个角。这个角被占了，另一个在哪？",
        ),
    ),
    (
        "5 1 U R",
        Text(
            "One open corner is enough. Now look at pair 5: where would you stand for that?",
            "有一个角能用就够了。再看看颜色 5：它该站在哪里消？",
        ),
    ),
    (
        "2 6 D R",
        Text(
            "Nowhere. Touching pieces have no cell between them, so they stay for ever. "
            "What about pairs 6 and 7?",
            "哪里都不行。紧挨着的两枚棋子中间没有空格，永远消不掉。那颜色 6 和颜色 7 呢？",
        ),
    ),
    (
        "6 2 L R",
        Text(
            "6 waits for 7, and 7 waits for 6. Pairs that block each other never go either. "
            "Is anything left that can?",
            "颜色 6 等颜色 7，颜色 7 又等颜色 6。互相挡住的棋子也永远消不掉。还有能消的吗？",
        ),
    ),
    (
        "4 4 U R",
        Text(
            "So close: up and left would have taken pair 4. The player has 3 pairs, and the best "
            "is 4. To find it, keep removing any free pair and recheck its neighbours: "
            "choose the algorithm on the timeline to watch.",
            "就差一点：向上、向左看就能消掉颜色 4。玩家消了 3 对，最多能消 4 对。"
            "做法是：每次任选一对能消的消去，再检查它们的邻居。"
            "在时间轴上切换到算法演示，看看全过程。",
        ),
    ),
]


def lesson() -> Example:
    notes = [_OPENING, *(note for _, note in _MOVES)]
    return Example(
        "lesson",
        START_HERE,
        Text("Lesson: why no choice is bad", "五分钟课：为什么先消哪对都行"),
        Text(
            "Five minutes, with a caption for each move. Press Present, then step forward.",
            "每一步都配有批注。点“演示”，然后一步步往下走。",
        ),
        drawn_input(_BOARD, ",".join(move for move, _ in _MOVES)),
        Position(),
        {Position(step=step): note for step, note in enumerate(notes)},
    )
