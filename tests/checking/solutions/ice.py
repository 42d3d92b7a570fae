"""Ice-house solutions, all made from the model."""

from frostboard.problems.ice.checker.demos import demos
from frostboard.problems.ice.content.course import MODEL
from frostboard.problems.ice.content.traps import TRAPS
from tests.checking.solutions.solution import in_both_languages, with_each_mistake

right, cpp = in_both_languages("ice", MODEL)
demo, cpp_demo = in_both_languages("ice", demos()[0].sources, trap="corners-never-seen")
edit = right.edited

AFFORDABLE = "[door for door in doors if door[1] <= stock]"
TOO_SMALL = "top < 2 or hx < 3 or hy < 3"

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

TRAPPED = {trap.name: trap.mistake.flaw.edits for trap in TRAPS if trap.mistake}

UNTRAPPED = {
    "diagonal-slip": ("DC = [0, -1, -1, -1, 0, 1, 1, 1]", "DC = [0, -1, -1, -1, 0, 1, 1, -1]"),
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
    "exact-price-refused": ("len(roof) > stock", "len(roof) >= stock"),
    "two-wide-accepted": (TOO_SMALL, "top < 2 or hx < 3 or hy < 2"),
    "above-roof-counted-inside": ("in floor and h < top", "in floor and h != top"),
    "strays-thrown-away": ("stock += len(inside) + len(outside)", "stock += len(outside)"),
    "high-holes-missed": ("empty(sides, range(top))", "empty(sides, range(min(top, 3)))"),
    "first-opening-is-door": ("(-d[0], d[1])", "(-d[0], d[2])"),
    "corner-holes-for-wall-holes": ("len(empty(sides, range", "len(empty(corners, range"),
    "half-gap-is-door": ('"DOOR IS OK" if gaps == 2', '"DOOR IS OK" if gaps'),
    "one-centre-only": ("in ((length - 1) // 2, length // 2)", "== length // 2"),
    "centre-of-wrong-wall": ("else (r - hr, hx)", "else (r - hr, hy)"),
    "perfect-with-strays": ("return len(inside) + len(outside)", "return len(inside)"),
    "wall-message": ("ICE_BLOCKS TO FIX", "ICE_BLOCK(S) TO FIX"),
    "space-after-comma": ("BLOCK,AND", "BLOCK, AND"),
}

WRONG = {
    **with_each_mistake(right, TRAPS),
    "ice-corners-never-seen": demo,
    **{f"ice-{name}": edit(*edits) for name, edits in UNTRAPPED.items()},
    "cpp-ice-corners-never-seen": cpp_demo,
    "cpp-ice-height-20": cpp.edited("LEVELS = 21", "LEVELS = 20", trap="height-20"),
    "cpp-ice-stale-marks": cpp.edited("    memset(seen, 0, sizeof seen);\n", ""),
    "cpp-ice-narrow-arrays": cpp.edited("SIDE = 16", "SIDE = 15"),
}
