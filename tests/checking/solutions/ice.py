"""Ice-house solutions. The correct one is the page's demonstration with its mistake mended."""

from frostboard.problems.ice.checker.demo import DEMO
from tests.checking.solutions.solution import Solution, cpp_solution

demo = Solution("ice", "python", DEMO.source, trap="corners-never-seen")
right = demo.edited(
    "repairs = holes - len(gaps)",
    "seen = {cell for gap in gaps for cell in around(*gap)} & empty(corners, [0, 1])\n"
    "        repairs = holes - len(gaps) + len(seen)",
    "repairs, site))",
    "repairs, site, seen))",
    "opening, bill, site =",
    "opening, bill, site, exposed =",
    "empty(corners, range(top))",
    "empty(corners, range(top)) - exposed",
)
cpp = cpp_solution("ice")
edit = right.edited

AFFORDABLE = "[door for door in doors if door[1] <= stock]"
TOO_SMALL = "top < 2 or hx < 3 or hy < 3"
SEEN = "& empty(corners, [0, 1])"
SETTLE = "stock += 2 - opening - bill"
CLAMP = "max(0, stock - missing)"

CORRECT = {"ice": right, "cpp-ice": cpp}

BARRAGES_ONLY = edit(
    "put(*read(3))", "read(3)", "remove(*read(3))", "read(3)", "   make_roof()", "   pass"
)

OTHER_READINGS = {
    "ice-cheapest-door": edit("(-d[0], d[1], not", "(d[1], -d[0], not"),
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
        "broken = floating()",
        "broken = {b for b in blocks if b[2] and not blocks.intersection(around(*b))}",
    ),
    "small-test": (TOO_SMALL, "top < 1 or hx < 3 or hy < 3"),
    "one-by-one": (
        TOO_SMALL,
        "top < 2 or (hx - 2) * (hy - 2) < 1",
        "(hr, hc, top) in loose",
        "(hr, hc, top) in loose or not sides",
    ),
    "collapse-corners": ("(hr, hc, top) in loose", "empty([(hr, hc)], range(top))"),
    "loose-stay": ("    blocks.difference_update(loose)\n    stock += len(loose)\n", ""),
    "no-gap-fails": ("if not doors:", "if not doors or not max(doors)[0]:"),
    "one-corner": (
        SEEN,
        SEEN + "\n        near = [cell[:2] for cell in around(*site, 0) if cell[:2] in corners]"
        "\n        seen = {cell for cell in seen if cell[:2] == near[0]}",
    ),
    "both-corner-heights": (
        "for gap in gaps for cell in around(*gap)",
        "for h in (0, 1) if gaps for cell in around(*site, h)",
    ),
    "no-refund": (SETTLE, "stock -= bill"),
    "refund-first": ("door[1] <= stock]", "door[1] <= stock + 2 - door[0]]"),
    "refund-last": (SETTLE, "stock -= bill", CLAMP, f"{CLAMP} + 2 - opening"),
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
    "broken-blocks-recovered": ("    if broken:", "    stock += len(broken)\n    if broken:"),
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
    "roof-never-falls": ("(hr, hc, top) in loose", "False"),
    "loose-blocks-lost": ("    stock += len(loose)\n", ""),
    "high-holes-missed": ("empty(sides, range(top))", "empty(sides, range(min(top, 3)))"),
    "first-opening-is-door": ("(-d[0], d[1], not central(*d[2]))", "(-d[0], d[2])"),
    "half-gap-is-door": ('"DOOR IS OK" if opening == 2', '"DOOR IS OK" if opening'),
    "stock-goes-negative": (CLAMP, "stock - missing"),
    "one-centre-only": ("in ((length - 1) // 2, length // 2)", "== length // 2"),
    "centre-of-wrong-wall": ("else (r - hr, hx)", "else (r - hr, hy)"),
    "perfect-with-strays": ("not inside and not outside", "not inside"),
    "space-after-comma": ("BLOCK,AND", "BLOCK, AND"),
}

WRONG = {
    "ice-corners-never-seen": demo,
    **{f"ice-{name}": edit(*edits, trap=name) for name, edits in TRAPPED.items()},
    **{f"ice-{name}": edit(*edits) for name, edits in UNTRAPPED.items()},
    "cpp-ice-corners-never-seen": cpp.edited(
        "exposed += on", "exposed += 0 && on", trap="corners-never-seen"
    ),
    "cpp-ice-height-20": cpp.edited("LEVELS = 22", "LEVELS = 20", trap="height-20"),
    "cpp-ice-stale-marks": cpp.edited(
        "    memset(seen, 0, sizeof seen);\n", "", trap="stale-marks"
    ),
    "cpp-ice-narrow-arrays": cpp.edited("SIDE = 18", "SIDE = 15"),
}

# Planted only to prove their traps.
PROOFS = [
    edit(
        "    count = 0\n",
        "    count = 0\n    if (r, c, 0) in blocks:\n        return\n",
        trap="silent-barrage",
    ),
    edit(
        "def remove(",
        "def walk(cell, parent):\n"
        "    for near in blocks.intersection(around(*cell)) - {parent}:\n"
        "        walk(near, cell)\n"
        "def remove(",
        "    broken = floating()\n",
        "    broken = floating()\n    for cell in broken:\n        walk(cell, None)\n",
        trap="loop-crash",
    ),
    edit(") - exposed", ") - exposed - {*around(*site, 2)}", trap="third-corner-free"),
]
