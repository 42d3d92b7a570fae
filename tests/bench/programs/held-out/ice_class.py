import sys
from collections import deque

DIRS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
NEAR = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]


class Stop(Exception):
    pass


class Game:
    def __init__(self, n, hm, hr, hc, hx, hy):
        self.n = n
        self.hm = hm
        self.r0 = hr
        self.c0 = hc
        self.r1 = hr + hx - 1
        self.c1 = hc + hy - 1
        self.hx = hx
        self.hy = hy
        self.frost = [[0] * n for _ in range(n)]
        self.g = [[[0] * (hm + 2) for _ in range(n)] for _ in range(n)]
        self.cnt = 0
        self.top = 0
        self.perfect = True

    def has(self, r, c, h):
        if r < 0 or c < 0 or h < 0:
            return False
        if r >= self.n or c >= self.n or h > self.hm:
            return False
        return self.g[r][c][h] == 1

    def kind(self, r, c):
        if r < self.r0 or r > self.r1 or c < self.c0 or c > self.c1:
            return "out"
        edge_r = r == self.r0 or r == self.r1
        edge_c = c == self.c0 or c == self.c1
        if edge_r and edge_c:
            return "corner"
        if edge_r or edge_c:
            return "wall"
        return "in"

    def squares(self, *kinds):
        res = []
        for r in range(self.n):
            for c in range(self.n):
                if self.kind(r, c) in kinds:
                    res.append((r, c))
        return res

    def blocks(self):
        res = []
        for r in range(self.n):
            for c in range(self.n):
                if 1 not in self.g[r][c]:
                    continue
                for h in range(self.hm + 1):
                    if self.g[r][c][h]:
                        res.append((r, c, h))
        return res

    def floating(self):
        every = self.blocks()
        q = deque(b for b in every if b[2] == 0)
        seen = set(q)
        while q:
            r, c, h = q.popleft()
            for a, b, d in NEAR:
                p = (r + a, c + b, h + d)
                if p not in seen and self.has(*p):
                    seen.add(p)
                    q.append(p)
        return [b for b in every if b not in seen]

    def barrage(self, r, c, d, s):
        k = 0
        for _ in range(s + 1):
            if not (0 <= r < self.n and 0 <= c < self.n):
                break
            if self.g[r][c][0]:
                break
            if self.frost[r][c] < 4:
                self.frost[r][c] += 1
                k += 1
            r += DIRS[d][0]
            c += DIRS[d][1]
        print("CIRNO FREEZED %d BLOCK(S)" % k)

    def make(self):
        k = 0
        for row in self.frost:
            for c in range(self.n):
                if row[c] == 4:
                    row[c] = 0
                    k += 1
        self.cnt += k
        print("CIRNO MADE %d ICE BLOCK(S),NOW SHE HAS %d ICE BLOCK(S)" % (k, self.cnt))

    def put(self, r, c, h):
        if self.cnt == 0:
            print("CIRNO HAS NO ICE_BLOCK")
            return
        held = h == 0
        for a, b, d in NEAR:
            if self.has(r + a, c + b, h + d):
                held = True
        if self.g[r][c][h] or not held:
            print("BAKA CIRNO,CAN'T PUT HERE")
            return
        self.g[r][c][h] = 1
        self.cnt -= 1
        if h == 0:
            self.frost[r][c] = 0
        where = self.kind(r, c)
        if where == "out":
            print("CIRNO MISSED THE PLACE")
        elif where == "in":
            print("CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE")
        else:
            print("CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS %d ICE_BLOCK(S)" % self.cnt)

    def remove(self, r, c, h):
        if not self.g[r][c][h]:
            print("BAKA CIRNO,THERE IS NO ICE_BLOCK")
            return
        self.g[r][c][h] = 0
        self.cnt += 1
        lost = self.floating()
        for x, y, z in lost:
            self.g[x][y][z] = 0
        if lost:
            print("CIRNO REMOVED AN ICE_BLOCK,AND %d BLOCK(S) ARE BROKEN" % len(lost))
        else:
            print("CIRNO REMOVED AN ICE_BLOCK")

    def lay(self):
        for r, c in self.squares("wall", "corner"):
            for h in range(self.hm):
                if self.g[r][c][h] and h + 1 > self.top:
                    self.top = h + 1
        need = 0
        for r, c in self.squares("wall", "corner", "in"):
            if not self.g[r][c][self.top]:
                self.g[r][c][self.top] = 1
                need += 1
        if need > self.cnt:
            raise Stop("NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF")
        self.cnt -= need
        if self.top < 2 or self.hx < 3 or self.hy < 3:
            raise Stop("HOUSE IS TOO SMALL")

    def tidy(self):
        k1 = 0
        k2 = 0
        for r, c, h in self.blocks():
            where = self.kind(r, c)
            if where == "out" or h > self.top:
                k2 += 1
                self.g[r][c][h] = 0
            elif where == "in" and h < self.top:
                k1 += 1
                self.g[r][c][h] = 0
        self.cnt += k1 + k2
        print("%d ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED" % k1)
        print("%d ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED" % k2)
        if k1 or k2:
            self.perfect = False

    def settle(self):
        loose = self.floating()
        if (self.r0, self.c0, self.top) in loose:
            raise Stop("HOUSE IS BROKEN WHEN REMOVING BLOCKS")
        for r, c, h in loose:
            self.g[r][c][h] = 0
            self.cnt += 1

    def central(self, r, c):
        if r == self.r0 or r == self.r1:
            return abs(2 * c - self.c0 - self.c1) <= 1
        return abs(2 * r - self.r0 - self.r1) <= 1

    def mend(self):
        walls = self.squares("wall")
        holes = 0
        for r, c in walls:
            holes += self.g[r][c][: self.top].count(0)
        best = None
        for r, c in walls:
            gaps = [h for h in (0, 1) if not self.g[r][c][h]]
            shown = []
            for x, y in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if self.kind(x, y) == "corner":
                    shown += [(x, y, h) for h in gaps if not self.g[x][y][h]]
            bill = holes - len(gaps) + len(shown)
            if bill > self.cnt:
                continue
            key = (len(gaps), -bill, self.central(r, c))
            if best is None or key > best[0]:
                best = (key, r, c, shown)
        if best is None:
            raise Stop("NOT ENOUGH ICE_BLOCKS TO FIX THE WALL")
        (size, bill, middle), dr, dc, shown = best
        self.cnt += bill
        for r, c in walls:
            for h in range(self.top):
                self.g[r][c][h] = 1
        for r, c, h in shown:
            self.g[r][c][h] = 1
        print("GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE")
        print("DOOR IS OK" if size == 2 else "HOUSE HAS NO DOOR")
        print("WALL IS OK" if bill == 0 else "WALL NEED TO BE FIXED")
        self.g[dr][dc][0] = 0
        self.g[dr][dc][1] = 0
        self.cnt += 2 - size
        if size < 2 or bill != 0 or not middle:
            self.perfect = False

    def corners(self):
        miss = 0
        for r, c in self.squares("corner"):
            for h in range(0, self.top):
                if not self.g[r][c][h]:
                    self.g[r][c][h] = 1
                    miss += 1
        if miss:
            print("CORNER NEED TO BE FIXED")
            self.perfect = False
        else:
            print("CORNER IS OK")
        self.cnt = max(0, self.cnt - miss)
        print("CIRNO FINALLY HAS %d ICE_BLOCK(S)" % self.cnt)

    def roof(self):
        try:
            self.lay()
            self.tidy()
            self.settle()
            self.mend()
            self.corners()
        except Stop as e:
            print("SORRY CIRNO," + str(e))
            return
        if self.perfect:
            print("CIRNO IS PERFECT!")


def main():
    it = iter(sys.stdin.read().split())

    def ints(k):
        return [int(next(it)) for _ in range(k)]

    game = Game(*ints(6))
    for _ in range(ints(1)[0]):
        op = next(it)
        if op == "ICE_BARRAGE":
            game.barrage(*ints(4))
        elif op == "MAKE_ICE_BLOCK":
            game.make()
        elif op == "PUT_ICE_BLOCK":
            game.put(*ints(3))
        elif op == "REMOVE_ICE_BLOCK":
            game.remove(*ints(3))
        else:
            game.roof()


main()
