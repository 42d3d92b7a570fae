"""Verdicts that rest on how published solutions read the problem, and not on its text."""

from collections.abc import Sequence

from frostboard.core.messages import Text

from ..engine.house import DOOR_HEIGHT
from ..engine.lines import Line, LineKind
from ..engine.outcomes import CornersRepaired, DoorChosen, Outcome

_REFUND = Text(
    "We follow most published solutions: the problem does not say that blocks cut out for the door "
    "return to the stock. All seven published solutions that we compared return them.",
    "这里按多数题解处理：题面没说为开门而拆下的冰砖会回到库存。对比过的七份题解都把它们放回库存。",
)
_NOT_FOR_WALL = Text(
    "We follow most published solutions: blocks cut out for the door cannot pay for the wall. That "
    "is the order in which the problem tells it, and all seven published solutions agree.",
    "这里按多数题解处理：开门拆下的冰砖不能用来补墙。这是题面叙述的顺序，七份题解都是如此。",
)
_FOR_CORNERS = Text(
    "We follow most published solutions: blocks cut out for the door can pay for the corners. That "
    "is the order in which the problem tells it, and six of seven published solutions agree.",
    "这里按多数题解处理：开门拆下的冰砖可以用来补墙角。这是题面叙述的顺序，七份题解中有六份如此。",
)
_FILLED_ONCE = Text(
    "We follow most published solutions: the problem does not say whether a corner cell that was "
    "filled with the wall still counts against the corners. In all seven published solutions "
    "it does not.",
    "这里按多数题解处理：题面没说随墙壁补上的墙角格是否还算墙角的缺口。七份题解都不再算它。",
)


def vote_notes(outcomes: Sequence[Outcome], expected: Line, found: Line) -> list[Text]:
    """A note for each point whose losing reading would lean the way that `found` does."""
    choice = next((each for each in outcomes if isinstance(each, DoorChosen)), None)
    if choice is None:
        return []
    if choice.door is None:
        stock = choice.delta.stock
        is_near = any(site.bill <= stock + DOOR_HEIGHT - site.gaps for site in choice.sites)
        is_built = (expected.kind, found.kind) == (LineKind.WALL_TOO_DEAR, LineKind.BUILT)
        return [_NOT_FOR_WALL] * (is_near and is_built)
    cut, exposed = DOOR_HEIGHT - choice.door.gaps, len(choice.door.exposed)
    if (expected.kind, found.kind) == (LineKind.CORNERS_OK, LineKind.CORNERS_REPAIRED):
        return [_FILLED_ONCE] * bool(exposed)
    if not (expected.kind is found.kind is LineKind.FINAL_STOCK and found.numbers):
        return []
    corners = next(each.delta for each in outcomes if isinstance(each, CornersRepaired))
    surplus = found.numbers[0] - corners.stock
    needs_refund = len(corners.added) > corners.stock_before - cut
    return (
        [_REFUND] * (0 < -surplus <= cut)
        + [_FOR_CORNERS] * (0 < surplus <= cut and needs_refund)
        + [_FILLED_ONCE] * (0 < -surplus <= exposed)
    )
