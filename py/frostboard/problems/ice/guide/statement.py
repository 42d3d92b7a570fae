"""The whole problem, in our own words."""

from frostboard.core.guide import (
    Code,
    Figures,
    Items,
    Section,
    Statement,
    Table,
    Tip,
    Topic,
    sample_section,
)
from frostboard.core.messages import Text

from ..checker.subtasks import SUBTASKS
from ..engine.input import DIRECTIONS, JUDGE_MAXIMUM, JUDGE_MINIMUM
from ..engine.lines import LineKind
from ..engine.simulation import play
from ..engine.world import FULL_FROST
from . import figures
from .commands import BUILDING
from .roof import ROOF
from .wording import rule

_FIELD = [
    Section(
        "state",
        Text("Your task", "任务"),
        [
            Text(
                "Play Cirno's commands in order. Four kinds build, and print one line each; "
                "the fifth puts the roof on and inspects the house. There is no "
                "clever algorithm to find: the difficulty is getting every rule right. Three "
                "things change:",
                "按顺序执行琪露诺的指令：四种建造指令各输出一行，第五种指令盖上屋顶并验收。"
                "这是一道大模拟，不需要巧妙的算法，难在把每条规则都写对。会变化的状态有三种：",
            ),
            Items(
                [
                    Text(
                        f"Each **square** (row, column) has **frost**, from 0 to {FULL_FROST}.",
                        f"地面上每一格 (行, 列) 的**冷冻度**，从 0 到 {FULL_FROST}。",
                    ),
                    Text(
                        "Each **cell** (row, column, height) is empty or holds one **block**. "
                        "Height 0 rests on the ground.",
                        "空间里每个位置 (行, 列, 高度) 有没有**冰砖**。高度 0 紧贴地面。",
                    ),
                    Text(
                        "Her **stock** is the blocks that she carries, with no upper limit.",
                        "她手里的冰砖数，即**库存**，没有上限。",
                    ),
                ]
            ),
            Text(
                "At the start there is no frost, no block and no stock.",
                "一开始冷冻度全是 0，场上没有冰砖，库存也是 0。",
            ),
        ],
    ),
    rule(
        "input",
        Text(
            "Seen from above, row 0 is at the top and column 0 at the left. The figures look "
            "from a corner, with the rows and columns numbered along the two near edges.",
            "俯视时，第 0 行在最上面，第 0 列在最左边。"
            "插图是斜着看的，行号和列号标在靠近我们的两条边上。",
        ),
        Figures([figures.COORDINATES]),
    ),
    rule(
        "footprint",
        Text(
            "The plan is rows HR to HR + HX − 1 and columns HC to HC + HY − 1. If it is only 1 "
            "or 2 wide, all of it is ring.",
            "房屋范围是第 HR 到 HR + HX − 1 行、第 HC 到 HC + HY − 1 列。"
            "下文说的“墙上”包括墙壁和墙角。宽度只有 1 或 2 时，没有屋内，全都算墙上。",
        ),
        Figures([figures.RING]),
    ),
    rule("grounded", Figures([figures.HANGING])),
]

_LEAST, _MOST = JUDGE_MINIMUM, JUDGE_MAXIMUM
_PROMISES = [
    Text("Only barrages and gathering", "只有弹幕和收集"),
    Text("No block is removed", "不会移除冰砖"),
    Text("No `MAKE_ROOF`", "没有 `MAKE_ROOF`"),
    Text(
        "Nothing falls, and the roof does not collapse",
        "没有冰砖掉落，屋顶也不会塌",
    ),
    Text(
        "Of the openings that could be the door, one is not beside a corner",
        "能当门的缺口里，至少有一个不在墙角旁",
    ),
    Text("None", "无"),
]
_FORMATS = [
    Section(
        "format",
        Text("Input and bounds", "输入格式与数据范围"),
        [
            Code("N\nHM\nHR HC HX HY\nM\n"),
            Text(
                "Then come M lines, each one of these. `MAKE_ROOF` may be absent.",
                "接下来 M 行，每行是下列指令之一。`MAKE_ROOF` 不一定出现。",
            ),
            Code(
                "ICE_BARRAGE R C D S\nMAKE_ICE_BLOCK\nPUT_ICE_BLOCK R C H\n"
                "REMOVE_ICE_BLOCK R C H\nMAKE_ROOF\n"
            ),
            Table(
                [Text("What", "项目"), Text("Bounds", "范围")],
                [
                    [Text("The field", "场地"), f"{_LEAST.size} ≤ N ≤ {_MOST.size}"],
                    [Text("Heights", "高度"), f"{_LEAST.height_limit} ≤ HM ≤ {_MOST.height_limit}"],
                    [Text("Commands", "指令数"), f"{_LEAST.commands} ≤ M ≤ {_MOST.commands}"],
                    [Text("The plan", "房屋"), "0 ≤ HR, HC\n1 ≤ HX, HY\nHR + HX ≤ N\nHC + HY ≤ N"],
                    [Text("A cell", "位置"), "0 ≤ R, C < N\n0 ≤ H < HM"],
                    [Text("A barrage", "弹幕"), f"0 ≤ D ≤ {len(DIRECTIONS) - 1}\n0 ≤ S < N"],
                ],
            ),
            Text(
                "The house never cuts the rest of the field in two; no rule depends on that.",
                "保证房屋不会把场地的其余部分隔成两块，不过解题用不到这一点。",
            ),
            Tip(
                Text(
                    "Despite that bound, the judge's data may have S = N. Whatever S is, let the "
                    "field's edge stop a barrage.",
                    "题面写的是 S < N，但数据里可能有 S = N。无论 S 多大，都要判断出界。",
                )
            ),
        ],
    ),
    Section(
        "lines",
        Text(f"All {len(LineKind)} output lines", f"全部 {len(LineKind)} 种输出"),
        [
            Tip(
                Text(
                    "**Copy them, do not type them.** No space follows a comma, and "
                    "`ICE BLOCK(S)`, `ICE_BLOCK(S)` and `ICE_BLOCKS` all occur.",
                    "**请复制，不要手打。**逗号后面没有空格；"
                    "`ICE BLOCK(S)`、`ICE_BLOCK(S)` 和 `ICE_BLOCKS` 三种写法都会出现。",
                )
            ),
            Code(
                "".join(kind.value.replace("{}", "%d") + "\n" for kind in LineKind),
                Text("%d stands for a number", "%d 代表一个整数"),
            ),
        ],
    ),
    Section(
        "subtasks",
        Text("Subtasks", "子任务"),
        [
            Text(
                "Each also keeps the promises of those after it, so they are a good order to "
                "write in.",
                "每个子任务也满足它后面各个子任务的性质。限制逐级放宽，照这个顺序写正合适。",
            ),
            Table(
                [
                    Text("No.", "编号"),
                    Text("Points", "分值"),
                    Text("Promise", "特殊性质"),
                    Text("New here", "新增内容"),
                ],
                [
                    [str(number), str(points), _PROMISES[number], about]
                    for number, (points, about) in enumerate(SUBTASKS)
                ],
            ),
        ],
    ),
]

_SAMPLES = [
    sample_section(title, picture, play(source).output())
    for title, source, picture in (
        (Text("1. Building", "样例 1：建造"), figures.BUILDING_SAMPLE, figures.BUILDING_SAMPLE_END),
        (Text("2. A house", "样例 2：盖房"), figures.HOUSE_SAMPLE, figures.HOUSE_SAMPLE_DOOR),
    )
]

_OPEN = [
    Section(
        "open",
        Text("What is not certain", "哪些地方不确定"),
        [
            Text(
                "The judge's data is not public, so nothing here is confirmed against it. On "
                "the three kinds of input below, a correct program may print something else. "
                "Frostboard calls them **open**, and accepts either reading.",
                "评测数据没有公开，以下内容都无法用它验证。遇到下面三类输入，"
                "正确的程序也可能有不同的输出。Frostboard 会提示**有歧义**，两种理解都不算错。",
            )
        ],
    ),
    rule(
        "open-door",
        Text(
            "The other reading takes a smaller opening with a lower bill, or fails when she "
            "cannot pay for the biggest.",
            "另一种理解是改选缺口较小、花费更少的位置，或者在付不起最大缺口的花费时直接失败。",
        ),
        Figures([figures.BIGGEST_OR_CHEAPEST]),
    ),
    rule("open-bare-ring", Figures([figures.BARE_RING])),
    rule("open-single-square", Figures([figures.SINGLE_SQUARE])),
    Section(
        "agreed",
        Text("Settled by published solutions", "按公开题解确定的细节"),
        [
            Text(
                "The problem does not settle these, but solutions nearly all agree:",
                "这几点题面没有明说，但各份题解的做法基本一致：",
            ),
            Items(
                [
                    Text(
                        "Blocks cut out for the door return to stock.", "开门拆下的冰砖回到库存。"
                    ),
                    Text(
                        "They do so after the wall is paid for, and before the corners are.",
                        "它们不能用来补墙，但可以用来补墙角。",
                    ),
                    Text(
                        "A corner cell mended with the wall no longer counts against the corners.",
                        "补墙时填上的墙角空位，检查墙角时不再算作缺失。",
                    ),
                ]
            ),
        ],
    ),
]

STATEMENT = Statement(
    "https://www.luogu.com.cn/problem/P3693",
    [
        Topic(Text("Field", "场地"), _FIELD),
        Topic(Text("Build", "建造"), BUILDING),
        Topic(Text("Roof", "屋顶"), ROOF),
        Topic(Text("Formats", "输入输出"), _FORMATS),
        Topic(Text("Samples", "样例"), _SAMPLES),
        Topic(Text("Open points", "歧义"), _OPEN),
    ],
)
