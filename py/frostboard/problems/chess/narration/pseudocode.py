"""The usual solution in nine lines, which the algorithm's track goes through."""

from dataclasses import dataclass

from frostboard.core.messages import Text


@dataclass(frozen=True)
class CodeLine:
    depth: int
    words: Text


INDEX, TRY_ALL, LOOP, REMOVE, TRY_AGAIN, ANSWER, TRY, LOOK, ENQUEUE = range(9)
PSEUDOCODE = (
    CodeLine(0, Text("index pieces by row and column", "每行、每列各建一个有序集合")),
    CodeLine(0, Text("for each pair p: try(p)", "对每种颜色 p：try(p)")),
    CodeLine(0, Text("while the queue is not empty:", "当队列非空：")),
    CodeLine(1, Text("pop a pair, erase its pieces", "取出队首，删去它的两枚棋子")),
    CodeLine(1, Text("for each neighbour p: try(p)", "对每个邻居的颜色 p：try(p)")),
    CodeLine(0, Text("print how many pairs went", "输出消去了多少对")),
    CodeLine(0, Text("def try(p): stop if p is queued", "函数 try(p)：p 已入队就返回")),
    CodeLine(1, Text("look from each place to stand", "依次站到每个候选位置")),
    CodeLine(1, Text("if both rays meet p: queue p", "若两个方向都遇到 p，就入队")),
)
