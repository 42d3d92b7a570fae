"""Ice-house solutions, all made from the model."""

from frostboard.problems.ice.checker.demos import demos
from frostboard.problems.ice.content.course import MODEL
from tests.checking.solutions.solution import in_both_languages

right, cpp = in_both_languages("ice", MODEL)
demo, cpp_demo = in_both_languages("ice", demos()[0].sources, trap="corners-never-seen")
edit = right.edited

AFFORDABLE = "[door for door in doors if door[1] <= stock]"
TOO_SMALL = "top < 2 or hx < 3 or hy < 3"
SEEN = "& empty(corners, [0, 1])"
SETTLE = "stock += 2 - gaps - bill"
FELL = "(hr, hc, top) not in blocks"
CLAMP = "max(0, stock - missing)"

CORRECT = {"ice": right, "cpp-ice": cpp}

BARRAGES_ONLY = edit(
    "put(*read(3))", "read(3)", "remove_block(*read(3))", "read(3)", "   make_roof()", "   pass"
)

OTHER_READINGS = {
    "ice-cheapest-door": edit("(-d[0], d[1])", "(d[1], -d[0])"),
    "ice-biggest-opening-or-fail": edit(
        AFFORDABLE, "[d for d in doors if d[1] <= stock and d[0] == max(doors)[0]]"
    ),
    "ice-any-gap-or-fail": edit(
        AFFORDABLE, "[d for d in doors if d[1] <= stock and (d[0] or not max(doors)[0])]"
    ),
    "ice-bare-roof-at-one": edit("default=0", "default=1"),
    "ice-room-is-floor-area": edit(TOO_SMALL, "top < 2 or len(floor) < 2"),
}

TRAPPED = {
    "barrage-origin": ("or (r, c, 0) in blocks:", "or (_ and (r, c, 0) in blocks):"),
    "frost-kept": ("    if h == 0:\n        frost[r][c] = 0\n", ""),
    "overhang-wipes-frost": ("    if h == 0:\n        frost", "    if h <= 1:\n        frost"),
    "put-from-above": ("in around(r, c, h))", "in around(r, c, h)[:5])"),
    "flood-no-down": (
        "cell not in seen:",
        "cell not in seen and cell[2] >= at[2]:",
        "around(*stack.pop())",
        "around(*(at := stack.pop()))",
    ),
    "neighbour-only-support": (
        "floating = blocks - seen",
        "floating = {b for b in blocks if b[2] and not blocks.intersection(around(*b))}",
    ),
    "small-test": (TOO_SMALL, "top < 1 or hx < 3 or hy < 3"),
    "one-by-one": (
        TOO_SMALL,
        "top < 2 or (hx - 2) * (hy - 2) < 1",
        FELL,
        f"{FELL} or not sides",
    ),
    "collapse-corners": (FELL, "empty([(hr, hc)], range(top))"),
    "loose-stay": (
        "loose = drop_floating()",
        "before = {*blocks}\n    drop_floating()",
        "stock += loose",
        "blocks.update(before)",
    ),
    "no-gap-fails": ("if door is None:", "if door is None or not door[0]:"),
    "one-corner": (
        SEEN,
        SEEN + "\n    near = [cell[:2] for cell in around(*site, 0) if cell[:2] in corners]"
        "\n    seen = {cell for cell in seen if cell[:2] == near[0]}",
    ),
    "both-corner-heights": (
        "for gap in gaps for cell in around(*gap)",
        "for h in (0, 1) if gaps for cell in around(*site, h)",
    ),
    "no-refund": (SETTLE, "stock -= bill"),
    "refund-first": ("door[1] <= stock]", "door[1] <= stock + 2 - door[0]]"),
    "refund-last": (SETTLE, "stock -= bill", CLAMP, f"{CLAMP} + 2 - gaps"),
    "wall-message": ("ICE_BLOCKS TO FIX", "ICE_BLOCK(S) TO FIX"),
}

UNTRAPPED = {
    "diagonal-slip": ("DC = [0, -1, -1, -1, 0, 1, 1, 1]", "DC = [0, -1, -1, -1, 0, 1, 1, -1]"),
    "full-frost-stops-ray": (
        "        if frost[r][c] < 4:",
        "        if frost[r][c] == 4:\n            break\n        else:",
    ),
    "overhang-stops-ray": ("or (r, c, 0) in blocks:", "or any(b[:2] == (r, c) for b in blocks):"),
    "gathering-wipes-all-frost": (
        "                made += 1\n",
        "                made += 1\n            frost[r][c] = 0\n",
    ),
    "refusals-swapped": ("if stock == 0:", "if stock == 0 and (r, c, h) not in blocks:"),
    "broken-blocks-recovered": ("    if broken:", "    stock += broken\n    if broken:"),
    "missing-block-crashes": ('return print("BAKA CIRNO,THERE', 'print("BAKA CIRNO,THERE'),
    "endless-flood": (
        "                seen.add(cell)\n",
        "                seen.add(cell if cell[2] < 4 else None)\n",
    ),
    "floor-raises-roof": ("if (r, c) in ring)", "if (r, c) in plot)"),
    "roof-paid-in-full": ("stock -= len(roof)", "stock -= len(plot)"),
    "exact-price-refused": ("len(roof) > stock", "len(roof) >= stock"),
    "two-wide-accepted": (TOO_SMALL, "top < 2 or hx < 3 or hy < 2"),
    "above-roof-counted-inside": ("in floor and h < top", "in floor and h != top"),
    "outside-above-roof-missed": ("not in plot or h > top", "not in plot and h <= top"),
    "strays-thrown-away": ("stock += len(inside) + len(outside)", "stock += len(outside)"),
    "roof-never-falls": (FELL, "False"),
    "loose-blocks-lost": ("    stock += loose\n", ""),
    "high-holes-missed": ("empty(sides, range(top))", "empty(sides, range(min(top, 3)))"),
    "first-opening-is-door": ("(-d[0], d[1])", "(-d[0], d[2])"),
    "half-gap-is-door": ('"DOOR IS OK" if gaps == 2', '"DOOR IS OK" if gaps'),
    "stock-goes-negative": (CLAMP, "stock - missing"),
    "one-centre-only": ("in ((length - 1) // 2, length // 2)", "== length // 2"),
    "centre-of-wrong-wall": ("else (r - hr, hx)", "else (r - hr, hy)"),
    "perfect-with-strays": ("return len(inside) + len(outside)", "return len(inside)"),
    "space-after-comma": ("BLOCK,AND", "BLOCK, AND"),
}

WRONG = {
    "ice-corners-never-seen": demo,
    **{f"ice-{name}": edit(*edits, trap=name) for name, edits in TRAPPED.items()},
    **{f"ice-{name}": edit(*edits) for name, edits in UNTRAPPED.items()},
    "cpp-ice-corners-never-seen": cpp_demo,
    "cpp-ice-height-20": cpp.edited("LEVELS = 21", "LEVELS = 20", trap="height-20"),
    "cpp-ice-stale-marks": cpp.edited(
        "    memset(seen, 0, sizeof seen);\n", "", trap="stale-marks"
    ),
    "cpp-ice-narrow-arrays": cpp.edited("SIDE = 16", "SIDE = 15"),
}

# Planted only to prove their traps.
PROOFS = [
    edit(
        "    count = 0\n",
        "    count = 0\n    if (r, c, 0) in blocks:\n        return\n",
        trap="silent-barrage",
    ),
    edit(
        "def remove_block(",
        "def walk(cell, parent):\n"
        "    for near in blocks.intersection(around(*cell)) - {parent}:\n"
        "        walk(near, cell)\n"
        "def remove_block(",
        "    floating = blocks - seen\n",
        "    floating = blocks - seen\n    for cell in floating:\n        walk(cell, None)\n",
        trap="loop-crash",
    ),
    edit(
        "range(top))) - exposed",
        "range(top)) - {*around(*site, 2)}) - exposed",
        trap="third-corner-free",
    ),
]
