"""The statement's account of MAKE_ROOF, stage by stage."""

from frostboard.core.guide import Figures, Items, Section, Tip
from frostboard.core.messages import Text

from ..engine.lines import LineKind
from . import figures
from .wording import either, prints, rule, spelt_out

ROOF = [
    Section(
        "stages",
        Text("One command, eight stages", "一条指令，八个阶段"),
        [
            Text(
                "`MAKE_ROOF` can only be the last command. She roofs the house, tidies up, "
                "makes a door and mends what is missing. Run the stages in order: **a line "
                "that starts with `SORRY` ends the output**.",
                "`MAKE_ROOF` 只会是最后一条指令：盖上屋顶，清理现场，开门，再修补残缺。"
                "各阶段按顺序执行，**一旦输出以 `SORRY` 开头的一行，就立即结束**。",
            )
        ],
    ),
    spelt_out(
        "roof",
        Text(
            "Let **T** be one more than the height of the highest block on the ring, corners "
            "included, or 0 if the ring has no block. The roof is every cell of the plan at "
            "height T.",
            "设 **T** 为墙上（含墙角）最高冰砖的高度加 1；墙上没有冰砖则 T = 0。"
            "屋顶就是房屋范围内高度为 T 的一整层。",
        ),
        prints(
            Text(
                "She fills each of its empty cells from her stock, with no test of support. "
                "If she has too few blocks:",
                "用库存填满这一层的空位，暂不考虑支撑。库存不够则输出：",
            ),
            LineKind.ROOF_TOO_DEAR,
        ),
        Figures([figures.ROOF]),
        Tip(
            Text(
                "T can equal HM, one higher than any command reaches. Size your array for it.",
                "T 可能等于 HM，比指令能到达的高度还高一层，数组别开小了。",
            )
        ),
    ),
    rule(
        "size",
        prints(
            Text("So if T < 2, HX < 3 or HY < 3:", "即 T < 2、HX < 3 或 HY < 3 时输出："),
            LineKind.TOO_SMALL,
        ),
        Figures([figures.TOO_LOW]),
    ),
    spelt_out(
        "strays",
        Text(
            "A block that is neither in the roof nor on the ring below it is a **stray**.",
            "除了屋顶和它下面的墙，其余冰砖都是**多余的**，分两类计数：",
        ),
        Items(
            [
                Text("k1 counts those over the floor and below T.", "k1：在屋内且高度小于 T 的。"),
                Text(
                    "k2 counts those off the plan, and those above T.",
                    "k2：在房屋范围之外的，以及高度大于 T 的。",
                ),
            ]
        ),
        prints(
            Text(
                "All return to stock at once, and none breaks. Print both lines, even for 0:",
                "它们同时回到库存，不会摔碎。即使数量是 0，这两行也要输出：",
            ),
            LineKind.STRAYS_INSIDE,
            LineKind.STRAYS_OUTSIDE,
            names="k1 k2",
        ),
        Figures([figures.STRAYS]),
    ),
    spelt_out(
        "support",
        prints(
            Text(
                "If the roof is now cut off from the ground:",
                "清理之后，如果屋顶与地面不再连通，输出：",
            ),
            LineKind.ROOF_FELL,
        ),
        Figures([figures.ROOF_FALLS]),
        Text(
            "Otherwise every ring block that is cut off, corners included, **returns to "
            "stock** and leaves a hole. It is not part of k1 or k2. A block that hangs from "
            "the roof is not cut off.",
            "否则，墙上（含墙角）与地面断开的冰砖全部**回到库存**，留下空位，不计入 k1 和 k2。"
            "挂在屋顶下面的冰砖仍然连着地面，不受影响。",
        ),
        Figures([figures.LOOSE]),
    ),
    spelt_out(
        "door",
        Text(
            "A door is heights 0 and 1 of one wall square, never a corner. **Every** wall "
            "square is a site for it, even one with no opening. With the cells as stage 4 "
            "left them, work out each site's bill:",
            "门占墙壁上某一格的高度 0 和 1，不能开在墙角。墙壁上的**每一格**都是候选位置，"
            "哪怕那里没有缺口。以第 4 阶段结束时的状态为准，算出每个位置的花费：",
        ),
        Items(
            [
                Text(
                    "`holes`: the empty cells of all the walls, corners left out, at heights 0 "
                    "to T − 1.",
                    "`holes`：所有墙壁（不含墙角）在高度 0 到 T − 1 的空位总数。",
                ),
                Text(
                    "`gaps`: how many of this site's two cells are empty: 0, 1 or 2.",
                    "`gaps`：这个位置的缺口数，即高度 0、1 两格里空着几格。",
                ),
                Text(
                    "`seen`: the empty corner cells that touch one of those gaps, so on the next "
                    "square and at the same height. In a wall 3 long, the corners on both sides "
                    "count.",
                    "`seen`：与这些缺口相邻（就在旁边一格，且高度相同）的墙角空位数。"
                    "墙长为 3 时，两侧的墙角都要算。",
                ),
                Text(
                    "The **bill** is `holes − gaps + seen`.", "**花费**为 `holes − gaps + seen`。"
                ),
            ]
        ),
        prints(
            Text(
                "Of the sites whose bill she can pay, take the one with the **most gaps**, "
                "and then the **lowest bill**. Sites that still tie print the same. If she "
                "can pay for none:",
                "在库存够用的位置里，先选**缺口最多**的，再选**花费最少**的；"
                "仍然并列时任选一个，输出都一样。如果哪个位置都不够用，输出：",
            ),
            LineKind.WALL_TOO_DEAR,
        ),
        Figures([figures.HALF_GAP, figures.CORNER_SEEN]),
        Tip(
            Text(
                "**Stuck at 90 points?** Only the last subtask forces the door beside a corner, "
                "so look at `seen` first.",
                "**卡在 90 分？**只有最后一个子任务会让门不得不开在墙角旁，先检查 `seen`。",
            )
        ),
    ),
    spelt_out(
        "wall",
        Text(
            "She pays the bill, and fills every hole but the door's, and the corner cells in "
            "`seen`. Repairs need no support. Print three lines:",
            "从库存里扣掉花费，填上门以外墙壁的所有空位，以及 `seen` 里的墙角空位，"
            "不必考虑支撑。然后输出三行：",
        ),
        Items(
            [
                prints(Text("Always:", "总是输出："), LineKind.BUILT),
                either(
                    Text("If the door's `gaps` is 2:", "门的 `gaps` 为 2："),
                    LineKind.DOOR_OK,
                    LineKind.NO_DOOR,
                ),
                either(
                    Text("If its bill is 0:", "花费为 0："),
                    LineKind.WALL_OK,
                    LineKind.WALL_REPAIRED,
                ),
            ],
            numbered=True,
        ),
        Text(
            "**Only then** is the door cut, which adds `2 − gaps` to the stock. Nothing falls.",
            "**这之后**才拆下挡着门的冰砖，库存增加 `2 − gaps`，不会有冰砖掉落。",
        ),
        Figures([figures.DOOR_CUT]),
    ),
    spelt_out(
        "corners",
        Text(
            "Count the corner cells at heights 0 to T − 1 that are still empty, after the "
            "wall's repair. She fills them, and finds more ice if she is short, so this never "
            "fails. Print two lines:",
            "数一数补完墙之后，四个墙角在高度 0 到 T − 1 还有几个空位，把它们补上。"
            "冰砖不够她会另外去找，所以这一步不会失败。输出两行：",
        ),
        Items(
            [
                either(
                    Text("If the count is 0:", "没有空位："),
                    LineKind.CORNERS_OK,
                    LineKind.CORNERS_REPAIRED,
                ),
                prints(
                    Text("With s = max(0, stock − count):", "设 s = max(0, 库存 − 空位数)："),
                    LineKind.FINAL_STOCK,
                    names="s",
                ),
            ],
            numbered=True,
        ),
        Figures([figures.CORNERS_SHORT]),
    ),
    spelt_out(
        "perfect",
        Text("The house is perfect if all of these hold:", "完美的小屋要同时满足："),
        Items(
            [
                Text("k1 and k2 are both 0.", "k1 和 k2 都是 0。"),
                Text(
                    "The door, the wall and the corners were all `OK`.",
                    "门、墙壁、墙角三行输出的都是 `OK`。",
                ),
                Text(
                    "The door is in the middle of its wall. Number that wall's L squares from 0, "
                    "corners included: the middle is ⌊(L − 1) / 2⌋ or ⌊L / 2⌋. L is HY for the "
                    "top and bottom walls, and HX for the other two.",
                    "门在所在那面墙的正中间。把这面墙连同墙角共 L 格从 0 编号，正中间是 "
                    "⌊(L − 1) / 2⌋ 或 ⌊L / 2⌋。上下两面墙的 L 是 HY，左右两面是 HX。",
                ),
            ]
        ),
        prints(Text("Only then is there one more line:", "都满足才多输出一行："), LineKind.PERFECT),
        Figures([figures.PERFECT]),
    ),
]
