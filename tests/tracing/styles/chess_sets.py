"""Sorted lists searched with bisect, and a set of the colours still alive."""

import sys
from bisect import bisect_left, bisect_right
from collections import defaultdict


def solve():
    data = sys.stdin.read().upper().split()
    height, width, colours = map(int, data[:3])
    by_row = defaultdict(list)
    by_col = defaultdict(list)
    owner = {}
    ends = {}
    pos = 3
    for colour in range(1, colours + 1):
        x1, y1, x2, y2 = map(int, data[pos : pos + 4])
        pos += 4
        ends[colour] = sorted([(x1, y1), (x2, y2)])
        for x, y in ends[colour]:
            owner[x, y] = colour
            by_row[x].append(y)
            by_col[y].append(x)
    for table in (by_row, by_col):
        for line in table.values():
            line.sort()
    alive = set(ends)

    def nearest(x, y, way):
        across = way in "LR"
        line = by_row.get(x, ()) if across else by_col.get(y, ())
        here = y if across else x
        i = bisect_left(line, here) - 1 if way in "LU" else bisect_right(line, here)
        if not 0 <= i < len(line):
            return None
        return owner[x, line[i]] if across else owner[line[i], y]

    def target(x, y, one, two):
        if one == two or not (1 <= x <= height and 1 <= y <= width):
            return None
        if owner.get((x, y)) in alive:
            return None
        seen = nearest(x, y, one)
        return seen if seen and seen == nearest(x, y, two) else None

    def lift(colour):
        alive.remove(colour)
        for x, y in ends[colour]:
            del by_row[x][bisect_left(by_row[x], y)]
            del by_col[y][bisect_left(by_col[y], x)]

    def stands(colour):
        (x1, y1), (x2, y2) = ends[colour]
        if x1 == x2:
            return [(x1, y1 + 1, "L", "R")]
        if y1 == y2:
            return [(x1 + 1, y1, "U", "D")]
        if y1 < y2:
            return [(x1, y2, "L", "D"), (x2, y1, "U", "R")]
        return [(x1, y2, "R", "D"), (x2, y1, "U", "L")]

    moves = int(data[pos])
    for start in range(pos + 1, pos + 1 + 4 * moves, 4):
        hit = target(int(data[start]), int(data[start + 1]), data[start + 2], data[start + 3])
        if hit:
            lift(hit)
    played = colours - len(alive)

    todo = list(alive)
    while todo:
        colour = todo.pop()
        if colour in alive and any(target(*move) == colour for move in stands(colour)):
            lift(colour)
            todo.extend(nearest(x, y, way) for x, y in ends[colour] for way in "UDLR")
    print(played, colours - len(alive))


solve()
