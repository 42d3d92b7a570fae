"""How to solve it: the idea of each chapter."""

from frostboard.core.course import Chapter, Course, Listing
from frostboard.core.guide import Figures, Items, Table, Tip
from frostboard.core.messages import Text

from ..content.course import MODEL, STARTER, scripts
from ..engine.input import JUDGE_MAXIMUM
from . import figures, programs

_CELLS = JUDGE_MAXIMUM.size**2 * (JUDGE_MAXIMUM.height_limit + 1)
_MILLIONS = round(_CELLS * JUDGE_MAXIMUM.commands / 10**6)

_FREEZING = Chapter(
    Text("State", "状态"),
    scripts.FREEZING,
    [
        Text(
            "Begin with what must be remembered between commands: the frost, the blocks and "
            "the stock. Store nothing else. Whatever follows from these, such as the wall's "
            "height, work out when you need it, so that it can never be stale.",
            "先想清楚两条指令之间要记住什么：冷冻度、冰砖、库存，只有这三样。"
            "墙有多高之类能算出来的量，用到时再算，就不会忘记更新。",
        ),
        Listing(MODEL.only("frost has")),
        Text(
            "Eight directions do not need eight loops. Put each one's step in a table, and "
            "write one loop that runs at most S + 1 times. It ends at the edge or at a block "
            "on the ground; a square at 4 is passed over.",
            "八个方向不用写八个循环。把每个方向的行列增量存成方向数组，只写一个循环，"
            "最多执行 S + 1 次。出界或遇到地面上的冰砖就停；冷冻度为 4 的格子跳过，但不停。",
        ),
        Listing(MODEL.only("DR")),
        Tip(
            Text(
                "**One function for each rule.** Name it after the rule, and keep it short enough "
                "to read beside the rule's words. A wrong line of output then points to one "
                "function. Copy output lines from the starter: never type them.",
                "**一条规则写一个函数。**函数按规则命名，函数体要短，便于对着题面核对。"
                "这样哪一行输出错了，就知道该查哪个函数。输出语句从框架里复制，不要手敲。",
            )
        ),
    ],
    programs.FREEZING,
    green=1,
)

_PUTTING = Chapter(
    Text("Put", "放置"),
    scripts.PUTTING,
    [
        Text(
            "You will often ask where a square lies. Work out the plan's edges once, and "
            "give each part a name: the whole plan (`plot` in the code), its floor, the ring, "
            "and the ring's corners and sides. The last row is HR + HX − 1, not HR + HX.",
            "后面会反复判断“这一格在哪”。把边界只算一次，给每个区域起好名字："
            "房屋范围、屋内、外圈（即“墙上”），外圈再分墙角和墙壁。"
            "注意最后一行是 HR + HX − 1，不是 HR + HX。",
        ),
        Listing(MODEL.only("on_plot plot")),
        Text(
            "A second table gives a cell's six neighbours. With both, `put` has three parts:",
            "再准备好一个位置的六个相邻位置。有了这些，`put` 只需三步：",
        ),
        Items(
            [
                Text(
                    "**Refuse**: first for an empty stock, then for a cell that is taken or has "
                    "nothing to hold it.",
                    "**先判失败**：先看库存是否为 0，再看位置是否已被占用或者悬空。",
                ),
                Text(
                    "**Change the state**, in one place: add the block, take 1 from the stock, and "
                    "at height 0 wipe the square's frost.",
                    "**再改状态**，只写一处：放上冰砖，库存减 1；高度为 0 时把这一格的冷冻度清零。",
                ),
                Text(
                    "**Print**, according to the square: off the plan, floor or ring.",
                    "**最后输出**：按范围之外、屋内、墙上三种情况选一行。",
                ),
            ],
            numbered=True,
        ),
        Listing(MODEL.only("AROUND around")),
        Tip(
            Text(
                "**Test each subtask before you write the next.** If the rows above were green, a "
                "new fault is in the lines just written, or in a case that they first made "
                "possible. Ignore the red rows below: they need code that you do not have yet.",
                "**过一个子任务，再写下一个。**前面的子任务都已通过，新的错误就只可能出在刚写的代码，"
                "或者它带来的新情况里。后面的子任务没过不用管，那部分还没写。",
            )
        ),
    ],
    programs.PUTTING,
    green=2,
)

_REMOVING = Chapter(
    Text("Remove", "移除"),
    scripts.REMOVING,
    [
        Text(
            "Removing is putting in reverse: refuse an empty cell, or else clear it and add 1 "
            "to the stock. The hard part is what falls, and this subtask promises that "
            "nothing does. Take the points now, and leave the rest for chapter 5.",
            "移除就是把放置反过来：没有冰砖就输出失败信息，否则清空这个位置，库存加 1。"
            "难点在坍塌，但这个子任务保证不会坍塌。先把这部分分拿到，剩下的留到第 5 章。",
        ),
        Text(
            "A removal changes the stock without printing it, so a mistake here shows many "
            "commands later, on a line that is innocent. In a long simulation, look for the "
            "first wrong **state**, not the first wrong line.",
            "移除会改变库存，却不输出库存。这里写错了，要过很多条指令才暴露，"
            "而打印那一行的代码本身没有错。调大模拟，要找的是第一个错误的**状态**。",
        ),
        Listing(programs.REMOVING.only("show_state")),
        Tip(
            Text(
                "**Print your own state**, to standard error, which a judge does not compare. Run "
                "it on a short input: each line appears here at the step that printed it, beside "
                "the true picture. Take the call out afterwards, since printing is slow.",
                "**把中间状态输出来看。**输出到标准错误，评测时不会参与比对。用一个短的输入运行，"
                "每一行都会显示在对应的那一步，可以直接对照画面。调完记得删掉，大量输出很慢。",
            )
        ),
    ],
    programs.REMOVING,
    green=3,
)

_STAGES = [
    Text(
        "`top` is one above the ring's highest block, or 0. Pay for the "
        "plan's empty cells at `top` and fill them, or stop if she cannot.",
        "`top` 为外圈最高冰砖的高度加 1，没有冰砖则为 0。"
        "用库存填满房屋范围内 `top` 这一层的空位，不够就结束。",
    ),
    Text(
        "Stop if `top` < 2, HX < 3 or HY < 3.",
        "`top` < 2、HX < 3 或 HY < 3 就结束。",
    ),
    Text(
        "Off the plan or above `top` is outside; on the floor below `top` is "
        "inside. Count both, clear them, and add them to the stock.",
        "在范围之外或高于 `top` 的算屋外，在屋内且低于 `top` 的算屋内。分别计数，清除，收回库存。",
    ),
    Text("Nothing yet: see chapter 5.", "先空着，见第 5 章。"),
    Text(
        "In `choose_door`, take any side square with the most `gaps` at "
        "heights 0 and 1. The bill is the sides' empty cells below `top`, "
        "less `gaps`. Stop if she cannot pay it.",
        "写成 `choose_door`：在墙壁上找高度 0、1 的缺口数 `gaps` 最多的一格，"
        "并列时任选。"
        "花费是墙壁在 `top` 以下的空位数减去 `gaps`，不够就结束。",
    ),
    Text(
        "Print three lines, pay the bill, and gain 2 − `gaps`.",
        "输出三行，扣掉花费，再收回 2 − `gaps` 块。",
    ),
    Text(
        "Pay for the corners' empty cells below `top`, down to a stock of 0.",
        "补上墙角在 `top` 以下的空位，库存最少减到 0。",
    ),
    Text(
        "Perfect if there was no stray and no repair, and the doorway was whole and central.",
        "没有多余冰砖，没有修补，门洞完整且在正中间，就是完美的。",
    ),
]
_ROOFING = Chapter(
    Text("Roof", "屋顶"),
    scripts.ROOFING,
    [
        Text(
            "Write the stages in the order of the rules, and return as soon as one fails. "
            "After each, run this chapter's example and compare your stock with the "
            "picture's. `top` is the roof's height, which the rules call T.",
            "按规则的顺序逐个阶段写，失败就立刻 return。每写完一个阶段，"
            "就用本章的例子运行一次，"
            "对一下库存。下表中 `top` 是屋顶的高度，即规则里的 T。",
        ),
        Table(
            [Text("Stage", "阶段"), Text("What to write", "要写什么")],
            [[str(number), words] for number, words in enumerate(_STAGES, 1)],
        ),
        Text(
            "Stages 1, 5 and 7 ask the same thing: which cells are empty, on these squares "
            "and at these heights? Write that once. From stage 5 on you need only numbers, "
            "so do not place the repairs at all.",
            "第 1、5、7 阶段问的是同一件事："
            "某个区域在某段高度里有多少空位？写成一个函数就够了。"
            "从第 5 阶段起只需要算数量，不必真的把砖补上去。",
        ),
        Listing(MODEL.only("count_empty empty")),
        Tip(
            Text(
                "The roof can be at height HM, so an array needs HM + 1 levels.",
                "屋顶的高度可能等于 HM，数组要开 HM + 1 层。",
            )
        ),
    ],
    programs.ROOFING,
    green=4,
)

_FLOODING = Chapter(
    Text("Falls", "坍塌"),
    scripts.FLOODING,
    [
        Text(
            "A block stays if a chain of blocks links it to the ground. That is a question of "
            "connectivity, and a **flood fill** answers it for all blocks at once:",
            "一块冰砖只要能通过别的冰砖连到地面，就不会掉。这是连通性问题，"
            "做一次 **Flood Fill** 就能判断所有冰砖：",
        ),
        Items(
            [
                Text("Clear the marks of the last search.", "清空上一次搜索留下的标记。"),
                Text(
                    "From every block at height 0, mark all that you can reach through the six "
                    "neighbours, downwards too.",
                    "从高度 0 的每块冰砖出发，沿六个方向搜索并标记，向下也要搜。",
                ),
                Text("Delete and count the blocks with no mark.", "删掉没有标记的冰砖，并计数。"),
            ],
            numbered=True,
        ),
        Text(
            f"Nothing cleverer is needed. There are at most {_CELLS:,} cells, so a search "
            f"after each of {JUDGE_MAXIMUM.commands:,} commands makes some {_MILLIONS} million "
            "visits. The function has two callers, which treat its count differently:",
            f"不需要更高级的做法：最多 {_CELLS} 个位置，{JUDGE_MAXIMUM.commands} 条指令每次都"
            f"重新搜，也只有约 {_MILLIONS * 100} 万次访问。"
            "这个函数要在两处调用，处理方式不同：",
        ),
        Items(
            [
                Text(
                    "After a removal, the blocks **break**. Print their number, if there are any.",
                    "移除之后，掉落的冰砖**摔碎**，数量不为 0 时要输出。",
                ),
                Text(
                    "In stage 4, stop if the roof is gone. It is one piece, so test any one of its "
                    "cells. Otherwise the loose blocks **return to stock**.",
                    "第 4 阶段，屋顶没了就结束；屋顶连成一片，检查其中任意一格即可。"
                    "屋顶还在，悬空的冰砖就**回到库存**。",
                ),
            ]
        ),
        Figures([figures.ROOF_FALLS]),
        Tip(
            Text(
                "A chain can be hundreds of blocks long. In Python, keep a stack of your own "
                "instead of recursing.",
                "一串冰砖可能长达几百块。用 Python 的话，建议手写栈，不要递归。",
            )
        ),
    ],
    programs.FLOODING,
    green=5,
)

_CHOOSING = Chapter(
    Text("Door", "门"),
    scripts.CHOOSING,
    [
        Text(
            "The last ten points are one rule: an empty corner cell that shows through the "
            "doorway is a hole in the **wall**. So two openings of one size may have different "
            "bills, and a tree of special cases soon misses one.",
            "最后 10 分只差一条规则：从门洞里看得见的墙角空位，要在**补墙**时补上，计入花费。"
            "于是同样大的两个缺口，花费可能不同，分类讨论很容易漏情况。",
        ),
        Figures([figures.CORNER_SEEN]),
        Text(
            "There are few places for a door, so make **every** side square a candidate:",
            "门的位置总共没几个，干脆把墙壁的**每一格**都当作候选：",
        ),
        Items(
            [
                Text(
                    "Count its `gaps`, and `seen`: the empty corner cells beside a gap, at the "
                    "same height. Its bill is `holes − gaps + seen`, where `holes` counts the "
                    "sides' empty cells.",
                    "数出缺口数 `gaps`，以及与缺口同高且相邻的墙角空位数 `seen`。"
                    "花费为 `holes − gaps + seen`，其中 `holes` 是墙壁的空位总数。",
                ),
                Text(
                    "Drop those that she cannot pay for. If none is left, stop.",
                    "去掉库存不够的候选。一个都不剩就结束。",
                ),
                Text(
                    "Keep the best: the most gaps, then the lowest bill. If they tie, any.",
                    "取最优的：先比缺口多，再比花费少，仍然并列时任选一个。",
                ),
            ],
            numbered=True,
        ),
        Tip(
            Text(
                "The chosen door's `seen` cells are paid for with the wall. Take them off the "
                "corners' count in stage 7, or she pays twice.",
                "选中的门对应的 `seen` 已经在补墙时付过了。第 7 阶段数墙角空位时要减掉，"
                "否则会重复扣库存。",
            )
        ),
    ],
    MODEL,
    green=6,
)

COURSE = Course(
    scripts.LESSON_ID,
    Text(
        "This problem needs no hard algorithm. The skill is to write two hundred lines without "
        "getting lost, so we go a subtask at a time, and score after each.",
        "这道题没有难的算法，考的是把两百行的大模拟写得不乱。我们按子任务的顺序来，写一段，测一段。",
    ),
    STARTER,
    [_FREEZING, _PUTTING, _REMOVING, _ROOFING, _FLOODING, _CHOOSING],
    MODEL,
)
