"""What a finding about each rule is called. A rule's own title makes sense only in the guide."""

from frostboard.core.messages import Text

TOPICS = {
    "move": Text("which moves remove a pair", "判断一次操作能否消去棋子"),
    "occupied": Text("a move from a cell that holds a piece", "在有棋子的格子上操作"),
    "nothing-met": Text("a move with a ray that meets no piece", "操作的某个方向上没有棋子"),
    "colours-differ": Text(
        "a move whose nearest pieces differ in colour", "操作遇到的两枚棋子颜色不同"
    ),
    "answers": Text("counting the pairs that are removed", "统计消去的对数"),
    "plan": Text("a move in the plan fails", "输出的方案里有失败的操作"),
    "places": Text("a pair that can be removed at once", "一开始就能消去的一对棋子"),
    "touching": Text("a pair whose two pieces touch", "两枚棋子相邻的一对"),
    "ring": Text("pairs that block each other for good", "互相挡住、永远消不掉的几对棋子"),
    "neighbours": Text(
        "a pair that is freed when another is removed", "别的棋子消去后才能消的一对"
    ),
    "same-direction": Text("a move that names one direction twice", "两个方向相同的操作"),
    "off-board": Text("a move off the board", "棋盘之外的操作"),
}
