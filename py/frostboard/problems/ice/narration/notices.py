"""What to say beside an output: the input is open, or past the judge's bounds."""

from frostboard.core.answer import Notice
from frostboard.core.messages import Text

from ..engine.input import JUDGE_MAXIMUM
from ..engine.readings import OpenPoint
from ..engine.simulation import Simulation

OPEN_POINTS = {
    OpenPoint.DOOR: Text(
        "This input is open: the biggest opening is not the cheapest door, and the problem asks "
        "for both. We keep the biggest one that she can afford.",
        "题意有歧义：题目既要求利用已有缺口，又要求修补最省，而两者在此冲突。"
        "这里在库存够用的前提下保留最大的缺口。",
    ),
    OpenPoint.BARE_RING: Text(
        "This input is open: with no wall at all, the problem gives no height for the roof. "
        "We use 0; height 1 prints the other SORRY line.",
        "题意有歧义：一块墙砖都没有时，题目没说屋顶多高。这里取 0；若取 1，会输出另一句 SORRY。",
    ),
    OpenPoint.SINGLE_SQUARE: Text(
        "This input is open: the floor is a single square. We count its two or more cells as "
        "room enough; others call the house too small.",
        "题意有歧义：屋内地面只有一格。这里按体积算，两格空间就够了；另一种理解认为小屋太小。",
    ),
}


def find_notices(simulation: Simulation) -> tuple[Notice, ...]:
    """For a simulation that has played all its commands."""
    points = dict.fromkeys(other.point for other in simulation.other_readings)
    notices = [Notice("open", OPEN_POINTS[point]) for point in points]
    values = zip(("N", "HM", "M"), simulation.input.extent, JUDGE_MAXIMUM, strict=True)
    past = [f"{name} = {value} > {bound}" for name, value, bound in values if value > bound]
    if past:
        message = Text(
            f"This input is past the judge's bounds ({', '.join(past)}), but runs all the same.",
            f"这份输入超出了题目的数据范围（{'，'.join(past)}），仍按同样的规则运行。",
        )
        notices.append(Notice("bounds", message))
    return tuple(notices)
