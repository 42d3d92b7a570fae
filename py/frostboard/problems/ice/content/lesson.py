"""A five-minute lesson: from the first frost to the door rule that costs the last ten points."""

from frostboard.core.messages import Text
from frostboard.core.problem import Example
from frostboard.core.run import Position

from ..engine.house import Footprint
from ..engine.input import EAST, Barrage, BuildingCommand, Gather, Put, Remove, Site
from ..engine.world import World
from ..live.composer import Composer, wall_cells
from .welcome import HOUSES

_PLAN = Footprint(1, 1, 4, 4)
_WALL_HEIGHT = 2
_DOOR = (4, 3)
_MISSING_CORNER = (4, 4, 0)
_BARRAGE = Barrage(6, 0, EAST, 5)

_OPENING = Text(
    "Cirno will build a house on the marked plot, and she has no blocks yet. "
    "Her first barrage has strength 5: how many squares will it freeze?",
    "琪露诺要在规划好的位置上盖小屋，可她还没有冰砖。第一发弹幕的强度是 5，会冻住几个格子？",
)
_BASICS: list[tuple[BuildingCommand, Text | None]] = [
    (
        _BARRAGE,
        Text(
            "Six: the starting square counts too. Each barrage adds one to the frost.",
            "六个：起点也算。每发弹幕让冷冻度加 1。",
        ),
    ),
    (_BARRAGE, None),
    (_BARRAGE, None),
    (
        _BARRAGE,
        Text(
            "After four barrages the frost is 4. What will a fifth print?",
            "四发之后，冷冻度到了 4。第五发会输出什么？",
        ),
    ),
    (_BARRAGE, Text("Zero: a square at 4 is not counted.", "0 个：冷冻度已经是 4 的格子不计数。")),
    (
        Gather(),
        Text(
            "Each full square becomes a block. She puts one down, then "
            "tries one two levels above it.",
            "每个冻满的格子变成一块冰砖。接下来她先放一块，再试着在高两层的位置放一块。",
        ),
    ),
    (Put((4, 1, 0)), None),
    (
        Put((4, 1, 2)),
        Text(
            "Refused: a block must rest on the ground or touch another block.",
            "放不了：冰砖要么落在地面上，要么挨着别的冰砖。",
        ),
    ),
    (Put((4, 1, 1)), None),
    (
        Put((4, 2, 1)),
        Text(
            "Touching from the side is enough. Now she takes the "
            "bottom block away: how many break?",
            "侧面挨着也算。现在她要拿走最底下那块，会摔碎几块？",
        ),
    ),
    (
        Remove((4, 1, 0)),
        Text(
            "Both. They touch each other, but no chain links them to the ground. "
            "A program finds that with a flood fill from height 0.",
            "两块都碎了。它们虽然互相挨着，却和地面不连通。"
            "程序里从高度 0 做一次 Flood Fill 就能判断。",
        ),
    ),
]
_BEFORE_ROOF = Text(
    "The walls are up, with a doorway, and the corner beside it lacks one block. "
    "Vote: will the judge complain about the wall, or about the corner?",
    "墙砌好了，门也留了，只是门旁边的墙角少了一块。猜一猜：输出会说墙壁要修，还是墙角要修？",
)
_BY_SUBSTEP = {
    1: Text(
        "MAKE_ROOF is eight decisions in a row. First she pays for the "
        "roof, one level above the walls.",
        "MAKE_ROOF 其实是连续的八次判断。第一步：用库存的冰砖在墙顶上一层铺屋顶。",
    ),
    5: Text(
        "Here is the trap. The empty corner cell can be seen through the doorway, "
        "so it counts as a hole in the wall.",
        "陷阱就在这里：透过门洞能看到那个空着的墙角，所以它算作墙壁的缺口。",
    ),
    6: Text(
        "So it is the wall that needs fixing, and she pays one block for it here.",
        "所以要修的是墙壁，她在这一步花掉一块冰砖。",
    ),
    7: Text(
        "That repair has left the corner whole, so the corner draws no complaint.",
        "修墙时已经补上了这一块，墙角反而没问题。",
    ),
    0: Text(
        "One block short of perfect. A solution stuck at 90 points has usually missed this rule.",
        "只差一块就完美了。卡在 90 分的程序，多半是漏了这条规则。",
    ),
}


def lesson() -> Example:
    composer = Composer(World(Site(7, 5, _PLAN)))
    notes = {Position(): _OPENING}
    for step, (command, note) in enumerate(_BASICS, 1):
        composer.do(command)
        if note:
            notes[Position(step=step)] = note

    walls = wall_cells(_PLAN, _WALL_HEIGHT, _DOOR)
    composer.stock_up(len(walls) + _PLAN.rows * _PLAN.columns)
    composer.put(cell for cell in walls if cell != _MISSING_CORNER)
    built = len(composer.commands)
    notes[Position(step=built)] = _BEFORE_ROOF
    notes |= {
        Position(step=built + 1, substep=substep): note for substep, note in _BY_SUBSTEP.items()
    }
    return Example(
        "lesson",
        HOUSES,
        Text("Lesson: from frost to the door rule", "五分钟课：从冷冻度到门的规则"),
        Text(
            "Five minutes, with captions. Press Present, then use the flag button.",
            "配有批注。点“演示”，再用小旗按钮在关键步骤之间跳转。",
        ),
        str(composer.finish(roof=True)),
        Position(),
        notes,
    )
