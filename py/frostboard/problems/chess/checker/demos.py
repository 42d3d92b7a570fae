"""Wrong solutions such as a student might write."""

from frostboard.core.messages import Text
from frostboard.core.programs import Demo

from ..content.course import MODEL
from ..content.setups import drawn_input


def demos() -> list[Demo]:
    return [
        Demo(
            "never-wakes-below",
            Text("A pair that it never comes back to", "消去后漏了重新检查"),
            Text(
                "A pair comes free, and does not join the queue.", "有一对已经能消了，却没有入队。"
            ),
            MODEL.edited(
                cpp=("{'U', 'D', 'L', 'R'}", "{'U', 'L', 'R'}"), python=('"UDLR"', '"ULR"')
            ),
            drawn_input("...c.. .b...a ...... d..dc. .a.b..", "4 2 L R"),
        ),
        Demo(
            "first-corner-only",
            Text("A free pair left behind", "漏掉了能消的一对"),
            Text("It leaves a pair that was free all along.", "漏掉了一对一开始就能消的棋子。"),
            MODEL.edited(
                cpp=("{corner, other}", "{corner, corner}"),
                python=("[corner, other]", "[corner, corner]"),
            ),
            drawn_input("a.bb. ..... ..a.. c...c", "4 2 L R"),
        ),
        Demo(
            "standing-on-a-piece",
            Text("One move judged wrongly", "判错了一次操作"),
            Text(
                "Its count goes wrong at one move, long before it is printed.",
                "计数在某一次操作就错了，却要到最后输出时才看得出来。",
            ),
            MODEL.edited(
                cpp=("rows[move.x].count(move.y)", "rows[move.y].count(move.x)"),
                python=("if (x, y) in colour:", "if (y, x) in colour:"),
            ),
            drawn_input(
                ".a.a.. b....b .c..c. d...d. e.f.ef",
                "1 3 L R,2 3 L R,3 4 L U,4 3 L R,5 2 L R,3 4 L R",
            ),
        ),
    ]
