"""A solution such as a student might write, worth 90 points: it misses one door rule."""

from frostboard.checking.checker import Demo
from frostboard.core.messages import Text

_SOURCE = """\
import sys

tokens = iter(sys.stdin.read().split())


def read(count):
    return [int(next(tokens)) for _ in range(count)]


n, hm, hr, hc, hx, hy, m = read(7)
bottom, right = hr + hx - 1, hc + hy - 1
DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, -1, -1, -1, 0, 1, 1, 1]
frost = [[0] * n for _ in range(n)]
blocks = set()
stock = 0

plot = {(r, c) for r in range(hr, bottom + 1) for c in range(hc, right + 1)}
floor = {(r, c) for r in range(hr + 1, bottom) for c in range(hc + 1, right)}
ring = plot - floor
corners = {(hr, hc), (hr, right), (bottom, hc), (bottom, right)}
sides = ring - corners


def around(r, c, h):
    beside = [(r - 1, c, h), (r + 1, c, h), (r, c - 1, h), (r, c + 1, h)]
    return beside + [(r, c, h - 1), (r, c, h + 1)]


def floating():
    stack = [cell for cell in blocks if cell[2] == 0]
    seen = set(stack)
    while stack:
        for cell in around(*stack.pop()):
            if cell in blocks and cell not in seen:
                seen.add(cell)
                stack.append(cell)
    return blocks - seen


def barrage(r, c, d, s):
    count = 0
    for _ in range(s + 1):
        if not (0 <= r < n and 0 <= c < n) or (r, c, 0) in blocks:
            break
        if frost[r][c] < 4:
            frost[r][c] += 1
            count += 1
        r, c = r + DR[d], c + DC[d]
    print(f"CIRNO FREEZED {count} BLOCK(S)")


def make_blocks():
    global stock
    made = 0
    for r in range(n):
        for c in range(n):
            if frost[r][c] == 4:
                frost[r][c] = 0
                made += 1
    stock += made
    print(f"CIRNO MADE {made} ICE BLOCK(S),NOW SHE HAS {stock} ICE BLOCK(S)")


def put(r, c, h):
    global stock
    if stock == 0:
        return print("CIRNO HAS NO ICE_BLOCK")
    held = h == 0 or any(cell in blocks for cell in around(r, c, h))
    if (r, c, h) in blocks or not held:
        return print("BAKA CIRNO,CAN'T PUT HERE")
    blocks.add((r, c, h))
    stock -= 1
    if h == 0:
        frost[r][c] = 0
    if (r, c) not in plot:
        print("CIRNO MISSED THE PLACE")
    elif (r, c) in floor:
        print("CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE")
    else:
        print(f"CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS {stock} ICE_BLOCK(S)")


def remove(r, c, h):
    global stock
    if (r, c, h) not in blocks:
        return print("BAKA CIRNO,THERE IS NO ICE_BLOCK")
    blocks.remove((r, c, h))
    stock += 1
    broken = floating()
    blocks.difference_update(broken)
    if broken:
        print(f"CIRNO REMOVED AN ICE_BLOCK,AND {len(broken)} BLOCK(S) ARE BROKEN")
    else:
        print("CIRNO REMOVED AN ICE_BLOCK")


def empty(squares, heights):
    return {(r, c, h) for r, c in squares for h in heights} - blocks


def central(r, c):
    at, length = (c - hc, hy) if r in (hr, bottom) else (r - hr, hx)
    return at in ((length - 1) // 2, length // 2)


def make_roof():
    global stock
    top = max((h + 1 for r, c, h in blocks if (r, c) in ring), default=0)
    roof = empty(plot, [top])
    if len(roof) > stock:
        return print("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF")
    stock -= len(roof)
    blocks.update(roof)
    if top < 2 or hx < 3 or hy < 3:
        return print("SORRY CIRNO,HOUSE IS TOO SMALL")

    inside = {(r, c, h) for r, c, h in blocks if (r, c) in floor and h < top}
    outside = {(r, c, h) for r, c, h in blocks if (r, c) not in plot or h > top}
    print(len(inside), "ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED")
    print(len(outside), "ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED")
    blocks.difference_update(inside | outside)
    stock += len(inside) + len(outside)

    loose = floating()
    if (hr, hc, top) in loose:
        return print("SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS")
    blocks.difference_update(loose)
    stock += len(loose)

    holes = len(empty(sides, range(top)))
    doors = []
    for site in sorted(sides):
        gaps = empty([site], [0, 1])
        repairs = holes - len(gaps)
        doors.append((len(gaps), repairs, site))
    doors = [door for door in doors if door[1] <= stock]
    if not doors:
        return print("SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL")
    opening, bill, site = min(doors, key=lambda d: (-d[0], d[1], not central(*d[2])))
    print("GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE")
    print("DOOR IS OK" if opening == 2 else "HOUSE HAS NO DOOR")
    print("WALL IS OK" if bill == 0 else "WALL NEED TO BE FIXED")
    stock += 2 - opening - bill

    missing = len(empty(corners, range(top)))
    print("CORNER IS OK" if missing == 0 else "CORNER NEED TO BE FIXED")
    stock = max(0, stock - missing)
    print(f"CIRNO FINALLY HAS {stock} ICE_BLOCK(S)")
    tidy = not inside and not outside
    if tidy and opening == 2 and bill == 0 and missing == 0 and central(*site):
        print("CIRNO IS PERFECT!")


for _ in range(m):
    command = next(tokens)
    if command == "ICE_BARRAGE":
        barrage(*read(4))
    elif command == "MAKE_ICE_BLOCK":
        make_blocks()
    elif command == "PUT_ICE_BLOCK":
        put(*read(3))
    elif command == "REMOVE_ICE_BLOCK":
        remove(*read(3))
    else:
        make_roof()
"""

DEMO = Demo(_SOURCE, Text("A solution stuck at 90 points", "一份卡在 90 分的代码"))
