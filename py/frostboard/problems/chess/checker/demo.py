"""A solution such as a student might write: it tries only one of a pair's two corners."""

from frostboard.checking.checker import Demo
from frostboard.core.messages import Text

_SOURCE = """\
import sys
from bisect import bisect_left, bisect_right
from collections import defaultdict, deque

tokens = iter(sys.stdin.read().split())


def read(count):
    return [int(next(tokens)) for _ in range(count)]


r, c, n = read(3)
pairs = [read(4) for _ in range(n)]
(m,) = read(1)
moves = [(*read(2), next(tokens), next(tokens)) for _ in range(m)]


class Board:
    def __init__(self):
        self.colour = {}
        self.rows, self.columns = defaultdict(list), defaultdict(list)
        for i, (x1, y1, x2, y2) in enumerate(pairs):
            self.colour[x1, y1] = self.colour[x2, y2] = i
        for x, y in sorted(self.colour):
            self.rows[x].append(y)
            self.columns[y].append(x)

    def look(self, x, y, d):
        line, at = (self.rows[x], y) if d in "LR" else (self.columns[y], x)
        k = bisect_left(line, at) - 1 if d in "LU" else bisect_right(line, at)
        if not 0 <= k < len(line):
            return None
        return self.colour.get((x, line[k]) if d in "LR" else (line[k], y))

    def match(self, x, y, d, e):
        if (x, y) in self.colour:
            return None
        i = self.look(x, y, d)
        return i if i == self.look(x, y, e) else None

    def remove(self, i):
        for x, y in (pairs[i][:2], pairs[i][2:]):
            del self.colour[x, y]
            del self.rows[x][bisect_left(self.rows[x], y)]
            del self.columns[y][bisect_left(self.columns[y], x)]


def places(x1, y1, x2, y2):
    if x1 == x2:
        return [(x1, min(y1, y2) + 1, "L", "R")]
    if y1 == y2:
        return [(min(x1, x2) + 1, y1, "U", "D")]
    corner = (x1, y2, "L" if y1 < y2 else "R", "U" if x2 < x1 else "D")
    return [corner]


board = Board()
played = 0
for x, y, d, e in moves:
    if d == e or not (1 <= x <= r and 1 <= y <= c):
        continue
    i = board.match(x, y, d, e)
    if i is not None:
        board.remove(i)
        played += 1

board = Board()
plan = []
queue = deque(range(n))
while queue:
    i = queue.popleft()
    move = next((p for p in places(*pairs[i]) if board.match(*p) == i), None)
    if move is None:
        continue
    board.remove(i)
    plan.append(move)
    for x, y in (pairs[i][:2], pairs[i][2:]):
        for d in "UDLR":
            j = board.look(x, y, d)
            if j is not None:
                queue.append(j)

print(played, len(plan))
"""

DEMO = Demo(_SOURCE, Text("A solution that looks right", "一份看起来没问题的代码"))
