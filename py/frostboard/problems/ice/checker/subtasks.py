"""Which of the judge's subtasks could hold an input."""

from collections.abc import Sequence

from frostboard.checking.checker import Subtask
from frostboard.core.messages import Text

from ..engine import outcomes as did
from ..engine.house import Footprint, Zone, neighbours
from ..engine.outcomes import Outcome, Refusal

# The points of each subtask, and what an input has that rules out the one before.
SUBTASKS = (
    (20, Text("only barrages and gathering", "只有弹幕和收集")),
    (10, Text("blocks are put", "含放置指令")),
    (20, Text("blocks are removed", "含移除指令")),
    (20, Text("the roof is made", "含屋顶指令")),
    (20, Text("something falls", "有冰砖或屋顶掉落")),
    (10, Text("every opening for the door is beside a corner", "能当门的缺口都在墙角旁")),
)
ROOF_SUBTASK = 3


def first_subtask(footprint: Footprint, outcomes: Sequence[Outcome]) -> Subtask:
    """The subtasks are nested, so such an input may be in every later one too."""
    return _numbered(max((least_subtask(footprint, outcome) for outcome in outcomes), default=0))


def first_to_print(footprint: Footprint, outcome: Outcome) -> Subtask:
    """For a misspelt line, which is wrong wherever it is printed.

    The last subtask adds no kind of line, so a line about the door counts from the roof's subtask.
    """
    number = least_subtask(footprint, outcome)
    return _numbered(ROOF_SUBTASK if isinstance(outcome, did.DoorChosen) else number)


def _numbered(number: int) -> Subtask:
    what, last = SUBTASKS[number][1], len(SUBTASKS) - 1
    points = sum(points for points, _ in SUBTASKS[number:])
    if number == last:
        cost = Text(
            f"So far seen only in subtask {number} ({what.en}): the last {points} points.",
            f"目前只在子任务 {number}（{what.zh}）中发现：最后的 {points} 分。",
        )
    else:
        cost = Text(
            f"Seen from subtask {number} on ({what.en}): up to {points} points.",
            f"子任务 {number}（{what.zh}）及之后都可能出错：最多影响 {points} 分。",
        )
    return Subtask(number, cost)


def least_subtask(footprint: Footprint, outcome: Outcome) -> int:
    match outcome:
        case did.Froze() | did.Gathered():
            return 0
        case did.Removed(fallen=()) | did.Refused(reason=Refusal.NO_BLOCK):
            return 2
        case did.Placed() | did.Refused():
            return 1
        case did.Removed() | did.SupportChecked(failed=True):
            return 4
        case did.DoorChosen(sites=sites) if sites[0].gaps:
            openings = [site for site in sites if site.gaps == sites[0].gaps]
            if all(_beside_corner(footprint, site) for site in openings):
                return 5
    return ROOF_SUBTASK


def _beside_corner(footprint: Footprint, site: did.DoorSite) -> bool:
    return any(
        footprint.zone(row, column) is Zone.CORNER for row, column, _ in neighbours(site.cells[0])
    )
