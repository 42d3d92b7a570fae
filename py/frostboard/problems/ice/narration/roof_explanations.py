"""Why each substep of MAKE_ROOF goes as it does."""

from typing import assert_never

from frostboard.core.messages import NO_TEXT, Text, plural

from ..engine import outcomes as did
from ..engine.house import DOOR_HEIGHT, Footprint
from ..engine.outcomes import Substep
from .explanations import blocks
from .report import checklist

_BY_CONVENTION = Text(
    "(The problem does not say so; published solutions agree on it.)",
    "（题面没有明说，这是公开题解的共识。）",
)
_OPENINGS = (
    Text("no opening", "没有缺口"),
    Text("a half gap", "半个门洞"),
    Text("a full doorway", "完整的门洞"),
)


def explain_substep(substep: Substep, footprint: Footprint) -> tuple[Text, Text]:
    """A title and an explanation."""
    match substep:
        case did.RoofLaid():
            return _roof(substep)
        case did.SizeChecked():
            return _size(substep, footprint)
        case did.StraysCleared():
            return _strays(substep)
        case did.SupportChecked():
            return _support(substep)
        case did.DoorChosen():
            return _door(substep)
        case did.WallRepaired():
            return _wall(substep)
        case did.CornersRepaired():
            return _corners(substep)
        case did.Judged():
            return _verdict(substep)
    assert_never(substep)


def _roof(substep: did.RoofLaid) -> tuple[Text, Text]:
    height, price, stock = substep.height, len(substep.cells), substep.delta.stock_before
    why = Text(
        f"The roof goes at height {height}, just above the highest wall block.",
        f"屋顶铺在高度 {height}，也就是最高的墙砖之上。",
    )
    if height == 0:
        why = Text(
            "With no wall at all, the roof goes at height 0.", "一块墙砖都没有，屋顶铺在高度 0。"
        )
    if substep.failed:
        return Text("Not enough blocks for the roof", "冰砖不够铺屋顶"), why + Text(
            f"It needs {blocks(price)} and she has {stock}: {price - stock} short. "
            "Strays are not taken back until later.",
            f"需要 {price} 块，{_too_few(stock)}，还差 {price - stock} 块。"
            "多余冰砖要到之后才回收。",
        )
    return Text("The roof goes on", "铺上屋顶"), why + Text(
        f"Its empty cells cost {price} of her {blocks(stock)}.",
        f"填满这一层的空位用掉 {price} 块，原有库存 {stock} 块。",
    )


def _size(substep: did.SizeChecked, footprint: Footprint) -> tuple[Text, Text]:
    height, floor = substep.height, footprint.floor_area
    if not substep.failed:
        return Text("The house is big enough", "小屋够大"), Text(
            f"The walls are {height} high over {plural(floor, 'square')} of floor: "
            f"{floor * height:,} cells of room. Both the height and the room must be at least 2.",
            f"墙高 {height}，屋内地面 {floor} 格，共 {floor * height} 格空间。"
            "要求是墙高至少 2、空间至少 2 格。",
        )
    title = Text("The house is too small", "小屋太小了")
    if floor == 0:
        return title, Text(
            f"A {footprint.rows} × {footprint.columns} plan is all wall, with no room inside. "
            "It takes 3 × 3.",
            f"{footprint.rows} × {footprint.columns} 的房屋全是墙，没有室内空间。至少要 3 × 3。",
        )
    return title, Text(
        f"The walls are {height} high and must be at least 2, however wide the floor is.",
        f"{'墙高只有 1' if height else '还没有墙'}。不管地面多大，墙高都至少要 2。",
    )


def _strays(substep: did.StraysCleared) -> tuple[Text, Text]:
    inside, outside = len(substep.inside), len(substep.outside)
    if inside + outside == 0:
        return Text("No strays", "没有多余冰砖"), Text(
            "Every block belongs to the walls or the roof. Both lines are printed anyway.",
            "所有冰砖都属于墙壁或屋顶。这两行仍然要输出。",
        )
    return Text("The strays are cleared", "清理多余冰砖"), Text(
        f"Inside, below the roof: {inside}. Outside the plan or above the roof: {outside}. "
        "All go back to stock at once, and none breaks.",
        f"屋内（屋顶以下）有 {inside} 块，房屋范围之外或屋顶以上有 {outside} 块。"
        "它们同时回到库存，一块也不会摔碎。",
    )


def _support(substep: did.SupportChecked) -> tuple[Text, Text]:
    loose = len(substep.loose)
    if substep.failed:
        return Text("The roof comes down", "屋顶塌了"), Text(
            "Only strays linked the roof to the ground. With them gone, no chain of wall blocks "
            "reaches it.",
            "屋顶原本全靠多余冰砖与地面相连。它们被拿走后，屋顶无法再通过墙砖连到地面。",
        )
    if loose:
        return Text("Loose wall blocks are taken back", "收回悬空的墙砖"), Text(
            f"The roof stands, but only strays held up {blocks(loose)} of the wall. She takes back "
            "what is loose without counting it as stray, which leaves holes.",
            f"屋顶没塌，但有 {loose} 块墙砖原本只靠多余冰砖撑着。"
            "它们回到库存，不计入多余冰砖，留下的位置成为缺口。",
        )
    return Text("The house stands", "小屋没有塌"), Text(
        "The roof and every wall block are still linked to the ground.",
        "屋顶和每一块墙砖都仍与地面相连。",
    )


def _door(substep: did.DoorChosen) -> tuple[Text, Text]:
    door, stock = substep.door, substep.delta.stock
    if door is None:
        site = substep.cheapest
        return Text("Not enough blocks for the wall", "冰砖不够补墙"), Text(
            f"The cheapest repair, with the door at {site.square}, costs {site.bill} and she has "
            f"{stock}: {site.bill - stock} short. Blocks cut out for the door would come too late.",
            f"最省的方案是把门开在 {site.square}，要 {site.bill} 块，而{_too_few(stock)}，"
            f"还差 {site.bill - stock} 块。开门拆下的冰砖要补完墙才拿得到。",
        ) + _seen_corners(site)
    title = Text(f"The door goes at {door.square}", f"门开在 {door.square}")
    return title, _why_it_won(substep, door) + _seen_corners(door) + _tie(substep, door)


def _why_it_won(substep: did.DoorChosen, door: did.DoorSite) -> Text:
    best, opening = substep.sites[0], _OPENINGS[door.gaps]
    repairs = f"补墙要 {door.bill} 块。" if door.bill else "无需补墙。"
    if best != door:
        return Text(
            f"The bigger opening at {best.square} would cost {best.bill}, and she has only "
            f"{substep.delta.stock}. This site has {opening.en} and costs {door.bill}.",
            f"{best.square} 的缺口更大，但要花 {best.bill} 块，而{_too_few(substep.delta.stock)}。"
            f"这里（{opening.zh}）只要 {door.bill} 块。",
        )
    if door.gaps == 0:
        return Text(
            f"No wall has a gap at height 0 or 1, so she will cut a door. "
            f"Repairs cost {door.bill}.",
            f"墙上高度 0 和 1 都没有缺口，只好另开一扇门。{repairs}",
        )
    if any(site.gaps == door.gaps and site.bill > door.bill for site in substep.sites):
        return Text(
            f"Of the sites with {opening.en}, this one leaves the lowest bill: {door.bill}.",
            f"同样是{opening.zh}，选这里补墙最省，只要 {door.bill} 块。",
        )
    return Text(
        f"It has {opening.en}, and no site has a bigger opening. Repairs cost {door.bill}.",
        f"这里有{opening.zh}，其他位置的缺口都不比它大。{repairs}",
    )


def _tie(substep: did.DoorChosen, door: did.DoorSite) -> Text:
    tied = [site for site in substep.sites if (site.gaps, site.bill) == (door.gaps, door.bill)]
    if len(tied) == 1:
        return NO_TEXT
    shown = Text("the first by row and column", "行列号最小的一处")
    if door.central and not all(site.central for site in tied):
        shown = Text("one in the middle of a wall", "位于墙中间的一处")
    return Text(
        f"In all, {len(tied)} sites tie on gaps and bill, and they print the same lines. "
        f"The picture shows {shown.en}.",
        f"有 {len(tied)} 处位置的缺口和花费都相同，选哪一处输出都一样。图中画的是{shown.zh}。",
    )


def _seen_corners(site: did.DoorSite) -> Text:
    if not site.exposed:
        return NO_TEXT
    cells = [str(cell) for cell in site.exposed]
    return Text(
        f"Through the gap she sees the corner empty at {' and '.join(cells)}, and what she sees "
        "counts as a hole in the wall.",
        f"透过缺口能看到墙角的 {'、'.join(cells)} 是空的，看得到就算墙壁的缺口。",
    )


def _wall(substep: did.WallRepaired) -> tuple[Text, Text]:
    door, cut = substep.door, DOOR_HEIGHT - substep.door.gaps
    why = Text("The wall needs no repair.", "墙壁无需修补。")
    if door.bill:
        why = Text(
            f"She mends the wall with {blocks(door.bill)}.", f"她用 {door.bill} 块冰砖补好了墙。"
        )
    if door.exposed:
        why += Text(
            f"That includes {plural(len(door.exposed), 'corner cell')} seen through the door.",
            f"其中 {len(door.exposed)} 块补的是透过门看到的墙角。",
        )
    if cut:
        why += Text(
            f"There was no full doorway, so she then cuts out {blocks(cut)} for her stock.",
            f"因为没有完整的门洞，她随后拆下 {cut} 块开门，并放回库存。",
        )
        why += _BY_CONVENTION
    else:
        why += Text("The doorway was already open.", "门洞早已留好。")
    return Text("The house is built", "小屋建成了"), why


def _corners(substep: did.CornersRepaired) -> tuple[Text, Text]:
    missing, stock = len(substep.delta.added), substep.delta.stock_before
    if missing == 0:
        return Text("The corners are whole", "墙角完好"), Text(
            f"No corner cell is empty now, so she ends with {blocks(stock)}.",
            f"现在墙角没有空位，最后剩下 {stock} 块冰砖。",
        )
    why = Text(f"The corners lack {blocks(missing)}.", f"墙角还缺 {missing} 块。")
    if missing > stock:
        why += Text(
            f"She has {stock}, but this never fails: "
            "she gathers just what she lacks and ends on 0.",
            f"{_too_few(stock)}，但这一步不会失败：缺多少就再收集多少，最后剩 0 块。",
        )
    else:
        why += Text(f"She ends with {stock - missing}.", f"补好后剩下 {stock - missing} 块。")
    return Text("The corners are repaired", "修补墙角"), why


def _verdict(substep: did.Judged) -> tuple[Text, Text]:
    if substep.perfect:
        return Text("A perfect house!", "完美的小屋！"), Text(
            "Nothing had to be cleared or mended, and the door is in the middle of its wall.",
            "没有任何需要清理或修补的地方，门也正好在墙的中间。",
        )
    unmet = [check.label for check in checklist(substep) if not check.met]
    return Text("Built, but not perfect", "建成了，但不完美"), Text(
        f"No more is printed. A perfect house would also have {', '.join(t.en for t in unmet)}.",
        f"不再输出任何内容。完美的小屋还需满足：{'、'.join(t.zh for t in unmet)}。",
    )


def _too_few(stock: int) -> str:
    return f"库存只有 {stock} 块" if stock else "库存已空"
