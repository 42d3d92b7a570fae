"""The ice house's traps, in the order of the rules. `Trap` explains the fields."""

from frostboard.core.messages import Text

from ..engine.house import Footprint
from ..engine.input import Barrage, Gather, MakeRoof, Put, Remove, Site
from ..live.composer import wall_cells
from .setups import (
    CORNERS,
    DOOR,
    PLAN,
    ROOF,
    SIZE,
    STRAYS,
    SUPPORT,
    WALL,
    Card,
    after,
    bare,
    column,
    house,
    hut,
    instead_of_last,
    trap,
)

_BUILDING = Text("Traps while building", "建造时的陷阱")
_ROOF = Text("Traps in the roof", "屋顶的陷阱")
_DOOR = Text("Traps at the door", "门的陷阱")
_OPEN = Text("Open to two readings", "题意有歧义")


_ARM = [*column((4, 1), 0, 1, 2), (4, 2, 2), (4, 3, 2)]
_ARCH = [*_ARM, (4, 4, 2), (4, 5, 2), *column((4, 5), 1, 0)]
_LOOP = [*column((4, 2), 0, 1, 2, 3), (4, 3, 3), *column((4, 4), 3, 2, 1), (4, 3, 1)]
_ACROSS = Barrage(4, 0, 6, 6)
_LOOSE = [(3, 5, 1), (4, 5, 1)]
_AROUND_LOOSE = [*column((3, 5), 0, 2), *column((4, 5), 0, 2), (2, 5, 1), (4, 4, 1)]

TRAPS = [
    trap(
        "barrage-stopped",
        after(_ARM, Barrage(4, 6, 2, 6)),
        card=Card(
            _BUILDING,
            Text("Under one block, into another", "从下方穿过，再被挡住"),
            Text("Only a block on the ground stops a barrage.", "只有落在地面的冰砖才挡得住弹幕。"),
        ),
    ),
    trap(
        "barrage-origin",
        after([(4, 1, 0)], Barrage(4, 1, 6, 4)),
        Text(
            "The starting square is frozen, and the ray goes on, although a block stands on it.",
            "起点上有冰砖时，仍然冻结了起点，弹幕也继续前进。",
        ),
        instead_of_last(1, "CIRNO FREEZED 5 BLOCK(S)"),
        also_fails="silent-barrage",
        needs="blocked barrage",
        card=Card(
            _BUILDING,
            Text("Fired from under a block", "起点上有冰砖"),
            Text(
                "Nothing freezes, yet the line is printed, with 0.",
                "一格也冻不到，但仍要输出一行，数量为 0。",
            ),
        ),
        let_through=True,
    ),
    trap(
        "silent-barrage",
        after([(4, 1, 0)], Barrage(4, 1, 6, 4)),
        Text(
            "A barrage fired from a square that holds a block prints no line at all.",
            "从有冰砖的格子发射弹幕时，一行也没有输出。",
        ),
        instead_of_last(1),
        also_fails="barrage-origin",
        needs="blocked barrage",
        let_through=True,
    ),
    trap(
        "already-full",
        after([], *[Barrage(4, 2, 6, 2)] * 4, _ACROSS, spare=0),
        card=Card(
            _BUILDING,
            Text("Squares already at 4", "已经冻到 4 的格子"),
            Text(
                "They are not counted, and they do not stop the barrage.",
                "它们不计数，也不会挡住弹幕。",
            ),
        ),
    ),
    trap(
        "frost-wiped",
        after([], _ACROSS, _ACROSS, _ACROSS, Put((4, 3, 0))),
        card=Card(
            _BUILDING,
            Text("A block wipes the frost", "冰砖会清掉冷冻度"),
            Text(
                "Putting a block on the ground sets that square back to 0.",
                "把冰砖放在地面上，这一格的冷冻度会归零。",
            ),
        ),
    ),
    trap(
        "frost-kept",
        bare(*[Barrage(2, 2, 0, 0)] * 4, Put((2, 2, 0)), Remove((2, 2, 0)), Gather(), stock=1),
        Text(
            "Placing a block on the ground does not wipe that square's frost.",
            "在地面放置冰砖时，没有把这一格的冷冻度清零。",
        ),
        instead_of_last(1, "CIRNO MADE 1 ICE BLOCK(S),NOW SHE HAS 2 ICE BLOCK(S)"),
        needs="wiped frost",
    ),
    trap(
        "overhang-wipes-frost",
        bare(
            *[Barrage(2, 2, 0, 0)] * 4,
            *map(Put, [*column((2, 1), 0, 1), (2, 2, 1)]),
            Gather(),
            stock=3,
        ),
        Text(
            "Placing a block above the ground wipes the frost under it. Only a block at "
            "height 0 does that.",
            "在高处放置冰砖时也清零了下方的冷冻度；只有放在高度 0 才会清零。",
        ),
        instead_of_last(1, "CIRNO MADE 0 ICE BLOCK(S),NOW SHE HAS 0 ICE BLOCK(S)"),
    ),
    trap(
        "put-from-above",
        after(_ARM, Put((4, 3, 1))),
        Text(
            "A block that touches only the block above it is refused.",
            "只与上方冰砖相邻的位置被判为不能放置。",
        ),
        instead_of_last(1, "BAKA CIRNO,CAN'T PUT HERE"),
        also_fails="flood-no-down two-ways-down loop-crash",
        card=Card(
            _BUILDING,
            Text("Hung from above", "挂在下面的冰砖"),
            Text("A block may touch nothing but the block over it.", "只挨着上方的冰砖也可以放。"),
            id="hanging",
        ),
    ),
    trap(
        "neighbour-only-support",
        bare(*map(Put, column((0, 0), 0, 1, 2)), Remove((0, 0, 0)), stock=3),
        Text(
            "A block counts as supported if it has any neighbour, so two floating blocks hold"
            " each other up.",
            "只要有相邻的冰砖就算有支撑，于是两块悬空的冰砖互相撑住了。",
        ),
        instead_of_last(1, "CIRNO REMOVED AN ICE_BLOCK"),
        also_fails="loop-crash",
        needs="collapse",
    ),
    trap(
        "flood-no-down",
        after(_ARCH, Remove((4, 5, 0))),
        Text(
            "Support is never passed downwards, so a hanging block is counted as broken.",
            "支撑没有向下传递，挂在下面的冰砖被算作摔碎。",
        ),
        instead_of_last(1, "CIRNO REMOVED AN ICE_BLOCK,AND 1 BLOCK(S) ARE BROKEN"),
        card=Card(
            _BUILDING,
            Text("Support runs downwards too", "支撑也能向下传递"),
            Text(
                "The right leg loses its foot, and hangs from the arch.",
                "右边的柱子没了底座，仍然挂在拱上。",
            ),
            id="support-downwards",
        ),
    ),
    trap(
        "two-ways-down",
        after(_ARCH, Remove((4, 3, 2))),
        card=Card(
            _BUILDING,
            Text("Two ways to the ground", "两条通往地面的路"),
            Text(
                "Each side still stands. A search that keeps old marks loses one.",
                "两边都还立着。搜索若留着旧标记，就会漏掉一边。",
            ),
        ),
    ),
    trap(
        "remove-flood",
        bare(
            *map(
                Put, [(2, 4, 0), (4, 4, 0), (2, 4, 1), (3, 4, 1), (2, 5, 1), (3, 5, 1), (4, 4, 1)]
            ),
            Remove((2, 4, 1)),
            stock=7,
            site=Site(7, 5, Footprint(4, 5, 3, 1)),
        ),
        Text(
            "The support search stops at the first ground block but keeps its marks, so a "
            "later search cannot reach the ground and breaks blocks that still stand.",
            "找支撑的搜索一碰到地面就停下，却留着访问标记，后面的搜索因此到不了地面，"
            "把没掉的冰砖算作摔碎。",
        ),
        instead_of_last(1, "CIRNO REMOVED AN ICE_BLOCK,AND 1 BLOCK(S) ARE BROKEN"),
        let_through=True,
    ),
    trap(
        "loop-crash",
        after(_LOOP, Remove((4, 2, 0))),
        Text(
            "The falling piece is walked as a tree, so a piece that contains a loop recurses "
            "for ever.",
            "把掉落的部分当成树来遍历，遇到环就会无限递归。",
        ),
        card=Card(
            _BUILDING,
            Text("A falling loop", "掉落的环"),
            Text(
                "Each block has neighbours, yet none reaches the ground. Mark what you visit.",
                "每块都有邻居，却都连不到地面。搜索时记得做标记。",
            ),
            id="falling-loop",
        ),
    ),
    trap(
        "oblong",
        house(
            STRAYS,
            footprint=Footprint(0, 2, 3, 5),
            height=2,
            door=(2, 4),
            strays=[(1, 5, 0), (4, 3, 0)],
        ),
        card=Card(
            _ROOF,
            Text("Rows are not columns", "行和列别弄反"),
            Text(
                "HX counts rows. Swap them, and these strays and the roof's price come out wrong.",
                "HX 是行数。弄反了，多余冰砖和屋顶的花费都会算错。",
            ),
        ),
    ),
    trap(
        "roof-swap",
        bare(Put((0, 1, 0)), MakeRoof(), stock=9, site=Site(4, 5, Footprint(0, 1, 3, 3))),
        Text(
            "Row and column are swapped when the roof is priced.",
            "计算屋顶所需的冰砖时，行和列写反了。",
        ),
        instead_of_last(1, "SORRY CIRNO,HOUSE IS TOO SMALL"),
    ),
    trap(
        "small-test",
        hut(1, holes=[(0, 2, 0)], stock=24, site=Site(4, 5, Footprint(0, 0, 3, 4))),
        Text(
            "Walls only 1 high are accepted when the floor is big enough.",
            "屋内面积够大时，只有 1 格高的墙也被接受了。",
        ),
        instead_of_last(
            1,
            "0 ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED",
            "0 ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED",
            "GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE",
            "HOUSE HAS NO DOOR",
            "WALL IS OK",
            "CORNER IS OK",
            "CIRNO FINALLY HAS 4 ICE_BLOCK(S)",
        ),
    ),
    trap(
        "sides-swapped",
        hut(2, holes=column((0, 2), 0, 1), stock=30, site=Site(4, 5, Footprint(0, 0, 3, 4))),
        Text(
            "HX and HY are swapped in the inside and outside tests, which only shows on an "
            "oblong house.",
            "判断屋内屋外时 HX 和 HY 写反了，小屋不是正方形时才会出错。",
        ),
        instead_of_last(
            8,
            "2 ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED",
            "9 ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED",
            "GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE",
            "DOOR IS OK",
            "WALL NEED TO BE FIXED",
            "CORNER NEED TO BE FIXED",
            "CIRNO FINALLY HAS 0 ICE_BLOCK(S)",
        ),
    ),
    trap(
        "through-the-roof",
        house(STRAYS, height=2, strays=column((3, 4), 0, 1, 2, 3)),
        card=Card(
            _ROOF,
            Text("A pillar through the roof", "穿过屋顶的柱子"),
            Text(
                "One column: inside strays, a piece of roof, and an outside stray on top.",
                "同一根柱子：下面算屋内，中间算屋顶，上面算屋外。",
            ),
        ),
    ),
    trap(
        "loose-partial-k-count",
        bare(
            *map(Put, [(0, 0, 0), (2, 3, 0), (0, 0, 1), (2, 3, 1), (0, 0, 2)]),
            MakeRoof(),
            stock=14,
            site=Site(4, 6, Footprint(0, 0, 3, 3)),
        ),
        Text(
            "Strays are cleared one at a time and floating neighbours are swept up uncounted,"
            " so K1 or K2 comes out too low.",
            "多余冰砖是一块一块清理的，顺带收走的悬空冰砖没有计数，K1 或 K2 因此偏小。",
        ),
        instead_of_last(
            2,
            "1 ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED",
            "SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL",
        ),
        needs="strays",
    ),
    trap(
        "collapse-corners",
        house(
            SUPPORT,
            height=3,
            holes=[cell for cell in wall_cells(PLAN, 3) if cell[2] and cell[:2] != (3, 5)],
            spare=30,
        ),
        Text(
            "The roof is tested for support only down the top-left corner column, so any hole"
            " there is reported as a collapse.",
            "只沿左上角的墙角检查屋顶的支撑，那里一有缺口就判为坍塌。",
        ),
        instead_of_last(5, "SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS"),
        also_fails="stale-marks loose-partial",
        card=Card(
            _ROOF,
            Text("One pillar is enough", "一根柱子就够"),
            Text(
                "No corner reaches the roof, but any chain of wall blocks holds it.",
                "没有一个墙角连到屋顶，但只要有墙砖把它连到地面就不会塌。",
            ),
            id="one-pillar",
        ),
        let_through=True,
    ),
    trap(
        "stale-marks",
        bare(
            *map(Put, column((4, 1), 0, 1)),
            Remove((4, 1, 1)),
            Put((4, 1, 1)),
            MakeRoof(),
            stock=11,
            site=Site(5, 5, Footprint(2, 1, 3, 3)),
        ),
        Text(
            "Visit marks from an earlier search are not cleared before the roof is tested, so"
            " a standing roof is reported as collapsed.",
            "检查屋顶之前没有清空上次搜索的访问标记，把没塌的屋顶判为坍塌。",
        ),
        instead_of_last(1, "SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS"),
        needs="removal",
        let_through=True,
    ),
    trap(
        "loose-wall",
        house(
            SUPPORT,
            holes=[*_AROUND_LOOSE, *_LOOSE],
            strays=[*column((3, 6), 0, 1), *_LOOSE],
            spare=6,
        ),
        card=Card(
            _ROOF,
            Text("Wall blocks on a stray", "靠多余冰砖撑着的墙砖"),
            Text(
                "The whole loose piece is taken back, and not counted as stray.",
                "悬空的整片墙砖都要收回，而且不计入多余冰砖。",
            ),
        ),
    ),
    trap(
        "loose-stay",
        hut(
            3,
            holes=[(0, 1, 1), *column((0, 2), 0, 2), (0, 3, 1)],
            extra=column((1, 2), 0, 1),
            stock=55,
        ),
        Text(
            "Wall blocks held only by strays are left floating instead of being taken back.",
            "只靠多余冰砖支撑的墙砖被留在了空中，没有收回。",
        ),
        instead_of_last(
            4,
            "HOUSE HAS NO DOOR",
            "WALL NEED TO BE FIXED",
            "CORNER NEED TO BE FIXED",
            "CIRNO FINALLY HAS 5 ICE_BLOCK(S)",
        ),
        also_fails="loose-partial",
        needs="loose blocks",
        let_through=True,
    ),
    trap(
        "loose-partial",
        bare(
            *map(
                Put,
                [
                    (0, 3, 0),
                    *column((0, 2), 0, 1),
                    (1, 2, 1),
                    (0, 2, 2),
                    (2, 2, 1),
                    (3, 2, 1),
                    (3, 3, 1),
                ],
            ),
            MakeRoof(),
            stock=30,
            site=Site(5, 5, Footprint(0, 1, 4, 3)),
        ),
        Text(
            "Only the loose wall blocks that directly touch a stray are taken back, not the "
            "whole loose piece. Or none of it returns to the stock.",
            "只收回了与多余冰砖直接相邻的悬空墙砖，而不是悬空的整片；也可能一块都没有收回库存。",
        ),
        instead_of_last(5, "SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL"),
        needs="loose blocks",
        let_through=True,
    ),
    trap(
        "tallest-house",
        house(ROOF, footprint=Footprint(1, 1, 3, 4), height=20, door=(3, 2)),
        card=Card(
            _ROOF,
            Text("A roof at height 20", "高度 20 的屋顶"),
            Text(
                "Blocks reach HM − 1, so the roof needs one more level in your array.",
                "冰砖最高到 HM − 1，数组还得给屋顶多留一层。",
            ),
            id="height-20",
        ),
    ),
    trap(
        "height-20",
        hut(
            2,
            holes=column((1, 0), 0, 1),
            extra=column((0, 0), *range(2, 20)),
            stock=191,
            site=Site(16, 20, Footprint(0, 0, 3, 3)),
        ),
        Text(
            "The grid has only 20 levels, so a roof at height 20 spills into other cells.",
            "数组只有 20 层，高度为 20 的屋顶写到了别的格子里。",
        ),
        instead_of_last(
            7,
            "1 ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED",
            "3 ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED",
            "GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE",
            "DOOR IS OK",
            "WALL NEED TO BE FIXED",
            "CORNER NEED TO BE FIXED",
            "CIRNO FINALLY HAS 33 ICE_BLOCK(S)",
        ),
        let_through=True,
    ),
    trap(
        "one-by-one",
        house(SIZE, footprint=Footprint(2, 2, 1, 1), height=2, door=None),
        Text(
            "The floor area is computed as (HX-2)*(HY-2) without clamping, so a 1x1 house "
            "seems to have room.",
            "屋内面积直接按 (HX-2)*(HY-2) 计算，没有处理负数，1 × 1 的小屋看起来也有空间。",
        ),
        instead_of_last(
            1,
            "0 ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED",
            "0 ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED",
            "SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS",
        ),
        card=Card(
            _ROOF,
            Text("A 1 × 1 house", "1 × 1 的小屋"),
            Text(
                "(HX − 2) × (HY − 2) is 1 here, but there is no room at all.",
                "(HX − 2) × (HY − 2) 等于 1，其实根本没有室内空间。",
            ),
        ),
    ),
    trap(
        "corner-shortage",
        house(CORNERS, holes=column((4, 5), 0, 1, 2), spare=1),
        card=Card(
            _ROOF,
            Text("Corners never fail", "补墙角不会失败"),
            Text(
                "She is short of blocks, gathers what she lacks, and ends on 0.",
                "冰砖不够就再去收集，最后剩 0 块，不会是负数。",
            ),
        ),
    ),
    trap(
        "corners-never-seen",
        house(DOOR, door=(4, 2), holes=column((4, 1), 0, 1), spare=3),
        Text(
            "Corner cells seen through the doorway are not counted as wall holes.",
            "从门洞能看见的墙角缺口没有算作墙壁的缺口。",
        ),
        instead_of_last(
            3, "WALL IS OK", "CORNER NEED TO BE FIXED", "CIRNO FINALLY HAS 1 ICE_BLOCK(S)"
        ),
        also_fails="loose-stay corner-slips-slip-left-wall corner-slips-slip-right-wall "
        "corner-hidden third-corner-free one-corner",
        needs="corner seen",
        card=Card(
            _DOOR,
            Text("A corner seen through the door", "透过门看到的墙角"),
            Text(
                "The 90-point trap: this corner hole counts as a hole in the wall.",
                "90 分的元凶：这个墙角缺口要算作墙壁的缺口。",
            ),
            id="corner-seen",
        ),
    ),
    trap(
        "corner-hidden",
        house(DOOR, door=None, holes=[(4, 2, 1), *column((4, 1), 0, 1, 2)], spare=4),
        card=Card(
            _DOOR,
            Text("Only what the gap shows", "只算缺口看得到的"),
            Text(
                "A half gap shows one corner cell; the other two are left for the corner repair.",
                "半个门洞只露出一格墙角，另外两格留到补墙角时再算。",
            ),
        ),
    ),
    trap(
        "both-corner-heights",
        hut(2, holes=[(0, 2, 1), (0, 3, 0)], stock=41),
        Text(
            "Both low corner cells are counted beside a half gap, though one is hidden.",
            "门只缺一格时，把墙角下面两格都算上了，其实有一格看不见。",
        ),
        instead_of_last(
            3, "WALL NEED TO BE FIXED", "CORNER IS OK", "CIRNO FINALLY HAS 3 ICE_BLOCK(S)"
        ),
    ),
    trap(
        "third-corner-free",
        house(DOOR, height=4, door=(2, 5), holes=column((1, 5), 0, 1, 2), spare=4),
        Text(
            "The corner beside the door is marked as filled up to height 2 instead of 1, "
            "which hides a real corner hole.",
            "门旁的墙角只补到高度 1，却标记到了高度 2，漏掉了一处真正的墙角缺口。",
        ),
        instead_of_last(2, "CORNER IS OK", "CIRNO FINALLY HAS 2 ICE_BLOCK(S)"),
        also_fails="corner-hidden",
        card=Card(
            _DOOR,
            Text("Above the door, out of sight", "高过门就看不到"),
            Text(
                "The corner is empty at heights 0 to 2, but the door shows only 0 and 1.",
                "墙角的高度 0 到 2 都是空的，但透过门只看得到 0 和 1。",
            ),
            id="corner-above",
        ),
    ),
    trap(
        "one-corner",
        house(
            DOOR,
            footprint=Footprint(1, 1, 4, 3),
            door=(4, 2),
            holes=[(4, 1, 0), (4, 3, 1)],
            spare=3,
        ),
        Text(
            "A door in a wall 3 long touches two corners, but only one is checked.",
            "长度为 3 的墙上，门挨着两个墙角，却只检查了一个。",
        ),
        instead_of_last(2, "CORNER NEED TO BE FIXED", "CIRNO FINALLY HAS 1 ICE_BLOCK(S)"),
        needs="corner seen",
        card=Card(
            _DOOR,
            Text("A door between two corners", "夹在两个墙角之间的门"),
            Text(
                "On a wall 3 long, both corners can be seen.", "墙长只有 3 时，两边的墙角都看得到。"
            ),
            id="two-corners",
        ),
    ),
    trap(
        "corner-slips-slip-left-wall",
        hut(2, holes=[*column((2, 0), 0, 1), (3, 0, 0)], stock=40),
        Text(
            "A door at the lower end of the left wall is checked against the wrong corner.",
            "门在左墙下端时，检查错了墙角。",
        ),
        instead_of_last(
            3, "WALL IS OK", "CORNER NEED TO BE FIXED", "CIRNO FINALLY HAS 2 ICE_BLOCK(S)"
        ),
        let_through=True,
    ),
    trap(
        "corner-slips-slip-right-wall",
        hut(
            2,
            holes=[*column((3, 3), 0, 1), (4, 3, 0)],
            stock=48,
            site=Site(5, 5, Footprint(0, 0, 5, 4)),
        ),
        Text(
            "A corner cell seen through a door at the lower end of the right wall is paid for"
            " as wall but never filled, so it is charged again as corner.",
            "门在右墙下端时，能看见的墙角缺口在补墙时扣了冰砖却没有补上，于是补墙角时又扣了一次。",
        ),
        instead_of_last(2, "CORNER NEED TO BE FIXED", "CIRNO FINALLY HAS 1 ICE_BLOCK(S)"),
        needs="corner seen",
        let_through=True,
    ),
    trap(
        "two-doorways",
        house(DOOR, door=(4, 2), holes=[(4, 1, 0), *column((2, 5), 0, 1)], spare=4),
        card=Card(
            _DOOR,
            Text("Two doorways", "两个门洞"),
            Text(
                "She keeps the one that shows no broken corner, as it costs less.",
                "她留下看不到残缺墙角的那一个，因为更省冰砖。",
            ),
        ),
    ),
    trap(
        "no-gap-fails",
        house(WALL, door=None),
        Text(
            "A house with no low gap is reported as short of blocks for the wall.",
            "墙的下面两层没有缺口时，被判为补墙的冰砖不够。",
        ),
        instead_of_last(5, "SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL"),
        also_fails="phantom-door door-in-corner",
        needs="door cut",
        card=Card(
            _DOOR,
            Text("No opening at all", "一个缺口都没有"),
            Text(
                "This is no failure: she cuts a door in a wall, never a corner, and gains 2.",
                "这不算失败：她在墙壁上（不是墙角）开一扇门，还多得 2 块。",
            ),
            id="no-opening",
        ),
    ),
    trap(
        "phantom-door",
        hut(2, stock=32, site=Site(5, 5, Footprint(1, 1, 3, 4))),
        Text(
            "With no gap in the wall, field square (0,0) is measured as if it were the door, "
            "which makes the repair bill negative.",
            "墙上没有缺口时，把场地的 (0, 0) 格当成了门来计算，补墙的花费成了负数。",
        ),
        instead_of_last(
            3, "WALL NEED TO BE FIXED", "CORNER IS OK", "CIRNO FINALLY HAS 2 ICE_BLOCK(S)"
        ),
        needs="door cut",
        let_through=True,
    ),
    trap(
        "door-in-corner",
        hut(2, stock=40),
        Text(
            "With no gap in the wall, the door is cut out of a corner column.",
            "墙上没有缺口时，把门开在了墙角上。",
        ),
        instead_of_last(2, "CORNER NEED TO BE FIXED", "CIRNO FINALLY HAS 0 ICE_BLOCK(S)"),
        also_fails="no-gap-fails",
        needs="door cut",
    ),
    trap(
        "no-refund",
        hut(2, holes=[(0, 1, 1)], stock=39),
        Text(
            "Blocks cut out for the door do not return to stock.",
            "为开门而拆下的冰砖没有回到库存。",
        ),
        instead_of_last(1, "CIRNO FINALLY HAS 0 ICE_BLOCK(S)"),
        also_fails="both-corner-heights phantom-door door-in-corner corner-hidden no-gap-fails",
        needs="door cut",
    ),
    trap(
        "refund-first",
        hut(2, holes=[(0, 1, 1), (2, 0, 1)], stock=38),
        Text(
            "Blocks cut out for the door are refunded before the wall repair is checked.",
            "为开门而拆下的冰砖，在判断能否补墙之前就加回了库存。",
        ),
        instead_of_last(
            1,
            "GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE",
            "HOUSE HAS NO DOOR",
            "WALL NEED TO BE FIXED",
            "CORNER IS OK",
            "CIRNO FINALLY HAS 0 ICE_BLOCK(S)",
        ),
        also_fails="wall-message",
    ),
    trap(
        "refund-last",
        house(CORNERS, door=None, holes=[(4, 3, 0), (4, 5, 2)]),
        Text(
            "Blocks cut out for the door are added after the stock is clamped at zero instead"
            " of before.",
            "为开门而拆下的冰砖，是在库存与 0 取较大值之后才加回的，应当在之前。",
        ),
        instead_of_last(1, "CIRNO FINALLY HAS 1 ICE_BLOCK(S)"),
        needs="door cut",
        card=Card(
            _DOOR,
            Text("The door pays for a corner", "拆下的冰砖拿去补墙角"),
            Text(
                "The block cut out comes after the wall's bill, and before the corners'.",
                "开门拆下的冰砖在补墙之后、补墙角之前入库。",
            ),
            id="door-pays-corner",
        ),
    ),
    trap(
        "wall-message",
        hut(2, holes=[(0, 1, 1), (2, 0, 1)], stock=38),
        Text(
            "The wall failure line is spelled ICE_BLOCK(S) like the roof one, instead of "
            "ICE_BLOCKS.",
            "补墙失败的那一行写成了屋顶那一行的 ICE_BLOCK(S)，应为 ICE_BLOCKS。",
        ),
        instead_of_last(1, "SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO FIX THE WALL"),
    ),
    trap(
        "door-clash-ample",
        house(DOOR, door=(4, 2), holes=[*column((4, 1), 0, 1), (3, 5, 0)], spare=5),
        card=Card(
            _OPEN,
            Text("Biggest gap or cheapest repair?", "最大的缺口，还是最省的修补？"),
            Text(
                "The doorway costs 3 to keep, the half gap only 2.",
                "保留完整门洞要 3 块，改用半个门洞只要 2 块。",
            ),
            id="biggest-or-cheapest",
        ),
    ),
    trap(
        "roof-at-one",
        house(SIZE, height=0, strays=[(2, 3, 0)], spare=-1),
        card=Card(
            _OPEN,
            Text("A roof with no walls", "没有墙的屋顶"),
            Text(
                "At height 0 the block on the floor is part of the roof; at 1 she is short.",
                "屋顶若在高度 0，地上那块就算屋顶；若在高度 1，冰砖就不够。",
            ),
            id="bare-ring",
        ),
    ),
    trap(
        "room-height",
        house(SIZE, footprint=Footprint(1, 1, 3, 3), height=2, door=(3, 2)),
        card=Card(
            _OPEN,
            Text("One square of floor", "只有一格地面"),
            Text(
                "Two cells of room, one above the other: enough, or too small?",
                "上下两格空间：算够用，还是太小？",
            ),
            id="single-square",
        ),
    ),
    trap(
        "door-clash-tight",
        hut(2, holes=[*column((0, 2), 0, 1), *column((0, 3), 0, 1), (2, 0, 1)], stock=37),
    ),
    trap(
        "half-gap-two-corners-ample",
        hut(
            2,
            holes=[(0, 3, 1), (1, 3, 1), (2, 3, 1)],
            stock=34,
            site=Site(4, 5, Footprint(0, 0, 3, 4)),
        ),
    ),
    trap(
        "half-gap-two-corners-tight",
        hut(
            2,
            holes=[(0, 3, 1), (1, 3, 1), (2, 3, 1)],
            stock=30,
            site=Site(4, 5, Footprint(0, 0, 3, 4)),
        ),
    ),
]
