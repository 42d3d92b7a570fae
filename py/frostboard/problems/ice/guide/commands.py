"""The statement's account of each command, with the lines that it prints."""

from frostboard.core.guide import Block, Figures, Items, Paragraph, Section, Tip, rule_section
from frostboard.core.messages import Text

from ..content.rules import RULES
from ..engine.lines import LineKind
from ..engine.world import FULL_FROST
from . import figures


def rule(rule_id: str, *blocks: Block) -> Section:
    return rule_section(RULES, rule_id, *blocks)


def _prints(when: Text, *kinds: LineKind, names: str = "") -> Text:
    """Some words, and then lines of the judge's. `names` stand for their numbers, in order."""
    lines = "".join(f"\n`{kind.value}`" for kind in kinds)
    lines = lines.format(*(f"{{{name}}}" for name in names.split()))
    return Text(when.en + lines, when.zh + lines)


def _either(when: Text, kind: LineKind, otherwise: LineKind) -> Text:
    first, second = _prints(when, kind), _prints(Text("Otherwise:", "否则："), otherwise)
    return Text(f"{first.en}\n{second.en}", f"{first.zh}\n{second.zh}")


BUILDING = [
    rule(
        "barrage",
        Paragraph(
            Text(
                "The eight directions from above, each with its step in (row, column):",
                "从正上方看八个方向，括号里是每走一格时 (行, 列) 的变化：",
            )
        ),
        Figures(figures.COMPASS, columns=3),
        Paragraph(
            _prints(
                Text(
                    "So it visits up to **S + 1** squares, and the square with the block gains "
                    "nothing. With k squares counted, which may be 0:",
                    "也就是说最多经过 **S + 1** 格，有冰砖的那一格不算在内。"
                    "设计数为 k（可以是 0），输出：",
                ),
                LineKind.FROZE,
                names="k",
            )
        ),
        Figures([figures.STOPPED, figures.FULL]),
    ),
    rule(
        "gather",
        Paragraph(
            _prints(
                Text(
                    f"Squares below {FULL_FROST} stay as they are. With k new blocks, which may be "
                    "0, and s in stock afterwards:",
                    f"不到 {FULL_FROST} 的格子保持不变。"
                    "设新做了 k 块（可以是 0），之后库存为 s，输出：",
                ),
                LineKind.GATHERED,
                names="k s",
            )
        ),
        Figures([figures.GATHERED]),
    ),
    rule(
        "put",
        Paragraph(
            Text(
                "The first case that applies gives the line. The first two change nothing; the "
                "other three all place the block and take 1 from the stock.",
                "按顺序判断，只输出第一种成立的情况。前两种什么都不改变；"
                "后三种都会放下冰砖，库存减 1。",
            )
        ),
        Items(
            [
                _prints(Text("The stock is 0:", "库存为 0："), LineKind.NO_STOCK),
                _prints(
                    Text(
                        "The cell is taken, or H > 0 and it touches no block:",
                        "该位置已有冰砖，或者 H > 0 且不与任何冰砖相邻：",
                    ),
                    LineKind.CANNOT_PUT,
                ),
                _prints(
                    Text("(R, C) is off the plan:", "(R, C) 在房屋范围之外："), LineKind.PUT_OUTSIDE
                ),
                _prints(Text("(R, C) is on the floor:", "(R, C) 在屋内："), LineKind.PUT_INSIDE),
                _prints(
                    Text(
                        "(R, C) is on the ring, and s blocks are left:",
                        "(R, C) 在墙上，放完后库存为 s：",
                    ),
                    LineKind.PUT_ON_RING,
                    names="s",
                ),
            ],
            numbered=True,
        ),
        Figures([figures.FLOATING]),
    ),
    rule(
        "remove",
        Items(
            [
                _prints(
                    Text(
                        "The cell is empty, so nothing changes:", "该位置没有冰砖，什么都不改变："
                    ),
                    LineKind.NO_BLOCK,
                ),
                _prints(Text("Nothing else falls:", "没有别的冰砖掉落："), LineKind.REMOVED),
                _prints(
                    Text("k other blocks fall:", "另有 k 块冰砖掉落："),
                    LineKind.COLLAPSED,
                    names="k",
                ),
            ]
        ),
        Paragraph(
            Text(
                "A block that falls simply vanishes: it does not land, and changes no frost.",
                "掉落的冰砖直接消失：不会落到地上，也不影响冷冻度。",
            )
        ),
        Figures([figures.COLLAPSE]),
    ),
]

ROOF = [
    rule(
        "roof",
        Paragraph(
            _prints(
                Text(
                    "Call the roof's height **T**. Corners count as ring, and a ring with no block "
                    "gives T = 0. The roof needs no support yet. If its price is more than the "
                    "stock:",
                    "记屋顶的高度为 **T**。找最高的冰砖时墙角也算；墙上没有冰砖则 T = 0。"
                    "这时还不检查屋顶有没有支撑。库存不够时输出：",
                ),
                LineKind.ROOF_TOO_DEAR,
            )
        ),
        Tip(
            Text(
                "T can equal HM, one higher than any command reaches.",
                "T 可能等于 HM，比指令能到达的高度还高一层。",
            )
        ),
        Figures([figures.ROOF]),
    ),
    rule(
        "size",
        Paragraph(
            _prints(
                Text("So if T < 2, HX < 3 or HY < 3:", "即 T < 2、HX < 3 或 HY < 3 时输出："),
                LineKind.TOO_SMALL,
            )
        ),
        Figures([figures.TOO_LOW]),
    ),
    rule(
        "strays",
        Paragraph(
            _prints(
                Text(
                    "A block that became part of the roof is in neither count. Nothing falls "
                    "while they are cleared. Both lines are printed, even for 0:",
                    "已经成为屋顶一部分的冰砖两边都不算。清理过程中不会有冰砖摔碎。"
                    "即使数量是 0，这两行也要输出：",
                ),
                LineKind.STRAYS_INSIDE,
                LineKind.STRAYS_OUTSIDE,
                names="k1 k2",
            )
        ),
        Figures([figures.STRAYS]),
    ),
    rule(
        "support",
        Paragraph(
            _prints(
                Text(
                    "Such blocks, corners included, are not part of k1 or k2. A block that hangs "
                    "from a standing roof stays. If the roof falls:",
                    "这些冰砖（含墙角）不计入 k1 和 k2。只要屋顶没塌，挂在屋顶下面的墙砖就不会掉。"
                    "屋顶塌了则输出：",
                ),
                LineKind.ROOF_FELL,
            )
        ),
        Figures([figures.ROOF_FALLS]),
    ),
    rule(
        "door",
        Paragraph(
            Text(
                "Exactly, with the cells as stage 4 left them. **Every** wall square is a site, "
                "even one with no opening.",
                "具体地说，以第 4 阶段结束时的状态为准。墙壁上的**每一格**都是候选位置，"
                "哪怕那里没有缺口。",
            )
        ),
        Items(
            [
                Text(
                    "`holes`: the empty cells on all wall squares, corners left out, at heights 0 "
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
                Text("The bill is `holes − gaps + seen`.", "花费为 `holes − gaps + seen`。"),
            ]
        ),
        Paragraph(
            _prints(
                Text(
                    "If every site's bill is more than the stock:",
                    "所有位置的花费都超过库存时输出：",
                ),
                LineKind.WALL_TOO_DEAR,
            )
        ),
        Figures([figures.HALF_GAP, figures.CORNER_SEEN]),
    ),
    rule(
        "wall",
        Paragraph(
            Text(
                "The bill fills every hole but the door's, and the corner cells seen through it. "
                "Repairs need no support. Three lines follow:",
                "补墙时填上门以外所有的洞，以及从门洞看得见的墙角空位，不必考虑支撑。"
                "然后输出三行：",
            )
        ),
        Items(
            [
                _prints(Text("Always:", "总是输出："), LineKind.BUILT),
                _either(
                    Text("If the door's `gaps` is 2:", "门的 `gaps` 为 2："),
                    LineKind.DOOR_OK,
                    LineKind.NO_DOOR,
                ),
                _either(
                    Text("If its bill is 0:", "花费为 0："),
                    LineKind.WALL_OK,
                    LineKind.WALL_REPAIRED,
                ),
            ],
            numbered=True,
        ),
        Paragraph(
            Text(
                "Cutting the door then adds `2 − gaps` to the stock, and nothing falls.",
                "最后开门，库存增加 `2 − gaps`，不会有冰砖掉落。",
            )
        ),
        Figures([figures.DOOR_CUT]),
    ),
    rule(
        "corners",
        Paragraph(
            Text(
                "Count the empty corner cells at heights 0 to T − 1. Those filled with the wall "
                "no longer count. Two lines follow:",
                "数一数四个墙角在高度 0 到 T − 1 还有几个空位，补墙时填上的不算。然后输出两行：",
            )
        ),
        Items(
            [
                _either(
                    Text("If there are none:", "没有空位："),
                    LineKind.CORNERS_OK,
                    LineKind.CORNERS_REPAIRED,
                ),
                _prints(
                    Text(
                        "With s the stock less that count, or 0 if that is negative:",
                        "设 s 为库存减去空位数，不够减时取 0：",
                    ),
                    LineKind.FINAL_STOCK,
                    names="s",
                ),
            ],
            numbered=True,
        ),
        Figures([figures.CORNERS_SHORT]),
    ),
    rule(
        "perfect",
        Paragraph(
            Text(
                "Number the squares of the door's wall from 0, corners included. If it is L long, "
                "the middle is ⌊(L − 1) / 2⌋ or ⌊L / 2⌋. L is HY for the top and bottom walls, "
                "and HX for the other two. A house that is not perfect prints nothing more.",
                "把门所在的那面墙连同墙角从 0 开始编号。设墙长为 L，正中间就是 ⌊(L − 1) / 2⌋ 或 "
                "⌊L / 2⌋。上下两面墙的 L 是 HY，左右两面是 HX。不完美则不再输出。",
            )
        ),
        Figures([figures.PERFECT]),
    ),
]
