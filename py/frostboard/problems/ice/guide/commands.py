"""The statement's account of the four building commands, with the lines that they print."""

from frostboard.core.guide import Figures, Items
from frostboard.core.messages import Text

from ..engine.lines import LineKind
from ..engine.world import FULL_FROST
from . import figures
from .wording import prints, rule, spelt_out

BUILDING = [
    spelt_out(
        "barrage",
        Text(
            "`ICE_BARRAGE R C D S` starts on square (R, C) and takes S steps in direction D, "
            "so it visits up to **S + 1** squares. Here are the eight directions from above, "
            "each with its step in (row, column):",
            "`ICE_BARRAGE R C D S` 从 (R, C) 出发，沿方向 D 走 S 步，连同起点最多经过 "
            "**S + 1** 格。下面是八个方向的俯视图，括号里是每走一步 (行, 列) 的变化：",
        ),
        Figures(figures.COMPASS, columns=3),
        Text("On each square, the first included:", "每到一格（起点也一样）："),
        Items(
            [
                Text(
                    "If it is off the field, or has a block at height 0, stop. Higher blocks are "
                    "never in the way.",
                    "如果出界，或者这一格的高度 0 有冰砖，立即停止。更高处的冰砖不挡弹幕。",
                ),
                Text(
                    f"If its frost is below {FULL_FROST}, add 1 and count the square. Either way, "
                    "go on.",
                    f"如果冷冻度小于 {FULL_FROST}，就加 1 并计数；"
                    f"已经是 {FULL_FROST} 则不计数，继续前进。",
                ),
            ],
            numbered=True,
        ),
        prints(
            Text(
                "With k squares counted, which may be 0, print:",
                "设一共计了 k 格（可以是 0），输出：",
            ),
            LineKind.FROZE,
            names="k",
        ),
        Figures([figures.STOPPED, figures.FULL]),
    ),
    rule(
        "gather",
        prints(
            Text(
                "Other squares keep their frost. With k new blocks, which may be 0, and s in "
                "stock afterwards, print:",
                "其他格子保持不变。设新做了 k 块（可以是 0），之后库存为 s，输出：",
            ),
            LineKind.GATHERED,
            names="k s",
        ),
        Figures([figures.GATHERED]),
    ),
    spelt_out(
        "put",
        Text(
            "`PUT_ICE_BLOCK R C H` can be refused, which changes nothing. Test in this order:",
            "`PUT_ICE_BLOCK R C H` 先按顺序判断两种失败的情况，失败时什么都不改变：",
        ),
        Items(
            [
                prints(Text("The stock is 0:", "库存为 0："), LineKind.NO_STOCK),
                prints(
                    Text(
                        "The cell is taken, or H > 0 and it touches no block:",
                        "该位置已有冰砖，或者 H > 0 且不与任何冰砖相邻：",
                    ),
                    LineKind.CANNOT_PUT,
                ),
            ],
            numbered=True,
        ),
        Figures([figures.FLOATING]),
        Text(
            "Otherwise the block is placed, **wherever it is**, and the stock drops by 1. If "
            "H = 0, the square's frost becomes 0. The line depends on (R, C) alone:",
            "否则**不管在哪里都会放下**，库存减 1；若 H = 0，这一格的冷冻度清零。"
            "输出只看 (R, C) 在哪里：",
        ),
        Items(
            [
                prints(Text("Off the plan:", "在房屋范围之外："), LineKind.PUT_OUTSIDE),
                prints(Text("On the floor:", "在屋内："), LineKind.PUT_INSIDE),
                prints(
                    Text("On the ring, with s blocks left:", "在墙上，放完后库存为 s："),
                    LineKind.PUT_ON_RING,
                    names="s",
                ),
            ]
        ),
    ),
    spelt_out(
        "remove",
        prints(
            Text(
                "`REMOVE_ICE_BLOCK R C H` changes nothing if the cell is empty:",
                "`REMOVE_ICE_BLOCK R C H`：如果该位置没有冰砖，什么都不改变，输出：",
            ),
            LineKind.NO_BLOCK,
        ),
        Text(
            "Otherwise that block returns to stock, and every block that is no longer linked "
            "to the ground **breaks**. A broken block simply vanishes: it does not land, "
            "return to stock or change any frost.",
            "否则把这块冰砖收回库存，所有因此与地面断开的冰砖都会**摔碎**。"
            "摔碎的冰砖直接消失：不落地，不回库存，也不影响冷冻度。",
        ),
        Items(
            [
                prints(Text("None breaks:", "没有冰砖摔碎："), LineKind.REMOVED),
                prints(Text("k blocks break:", "摔碎了 k 块："), LineKind.COLLAPSED, names="k"),
            ]
        ),
        Figures([figures.COLLAPSE]),
    ),
]
