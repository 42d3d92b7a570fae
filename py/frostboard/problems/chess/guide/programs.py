"""The program as it stands after each chapter, made by putting simpler parts into the model."""

from frostboard.core.programs import Sources

from ..content.course import MODEL
from ..content.course.scripts import LARGE_GRID, SMALL_GRID

_SWEEP = Sources(
    """\
vector<Move> best_plan() {
    set_up();
    vector<Move> plan;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 1; i <= n; i++)
            if (!gone[i] && try_pair(i, plan)) changed = true;
    }
    return plan;
}
""",
    """\
def best_plan():
    set_up()
    plan = []
    changed = True
    while changed:
        changed = False
        for i in range(n):
            if not gone[i] and try_pair(i, plan):
                changed = True
    return plan
""",
)
_GRID = Sources(
    """\
void set_up() {
    for (int i = 1; i <= n; i++) {
        gone[i] = false;
        for (int k = 0; k < 2; k++) grid[px[i][k]][py[i][k]] = i;
    }
}

int look(int x, int y, char d) {
    int dx = (d == 'D') - (d == 'U'), dy = (d == 'R') - (d == 'L');
    for (; 1 <= x && x <= r && 1 <= y && y <= c; x += dx, y += dy)
        if (grid[x][y]) return grid[x][y];
    return 0;
}

void take(int i) {
    gone[i] = true;
    for (int k = 0; k < 2; k++) grid[px[i][k]][py[i][k]] = 0;
}
""",
    """\
def set_up():
    for i, (x1, y1, x2, y2) in enumerate(pairs):
        grid[x1][y1] = grid[x2][y2] = i
        gone[i] = False


def look(x, y, d):
    dx, dy = (d == "D") - (d == "U"), (d == "R") - (d == "L")
    while 1 <= x <= r and 1 <= y <= c:
        if grid[x][y] is not None:
            return grid[x][y]
        x, y = x + dx, y + dy
    return None


def take(i):
    gone[i] = True
    x1, y1, x2, y2 = pairs[i]
    grid[x1][y1] = grid[x2][y2] = None
""",
)
_EVERY_MOVE = Sources(
    """\
vector<Move> best_plan() {
    set_up();
    vector<Move> plan;
    for (bool changed = true; changed;) {
        changed = false;
        for (int x = 1; x <= r; x++)
            for (int y = 1; y <= c; y++)
                for (string two : {"UD", "UL", "UR", "DL", "DR", "LR"}) {
                    Move move = {x, y, two[0], two[1]};
                    int i = match(move);
                    if (i == 0) continue;
                    take(i);
                    plan.push_back(move);
                    changed = true;
                }
    }
    return plan;
}
""",
    """\
def best_plan():
    set_up()
    plan = []
    changed = True
    while changed:
        changed = False
        for x in range(1, r + 1):
            for y in range(1, c + 1):
                for d, e in ("UD", "UL", "UR", "DL", "DR", "LR"):
                    i = match(x, y, d, e)
                    if i is not None:
                        take(i)
                        plan.append((x, y, d, e))
                        changed = True
    return plan
""",
)
_PLAN_FORM = Sources(
    """\
void answer(int played, const vector<Move> &plan) {
    printf("%d\\n%d\\n", played, (int)plan.size());
    for (Move move : plan) printf("%d %d %c %c\\n", move.x, move.y, move.d, move.e);
}
""",
    """\
def answer(played, plan):
    lines = [f"{x} {y} {d} {e}" for x, y, d, e in plan]
    print("\\n".join([str(played), str(len(plan)), *lines]))
""",
)

WITH_PLAN = MODEL.taking(_PLAN_FORM, "answer")
WITH_SETS = MODEL.taking(_SWEEP, "best_plan")


def _on_a_grid(side: int) -> Sources:
    return WITH_SETS.taking(_GRID, "set_up look take").edited(
        cpp=(
            "map<int, int> rows[MAX_LINES], columns[MAX_LINES];",
            f"const int SIDE = {side};\nint grid[SIDE + 1][SIDE + 1];",
            "rows[move.x].count(move.y)",
            "grid[move.x][move.y]",
            "    int played = replay();",
            "    if (r > SIDE || c > SIDE) return 0;\n    int played = replay();",
        ),
        python=(
            "rows, columns = defaultdict(list), defaultdict(list)\ncolour = {}",
            f"SIDE = {side}\ngrid = [[None] * (SIDE + 1) for _ in range(SIDE + 1)]",
            "if (x, y) in colour:",
            "if grid[x][y] is not None:",
            "played = replay()\nanswer(",
            "if r <= SIDE and c <= SIDE:\n    played = replay()\n    answer(",
        ),
    )


WITH_PLACES = _on_a_grid(LARGE_GRID)
BRUTE_FORCE = _on_a_grid(SMALL_GRID).taking(_EVERY_MOVE, "best_plan").without("places try_pair")
