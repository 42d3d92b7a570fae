"""The program as it stands after each chapter, made by taking things out of the model."""

from frostboard.core.programs import Sources

from ..content.course import MODEL, STARTER

_BIGGEST_OPENING = Sources(
    """\
struct Door {
    int gaps, bill, r, c;
};

Door choose_door(int top) {
    int holes = count_empty(on_side, 0, top);
    Door best = {-1, 0, 0, 0};
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            if (!on_side(r, c)) continue;
            int gaps = !has(r, c, 0) + !has(r, c, 1);
            if (gaps > best.gaps) best = {gaps, holes - gaps, r, c};
        }
    if (best.bill > stock) best.gaps = -1;
    return best;
}
""",
    """\
def choose_door(top):
    site = max(sides, key=lambda site: len(empty([site], [0, 1])))
    gaps = len(empty([site], [0, 1]))
    bill = len(empty(sides, range(top))) - gaps
    return (gaps, bill, site) if bill <= stock else None
""",
)

FLOODING = (
    MODEL.taking(_BIGGEST_OPENING, "Door choose_door")
    .without("exposed_corners")
    .edited(cpp=(" - exposed_corners(door.r, door.c)", ""), python=(" - exposed_corners(site)", ""))
)
ROOFING = FLOODING.without("flood drop_floating").edited(
    cpp=(
        "    int broken = drop_floating();\n"
        '    if (broken) printf("CIRNO REMOVED AN ICE_BLOCK,AND %d BLOCK(S) ARE BROKEN\\n", '
        "broken);\n    else puts",
        "    puts",
        "    int loose = drop_floating();\n    if (!has(hr, hc, top)) {\n"
        '        puts("SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS");\n'
        "        return;\n    }\n    stock += loose;\n",
        "",
    ),
    python=(
        "    broken = drop_floating()\n    if broken:\n"
        '        print(f"CIRNO REMOVED AN ICE_BLOCK,AND {broken} BLOCK(S) ARE BROKEN")\n'
        "    else:\n    ",
        "",
        "    loose = drop_floating()\n    if (hr, hc, top) not in blocks:\n"
        '        return print("SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS")\n'
        "    stock += loose\n",
        "",
    ),
)
_NO_ROOF = ROOFING.taking(STARTER, "make_roof").without(
    "count_empty empty clear_strays central Door choose_door finish"
)
PUTTING = _NO_ROOF.taking(STARTER, "remove_block")
FREEZING = PUTTING.taking(STARTER, "put").without("on_plot plot AROUND around")

# Only this chapter's program prints its state, which would slow the later ones' long tests.
REMOVING = _NO_ROOF.edited(
    cpp=(
        "void remove_block(",
        """\
void show_state() {
    cerr << "stock " << stock << ", blocks";
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            for (int h = 0; h <= hm; h++)
                if (blocks[r][c][h]) cerr << " " << r << "," << c << "," << h;
    cerr << endl;
}

void remove_block(""",
        "    stock++;\n",
        "    stock++;\n    if (m <= 30) show_state();\n",
    ),
    python=(
        "def remove_block(",
        """\
def show_state():
    print("stock", stock, "blocks", sorted(blocks), file=sys.stderr)


def remove_block(""",
        "    stock += 1\n",
        "    stock += 1\n    if m <= 30:\n        show_state()\n",
    ),
)
