"""The long lesson's examples, captions and tasks: a chapter for each subtask."""

from collections.abc import Mapping, Sequence

from frostboard.core.course import Script
from frostboard.core.messages import NO_TEXT, Text
from frostboard.core.run import Position

from ...engine.house import Cell
from ...engine.input import EAST, Barrage, BuildingCommand, Gather, Input, Put, Remove
from .. import setups
from ..setups import after, column, house

LESSON_ID = "ice-course"
_WEST, _UP_RIGHT = 2, 7
_Played = tuple[str, dict[Position, Text], Position]


def _building(
    cells: Sequence[Cell], spare: int, opening: Text, *steps: tuple[BuildingCommand, Text | None]
) -> _Played:
    """It opens with `cells` standing, and asks about the last command but one."""
    source, end = after(cells, *(command for command, _ in steps), spare=spare)
    words = [opening, *(note for _, note in steps)]
    numbered = enumerate(words, end.step - len(steps))
    notes = {Position(step=step): note for step, note in numbered if note is not None}
    return str(source), notes, Position(step=end.step - 1)


def _roofing(source: Input, asks: int, opening: Text, stages: Mapping[int, Text]) -> _Played:
    step = len(source.commands)
    notes = {Position(step=step, substep=stage): note for stage, note in stages.items()}
    notes = {Position(step=step - 1): opening, **notes, Position(step=step): NO_TEXT}
    return str(source), notes, Position(step=step, substep=asks)


def _goal(subtask: int) -> Text:
    return Text(f"Subtask {subtask} should turn green.", f"目标：子任务 {subtask} 变绿。")


FREEZING = Script(
    Text("The state, and a table of directions", "状态与方向数组"),
    6,
    *_building(
        [],
        0,
        Text(
            "The whole state is three things: the frost on each square, the blocks, and the "
            "stock. Each command reads them, changes them, and prints.",
            "整个程序的状态只有三样：每格的冷冻度、冰砖的位置、库存。"
            "每条指令都是先判断，再修改，最后输出。",
        ),
        (
            Barrage(5, 1, _UP_RIGHT, 3),
            Text(
                "Direction 7 is a step of (−1, +1), looked up in a table. Strength 3 takes three "
                "steps, so it visits four squares.",
                "查方向数组，方向 7 每步走 (−1, +1)。强度 3 表示走三步，连同起点一共四格。",
            ),
        ),
        (Barrage(3, 3, EAST, 1), None),
        (Barrage(3, 3, EAST, 1), None),
        (
            Barrage(3, 3, EAST, 1),
            Text(
                "The field is 7 wide, and (3, 3) is now at 4. The next barrage starts at (3, 1) "
                "and flies right, with strength 6.",
                "场地宽 7 格，(3, 3) 的冷冻度已经是 4。下一发从 (3, 1) 向右飞，强度为 6。",
            ),
        ),
        (
            Barrage(3, 1, EAST, 6),
            Text(
                "Five squares gain frost. "
                "The edge ends the loop after six squares. The full one is not counted, "
                "but does not end it.",
                "有 5 格的冷冻度增加。"
                "飞过 6 格就出界，循环结束；冻满的那格不计数，但不会挡住弹幕。",
            ),
        ),
        (Gather(), Text("Each full square becomes a block.", "每个冻满的格子变成一块冰砖。")),
    ),
    Text("Write `barrage` and `make_blocks`.", "写出 `barrage` 和 `make_blocks`。"),
    _goal(0),
)

PUTTING = Script(
    Text("Putting: the order of the cases", "放置：判断的先后顺序"),
    6,
    *_building(
        [],
        3,
        Text(
            "She has 3 blocks. A put has five outcomes, and prints the first that applies.",
            "现在有 3 块冰砖。放置指令有五种结果，只输出最先成立的那一种。",
        ),
        (
            Put((4, 1, 0)),
            Text(
                "On the ground and on the ring: the only outcome that prints the stock.",
                "放在地面上，又正好在墙的位置。只有这种结果会输出库存。",
            ),
        ),
        (Put((4, 1, 1)), None),
        (
            Put((3, 2, 1)),
            Text(
                "Refused. Of its six neighbours none is a block: a diagonal does not hold.",
                "放不了：上下左右前后六个相邻位置都没有冰砖，斜着挨不算。",
            ),
        ),
        (
            Put((5, 1, 1)),
            Text(
                "A block off the plan is still placed, and that was her last. Next she aims at "
                "(4, 1, 0), which is taken.",
                "放到房屋范围之外也算放下，最后一块冰砖就这样用掉了。"
                "接下来她要往 (4, 1, 0) 放，可那里已经有冰砖。",
            ),
        ),
        (
            Put((4, 1, 0)),
            Text(
                "Two refusals apply, and the empty stock comes first. Write your tests in the "
                "order of the rules.",
                "两种失败同时成立，但“库存为 0”排在前面。if 的顺序要和规则的顺序一致。",
            ),
        ),
        (
            Barrage(4, 4, _WEST, 4),
            Text("A block on the ground stops a barrage.", "地面上的冰砖会挡住弹幕。"),
        ),
    ),
    Text(
        "Write `put`, and make sure that a block stops a barrage.",
        "写出 `put`，并检查弹幕会不会被冰砖挡住。",
    ),
    _goal(1),
)

REMOVING = Script(
    Text("Removing, and seeing your own state", "移除，以及输出中间状态"),
    5,
    *_building(
        [*column((4, 1), 0, 1), (4, 2, 1), *column((4, 3), 1, 0)],
        0,
        Text(
            "An arch of five blocks, and an empty stock. No line of a removal prints the stock, "
            "so keep count yourself.",
            "五块冰砖搭成一道拱门，库存为 0。移除指令从不输出库存，请自己在心里记着。",
        ),
        (
            Remove((4, 2, 0)),
            Text(
                "(4, 2, 0) was empty, so nothing changed. Next she takes one of the arch's feet, "
                "(4, 1, 0).",
                "(4, 2, 0) 本来就是空的，什么都没变。接下来拿走拱门的一只脚 (4, 1, 0)。",
            ),
        ),
        (
            Remove((4, 1, 0)),
            Text(
                "Nothing breaks: the rest hangs from the other foot. Subtask 2 promises that "
                "nothing ever does, so the search for falling blocks can wait.",
                "一块也不碎：剩下的都连在另一只脚上。"
                "子任务 2 保证不会有冰砖掉落，所以坍塌可以留到后面再写。",
            ),
        ),
        (
            Gather(),
            Text(
                "Only now would a forgotten stock + 1 show.",
                "如果忘了给库存加 1，要到这一步才看得出来。",
            ),
        ),
    ),
    Text(
        "Write `remove_block` as if nothing could fall, and print your state after it.",
        "写出 `remove_block`，先不考虑掉落，并在移除后输出中间状态。",
    ),
    _goal(2),
)

ROOFING = Script(
    Text("The roof, one stage at a time", "屋顶：一个阶段一个阶段地写"),
    13,
    *_roofing(
        house(
            setups.ROOF,
            holes=[(2, 5, 2), (4, 5, 2)],
            strays=[*column((3, 4), *range(5)), (6, 1, 0)],
        )[0],
        setups.STRAYS,
        Text(
            "MAKE_ROOF is eight small problems in a row. Each changes the state, and some end "
            "the program.",
            "MAKE_ROOF 是连在一起的八道小题。每个阶段接着上一个的状态做，有的会直接结束程序。",
        ),
        {
            setups.ROOF: Text(
                "Find the height from the ring alone, then pay for the empty cells up there.",
                "只看墙上的冰砖定出屋顶高度，再数那一层有几个空位，就是花费。",
            ),
            setups.SIZE: Text(
                "The roof is at height 3. On the floor stands a pillar at heights 0 to 4, and one "
                "more block lies off the plan. The strays are cleared next.",
                "屋顶在高度 3。屋内有一根柱子，占高度 0 到 4；房屋范围之外还有一块。"
                "下一步清理多余的冰砖。",
            ),
            setups.STRAYS: Text(
                "3 strays are cleared inside, and 2 outside. "
                "The pillar's block at height 3 is roof now, and the one "
                "above the roof is outside.",
                "清理掉屋内 3 块、屋外 2 块。柱子在高度 3 的那块已经是屋顶，高出屋顶的那块算屋外。",
            ),
            setups.DOOR: Text(
                "For now, put the door at the biggest opening. Every other hole in the wall goes "
                "on the bill.",
                "门先简单处理：开在缺口最大的位置。墙上其余的洞都要补。",
            ),
            setups.CORNERS: Text(
                "The corners come last, and cannot fail: the stock just stops at 0.",
                "最后补墙角。这一步不会失败，库存不够就减到 0 为止。",
            ),
        },
    ),
    Text(
        "Write `make_roof`, leaving out stage 4, with the door at the biggest opening.",
        "写出 `make_roof`：跳过第 4 阶段，门开在缺口最大的位置。",
    ),
    _goal(3),
)

FLOODING = Script(
    Text("The flood fill, and what falls", "Flood Fill 与坍塌"),
    8,
    *_building(
        [
            *column((4, 1), 0, 1, 2),
            *[(4, place, 2) for place in (2, 3, 4)],
            *column((4, 5), 2, 1, 0),
            (4, 3, 1),
        ],
        0,
        Text(
            "Do not ask which blocks fall. Ask which stay: those that a search from the ground "
            "can reach.",
            "别去找哪些冰砖会掉，反过来找哪些不会掉：从地面出发能搜到的，就不会掉。",
        ),
        (
            Remove((4, 1, 0)),
            Text(
                "With one foot gone the arch stands: the search climbs the other leg, crosses, "
                "and goes down. Next she takes (4, 5, 1), the middle of that leg.",
                "拿走一只脚，拱门没塌：搜索沿另一条腿向上，横着过去，再往下走。"
                "接下来拿走那条腿中间的 (4, 5, 1)。",
            ),
        ),
        (
            Remove((4, 5, 1)),
            Text(
                "Seven blocks break. "
                "The search reaches only (4, 5, 0). Each of the seven touches "
                "another, so a look at the neighbours alone would have kept them all.",
                "摔碎 7 块，因为只能搜到 (4, 5, 0)。这 7 块彼此相邻，"
                "如果只判断“旁边有没有冰砖”，就一块也不会掉。",
            ),
        ),
        (Gather(), Text("Broken blocks do not return to stock.", "摔碎的冰砖不回库存。")),
    ),
    Text(
        "Write `drop_floating`. Call it after a removal, and as stage 4 of the roof.",
        "写出 `drop_floating`，在移除之后和屋顶的第 4 阶段各调用一次。",
    ),
    _goal(4),
)

CHOOSING = Script(
    Text("The door, as a list of candidates", "门：枚举所有候选位置"),
    7,
    *_roofing(
        house(
            setups.DOOR,
            door=(4, 4),
            holes=[*column((4, 2), 0, 1), *column((4, 5), 1, 2)],
            spare=4,
        )[0],
        setups.DOOR,
        Text(
            "Do not reason out where the door must be. List every place, price each, and keep "
            "the best.",
            "门开在哪里，不要分类讨论。把每个位置都列出来，分别算出花费，再取最优的。",
        ),
        {
            setups.SUPPORT: Text(
                "There are two whole doorways, at (4, 2) and (4, 4), and blocks to spare. The "
                "corner beside (4, 4) lacks heights 1 and 2.",
                "(4, 2) 和 (4, 4) 都是完整的门洞，库存也够用。(4, 4) 旁边的墙角缺了高度 1 和 2。",
            ),
            setups.DOOR: Text(
                "The door goes at (4, 2). "
                "Either door costs 2 blocks to close the other, but (4, 4) also shows "
                "an empty corner cell, which makes 3.",
                "门开在 (4, 2)。不管选哪个，都要花 2 块堵上另一个；"
                "但从 (4, 4) 还看得见一格空墙角，花费就成了 3。",
            ),
            setups.CORNERS: Text(
                "That door shows neither corner cell, so both are mended here.",
                "从这扇门看不见那两格墙角，所以都留到这一步才补。",
            ),
        },
    ),
    Text(
        "Rewrite `choose_door` to price every site, with the corner cells that it shows.",
        "重写 `choose_door`：算出每个位置的花费，别忘了从门洞看得见的墙角。",
    ),
    _goal(5),
)

SCRIPTS = [FREEZING, PUTTING, REMOVING, ROOFING, FLOODING, CHOOSING]
