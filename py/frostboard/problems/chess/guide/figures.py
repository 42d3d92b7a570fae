"""The statement's figures and its sample."""

from frostboard.core.guide import Figure, Query
from frostboard.core.messages import Text
from frostboard.core.run import Position

from ..content.setups import drawn_input, read_drawing

_WIDEST = 2.6


def figure(caption: Text, drawing: str, moves: str = "", *, pair: int = 0) -> Figure:
    """After the last move. A chosen `pair` shows where to stand for it, and what is in the way."""
    rows, columns, _ = read_drawing(drawing)
    return Figure(
        caption,
        drawn_input(drawing, moves),
        Position(step=len(moves.split(",")) if moves else 0),
        view={"pair": pair} if pair else {},
        query=Query("story", pair) if pair else None,
        shape=min(_WIDEST, (columns + 2) / (rows + 1)),
    )


BOARD = figure(
    Text(
        "r = 4, c = 7 and n = 3. Colour 1 is at (1, 2) and (3, 6).",
        "r = 4，c = 7，n = 3。颜色 1 的两枚棋子在 (1, 2) 和 (3, 6)。",
    ),
    ".a..b.. ...c... .....a. b.....c",
)
RAYS = figure(
    Text(
        "`3 2 U R`: both rays meet colour 1, so the pair goes.",
        "`3 2 U R`：两个方向遇到的都是颜色 1，这一对消去。",
    ),
    ".a..b.. ...c... .....a. b.....c",
    "3 2 U R",
)
OCCUPIED = figure(
    Text(
        "`2 4 L R` has colour 1 on both sides, but stands on a piece.",
        "`2 4 L R` 的两边都是颜色 1，但它站在了棋子上。",
    ),
    "....... a..b..a .....b.",
    "2 4 L R",
)
NOTHING_MET = figure(
    Text("`2 4 L U` meets nothing on the way up.", "`2 4 L U` 向上没有遇到棋子。"),
    ".....a. a...... .......",
    "2 4 L U",
)
COLOURS_DIFFER = figure(
    Text(
        "`2 3 L R` meets colour 2 before it can reach the other 1.",
        "`2 3 L R` 向右先遇到颜色 2，看不到后面的颜色 1。",
    ),
    "....... a...b.a ..b....",
    "2 3 L R",
)
IN_LINE = figure(
    Text("In one row: any of the cells between will do.", "同一行：站在中间的哪一格都可以。"),
    "....... .a...a. .......",
    pair=1,
)
CORNERS = figure(
    Text(
        "Colour 2 blocks the way by (1, 6), but the corner (4, 2) works.",
        "拐角 (1, 6) 那条路被颜色 2 挡住了，但拐角 (4, 2) 可行。",
    ),
    ".a.b... ....... ...b... .....a.",
    pair=1,
)
TOUCHING = figure(
    Text(
        "Colour 2 can never go, and so neither can colour 1.",
        "颜色 2 永远消不掉，被它挡住的颜色 1 也就消不掉。",
    ),
    "...b... .a.b.a. .......",
    pair=1,
)
RING = figure(
    Text("1 waits for 2, 2 for 3, 3 for 4, and 4 for 1.", "1 等 2，2 等 3，3 等 4，4 又等 1。"),
    "..d.... ..a.ba. ....... .cd.c.. ....b..",
    pair=1,
)
SAME_DIRECTION = figure(
    Text("`2 2 R R` sees the same piece twice.", "`2 2 R R` 两次看到的是同一枚棋子。"),
    "....... ...a.a. .......",
    "2 2 R R",
)
SAMPLE = figure(
    Text(
        "After the last move. Colour 3 could still go; colour 4 never can.",
        "最后一次操作之后：颜色 3 还能消去，颜色 4 永远消不掉。",
    ),
    "a.b.a. .c.... b..dd. ..c...",
    "1 2 L R,3 3 U L,2 2 D R,1 3 L R,4 4 L U",
)
