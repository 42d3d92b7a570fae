"""Board solutions, all made from the model."""

from frostboard.problems.chess.checker.demos import demos
from frostboard.problems.chess.content.course import MODEL
from tests.checking.solutions.solution import in_both_languages

right, cpp = in_both_languages("chess", MODEL)
demo, cpp_demo = in_both_languages("chess", demos()[0].sources, trap="first-corner-only")
edit = right.edited

ANSWER = "print(played, len(plan))"
MOVES = "\n    for move in plan:\n        print(*move)"
AS_PLAN = (ANSWER, 'print(played, len(plan), sep="\\n")' + MOVES)
GUARD = "d == e or not (1 <= x <= r and 1 <= y <= c)"
TRY = "    for move in places(i):\n"
PLAY = "        i = match(x, y, d, e)\n"
LOOK = """\
        one, other = look(x, y, d), look(x, y, e)
        is_empty = (x, y) not in colour
"""
WAKE = 'for d in "UDLR":'
CARRY_ON = ("    set_up()\n    plan", "    plan")

CORRECT = {
    "chess": right,
    "chess-plan": edit(*AS_PLAN),
    "chess-plan-with-failed-moves": edit("plan.append(move)", "plan += [move, move]", *AS_PLAN),
    "chess-carrying-on": edit(*CARRY_ON, ANSWER, "print(played, played + len(plan))"),
    "cpp-chess": cpp,
}

# Right, but too slow: they sweep all pairs until none goes, or walk along a line to a piece.
QUADRATIC = {
    "chess-sweeping": edit(
        "        for x, y in (pairs",
        "        if len(queue) < n:\n            queue.extend(range(n))\n        continue\n"
        "        for x, y in (pairs",
    ),
    "cpp-chess-sweeping": cpp.edited(
        "plan)) continue;\n",
        "plan)) continue;\n"
        "        if (int(waiting.size()) <= n) for (int j = 1; j <= n; j++) waiting.push(j);\n"
        "        continue;\n",
    ),
    "cpp-chess-walking": cpp.edited(
        "auto next = line.lower_bound(across ? y : x);",
        "auto next = line.begin();\n"
        "    while (next != line.end() && next->first < (across ? y : x)) ++next;",
    ),
}

OTHER_READINGS = {
    "chess-equal-directions-score": CORRECT["chess-carrying-on"].edited("d == e or ", ""),
    "chess-off-board-crashes": edit(GUARD, "d == e or not 1 // (x > 0)"),
    "chess-off-board-wraps": edit(f"if {GUARD}", "x += (r + 1) * (x < 0)\n        if d == e"),
}

TRAPPED = {
    "pieces-counted": (ANSWER, "print(2 * played, 2 * len(plan))"),
    "standing-on-a-piece": (PLAY, LOOK + "        i = one if one == other else None\n"),
    "two-misses-match": (
        PLAY,
        PLAY + LOOK + "        played += is_empty and one is other is None\n",
    ),
    "colours-not-compared": (
        PLAY,
        PLAY + LOOK + "        played += is_empty and one != other and None not in (one, other)\n",
    ),
    "pieces-not-removed": ("take(i)\n            played", "played"),
    "stopping-at-illegal-move": (
        "played += 1\n",
        "played += 1\n        else:\n            break\n",
    ),
    "letter-order-matters": ("d == e or", '"UDLR".index(d) >= "UDLR".index(e) or'),
    "up-down-flipped": (
        PLAY,
        "        d, e = (k.translate({85: 68, 68: 85}) for k in (d, e))\n" + PLAY,
    ),
    "rows-columns-swapped-size": ("r, c, n = read(3)", "c, r, n = read(3)"),
    "one-sweep": ("queue.append(j)", "pass"),
    "two-sweeps": ("queue.append(j)", "pass", "deque(range(n))", "deque([*range(n)] * 2)"),
    "second-corner-only": ("[corner, other]", "[other]"),
    "both-corners-required": (
        TRY,
        "    if any(match(*p) != i for p in places(i)):\n        return False\n" + TRY,
    ),
    "straight-pairs-forgotten": (
        "    if x1 == x2:\n",
        "    if x1 == x2 or y1 == y2:\n        return []\n    if x1 == x2:\n",
    ),
    "pieces-assumed-sorted": ("min(y1, y2)", "y1", "min(x1, x2)", "x1"),
    "adjacent-pair-removed": (
        "        if match(*move) == i:",
        "        x1, y1, x2, y2 = pairs[i]\n"
        "        if match(*move) == i or abs(x1 - x2) + abs(y1 - y2) == 1:",
    ),
    "cycle-assumed-clearable": (
        ANSWER,
        "print(played, sum(abs(a - x) + abs(b - y) > 1 for a, b, x, y in pairs))",
    ),
    "player-moves-left-out": CARRY_ON,
}

UNTRAPPED = {
    "never-wakes-below": (WAKE, 'for d in "ULR":'),
    "wakes-from-one-piece": ("pairs[i][2:]):\n            for d", "):\n            for d"),
    "woken-only-once": (
        "plan = []",
        "plan, woken = [], set()",
        "if j is not None:",
        "if j is not None and j not in woken:\n                    woken.add(j)",
    ),
    "emptied-cell-still-occupied": (
        "played = 0",
        "played, start = 0, set(colour)",
        "d == e or",
        "d == e or (x, y) in start or",
    ),
    "last-column-off-board": ("1 <= y <= c", "1 <= y < c"),
    "sorted-as-text": ("in sorted(colour):", "in sorted(colour, key=str):"),
    "stands-on-midpoint-too-far": ("min(y1, y2) + 1", "min(y1, y2) + 2"),
    "plan-in-colour-order": (
        "plan.append(move)",
        "plan.append(move)\n            plan.sort()",
        *AS_PLAN,
    ),
    "plan-rows-and-columns-swapped": (
        "plan.append(move)",
        "plan.append((move[1], move[0], *move[2:]))",
        *AS_PLAN,
    ),
    "plan-without-its-length": (ANSWER, "print(played)" + MOVES),
    "debugging-line-left-in": (
        "plan.append(move)",
        'plan.append(move)\n            n > 3 and print("removed", i)',
    ),
}

WRONG = {
    "chess-first-corner-only": demo,
    **{f"chess-{name}": edit(*edits, trap=name) for name, edits in TRAPPED.items()},
    **{f"chess-{name}": edit(*edits) for name, edits in UNTRAPPED.items()},
    "cpp-chess-one-corner": cpp_demo,
    "cpp-chess-short-coordinates": cpp.edited("map<int, int> row", "map<short, int> row"),
}
