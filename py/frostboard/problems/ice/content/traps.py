"""The gallery's classic traps: small inputs on which real solutions go wrong."""

from frostboard.core.messages import Text
from frostboard.core.problem import Example
from frostboard.problems.ice.content.setups import (
    CORNERS,
    DOOR,
    PLAN,
    ROOF,
    SIZE,
    STRAYS,
    SUPPORT,
    WALL,
    after,
    column,
    example,
    house,
)
from frostboard.problems.ice.engine.house import Footprint
from frostboard.problems.ice.engine.input import Barrage, Put, Remove
from frostboard.problems.ice.live.composer import wall_cells

_BUILDING_TRAPS = Text("Traps while building", "建造时的陷阱")
_ROOF_TRAPS = Text("Traps in the roof", "屋顶的陷阱")
_DOOR_TRAPS = Text("Traps at the door", "门的陷阱")


def building_traps() -> list[Example]:
    arm = [*column((4, 1), 0, 1, 2), (4, 2, 2), (4, 3, 2)]
    arch = [*arm, (4, 4, 2), (4, 5, 2), *column((4, 5), 1, 0)]
    loop = [*column((4, 2), 0, 1, 2, 3), (4, 3, 3), *column((4, 4), 3, 2, 1), (4, 3, 1)]
    across = Barrage(4, 0, 6, 6)
    return [
        example(
            "barrage-stopped",
            _BUILDING_TRAPS,
            Text("Under one block, into another", "从下方穿过，再被挡住"),
            Text("Only a block on the ground stops a barrage.", "只有落在地面的冰砖才挡得住弹幕。"),
            after(arm, Barrage(4, 6, 2, 6)),
        ),
        example(
            "barrage-origin",
            _BUILDING_TRAPS,
            Text("Fired from under a block", "起点上有冰砖"),
            Text(
                "Nothing freezes, yet the line is printed, with 0.",
                "一格也冻不到，但仍要输出一行，数量为 0。",
            ),
            after([(4, 1, 0)], Barrage(4, 1, 6, 4)),
        ),
        example(
            "already-full",
            _BUILDING_TRAPS,
            Text("Squares already at 4", "已经冻到 4 的格子"),
            Text(
                "They are not counted, and they do not stop the barrage.",
                "它们不计数，也不会挡住弹幕。",
            ),
            after([], *[Barrage(4, 2, 6, 2)] * 4, across, spare=0),
        ),
        example(
            "frost-wiped",
            _BUILDING_TRAPS,
            Text("A block wipes the frost", "冰砖会清掉冷冻度"),
            Text(
                "Putting a block on the ground sets that square back to 0.",
                "把冰砖放在地面上，这一格的冷冻度会归零。",
            ),
            after([], across, across, across, Put((4, 3, 0))),
        ),
        example(
            "hanging",
            _BUILDING_TRAPS,
            Text("Hung from above", "挂在下面的冰砖"),
            Text("A block may touch nothing but the block over it.", "只挨着上方的冰砖也可以放。"),
            after(arm, Put((4, 3, 1))),
        ),
        example(
            "support-downwards",
            _BUILDING_TRAPS,
            Text("Support runs downwards too", "支撑也能向下传递"),
            Text(
                "The right leg loses its foot, and hangs from the arch.",
                "右边的柱子没了底座，仍然挂在拱上。",
            ),
            after(arch, Remove((4, 5, 0))),
        ),
        example(
            "two-ways-down",
            _BUILDING_TRAPS,
            Text("Two ways to the ground", "两条通往地面的路"),
            Text(
                "Each side still stands. A search that keeps old marks loses one.",
                "两边都还立着。搜索若留着旧标记，就会漏掉一边。",
            ),
            after(arch, Remove((4, 3, 2))),
        ),
        example(
            "falling-loop",
            _BUILDING_TRAPS,
            Text("A falling loop", "掉落的环"),
            Text(
                "Each block has neighbours, yet none reaches the ground. Mark what you visit.",
                "每块都有邻居，却都连不到地面。搜索时记得做标记。",
            ),
            after(loop, Remove((4, 2, 0))),
        ),
    ]


def roof_traps() -> list[Example]:
    loose = [(3, 5, 1), (4, 5, 1)]
    around_loose = [*column((3, 5), 0, 2), *column((4, 5), 0, 2), (2, 5, 1), (4, 4, 1)]
    return [
        example(
            "oblong",
            _ROOF_TRAPS,
            Text("Rows are not columns", "行和列别弄反"),
            Text(
                "HX counts rows. Swap them, and these strays and the roof's price come out wrong.",
                "HX 是行数。弄反了，多余冰砖和屋顶的花费都会算错。",
            ),
            house(
                STRAYS,
                footprint=Footprint(0, 2, 3, 5),
                height=2,
                door=(2, 4),
                strays=[(1, 5, 0), (4, 3, 0)],
            ),
        ),
        example(
            "through-the-roof",
            _ROOF_TRAPS,
            Text("A pillar through the roof", "穿过屋顶的柱子"),
            Text(
                "One column: inside strays, a piece of roof, and an outside stray on top.",
                "同一根柱子：下面算屋内，中间算屋顶，上面算屋外。",
            ),
            house(STRAYS, height=2, strays=column((3, 4), 0, 1, 2, 3)),
        ),
        example(
            "one-pillar",
            _ROOF_TRAPS,
            Text("One pillar is enough", "一根柱子就够"),
            Text(
                "No corner reaches the roof, but any chain of wall blocks holds it.",
                "没有一个墙角连到屋顶，但只要有墙砖把它连到地面就不会塌。",
            ),
            house(
                SUPPORT,
                height=3,
                holes=[cell for cell in wall_cells(PLAN, 3) if cell[2] and cell[:2] != (3, 5)],
                spare=30,
            ),
        ),
        example(
            "loose-wall",
            _ROOF_TRAPS,
            Text("Wall blocks on a stray", "靠多余冰砖撑着的墙砖"),
            Text(
                "The whole loose piece is taken back, and not counted as stray.",
                "悬空的整片墙砖都要收回，而且不计入多余冰砖。",
            ),
            house(
                SUPPORT,
                holes=[*around_loose, *loose],
                strays=[*column((3, 6), 0, 1), *loose],
                spare=6,
            ),
        ),
        example(
            "height-20",
            _ROOF_TRAPS,
            Text("A roof at height 20", "高度 20 的屋顶"),
            Text(
                "Blocks reach HM − 1, so the roof needs one more level in your array.",
                "冰砖最高到 HM − 1，数组还得给屋顶多留一层。",
            ),
            house(ROOF, footprint=Footprint(1, 1, 3, 4), height=20, door=(3, 2)),
        ),
        example(
            "one-by-one",
            _ROOF_TRAPS,
            Text("A 1 × 1 house", "1 × 1 的小屋"),
            Text(
                "(HX − 2) × (HY − 2) is 1 here, but there is no room at all.",
                "(HX − 2) × (HY − 2) 等于 1，其实根本没有室内空间。",
            ),
            house(SIZE, footprint=Footprint(2, 2, 1, 1), height=2, door=None),
        ),
        example(
            "corner-shortage",
            _ROOF_TRAPS,
            Text("Corners never fail", "补墙角不会失败"),
            Text(
                "She is short of blocks, gathers what she lacks, and ends on 0.",
                "冰砖不够就再去收集，最后剩 0 块，不会是负数。",
            ),
            house(CORNERS, holes=column((4, 5), 0, 1, 2), spare=1),
        ),
    ]


def door_traps() -> list[Example]:
    return [
        example(
            "corner-seen",
            _DOOR_TRAPS,
            Text("A corner seen through the door", "透过门看到的墙角"),
            Text(
                "The 90-point trap: this corner hole counts as a hole in the wall.",
                "90 分的元凶：这个墙角缺口要算作墙壁的缺口。",
            ),
            house(DOOR, door=(4, 2), holes=column((4, 1), 0, 1), spare=3),
        ),
        example(
            "corner-hidden",
            _DOOR_TRAPS,
            Text("Only what the gap shows", "只算缺口看得到的"),
            Text(
                "A half gap shows one corner cell; the other two are left for the corner repair.",
                "半个门洞只露出一格墙角，另外两格留到补墙角时再算。",
            ),
            house(DOOR, door=None, holes=[(4, 2, 1), *column((4, 1), 0, 1, 2)], spare=4),
        ),
        example(
            "corner-above",
            _DOOR_TRAPS,
            Text("Above the door, out of sight", "高过门就看不到"),
            Text(
                "The corner is empty at heights 0 to 2, but the door shows only 0 and 1.",
                "墙角的高度 0 到 2 都是空的，但透过门只看得到 0 和 1。",
            ),
            house(DOOR, height=4, door=(2, 5), holes=column((1, 5), 0, 1, 2), spare=4),
        ),
        example(
            "two-corners",
            _DOOR_TRAPS,
            Text("A door between two corners", "夹在两个墙角之间的门"),
            Text(
                "On a wall 3 long, both corners can be seen.", "墙长只有 3 时，两边的墙角都看得到。"
            ),
            house(
                DOOR,
                footprint=Footprint(1, 1, 4, 3),
                door=(4, 2),
                holes=[(4, 1, 0), (4, 3, 1)],
                spare=3,
            ),
        ),
        example(
            "two-doorways",
            _DOOR_TRAPS,
            Text("Two doorways", "两个门洞"),
            Text(
                "She keeps the one that shows no broken corner, as it costs less.",
                "她留下看不到残缺墙角的那一个，因为更省冰砖。",
            ),
            house(DOOR, door=(4, 2), holes=[(4, 1, 0), *column((2, 5), 0, 1)], spare=4),
        ),
        example(
            "no-opening",
            _DOOR_TRAPS,
            Text("No opening at all", "一个缺口都没有"),
            Text(
                "This is no failure: she cuts a door in a wall, never a corner, and gains 2.",
                "这不算失败：她在墙壁上（不是墙角）开一扇门，还多得 2 块。",
            ),
            house(WALL, door=None),
        ),
        example(
            "door-pays-corner",
            _DOOR_TRAPS,
            Text("The door pays for a corner", "拆下的冰砖拿去补墙角"),
            Text(
                "The block cut out comes after the wall's bill, and before the corners'.",
                "开门拆下的冰砖在补墙之后、补墙角之前入库。",
            ),
            house(CORNERS, door=None, holes=[(4, 3, 0), (4, 5, 2)]),
        ),
    ]
