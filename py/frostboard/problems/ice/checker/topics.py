"""What a finding about each rule is called. A rule's own title makes sense only in the guide."""

from frostboard.core.messages import Text

TOPICS = {
    "barrage": Text("freezing the ground with a barrage", "冰雪弹幕"),
    "gather": Text("gathering blocks", "收集冰砖"),
    "put": Text("putting a block", "放置冰砖"),
    "remove": Text("removing a block", "移除冰砖"),
    "roof": Text("laying the roof", "铺设屋顶"),
    "size": Text("checking the size of the house", "检查小屋的大小"),
    "strays": Text("clearing the stray blocks", "清理多余的冰砖"),
    "support": Text("checking what holds up the roof", "检查屋顶的支撑"),
    "door": Text("choosing the door", "选择门的位置"),
    "wall": Text("repairing the wall and cutting the door", "补墙、开门"),
    "corners": Text("repairing the corners", "修补墙角"),
    "perfect": Text("deciding whether the house is perfect", "判断小屋是否完美"),
    "open-door": Text(
        "whether the door takes the biggest gap or the cheapest repair",
        "门选最大的缺口还是最省的修补",
    ),
    "open-bare-ring": Text("a roof with no walls under it", "没有墙的屋顶"),
    "open-single-square": Text("a house with one square of floor", "只有一格地面的小屋"),
}
