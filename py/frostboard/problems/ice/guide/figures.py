"""The statement's figures and samples."""

from frostboard.core.guide import Figure
from frostboard.core.messages import Text
from frostboard.core.run import Position

from ..content import setups as stage
from ..content.setups import PLAN, after, column, gathering, house
from ..engine.house import Footprint
from ..engine.input import DIRECTIONS, EAST, Barrage, Gather, Input, MakeRoof, Put, Remove, Site
from ..engine.lines import printed
from ..engine.simulation import play
from ..engine.world import FULL_FROST
from ..live.composer import wall_cells

_Moment = tuple[Input, Position]


def figure(caption: Text, moment: _Moment, *, prints: bool = True, **view: int) -> Figure:
    """`prints` shows what the engine prints at this moment."""
    source, position = moment
    lines = []
    if prints:
        outcomes = play(source).outcomes
        stop = position.step + max(0, position.substep - 1)
        is_roof_over = source.has_roof and position == Position(step=len(source.commands))
        lines = printed([outcomes[-1 if is_roof_over else stop - 1]])
    # On a phone, a lower picture has no room for every site's bill.
    shape = 1.3 if position.substep == stage.DOOR else Figure.shape
    return Figure(caption, str(source), position, view=view, printed="\n".join(lines), shape=shape)


def _at_end(source: Input) -> _Moment:
    return source, Position(step=len(source.commands))


def _from_the_middle(direction: int, strength: int) -> Figure:
    source = Input(Site(5, 5, Footprint(0, 0, 5, 5)), (Barrage(2, 2, direction, strength),))
    down, across = (
        f"{step:+}".replace("-", "−").replace("+0", "0") for step in DIRECTIONS[direction]
    )
    caption = f"`D = {direction}` ({down}, {across})" if strength else "`S = 0`"
    return Figure(
        Text(caption, caption), str(source), Position(step=1), view={"top": True}, shape=1
    )


# Each stands where it points, with a barrage of strength 0 in the middle.
COMPASS = [
    _from_the_middle(DIRECTIONS.index((down, across)), 2)
    if down or across
    else _from_the_middle(0, 0)
    for down in (-1, 0, 1)
    for across in (-1, 0, 1)
]

COORDINATES = figure(
    Text(
        "The top block is in cell (4, 1, 2): row 4, column 1, height 2.",
        "最上面那块冰砖在 (4, 1, 2)：第 4 行、第 1 列、高度 2。",
    ),
    after(column((4, 1), 0, 1, 2)),
    prints=False,
)
RING = figure(
    Text(
        "The plan `1 1 4 5`, with one block on each square of its ring. The corners carry a "
        "diamond, and the floor is the 2 × 3 squares within.",
        "房屋范围是 `1 1 4 5`，最外一圈每格放了一块冰砖。带菱形的是墙角，中间 2 × 3 是屋内。",
    ),
    after(wall_cells(PLAN, 1)),
    prints=False,
)
_HOOK = [*column((4, 1), 0, 1, 2), (4, 2, 2), (4, 3, 2), (4, 3, 1)]
HANGING = figure(
    Text(
        "(4, 3, 1) has nothing under it. It hangs from the green block, and that is enough.",
        "(4, 3, 1) 的下面是空的，但它挂在绿色的那块冰砖下，同样不会掉。",
    ),
    after(_HOOK),
    prints=False,
)
STOPPED = figure(
    Text(
        "`ICE_BARRAGE 4 6 2 6` passes under the blocks in the air, and stops at the one on the "
        "ground.",
        "`ICE_BARRAGE 4 6 2 6` 从空中的冰砖下面穿过，被地上的那块挡住。",
    ),
    after(_HOOK, Barrage(4, 6, 2, 6)),
)
_CROSSING = (*[Barrage(3, 2, EAST, 1)] * FULL_FROST, Barrage(3, 0, EAST, 5))
FULL = figure(
    Text(
        "Of the 6 squares on its way, two are at 4 already. They are not counted, and it flies on.",
        "沿途 6 格里有两格已经是 4：不计数，弹幕照样往前飞。",
    ),
    after([], *_CROSSING, spare=0),
)
GATHERED = figure(
    Text(
        "The same field, gathered. The squares at 1 keep their frost.",
        "接着上一张图收集冰砖：冷冻度为 1 的格子保持不变。",
    ),
    after([], *_CROSSING, Gather(), spare=0),
)
FLOATING = figure(
    Text(
        "(4, 3, 2) would meet the pillar only along an edge, so it is refused.",
        "(4, 3, 2) 和柱子只有一条棱相接，不能放。",
    ),
    after(column((4, 2), 0, 1), Put((4, 3, 2))),
)
COLLAPSE = figure(
    Text(
        "Taking (4, 1, 1) out of the pillar cuts off the 4 blocks beyond it.",
        "抽走柱子上的 (4, 1, 1)，靠它支撑的 4 块冰砖全部摔碎。",
    ),
    after(_HOOK, Remove((4, 1, 1))),
)

ROOF = figure(
    Text(
        "The ring's highest block is at height 2, so T = 3. A pillar already fills one of the "
        "roof's 20 cells, so the price is 19.",
        "墙上最高的冰砖在高度 2，所以 T = 3。屋顶共 20 格，屋内的柱子已经占了一格，只需 19 块。",
    ),
    house(stage.ROOF, strays=column((3, 4), 0, 1, 2, 3)),
    glass=True,
)
TOO_LOW = figure(
    Text("T = 1: a wide floor does not make up for it.", "T = 1：屋内再宽敞也不行。"),
    house(stage.SIZE, height=1),
)
STRAYS = figure(
    Text(
        "A pillar of 5 through the roof: 3 blocks are inside, one is roof, and one is outside, "
        "like the block on the snow.",
        "5 块高的柱子穿过屋顶：3 块算屋内，1 块成了屋顶，顶上 1 块和雪地上那块都算屋外。",
    ),
    house(stage.STRAYS, strays=[*column((3, 4), *range(5)), (5, 1, 0)]),
    glass=True,
)
ROOF_FALLS = figure(
    Text(
        "The walls lack a whole layer, so only a pillar inside held the roof up.",
        "墙缺了一整层，屋顶原本全靠屋内的柱子撑着。",
    ),
    house(
        stage.SUPPORT,
        holes=[cell for cell in wall_cells(PLAN, 2) if cell[2] == 1],
        strays=column((3, 4), 0, 1, 2),
    ),
)
LOOSE = figure(
    Text(
        "(4, 2, 1) was held only by two strays outside. The roof stands, and she gets it back.",
        "(4, 2, 1) 原本只靠屋外两块多余的冰砖撑着。屋顶没塌，这一块回到库存。",
    ),
    house(stage.SUPPORT, holes=[(4, 2, 0), (4, 2, 2), (4, 1, 1)], strays=column((5, 2), 0, 1)),
)
HALF_GAP = figure(
    Text(
        "Each site shows its bill. (4, 3) has 1 gap and the rest have none, so it wins. Its bill "
        "of 1 is the hole high in the other wall.",
        "圆圈里是各位置的花费。只有 (4, 3) 有缺口，所以门开在这里，花 1 块补另一面墙高处的空位。",
    ),
    house(stage.DOOR, door=None, holes=[(4, 3, 0), (2, 5, 2)], spare=2),
)
CORNER_SEEN = figure(
    Text(
        "The doorway is beside a corner that lacks heights 1 and 2. Height 1 is seen through the "
        "door and goes on the bill. Height 2 is not, and waits for stage 7.",
        "门洞紧挨着墙角，墙角缺了高度 1 和 2。高度 1 从门洞里看得见，计入补墙的花费；"
        "高度 2 看不见，留到第 7 阶段。",
    ),
    house(stage.DOOR, door=(4, 4), holes=[(4, 5, 1), (4, 5, 2)], spare=2),
)
DOOR_CUT = figure(
    Text(
        "With no opening at all, the bill is 0 and the door gives 2 blocks back.",
        "墙上一个缺口也没有：花费为 0，开门还能收回 2 块。",
    ),
    house(stage.WALL, door=None),
)
CORNERS_SHORT = figure(
    Text("2 corner cells are empty, and she has 1 block.", "墙角缺 2 块，而她只剩 1 块。"),
    house(stage.CORNERS, holes=column((4, 5), 1, 2), spare=1),
)
PERFECT = figure(
    Text("A wall 5 long, with the door at place 2.", "这面墙长 5，门正好在编号 2 的位置。"),
    house(stage.VERDICT),
)

BIGGEST_OR_CHEAPEST = figure(
    Text(
        "The whole doorway at (4, 4) costs 3, since it shows two corner cells. The half gap at "
        "(2, 5) would cost 2.",
        "(4, 4) 是完整的门洞，但会露出两格墙角，花费为 3；(2, 5) 只有半个门洞，花费却只要 2。",
    ),
    house(stage.DOOR, door=(4, 4), holes=[(4, 5, 0), (4, 5, 1), (2, 5, 0)], spare=3),
)
BARE_RING = figure(
    Text(
        "She has 19 blocks. At height 0 the block on the floor makes up the 20; at height 1 she "
        "would be one short.",
        "库存 19 块。屋顶在高度 0，加上屋内那块正好 20 块；若在高度 1，就差一块。",
    ),
    house(stage.SIZE, height=0, strays=[(2, 3, 0)], spare=-1),
)
SINGLE_SQUARE = figure(
    Text("One square of floor, and two cells of room.", "屋内只有一格地面，空间却有两格。"),
    house(stage.VERDICT, footprint=Footprint(1, 1, 3, 3), height=2, door=(3, 2)),
)

BUILDING_SAMPLE = Input(
    Site(5, 5, Footprint(1, 1, 3, 4)),
    (
        Put((1, 1, 0)),
        *[Barrage(4, 0, EAST, 3)] * FULL_FROST,
        Gather(),
        Put((3, 2, 0)),
        Put((3, 2, 1)),
        Put((2, 2, 1)),
        Put((0, 0, 1)),
        Barrage(3, 4, 2, 4),
        Remove((3, 2, 0)),
    ),
)
_HUT = Site(16, 5, Footprint(0, 0, 3, 4))
_HUT_BLOCKS = [
    *(cell for cell in wall_cells(_HUT.footprint, 2, door=(2, 1)) if cell != (1, 3, 1)),
    (3, 3, 0),
]
HOUSE_SAMPLE = Input(_HUT, (*gathering(_HUT.size, 32), *map(Put, _HUT_BLOCKS), MakeRoof()))
BUILDING_SAMPLE_END = figure(
    Text("The last command of sample 1.", "样例 1 的最后一条指令。"),
    _at_end(BUILDING_SAMPLE),
    prints=False,
)
HOUSE_SAMPLE_DOOR = figure(
    Text(
        "Sample 2 at stage 5: the doorway is whole, and one hole is on the bill.",
        "样例 2 的第 5 阶段：门洞是完整的，墙上还有一个洞要补。",
    ),
    (HOUSE_SAMPLE, Position(step=len(HOUSE_SAMPLE.commands), substep=stage.DOOR)),
    prints=False,
)
