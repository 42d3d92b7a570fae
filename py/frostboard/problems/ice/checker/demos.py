"""Wrong solutions such as a student might write."""

from frostboard.core.messages import Text
from frostboard.core.programs import Demo

from ..content.course import MODEL
from ..content.setups import DOOR, PLAN, column, house
from ..engine.input import Barrage, Gather, Put, Remove, Site
from ..engine.world import FULL_FROST, World
from ..live.composer import Composer

_UP_RIGHT = 7


def demos() -> list[Demo]:
    return [
        Demo(
            "corners-never-seen",
            Text("Stuck at 90 points", "卡在 90 分"),
            Text("It misses one rule about the door.", "漏掉了一条关于门的规则。"),
            MODEL.edited(
                cpp=(
                    "gaps + exposed_corners(r, c)",
                    "gaps",
                    " - exposed_corners(door.r, door.c)",
                    "",
                ),
                python=("gaps + exposed_corners(site)", "gaps", " - exposed_corners(site)", ""),
            ),
            str(house(DOOR, height=2, door=(4, 4), holes=[(4, 5, 0)], spare=1)[0]),
        ),
        Demo(
            "broken-blocks-kept",
            Text("A stock that is silently wrong", "库存悄悄算错了"),
            Text(
                "Its stock goes wrong long before its output does.",
                "库存早就错了，输出却要过很久才出错。",
            ),
            MODEL.edited(
                cpp=(
                    "= drop_floating();\n    if (broken)",
                    "= drop_floating();\n    stock += broken;\n    if (broken)",
                ),
                python=("    if broken:", "    stock += broken\n    if broken:"),
            ),
            _collapse_then_quiet(),
        ),
        Demo(
            "flood-never-descends",
            Text("Blocks that vanish", "不该碎的冰砖碎了"),
            Text(
                "Its flood fill has a gap: see which blocks its house lacks.",
                "Flood Fill 写漏了：看看它的小屋少了哪几块。",
            ),
            MODEL.edited(
                cpp=("AROUND) flood(", "AROUND)\n        if (step[2] >= 0) flood("),
                python=(
                    "        for cell in around(*stack.pop()):",
                    "        at = stack.pop()\n        for cell in around(*at):",
                    "cell not in seen:",
                    "cell not in seen and cell[2] >= at[2]:",
                ),
            ),
            _hanging_blocks(),
        ),
    ]


def _collapse_then_quiet() -> str:
    """After the collapse, no line prints the stock until the last."""
    composer = Composer(World(Site(7, 5, PLAN)))
    composer.stock_up(6)
    composer.put([*column((4, 1), 0, 1), (4, 2, 1), (4, 3, 1)])
    composer.do(Remove((4, 1, 0)))
    for _ in range(FULL_FROST):
        composer.do(Barrage(6, 0, _UP_RIGHT, 3))
    composer.put([(5, 5, 0), *column((2, 2), 0, 1)])
    composer.do(Gather())
    return str(composer.finish(roof=False))


def _hanging_blocks() -> str:
    composer = Composer(World(Site(7, 5, PLAN)))
    composer.stock_up(14)
    composer.put([*column((4, 1), 0, 1, 2, 3), (4, 2, 3), *column((4, 3), 3, 2, 1), (4, 5, 0)])
    composer.do(Remove((4, 5, 0)))
    composer.do(Put((4, 4, 1)))
    return str(composer.finish(roof=False))
