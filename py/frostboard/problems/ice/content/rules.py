"""Each rule in a few sentences. The guide builds on these, and findings cite them."""

from frostboard.core.messages import Text
from frostboard.core.problem import Rule

RULES = [
    Rule(
        "input",
        Text("The input", "输入"),
        Text(
            "First come `N`, `HM`, `HR HC HX HY` and `M`, then M commands. The field is N × N, "
            "and blocks go at heights 0 to HM − 1. The house's plan covers HX rows and HY "
            "columns from square (HR, HC). Everything counts from 0.",
            "先是 `N`、`HM`、`HR HC HX HY` 和 `M`，然后是 M 条指令。场地为 N × N，"
            "冰砖的高度为 0 到 HM − 1。房屋从 (HR, HC) 开始，占 HX 行、HY 列。"
            "所有编号都从 0 开始。",
        ),
    ),
    Rule(
        "footprint",
        Text("Walls, corners and floor", "墙壁、墙角和屋内"),
        Text(
            "The outermost squares of the plan are its ring: four corners, with walls between "
            "them. The squares within are the floor.",
            "房屋范围最外一圈是四个墙角和它们之间的墙壁，围在里面的是屋内。",
        ),
    ),
    Rule(
        "grounded",
        Text("What holds a block up", "冰砖靠什么支撑"),
        Text(
            "Two blocks touch when they share a face. A block stands as long as a chain of "
            "touching blocks links it to one at height 0. The chain may run in any direction, "
            "downwards too.",
            "两块冰砖有公共面才算相邻。只要能经由相邻的冰砖连到高度 0，冰砖就不会掉落。"
            "这条链可以朝任何方向，向下也行。",
        ),
    ),
    Rule(
        "barrage",
        Text("Freeze the ground", "冰雪弹幕"),
        Text(
            "`ICE_BARRAGE R C D S` visits (R, C) and S more squares in direction D: 0 is up, and "
            "the numbers go anticlockwise to 7. Each gains 1 frost and is counted, unless it is "
            "already at 4. The edge of the field, or a block at height 0, stops it, even on the "
            "first square.",
            "`ICE_BARRAGE R C D S` 从 (R, C) 起沿方向 D 再走 S 格：0 是向上，逆时针依次到 7。"
            "经过的格子冷冻度加 1 并计数，已经是 4 的除外。出界或遇到高度 0 的冰砖就停下，"
            "起点也不例外。",
        ),
    ),
    Rule(
        "gather",
        Text("Gather blocks", "收集冰砖"),
        Text(
            "`MAKE_ICE_BLOCK` turns every square at frost 4 into one block of stock, and sets it "
            "back to 0.",
            "`MAKE_ICE_BLOCK` 把每个冷冻度为 4 的格子变成一块库存冰砖，并把冷冻度归零。",
        ),
    ),
    Rule(
        "put",
        Text("Put a block", "放置冰砖"),
        Text(
            "`PUT_ICE_BLOCK R C H` is refused first if the stock is empty, then if the cell is "
            "taken or would float. Otherwise the block is placed, and the line tells whether it "
            "is on the ring, inside or outside. At height 0 it wipes the square's frost.",
            "`PUT_ICE_BLOCK R C H` 先判断库存是否为空，再判断位置是否被占或悬空。"
            "通过后一定会放下，输出取决于它在墙上、屋内还是屋外。"
            "放在高度 0 会把这一格的冷冻度清零。",
        ),
    ),
    Rule(
        "remove",
        Text("Remove a block", "移除冰砖"),
        Text(
            "`REMOVE_ICE_BLOCK R C H` takes a block back into stock, if one is there. Whatever "
            "is then cut off from the ground breaks and is lost.",
            "`REMOVE_ICE_BLOCK R C H` 把该处的冰砖收回库存（如果有的话）。"
            "由此失去支撑的冰砖全部摔碎，不回库存。",
        ),
    ),
    Rule(
        "roof",
        Text("1. Pay for the roof", "1. 铺设屋顶"),
        Text(
            "`MAKE_ROOF` can only come last, and any `SORRY` line ends it. The roof covers the "
            "whole plan, one level above the highest block on the ring. Each of its empty cells "
            "costs a block; if she has too few, she fails.",
            "`MAKE_ROOF` 只能是最后一条指令，一旦输出 `SORRY` 就结束。屋顶覆盖整个房屋范围，"
            "比墙上最高的冰砖高一层。每个空位花一块冰砖，不够就失败。",
        ),
    ),
    Rule(
        "size",
        Text("2. Check the size", "2. 检查大小"),
        Text(
            "The walls must be at least 2 high, and the plan at least 3 × 3.",
            "墙高至少为 2，房屋至少为 3 × 3。",
        ),
    ),
    Rule(
        "strays",
        Text("3. Clear the strays", "3. 清理多余冰砖"),
        Text(
            "Blocks over the floor and below the roof count as inside. Blocks off the plan, or "
            "above the roof, count as outside. Both counts are printed, and all these blocks "
            "return to stock at once.",
            "在屋内且低于屋顶的，算屋内的多余冰砖；在房屋范围之外或高于屋顶的，算屋外的。"
            "两个数量都要输出，这些冰砖同时回到库存。",
        ),
    ),
    Rule(
        "support",
        Text("4. Check support", "4. 检查支撑"),
        Text(
            "If the roof has lost its link to the ground, she fails. Otherwise ring blocks that "
            "have lost theirs return to stock and leave holes.",
            "如果屋顶与地面断开，就失败。否则，与地面断开的墙砖回到库存，留下缺口。",
        ),
    ),
    Rule(
        "door",
        Text("5. Choose the door", "5. 选择门的位置"),
        Text(
            "A door is heights 0 and 1 of a wall square, never a corner. A site's bill is every "
            "other hole in the walls, plus each empty corner cell right beside one of its gaps. "
            "Of the sites she can pay for, she takes the one with the most gaps, then the lowest "
            "bill. If there is none, she fails.",
            "门占墙壁上某一格的高度 0 和 1，不能开在墙角。把门开在某处的花费，等于墙壁上其余的"
            "缺口数，加上与该处缺口相邻的墙角空位数。在库存够用的位置里，先选缺口最多的，"
            "再选花费最少的；没有这样的位置就失败。",
        ),
    ),
    Rule(
        "wall",
        Text("6. Repair the wall, cut the door", "6. 补墙、开门"),
        Text(
            "She pays the bill. `DOOR IS OK` needs both door cells to have been empty, and `WALL "
            "IS OK` a bill of 0. Only then are blocks cut out of the door, and they return to "
            "stock.",
            "先用库存补墙。门的两格原本都空才是 `DOOR IS OK`，花费为 0 才是 `WALL IS OK`。"
            "之后才拆下挡着门的冰砖，放回库存。",
        ),
    ),
    Rule(
        "corners",
        Text("7. Repair the corners", "7. 修补墙角"),
        Text(
            "She fills the corner cells that are still empty. This never fails: if she is short, "
            "her stock ends at 0.",
            "补上仍然空着的墙角。这一步不会失败：冰砖不够时，最后的库存为 0。",
        ),
    ),
    Rule(
        "perfect",
        Text("8. Is it perfect?", "8. 完美判定"),
        Text(
            "`CIRNO IS PERFECT!` takes no strays, all three `OK` lines, and a door in the middle "
            "of its wall. On a wall of even length, either middle square will do.",
            "没有多余冰砖、三行都是 `OK`、门在墙的正中间，才输出 `CIRNO IS PERFECT!`。"
            "墙长为偶数时，中间两格都可以。",
        ),
    ),
    Rule(
        "open-door",
        Text("Biggest gap or cheapest repair", "最大的缺口还是最省的修补"),
        Text(
            "The problem asks both to use existing gaps and to repair with the fewest blocks. "
            "Where these disagree, we keep the biggest gap that she can afford, and show what "
            "the other choice prints.",
            "题目既要求利用已有缺口，又要求用最少的冰砖修补。两者冲突时，"
            "这里在库存够用的前提下保留最大的缺口，并给出另一种理解的输出。",
        ),
    ),
    Rule(
        "open-bare-ring",
        Text("A roof with no walls", "没有墙的屋顶"),
        Text(
            "The problem gives no height for it. We use 0; height 1 can change which `SORRY` is "
            "printed.",
            "题目没有规定这时屋顶的高度。这里取 0；若取 1，输出的 `SORRY` 可能不同。",
        ),
    ),
    Rule(
        "open-single-square",
        Text("One square of floor", "只有一格地面"),
        Text(
            "We measure the room as a volume, so a 3 × 3 house passes. Some solutions call it "
            "too small.",
            "这里按体积计算室内空间，所以 3 × 3 的小屋合格。也有题解认为它太小。",
        ),
    ),
]
