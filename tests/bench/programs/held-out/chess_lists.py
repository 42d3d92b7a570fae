import sys
from bisect import bisect_left, insort
from collections import defaultdict

data = sys.stdin.read().split()
R, C, n = int(data[0]), int(data[1]), int(data[2])
pos = 3
pairs = []
for i in range(n):
    a, b, c, d = map(int, data[pos : pos + 4])
    pos += 4
    pairs.append(sorted([(a, b), (c, d)]))

rows = defaultdict(list)
cols = defaultdict(list)
who = {}


def reset():
    rows.clear()
    cols.clear()
    for i in range(n):
        for x, y in pairs[i]:
            who[x, y] = i
            insort(rows[x], y)
            insort(cols[y], x)


def delete(i):
    for x, y in pairs[i]:
        del who[x, y]
        rows[x].remove(y)
        cols[y].remove(x)


def ray(x, y, d):
    if d in "LR":
        line = rows[x]
        k = bisect_left(line, y) - 1 if d == "L" else bisect_left(line, y + 1)
        return who[x, line[k]] if 0 <= k < len(line) else -1
    line = cols[y]
    k = bisect_left(line, x) - 1 if d == "U" else bisect_left(line, x + 1)
    return who[line[k], y] if 0 <= k < len(line) else -1


def move(x, y, d1, d2):
    if d1 == d2 or not (1 <= x <= R and 1 <= y <= C):
        return 0
    if (x, y) in who:
        return 0
    p = ray(x, y, d1)
    q = ray(x, y, d2)
    if p == -1 or p != q:
        return 0
    delete(p)
    return 1


def empty(line, lo, hi):
    k = bisect_left(line, lo)
    return k == len(line) or line[k] > hi


def free(i):
    (x1, y1), (x2, y2) = pairs[i]
    if x1 == x2:
        return y2 - y1 > 1 and empty(rows[x1], y1 + 1, y2 - 1)
    if y1 == y2:
        return x2 - x1 > 1 and empty(cols[y1], x1 + 1, x2 - 1)
    if y1 < y2:
        upper = empty(rows[x1], y1 + 1, y2)
        lower = empty(rows[x2], y1, y2 - 1)
    else:
        upper = empty(rows[x1], y2, y1 - 1)
        lower = empty(rows[x2], y2 + 1, y1)
    if upper and empty(cols[y2], x1, x2 - 1):
        return True
    return lower and empty(cols[y1], x1 + 1, x2)


def greedy():
    total = 0
    todo = list(range(n))
    while todo:
        i = todo.pop()
        if pairs[i][0] in who and free(i):
            delete(i)
            total += 1
            for x, y in pairs[i]:
                for d in "UDLR":
                    j = ray(x, y, d)
                    if j != -1:
                        todo.append(j)
    return total


reset()
m = int(data[pos])
pos += 1
score = 0
for _ in range(m):
    score += move(int(data[pos]), int(data[pos + 1]), data[pos + 2], data[pos + 3])
    pos += 4
reset()
print(score, greedy())
