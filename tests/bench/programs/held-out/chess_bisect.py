import sys
from bisect import bisect_left, bisect_right


class Pan:
    def __init__(self, r, c, qz):
        self.qz = qz
        self.row = [[] for _ in range(r + 1)]
        self.col = [[] for _ in range(c + 1)]
        self.se = {}
        for i, (a, b, x, y) in enumerate(qz):
            self.se[a, b] = i
            self.se[x, y] = i
        for x, y in sorted(self.se):
            self.row[x].append(y)
            self.col[y].append(x)

    def zhao(self, x, y, d):
        if d == 'L':
            p = bisect_left(self.row[x], y) - 1
            if p >= 0:
                return self.se[x, self.row[x][p]]
        elif d == 'R':
            p = bisect_right(self.row[x], y)
            if p < len(self.row[x]):
                return self.se[x, self.row[x][p]]
        elif d == 'U':
            p = bisect_left(self.col[y], x) - 1
            if p >= 0:
                return self.se[self.col[y][p], y]
        else:
            p = bisect_right(self.col[y], x)
            if p < len(self.col[y]):
                return self.se[self.col[y][p], y]
        return -1

    def shan(self, i):
        a, b, c, d = self.qz[i]
        for x, y in ((a, b), (c, d)):
            del self.se[x, y]
            del self.row[x][bisect_left(self.row[x], y)]
            del self.col[y][bisect_left(self.col[y], x)]

    def shu(self, v, s, t):
        if s > t:
            s, t = t, s
        return bisect_right(v, t) - bisect_left(v, s)

    def keyi(self, i):
        a, b, c, d = self.qz[i]
        if (a, b) not in self.se:
            return False
        if abs(a - c) + abs(b - d) == 1:
            return False
        if a == c:
            return self.shu(self.row[a], b, d) == 2
        if b == d:
            return self.shu(self.col[b], a, c) == 2
        if self.shu(self.row[a], b, d) == 1 and self.shu(self.col[d], a, c) == 1:
            return True
        if self.shu(self.row[c], b, d) == 1 and self.shu(self.col[b], a, c) == 1:
            return True
        return False


def main():
    it = iter(sys.stdin.read().upper().split())
    r = int(next(it))
    c = int(next(it))
    n = int(next(it))
    qz = []
    for _ in range(n):
        qz.append((int(next(it)), int(next(it)), int(next(it)), int(next(it))))
    pan = Pan(r, c, qz)
    ans = 0
    for _ in range(int(next(it))):
        x = int(next(it))
        y = int(next(it))
        d1 = next(it)
        d2 = next(it)
        if d1 == d2 or not (1 <= x <= r and 1 <= y <= c):
            continue
        if (x, y) in pan.se:
            continue
        u = pan.zhao(x, y, d1)
        v = pan.zhao(x, y, d2)
        if u == -1 or v == -1:
            continue
        if u == v:
            pan.shan(u)
            ans += 1
    res = ans
    st = list(range(n))
    while st:
        i = st.pop()
        if not pan.keyi(i):
            continue
        pan.shan(i)
        res += 1
        for x, y in (qz[i][:2], qz[i][2:]):
            for d in 'UDLR':
                j = pan.zhao(x, y, d)
                if j >= 0:
                    st.append(j)
    print(ans, res)


main()
