"""The ice house's traps, in the order of the rules. `Trap` explains the fields."""

from functools import partial

from frostboard.core.messages import Text
from frostboard.core.traps import missing, wrong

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
    VERDICT,
    WALL,
    after,
    bare,
    column,
    house,
    hut,
    trap,
)

# The traps that have a card, by their group in the gallery.
_building = partial(trap, group=Text("Traps while building", "建造时的陷阱"))
_roof = partial(trap, group=Text("Traps in the roof", "屋顶的陷阱"))
_door = partial(trap, group=Text("Traps at the door", "门的陷阱"))
_open = partial(trap, group=Text("Open to two readings", "题意有歧义"))


_ARM = [*column((4, 1), 0, 1, 2), (4, 2, 2), (4, 3, 2)]
_ARCH = [*_ARM, (4, 4, 2), (4, 5, 2), *column((4, 5), 1, 0)]
_LOOP = [*column((4, 2), 0, 1, 2, 3), (4, 3, 3), *column((4, 4), 3, 2, 1), (4, 3, 1)]
_ACROSS = Barrage(4, 0, 6, 6)
_LOOSE = [(3, 5, 1), (4, 5, 1)]
_LOOSE_HOLES = [*column((3, 5), 0, 2), *column((4, 5), 0, 2), (2, 5, 1), (4, 4, 1), *_LOOSE]
_LOOSE_STRAYS = [*column((3, 6), 0, 1), *_LOOSE]
_PILLAR = column((0, 0), 0, 1, 2)

# Passages of the course's model that several mistakes replace.
_BLOCKED = "or (r, c, 0) in blocks:"
_FELL = "(hr, hc, top) not in blocks"
_GAPS = "gaps = empty([site], [0, 1])"
_SETTLE = "stock += 2 - gaps - bill"
_CLAMP = "max(0, stock - missing)"

TRAPS = [
    _building(
        "barrage-stopped",
        after(_ARM, Barrage(4, 6, 2, 6)),
        Text("A block above the ground stops a barrage.", "不在地面上的冰砖也挡住了弹幕。"),
        wrong("barrage", _BLOCKED, "or any(b[:2] == (r, c) for b in blocks):"),
        title=Text("Under one block, into another", "从下方穿过，再被挡住"),
        notice=Text(
            "Only a block on the ground stops a barrage.", "只有落在地面的冰砖才挡得住弹幕。"
        ),
    ),
    _building(
        "barrage-origin",
        after([(4, 1, 0)], Barrage(4, 1, 6, 4)),
        Text(
            "The starting square is frozen, and the ray goes on, although a block stands on it.",
            "起点上有冰砖时，仍然冻结了起点，弹幕也继续前进。",
        ),
        missing("barrage", _BLOCKED, "or (_ and (r, c, 0) in blocks):"),
        title=Text("Fired from under a block", "起点上有冰砖"),
        notice=Text(
            "Nothing freezes, yet the line is printed, with 0.",
            "一格也冻不到，但仍要输出一行，数量为 0。",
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
        wrong("barrage", "count = 0", "count = 0\n    if (r, c, 0) in blocks: return"),
        let_through=True,
    ),
    _building(
        "already-full",
        after([], *[Barrage(4, 2, 6, 2)] * 4, _ACROSS, spare=0),
        Text(
            "A square whose frost is already 4 stops a barrage.",
            "冷冻度已经是 4 的格子挡住了弹幕。",
        ),
        wrong("barrage", _BLOCKED, "or (r, c, 0) in blocks or frost[r][c] == 4:"),
        title=Text("Squares already at 4", "已经冻到 4 的格子"),
        notice=Text(
            "They are not counted, and they do not stop the barrage.",
            "它们不计数，也不会挡住弹幕。",
        ),
    ),
    _building(
        "frost-wiped",
        after([], _ACROSS, _ACROSS, _ACROSS, Put((4, 3, 0))),
        title=Text("A block wipes the frost", "冰砖会清掉冷冻度"),
        notice=Text(
            "Putting a block on the ground sets that square back to 0.",
            "把冰砖放在地面上，这一格的冷冻度会归零。",
        ),
    ),
    trap(
        "frost-kept",
        bare(*[Barrage(2, 2, 0, 0)] * 4, Put((2, 2, 0)), Remove((2, 2, 0)), Gather(), stock=1),
        Text(
            "Placing a block on the ground does not wipe that square's frost.",
            "在地面放置冰砖时，没有把这一格的冷冻度清零。",
        ),
        missing("put", "if h == 0:", "if False:"),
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
        wrong("put", "if h == 0:", "if True:"),
    ),
    _building(
        "put-from-above",
        after(_ARM, Put((4, 3, 1))),
        Text(
            "A block that touches only the block above it is refused.",
            "只与上方冰砖相邻的位置被判为不能放置。",
        ),
        missing("put", "in around(r, c, h))", "in around(r, c, h)[:5])"),
        title=Text("Hung from above", "挂在下面的冰砖"),
        notice=Text(
            "A block may touch nothing but the block over it.", "只挨着上方的冰砖也可以放。"
        ),
        link_id="hanging",
    ),
    trap(
        "neighbour-only-support",
        bare(*map(Put, _PILLAR), Remove((0, 0, 0)), stock=3),
        Text(
            "A block counts as supported if it has any neighbour, so two floating blocks hold"
            " each other up.",
            "只要有相邻的冰砖就算有支撑，于是两块悬空的冰砖互相撑住了。",
        ),
        wrong(
            "remove",
            "broken = drop_floating()",
            "alone = {b for b in blocks if b[2] and blocks.isdisjoint(around(*b))}\n"
            "    blocks.difference_update(alone); broken = len(alone)",
        ),
    ),
    _building(
        "flood-no-down",
        after(_ARCH, Remove((4, 5, 0))),
        Text(
            "Support is never passed downwards, so a hanging block is counted as broken.",
            "支撑没有向下传递，挂在下面的冰砖被算作摔碎。",
        ),
        missing("remove", "around(*stack.pop())", "(at := around(*stack.pop()))[:4] + at[5:]"),
        title=Text("Support runs downwards too", "支撑也能向下传递"),
        notice=Text(
            "The right leg loses its foot, and hangs from the arch.",
            "右边的柱子没了底座，仍然挂在拱上。",
        ),
        link_id="support-downwards",
    ),
    _building(
        "two-ways-down",
        after(_ARCH, Remove((4, 3, 2))),
        title=Text("Two ways to the ground", "两条通往地面的路"),
        notice=Text(
            "Each side still stands. A search that keeps old marks loses one.",
            "两边都还立着。搜索若留着旧标记，就会漏掉一边。",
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
    ),
    _building(
        "loop-crash",
        after(_LOOP, Remove((4, 2, 0))),
        Text(
            "The falling piece is walked as a tree, so a piece that contains a loop recurses "
            "for ever.",
            "把掉落的部分当成树来遍历，遇到环就会无限递归。",
        ),
        wrong(
            "remove",
            "broken = drop_floating()",
            "was = {*blocks}; broken = drop_floating()\n"
            "    def walk(b, last): [walk(n, b) for n in (was - blocks - {last}) & {*around(*b)}]\n"
            "    for b in was - blocks: walk(b, None)",
        ),
        title=Text("A falling loop", "掉落的环"),
        notice=Text(
            "Each block has neighbours, yet none reaches the ground. Mark what you visit.",
            "每块都有邻居，却都连不到地面。搜索时记得做标记。",
        ),
        link_id="falling-loop",
    ),
    _roof(
        "oblong",
        house(
            STRAYS,
            footprint=Footprint(0, 2, 3, 5),
            height=2,
            door=(2, 4),
            strays=[(1, 5, 0), (4, 3, 0)],
        ),
        title=Text("Rows are not columns", "行和列别弄反"),
        notice=Text(
            "HX counts rows. Swap them, and these strays and the roof's price come out wrong.",
            "HX 是行数。弄反了，多余冰砖和屋顶的花费都会算错。",
        ),
    ),
    trap(
        "roof-swap",
        bare(Put((0, 1, 0)), MakeRoof(), stock=9, site=Site(4, 5, Footprint(0, 1, 3, 3))),
    ),
    trap(
        "small-test",
        hut(1, holes=[(0, 2, 0)], stock=24, site=Site(4, 5, Footprint(0, 0, 3, 4))),
        Text(
            "Walls only 1 high are accepted when the floor is big enough.",
            "屋内面积够大时，只有 1 格高的墙也被接受了。",
        ),
        wrong("size", "top < 2 or", "top < 1 or top * len(floor) < 2 or"),
    ),
    trap(
        "sides-swapped",
        hut(2, holes=column((0, 2), 0, 1), stock=30, site=Site(4, 5, Footprint(0, 0, 3, 4))),
        Text(
            "HX and HY are swapped, which only shows on an oblong house.",
            "HX 和 HY 写反了，小屋不是正方形时才会出错。",
        ),
        wrong("roof", "hx, hy, m =", "hy, hx, m ="),
    ),
    _roof(
        "through-the-roof",
        house(STRAYS, height=2, strays=column((3, 4), 0, 1, 2, 3)),
        Text(
            "Blocks that are already at the roof's height are not taken off its price.",
            "屋顶高度上已有的冰砖，没有从屋顶的花费里扣除。",
        ),
        missing("roof", "empty(plot, [top])", "{(r, c, top) for r, c in plot}"),
        title=Text("A pillar through the roof", "穿过屋顶的柱子"),
        notice=Text(
            "One column: inside strays, a piece of roof, and an outside stray on top.",
            "同一根柱子：下面算屋内，中间算屋顶，上面算屋外。",
        ),
    ),
    trap(
        "floor-raises-roof",
        house(STRAYS, height=2, strays=column((2, 3), 0, 1, 2)),
        Text(
            "The roof's height is taken from blocks on the floor too, not from the wall alone.",
            "求屋顶高度时，把屋内的冰砖也算了进去，而不是只看墙。",
        ),
        wrong("roof", "if (r, c) in ring), default", "if (r, c) in plot), default"),
    ),
    trap(
        "above-the-roof",
        house(STRAYS, height=2, strays=column((2, 2), 0, 1, 2, 3)),
        Text(
            "Blocks above the roof are not counted as outside the house.",
            "屋顶上方的冰砖没有算作屋外的多余冰砖。",
        ),
        missing("strays", "not in plot or h > top", "not in plot"),
    ),
    trap(
        "loose-partial-k-count",
        bare(
            *map(Put, [(0, 0, 0), (2, 3, 0), (0, 0, 1), (2, 3, 1), (0, 0, 2)]),
            MakeRoof(),
            stock=14,
            site=Site(4, 6, Footprint(0, 0, 3, 3)),
        ),
    ),
    _roof(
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
        wrong("support", _FELL, "empty([(hr, hc)], range(top))"),
        title=Text("One pillar is enough", "一根柱子就够"),
        notice=Text(
            "No corner reaches the roof, but any chain of wall blocks holds it.",
            "没有一个墙角连到屋顶，但只要有墙砖把它连到地面就不会塌。",
        ),
        link_id="one-pillar",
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
        wrong(
            "support",
            "stock = 0",
            "stock = 0; marks = set()",
            "if broken:",
            "marks.update(blocks)\n    if broken:",
            "if cell[2] == 0]",
            "if cell[2] == 0 and not (command == 'MAKE_ROOF' and cell in marks)]",
        ),
        let_through=True,
    ),
    trap(
        "roof-never-falls",
        house(SUPPORT, height=0, strays=[*column((2, 3), 0, 1), (1, 3, 1)], spare=30),
        Text(
            "The roof stays up although, without the strays, nothing joins it to the ground.",
            "清理多余冰砖后屋顶已经连不到地面，却没有判为坍塌。",
        ),
        missing("support", _FELL, "False"),
    ),
    _roof(
        "loose-wall",
        house(SUPPORT, holes=_LOOSE_HOLES, strays=_LOOSE_STRAYS, spare=6),
        Text(
            "Wall blocks held only by strays are removed, but do not return to the stock.",
            "只靠多余冰砖支撑的墙砖被移除了，却没有回到库存。",
        ),
        missing("support", "stock += loose", "pass"),
        title=Text("Wall blocks on a stray", "靠多余冰砖撑着的墙砖"),
        notice=Text(
            "The whole loose piece is taken back, and not counted as stray.",
            "悬空的整片墙砖都要收回，而且不计入多余冰砖。",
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
        missing(
            "support",
            "loose = drop_floating()",
            "was = {*blocks}; drop_floating()",
            "stock += loose",
            "blocks.update(was)",
        ),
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
            "Only the loose wall blocks that directly touch a stray are taken back, "
            "not the whole loose piece.",
            "只收回了与多余冰砖直接相邻的悬空墙砖，而不是悬空的整片。",
        ),
        wrong(
            "support",
            "strays = clear_strays(top)",
            "was = {*blocks}; strays = clear_strays(top); kept = {*blocks}",
            "stock += loose",
            "stay = {b for b in kept - blocks if (was - kept).isdisjoint(around(*b))}\n"
            "    blocks.update(stay); stock += loose - len(stay)",
        ),
        let_through=True,
    ),
    _roof(
        "tallest-house",
        house(ROOF, footprint=Footprint(1, 1, 3, 4), height=20, door=(3, 2)),
        title=Text("A roof at height 20", "高度 20 的屋顶"),
        notice=Text(
            "Blocks reach HM − 1, so the roof needs one more level in your array.",
            "冰砖最高到 HM − 1，数组还得给屋顶多留一层。",
        ),
        link_id="height-20",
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
        wrong(
            "roof", "update(roof)", "update(roof, [(r, c + 1, 0) for r, c in plot if top == 20])"
        ),
        let_through=True,
    ),
    _roof(
        "one-by-one",
        house(SIZE, footprint=Footprint(2, 2, 1, 1), height=2, door=None),
        Text(
            "The floor area is computed as (HX-2)*(HY-2) without clamping, so a 1x1 house "
            "seems to have room.",
            "屋内面积直接按 (HX-2)*(HY-2) 计算，没有处理负数，1 × 1 的小屋看起来也有空间。",
        ),
        wrong("size", "hx < 3 or hy < 3", "(hx - 2) * (hy - 2) < 1"),
        title=Text("A 1 × 1 house", "1 × 1 的小屋"),
        notice=Text(
            "(HX − 2) × (HY − 2) is 1 here, but there is no room at all.",
            "(HX − 2) × (HY − 2) 等于 1，其实根本没有室内空间。",
        ),
    ),
    _roof(
        "corner-shortage",
        house(CORNERS, holes=column((4, 5), 0, 1, 2), spare=1),
        Text(
            "The stock goes below 0 when she is short of blocks for the corners.",
            "补墙角的冰砖不够时，库存被减成了负数。",
        ),
        missing("corners", _CLAMP, "stock - missing"),
        title=Text("Corners never fail", "补墙角不会失败"),
        notice=Text(
            "She is short of blocks, gathers what she lacks, and ends on 0.",
            "冰砖不够就再去收集，最后剩 0 块，不会是负数。",
        ),
    ),
    _door(
        "corners-never-seen",
        house(DOOR, door=(4, 2), holes=column((4, 1), 0, 1), spare=3),
        Text(
            "Corner cells seen through the doorway are not counted as wall holes.",
            "从门洞能看见的墙角缺口没有算作墙壁的缺口。",
        ),
        missing("door", "return len(seen)", "return 0"),
        title=Text("A corner seen through the door", "透过门看到的墙角"),
        notice=Text(
            "The 90-point trap: this corner hole counts as a hole in the wall.",
            "90 分的元凶：这个墙角缺口要算作墙壁的缺口。",
        ),
        link_id="corner-seen",
    ),
    _door(
        "corner-hidden",
        house(DOOR, door=None, holes=[(4, 2, 1), *column((4, 1), 0, 1, 2)], spare=4),
        title=Text("Only what the gap shows", "只算缺口看得到的"),
        notice=Text(
            "A half gap shows one corner cell; the other two are left for the corner repair.",
            "半个门洞只露出一格墙角，另外两格留到补墙角时再算。",
        ),
    ),
    trap(
        "both-corner-heights",
        hut(2, holes=[(0, 2, 1), (0, 3, 0)], stock=41),
        Text(
            "Both low corner cells are counted beside a half gap, though one is hidden.",
            "门只缺一格时，把墙角下面两格都算上了，其实有一格看不见。",
        ),
        wrong("door", _GAPS, "gaps = empty([site], [0, 1]) and [(*site, 0), (*site, 1)]"),
    ),
    _door(
        "third-corner-free",
        house(DOOR, height=4, door=(2, 5), holes=column((1, 5), 0, 1, 2), spare=4),
        Text(
            "The corner beside the door is marked as filled up to height 2 instead of 1, "
            "which hides a real corner hole.",
            "门旁的墙角只补到高度 1，却标记到了高度 2，漏掉了一处真正的墙角缺口。",
        ),
        wrong("corners", "range(top))) - exposed", "range(top)) - {*around(*site, 2)}) - exposed"),
        title=Text("Above the door, out of sight", "高过门就看不到"),
        notice=Text(
            "The corner is empty at heights 0 to 2, but the door shows only 0 and 1.",
            "墙角的高度 0 到 2 都是空的，但透过门只看得到 0 和 1。",
        ),
        link_id="corner-above",
    ),
    _door(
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
        wrong(
            "door",
            "return len(seen)",
            "return sum(b[:2] == min(corners & {n[:2] for n in around(*site, 0)}) for b in seen)",
        ),
        title=Text("A door between two corners", "夹在两个墙角之间的门"),
        notice=Text(
            "On a wall 3 long, both corners can be seen.", "墙长只有 3 时，两边的墙角都看得到。"
        ),
        link_id="two-corners",
    ),
    trap(
        "corner-slips-slip-left-wall",
        hut(2, holes=[*column((2, 0), 0, 1), (3, 0, 0)], stock=40),
        Text(
            "The corner is missed only beside a door at the lower end of the left wall.",
            "只有门在左墙下端时，才漏算了旁边的墙角。",
        ),
        wrong("door", "return len(seen)", "return len(seen) * (site != (bottom - 1, hc))"),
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
        wrong(
            "wall",
            "- exposed_corners(site)",
            "- exposed_corners(site) * (site != (bottom - 1, right))",
        ),
        let_through=True,
    ),
    trap(
        "corners-charged-twice",
        house(DOOR, door=(1, 2), holes=[(1, 1, 1)], spare=3),
        Text(
            "Corner cells that were repaired with the wall are counted again with the corners.",
            "补墙时已经补上的墙角缺口，补墙角时又算了一次。",
        ),
        missing("wall", " - exposed_corners(site)", ""),
    ),
    _door(
        "two-doorways",
        house(DOOR, door=(4, 2), holes=[(4, 1, 0), *column((2, 5), 0, 1)], spare=4),
        Text(
            "Corner cells seen through any gap are counted as wall holes, "
            "not only those seen through the door.",
            "从任何缺口能看见的墙角缺口都算作了墙壁的缺口，其实只算从门洞能看见的。",
        ),
        wrong("door", _GAPS, "gaps = empty(sides, [0, 1])"),
        title=Text("Two doorways", "两个门洞"),
        notice=Text(
            "She keeps the one that shows no broken corner, as it costs less.",
            "她留下看不到残缺墙角的那一个，因为更省冰砖。",
        ),
    ),
    _door(
        "no-gap-fails",
        house(WALL, door=None),
        Text(
            "A house with no low gap is reported as short of blocks for the wall.",
            "墙的下面两层没有缺口时，被判为补墙的冰砖不够。",
        ),
        missing("door", "if door is None:", "if door is None or not door[0]:"),
        title=Text("No opening at all", "一个缺口都没有"),
        notice=Text(
            "This is no failure: she cuts a door in a wall, never a corner, and gains 2.",
            "这不算失败：她在墙壁上（不是墙角）开一扇门，还多得 2 块。",
        ),
        link_id="no-opening",
    ),
    trap(
        "phantom-door",
        hut(2, stock=32, site=Site(5, 5, Footprint(1, 1, 3, 4))),
        Text(
            "A wall with no gap at all is reported as needing repair. "
            "Cutting the door is no repair.",
            "墙上一个缺口都没有时，却输出了需要补墙；开门不算补墙。",
        ),
        wrong("wall", "if bill == 0 else", "if bill == 0 and gaps else"),
        let_through=True,
    ),
    trap(
        "door-in-corner",
        hut(2, stock=40),
        Text(
            "With no gap in the wall, the door is cut out of a corner column.",
            "墙上没有缺口时，把门开在了墙角上。",
        ),
        wrong("door", "missing = ", "missing = 2 * (gaps == 0) + "),
    ),
    trap(
        "no-refund",
        hut(2, holes=[(0, 1, 1)], stock=39),
        Text(
            "Blocks cut out for the door do not return to stock.",
            "为开门而拆下的冰砖没有回到库存。",
        ),
        missing("wall", _SETTLE, "stock -= bill"),
    ),
    trap(
        "refund-first",
        hut(2, holes=[(0, 1, 1), (2, 0, 1)], stock=38),
        Text(
            "Blocks cut out for the door are refunded before the wall repair is checked.",
            "为开门而拆下的冰砖，在判断能否补墙之前就加回了库存。",
        ),
        wrong("wall", "door[1] <= stock]", "door[1] <= stock + 2 - door[0]]"),
    ),
    _door(
        "refund-last",
        house(CORNERS, door=None, holes=[(4, 3, 0), (4, 5, 2)]),
        Text(
            "Blocks cut out for the door are added after the stock is clamped at zero instead"
            " of before.",
            "为开门而拆下的冰砖，是在库存与 0 取较大值之后才加回的，应当在之前。",
        ),
        wrong("corners", _SETTLE, "stock -= bill", _CLAMP, f"{_CLAMP} + 2 - gaps"),
        title=Text("The door pays for a corner", "拆下的冰砖拿去补墙角"),
        notice=Text(
            "The block cut out comes after the wall's bill, and before the corners'.",
            "开门拆下的冰砖在补墙之后、补墙角之前入库。",
        ),
        link_id="door-pays-corner",
    ),
    trap(
        "always-perfect",
        house(VERDICT, holes=[(1, 3, 2)], spare=1),
        Text(
            "Every house that is finished is called perfect.",
            "只要小屋建成就输出了完美，没有检查任何条件。",
        ),
        missing("perfect", "if strays == 0 and", "if True or"),
    ),
    trap(
        "door-off-centre",
        house(VERDICT, door=(4, 2)),
        Text(
            "A house is called perfect although its door is not in the middle of a wall.",
            "门不在墙的正中间，小屋也被判为完美。",
        ),
        missing("perfect", " and central(*site)", ""),
    ),
    # These tell a mistake above from a wider or a narrower one.
    trap("side-door-off-centre", house(VERDICT, footprint=Footprint(1, 1, 5, 4), door=(2, 4))),
    trap("barrage-meets-block", after([(4, 3, 0)], _ACROSS)),
    trap("one-block-falls", after(column((4, 1), 0, 1), Remove((4, 1, 0)))),
    trap("strays-pay", house(WALL, holes=[(1, 2, 2), (1, 4, 2)], strays=[(2, 3, 0), (0, 0, 0)])),
    trap("corner-alone", house(CORNERS, holes=[(1, 5, 1)], spare=20)),
    trap("wall-too-dear", house(WALL, holes=[(1, 3, 2)])),
    trap("loose-pay", house(WALL, holes=_LOOSE_HOLES, strays=_LOOSE_STRAYS, spare=1)),
    trap("removal-elsewhere", bare(*map(Put, _PILLAR), Remove((0, 0, 2)), MakeRoof(), stock=20)),
    _open(
        "door-clash-ample",
        house(DOOR, door=(4, 2), holes=[*column((4, 1), 0, 1), (3, 5, 0)], spare=5),
        title=Text("Biggest gap or cheapest repair?", "最大的缺口，还是最省的修补？"),
        notice=Text(
            "The doorway costs 3 to keep, the half gap only 2.",
            "保留完整门洞要 3 块，改用半个门洞只要 2 块。",
        ),
        link_id="biggest-or-cheapest",
    ),
    _open(
        "roof-at-one",
        house(SIZE, height=0, strays=[(2, 3, 0)], spare=-1),
        title=Text("A roof with no walls", "没有墙的屋顶"),
        notice=Text(
            "At height 0 the block on the floor is part of the roof; at 1 she is short.",
            "屋顶若在高度 0，地上那块就算屋顶；若在高度 1，冰砖就不够。",
        ),
        link_id="bare-ring",
    ),
    _open(
        "room-height",
        house(SIZE, footprint=Footprint(1, 1, 3, 3), height=2, door=(3, 2)),
        title=Text("One square of floor", "只有一格地面"),
        notice=Text(
            "Two cells of room, one above the other: enough, or too small?",
            "上下两格空间：算够用，还是太小？",
        ),
        link_id="single-square",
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
