"""The gallery: houses, each way of failing, the classic traps and the open inputs."""

from functools import cache

from frostboard.core.course import long_lesson
from frostboard.core.messages import Text
from frostboard.core.problem import Example

from ..engine.input import Barrage, Gather, Put, Remove
from ..live.composer import wall_cells
from .course.scripts import LESSON_ID, SCRIPTS
from .lesson import lesson
from .setups import DOOR, PLAN, ROOF, SIZE, SUPPORT, VERDICT, after, column, example, house
from .traps import TRAPS
from .welcome import HOUSES, welcome

_FAILURES = Text("Ways to fail", "各种失败")


@cache
def gallery() -> list[Example]:
    return [
        lesson(),
        long_lesson(LESSON_ID, HOUSES, SCRIPTS),
        welcome(),
        *_houses(),
        *_failures(),
        *(trap.card for trap in TRAPS if trap.card),
    ]


def _houses() -> list[Example]:
    return [
        example(
            "eight-stages",
            HOUSES,
            Text("All eight stages at work", "走遍八个阶段"),
            Text(
                "Strays, holes, half a door and a broken corner: step through the roof.",
                "多余冰砖、缺口、半扇门、残缺的墙角：一步步看屋顶怎么处理。",
            ),
            house(
                ROOF,
                door=None,
                holes=[(4, 3, 0), (2, 5, 2), (3, 5, 2), (4, 5, 2)],
                strays=[(2, 2, 0), (2, 2, 1), (6, 1, 0), (3, 6, 0)],
                spare=1,
            ),
        ),
        example(
            "off-centre",
            HOUSES,
            Text("One step from perfect", "离完美只差一步"),
            Text(
                "Nothing needs mending, but the door is not in the middle.",
                "什么都不用修，只是门不在正中间。",
            ),
            house(VERDICT, door=(4, 2)),
        ),
        example(
            "frost",
            HOUSES,
            Text("From frost to blocks", "从冰霜到冰砖"),
            Text(
                "Only the square where the barrages cross reaches 4 and becomes a block.",
                "只有弹幕交叉的那一格达到 4，变成冰砖。",
            ),
            after(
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
    layer = [cell for cell in wall_cells(PLAN, 2) if cell[2] == 1]
    return [
        example(
            "no-stock",
            _FAILURES,
            Text("Out of blocks", "没有冰砖了"),
            Text(
                "The cell is taken too, but the empty stock is tested first.",
                "这一格也被占了，但先判断的是库存为空。",
            ),
            after(column((4, 1), 0, 1), Put((4, 1, 1)), spare=0),
        ),
        example(
            "floating",
            _FAILURES,
            Text("A block in mid-air", "悬空的冰砖"),
            Text(
                "Touching along an edge is not enough: blocks must share a face.",
                "只有棱相接不够，冰砖必须面贴着面。",
            ),
            after(column((4, 2), 0, 1), Put((4, 3, 2))),
        ),
        example(
            "no-block",
            _FAILURES,
            Text("Nothing to remove", "没有冰砖可拆"),
            Text(
                "The block fell a step ago, and fallen blocks do not land.",
                "这块冰砖上一步就掉了，而掉落的冰砖不会留在地上。",
            ),
            after([(4, 1, 0), *column((4, 3), 0, 1)], Remove((4, 3, 0)), Remove((4, 3, 1))),
        ),
        example(
            "roof-too-dear",
            _FAILURES,
            Text("One block short of a roof", "屋顶差一块"),
            Text(
                "The stray outside would make up for it, but the roof is paid for first.",
                "屋外那块本来能补上差额，但要先铺屋顶再回收。",
            ),
            house(ROOF, strays=[(6, 5, 0)], spare=-1),
        ),
        example(
            "too-low",
            _FAILURES,
            Text("Walls too low", "墙太矮"),
            Text(
                "A wide floor does not make up for walls 1 high.", "地面再大，墙高只有 1 也不行。"
            ),
            house(SIZE, height=1),
        ),
        example(
            "roof-falls",
            _FAILURES,
            Text("A roof held up by strays", "靠多余冰砖撑着的屋顶"),
            Text(
                "Clearing the pillar inside cuts the last link to the ground.",
                "清理掉屋内的柱子，屋顶就和地面断开了。",
            ),
            house(SUPPORT, holes=layer, strays=column((3, 4), 0, 1, 2)),
        ),
        example(
            "wall-too-dear",
            _FAILURES,
            Text("No blocks left for the wall", "没有冰砖补墙"),
            Text(
                "The block cut out for the door comes too late. This line spells ICE_BLOCKS.",
                "开门拆下的那块要补完墙才拿得到。注意这一行写的是 ICE_BLOCKS。",
            ),
            house(DOOR, door=None, holes=[(4, 3, 0), (2, 5, 2)]),
        ),
    ]
