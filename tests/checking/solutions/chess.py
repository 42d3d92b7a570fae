"""Board solutions, all made from the model."""

from frostboard.problems.chess.checker.demos import demos
from frostboard.problems.chess.content.course import MODEL
from frostboard.problems.chess.content.traps import TRAPS
from tests.checking.solutions.solution import in_both_languages, with_each_mistake

right, cpp = in_both_languages("chess", MODEL)
_, cpp_demo = in_both_languages("chess", demos()[1].sources, trap="first-corner-only")
edit = right.edited

ANSWER = "print(played, len(plan))"
MOVES = "\n    for move in plan:\n        print(*move)"
AS_PLAN = (ANSWER, 'print(played, len(plan), sep="\\n")' + MOVES)
GUARD = "d == e or not (1 <= x <= r and 1 <= y <= c)"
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
    **with_each_mistake(right, TRAPS),
    **{f"chess-{name}": edit(*edits) for name, edits in UNTRAPPED.items()},
    "cpp-chess-one-corner": cpp_demo,
    "cpp-chess-short-coordinates": cpp.edited("map<int, int> row", "map<short, int> row"),
}
