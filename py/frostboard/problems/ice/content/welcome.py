"""The house that a first visit opens on."""

from frostboard.core.messages import Text
from frostboard.core.problem import Example
from frostboard.core.run import Position

from ..engine.house import Footprint
from ..engine.input import Barrage, Gather, Remove, Site
from ..engine.world import FULL_FROST, World
from ..live.composer import Composer, wall_cells

HOUSES = Text("Houses", "小屋")
_WALL_HEIGHT = 4
_STILL_TO_LAY = 7


def welcome() -> Example:
    footprint = Footprint(2, 1, 5, 7)
    composer = Composer(World(Site(10, 8, footprint)))
    walls = wall_cells(footprint, _WALL_HEIGHT, door=(footprint.bottom, 4))
    arm = [(0, 9, 0), (0, 9, 1), (0, 9, 2), (1, 9, 2), (2, 9, 2)]
    lane = Barrage(8, 0, 6, 9)

    layer = len(wall_cells(footprint, 1))
    for laid in range(0, len(walls), layer):
        composer.stock_up(layer)
        composer.put(walls[laid : min(laid + layer, len(walls) - _STILL_TO_LAY)])
    composer.stock_up(len(arm) + _STILL_TO_LAY + footprint.rows * footprint.columns - 10)
    composer.put(arm)
    for barrage in (*[lane] * (FULL_FROST - 1), Barrage(9, 1, 6, 6), Barrage(9, 3, 6, 2)):
        composer.do(barrage)
    composer.put(walls[-_STILL_TO_LAY:][:1])
    opening = len(composer.commands)

    composer.put(walls)
    for command in (lane, Barrage(9, 6, 0, 6), Gather(), Remove(arm[0])):
        composer.do(command)
    return Example(
        id="showpiece",
        group=HOUSES,
        title=Text("Cirno's perfect house", "琪露诺的完美小屋"),
        notice=Text(
            "Press Play: the last blocks land, a stray arm falls, and the roof goes on.",
            "点击播放：砌完最后几块，推倒多余的悬臂，再铺上屋顶。",
        ),
        text=str(composer.finish(roof=True)),
        position=Position(step=opening),
    )
