"""The gallery: houses, each way of failing, and the classic traps."""

from collections.abc import Iterable, Sequence
from functools import cache

from frostboard.ice.builder import Builder, wall_cells
from frostboard.ice.commands import Barrage, BuildingCommand, Gather, Input, Put, Remove, Site
from frostboard.ice.lesson import lesson
from frostboard.ice.plan import Cell, Plan, Square
from frostboard.ice.showpiece import HOUSES, showpiece
from frostboard.ice.simulation import play
from frostboard.ice.world import World
from frostboard.messages import Text
from frostboard.problem import Example
from frostboard.run import Position

_FAILURES = Text("Ways to fail", "各种失败")
_BUILDING_TRAPS = Text("Traps while building", "建造时的陷阱")
_ROOF_TRAPS = Text("Traps in the roof", "屋顶的陷阱")
_DOOR_TRAPS = Text("Traps at the door", "门的陷阱")
_OPEN = Text("Open to two readings", "题意有歧义")

_ROOF, _SIZE, _STRAYS, _SUPPORT, _DOOR, _WALL, _CORNERS, _VERDICT = range(1, 9)
_PLAN = Plan(1, 1, 4, 5)
_FRONT_DOOR = (4, 3)

_Moment = tuple[Input, Position]


def _site(plan: Plan, height_limit: int) -> Site:
    return Site(max(plan.bottom, plan.right, 3) + 2, max(5, height_limit), plan)


def _column(square: Square, *heights: int) -> list[Cell]:
    return [(*square, height) for height in heights]


def _after(cells: Sequence[Cell], *commands: BuildingCommand, spare: int = 1) -> _Moment:
    """Build `cells`, then play the commands, and open at the last."""
    builder = Builder(World(_site(_PLAN, 5)))
    builder.stock_up(len(cells) + spare)
    builder.put(cells)
    for command in commands:
        builder.do(command)
    return builder.finish(roof=False), Position(step=len(builder.commands))


def _house(
    stage: int,
    *,
    plan: Plan = _PLAN,
    height: int = 3,
    door: Square | None = _FRONT_DOOR,
    holes: Iterable[Cell] = (),
    strays: Sequence[Cell] = (),
    spare: int = 0,
) -> _Moment:
    """Walls, then MAKE_ROOF with `spare` blocks more than the plot has squares."""
    builder = Builder(World(_site(plan, height)))
    left_out = set(holes)
    cells = [cell for cell in wall_cells(plan, height, door) if cell not in left_out] + [*strays]
    builder.stock_up(len(cells) + plan.rows * plan.columns + spare)
    builder.put(cells)
    source = builder.finish(roof=True)
    is_last = stage == len(play(source).stages)
    return source, Position(step=len(source.commands), stage=0 if is_last else stage)


def _example(name: str, group: Text, title: Text, notice: Text, moment: _Moment) -> Example:
    return Example(name, group, title, notice, str(moment[0]), moment[1])


@cache
def gallery() -> list[Example]:
    return [
        lesson(),
        showpiece(),
        *_houses(),
        *_failures(),
        *_building_traps(),
        *_roof_traps(),
        *_door_traps(),
        *_open_inputs(),
    ]


def _houses() -> list[Example]:
    return [
        _example(
            "eight-stages",
            HOUSES,
            Text("All eight stages at work", "八个阶段都有活干"),
            Text(
                "Strays, holes, half a door and a broken corner: step through the roof.",
                "多余冰砖、缺口、半扇门、残缺的墙角：一步步看屋顶怎么处理。",
            ),
            _house(
                _ROOF,
                door=None,
                holes=[(4, 3, 0), (2, 5, 2), (3, 5, 2), (4, 5, 2)],
                strays=[(2, 2, 0), (2, 2, 1), (6, 1, 0), (3, 6, 0)],
                spare=1,
            ),
        ),
        _example(
            "off-centre",
            HOUSES,
            Text("One step from perfect", "离完美只差一步"),
            Text(
                "Nothing needs mending, but the door is not in the middle.",
                "什么都不用修，只是门不在正中间。",
            ),
            _house(_VERDICT, door=(4, 2)),
        ),
        _example(
            "frost",
            HOUSES,
            Text("From frost to blocks", "从冰霜到冰砖"),
            Text(
                "Only the square where the barrages cross reaches 4 and becomes a block.",
                "只有弹幕交叉的那一格达到 4，变成冰砖。",
            ),
            _after(
                [],
                Barrage(3, 0, 6, 6),
                Barrage(0, 3, 4, 6),
                Barrage(0, 0, 5, 6),
                Barrage(6, 0, 7, 6),
                Gather(),
                spare=0,
            ),
        ),
    ]


def _failures() -> list[Example]:
    layer = [cell for cell in wall_cells(_PLAN, 2) if cell[2] == 1]
    return [
        _example(
            "no-stock",
            _FAILURES,
            Text("Out of blocks", "没有冰砖了"),
            Text(
                "The cell is taken too, but the empty stock is tested first.",
                "这一格也被占了，但先判断的是库存为空。",
            ),
            _after(_column((4, 1), 0, 1), Put((4, 1, 1)), spare=0),
        ),
        _example(
            "floating",
            _FAILURES,
            Text("A block in mid-air", "悬空的冰砖"),
            Text(
                "Touching along an edge is not enough: blocks must share a face.",
                "只有棱相接不够，冰砖必须面贴着面。",
            ),
            _after(_column((4, 2), 0, 1), Put((4, 3, 2))),
        ),
        _example(
            "no-block",
            _FAILURES,
            Text("Nothing to remove", "没有冰砖可拆"),
            Text(
                "The block fell a step ago, and fallen blocks do not land.",
                "这块冰砖上一步就掉了，而掉落的冰砖不会留在地上。",
            ),
            _after([(4, 1, 0), *_column((4, 3), 0, 1)], Remove((4, 3, 0)), Remove((4, 3, 1))),
        ),
        _example(
            "roof-too-dear",
            _FAILURES,
            Text("One block short of a roof", "屋顶差一块"),
            Text(
                "The stray outside would make up for it, but the roof is paid for first.",
                "屋外那块本来能补上差额，但要先铺屋顶再回收。",
            ),
            _house(_ROOF, strays=[(6, 5, 0)], spare=-1),
        ),
        _example(
            "too-low",
            _FAILURES,
            Text("Walls too low", "墙太矮"),
            Text(
                "A wide floor does not make up for walls 1 high.", "地面再大，墙高只有 1 也不行。"
            ),
            _house(_SIZE, height=1),
        ),
        _example(
            "roof-falls",
            _FAILURES,
            Text("A roof held up by strays", "靠多余冰砖撑着的屋顶"),
            Text(
                "Clearing the pillar inside cuts the last link to the ground.",
                "清理掉屋内的柱子，屋顶就和地面断开了。",
            ),
            _house(_SUPPORT, holes=layer, strays=_column((3, 4), 0, 1, 2)),
        ),
        _example(
            "wall-too-dear",
            _FAILURES,
            Text("No blocks left for the wall", "没有冰砖补墙"),
            Text(
                "The block cut out for the door comes too late. This line spells ICE_BLOCKS.",
                "开门拆下的那块来得太晚。注意这一行写的是 ICE_BLOCKS。",
            ),
            _house(_DOOR, door=None, holes=[(4, 3, 0), (2, 5, 2)]),
        ),
    ]


def _building_traps() -> list[Example]:
    arm = [*_column((4, 1), 0, 1, 2), (4, 2, 2), (4, 3, 2)]
    arch = [*arm, (4, 4, 2), (4, 5, 2), *_column((4, 5), 1, 0)]
    loop = [*_column((4, 2), 0, 1, 2, 3), (4, 3, 3), *_column((4, 4), 3, 2, 1), (4, 3, 1)]
    across = Barrage(4, 0, 6, 6)
    return [
        _example(
            "barrage-stopped",
            _BUILDING_TRAPS,
            Text("Under one block, into another", "从下方穿过，再被挡住"),
            Text("Only a block on the ground stops a barrage.", "只有落在地面的冰砖才挡得住弹幕。"),
            _after(arm, Barrage(4, 6, 2, 6)),
        ),
        _example(
            "barrage-origin",
            _BUILDING_TRAPS,
            Text("Fired from under a block", "起点上有冰砖"),
            Text(
                "Nothing freezes, yet the line is printed, with 0.",
                "一格也冻不到，但仍要输出一行，数量为 0。",
            ),
            _after([(4, 1, 0)], Barrage(4, 1, 6, 4)),
        ),
        _example(
            "already-full",
            _BUILDING_TRAPS,
            Text("Squares already at 4", "已经冻到 4 的格子"),
            Text(
                "They are not counted, and they do not stop the barrage.",
                "它们不计数，也不会挡住弹幕。",
            ),
            _after([], *[Barrage(4, 2, 6, 2)] * 4, across, spare=0),
        ),
        _example(
            "frost-wiped",
            _BUILDING_TRAPS,
            Text("A block wipes the frost", "冰砖会清掉冷冻度"),
            Text(
                "Putting a block on the ground sets that square back to 0.",
                "把冰砖放在地面上，这一格的冷冻度会归零。",
            ),
            _after([], across, across, across, Put((4, 3, 0))),
        ),
        _example(
            "hanging",
            _BUILDING_TRAPS,
            Text("Hung from above", "挂在下面的冰砖"),
            Text("A block may touch nothing but the block over it.", "只挨着上方的冰砖也可以放。"),
            _after(arm, Put((4, 3, 1))),
        ),
        _example(
            "support-downwards",
            _BUILDING_TRAPS,
            Text("Support runs downwards too", "支撑也能向下传递"),
            Text(
                "The right leg loses its foot, and hangs from the arch.",
                "右边的柱子没了底座，仍然挂在拱上。",
            ),
            _after(arch, Remove((4, 5, 0))),
        ),
        _example(
            "two-ways-down",
            _BUILDING_TRAPS,
            Text("Two ways to the ground", "两条通往地面的路"),
            Text(
                "Each side still stands. A search that keeps old marks loses one.",
                "两边都还立着。搜索若留着旧标记，就会漏掉一边。",
            ),
            _after(arch, Remove((4, 3, 2))),
        ),
        _example(
            "falling-loop",
            _BUILDING_TRAPS,
            Text("A falling loop", "掉落的环"),
            Text(
                "Each block has neighbours, yet none reaches the ground. Mark what you visit.",
                "每块都有邻居，却都连不到地面。搜索时记得做标记。",
            ),
            _after(loop, Remove((4, 2, 0))),
        ),
    ]


def _roof_traps() -> list[Example]:
    loose = [(3, 5, 1), (4, 5, 1)]
    around_loose = [*_column((3, 5), 0, 2), *_column((4, 5), 0, 2), (2, 5, 1), (4, 4, 1)]
    return [
        _example(
            "oblong",
            _ROOF_TRAPS,
            Text("Rows are not columns", "行和列别弄反"),
            Text(
                "HX counts rows. Swap them, and these strays and the roof's price come out wrong.",
                "HX 是行数。弄反了，多余冰砖和屋顶的花费都会算错。",
            ),
            _house(
                _STRAYS, plan=Plan(0, 2, 3, 5), height=2, door=(2, 4), strays=[(1, 5, 0), (4, 3, 0)]
            ),
        ),
        _example(
            "through-the-roof",
            _ROOF_TRAPS,
            Text("A pillar through the roof", "穿过屋顶的柱子"),
            Text(
                "One column: inside strays, a piece of roof, and an outside stray on top.",
                "同一根柱子：下面算屋内，中间算屋顶，上面算屋外。",
            ),
            _house(_STRAYS, height=2, strays=_column((3, 4), 0, 1, 2, 3)),
        ),
        _example(
            "one-pillar",
            _ROOF_TRAPS,
            Text("One pillar is enough", "一根柱子就够"),
            Text(
                "No corner reaches the roof, but any chain of wall blocks holds it.",
                "没有一个墙角连到屋顶，但任何一串墙砖都撑得住它。",
            ),
            _house(
                _SUPPORT,
                height=3,
                holes=[cell for cell in wall_cells(_PLAN, 3) if cell[2] and cell[:2] != (3, 5)],
                spare=30,
            ),
        ),
        _example(
            "loose-wall",
            _ROOF_TRAPS,
            Text("Wall blocks on a stray", "靠多余冰砖撑着的墙砖"),
            Text(
                "The whole loose piece is taken back, and not counted as stray.",
                "悬空的整块都要收回，而且不计入多余冰砖。",
            ),
            _house(
                _SUPPORT,
                holes=[*around_loose, *loose],
                strays=[*_column((3, 6), 0, 1), *loose],
                spare=6,
            ),
        ),
        _example(
            "height-20",
            _ROOF_TRAPS,
            Text("A roof at height 20", "高度 20 的屋顶"),
            Text(
                "Blocks reach HM − 1, so the roof needs one more level in your array.",
                "冰砖最高到 HM − 1，数组还得给屋顶多留一层。",
            ),
            _house(_ROOF, plan=Plan(1, 1, 3, 4), height=20, door=(3, 2)),
        ),
        _example(
            "one-by-one",
            _ROOF_TRAPS,
            Text("A 1 × 1 house", "1 × 1 的房子"),
            Text(
                "(HX − 2) × (HY − 2) is 1 here, but there is no room at all.",
                "(HX − 2) × (HY − 2) 等于 1，其实根本没有室内空间。",
            ),
            _house(_SIZE, plan=Plan(2, 2, 1, 1), height=2, door=None),
        ),
        _example(
            "corner-shortage",
            _ROOF_TRAPS,
            Text("Corners never fail", "补墙角不会失败"),
            Text(
                "She is short of blocks, gathers what she lacks, and ends on 0.",
                "冰砖不够就再去收集，最后剩 0 块，不会是负数。",
            ),
            _house(_CORNERS, holes=_column((4, 5), 0, 1, 2), spare=1),
        ),
    ]


def _door_traps() -> list[Example]:
    return [
        _example(
            "corner-seen",
            _DOOR_TRAPS,
            Text("A corner seen through the door", "透过门看到的墙角"),
            Text(
                "The 90-point trap: this corner hole counts as a hole in the wall.",
                "90 分的元凶：这个墙角缺口要算作墙壁的缺口。",
            ),
            _house(_DOOR, door=(4, 2), holes=_column((4, 1), 0, 1), spare=3),
        ),
        _example(
            "corner-hidden",
            _DOOR_TRAPS,
            Text("Only what the gap shows", "只算缺口看得到的"),
            Text(
                "A half gap shows one corner cell; the other two are left for the corner repair.",
                "半个门洞只露出一格墙角，另外两格留到补墙角时再算。",
            ),
            _house(_DOOR, door=None, holes=[(4, 2, 1), *_column((4, 1), 0, 1, 2)], spare=4),
        ),
        _example(
            "corner-above",
            _DOOR_TRAPS,
            Text("Above the door, out of sight", "高过门就看不到"),
            Text(
                "The corner is empty at heights 0 to 2, but the door shows only 0 and 1.",
                "墙角的高度 0 到 2 都是空的，但透过门只看得到 0 和 1。",
            ),
            _house(_DOOR, height=4, door=(2, 5), holes=_column((1, 5), 0, 1, 2), spare=4),
        ),
        _example(
            "two-corners",
            _DOOR_TRAPS,
            Text("A door between two corners", "夹在两个墙角之间的门"),
            Text(
                "On a wall 3 long, both corners can be seen.", "墙长只有 3 时，两边的墙角都看得到。"
            ),
            _house(
                _DOOR, plan=Plan(1, 1, 4, 3), door=(4, 2), holes=[(4, 1, 0), (4, 3, 1)], spare=3
            ),
        ),
        _example(
            "two-doorways",
            _DOOR_TRAPS,
            Text("Two doorways", "两个门洞"),
            Text(
                "She keeps the one that shows no broken corner, as it costs less.",
                "她留下看不到残缺墙角的那一个，因为更省冰砖。",
            ),
            _house(_DOOR, door=(4, 2), holes=[(4, 1, 0), *_column((2, 5), 0, 1)], spare=4),
        ),
        _example(
            "no-opening",
            _DOOR_TRAPS,
            Text("No opening at all", "一个缺口都没有"),
            Text(
                "This is no failure: she cuts a door in a wall, never a corner, and gains 2.",
                "这不算失败：她在墙壁上（不是墙角）开一扇门，还多得 2 块。",
            ),
            _house(_WALL, door=None),
        ),
        _example(
            "door-pays-corner",
            _DOOR_TRAPS,
            Text("The door pays for a corner", "开门的冰砖拿去补墙角"),
            Text(
                "The block cut out comes after the wall's bill, and before the corners'.",
                "开门拆下的冰砖在补墙之后、补墙角之前入库。",
            ),
            _house(_CORNERS, door=None, holes=[(4, 3, 0), (4, 5, 2)]),
        ),
    ]


def _open_inputs() -> list[Example]:
    return [
        _example(
            "biggest-or-cheapest",
            _OPEN,
            Text("Biggest gap or cheapest repair?", "最大的缺口，还是最省的修补？"),
            Text(
                "The doorway costs 3 to keep, the half gap only 2.",
                "保留完整门洞要 3 块，改用半个门洞只要 2 块。",
            ),
            _house(_DOOR, door=(4, 2), holes=[*_column((4, 1), 0, 1), (3, 5, 0)], spare=5),
        ),
        _example(
            "bare-ring",
            _OPEN,
            Text("A roof with no walls", "没有墙的屋顶"),
            Text(
                "At height 0 the block on the floor is part of the roof; at 1 she is short.",
                "屋顶若在高度 0，地上那块就算屋顶；若在高度 1，冰砖就不够。",
            ),
            _house(_SIZE, height=0, strays=[(2, 3, 0)], spare=-1),
        ),
        _example(
            "single-square",
            _OPEN,
            Text("One square of floor", "只有一格地面"),
            Text(
                "Two cells of room, one above the other: enough, or too small?",
                "上下两格空间：算够用，还是太小？",
            ),
            _house(_SIZE, plan=Plan(1, 1, 3, 3), height=2, door=(3, 2)),
        ),
    ]
