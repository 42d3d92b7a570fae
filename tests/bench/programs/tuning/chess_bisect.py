import sys
from bisect import bisect_left


def main():
    s = sys.stdin.buffer.read().split()
    r, c, n = int(s[0]), int(s[1]), int(s[2])
    v = list(map(int, s[3:3 + 4 * n]))
    X = v[0::2]
    Y = v[1::2]
    tot = 2 * n
    W = 1 << 18
    hang = sorted(range(tot), key=lambda i: X[i] * W + Y[i])
    lie = sorted(range(tot), key=lambda i: Y[i] * W + X[i])
    hk = [X[i] * W + Y[i] for i in hang]
    lk = [Y[i] * W + X[i] for i in lie]
    # 两头放哨兵
    hang = [-1] + hang + [-1]
    lie = [-1] + lie + [-1]
    hk = [-1] + hk + [W * W]
    lk = [-1] + lk + [W * W]
    ph = [0] * tot
    pl = [0] * tot
    for i in range(1, tot + 1):
        ph[hang[i]] = i
        pl[lie[i]] = i
    fl = list(range(tot + 2))
    fr = fl[:]
    fu = fl[:]
    fd = fl[:]
    gone = [False] * n

    def find(f, x):
        while f[x] != x:
            f[x] = f[f[x]]
            x = f[x]
        return x

    def kan(x, y, d):
        if d == b'L':
            p = find(fl, bisect_left(hk, x * W + y) - 1)
            return hang[p] >> 1 if hk[p] >> 18 == x else -1
        elif d == b'R':
            p = find(fr, bisect_left(hk, x * W + y + 1))
            return hang[p] >> 1 if hk[p] >> 18 == x else -1
        elif d == b'U':
            p = find(fu, bisect_left(lk, y * W + x) - 1)
            return lie[p] >> 1 if lk[p] >> 18 == y else -1
        else:
            p = find(fd, bisect_left(lk, y * W + x + 1))
            return lie[p] >> 1 if lk[p] >> 18 == y else -1

    def zhan(x, y):
        k = x * W + y
        return hk[find(fr, bisect_left(hk, k))] == k

    def xiao(k):
        gone[k] = True
        for i in (2 * k, 2 * k + 1):
            fl[ph[i]] = ph[i] - 1
            fr[ph[i]] = ph[i] + 1
            fu[pl[i]] = pl[i] - 1
            fd[pl[i]] = pl[i] + 1

    def neng(k):
        a = 2 * k
        b = a + 1
        if ph[a] > ph[b]:
            a, b = b, a
        x1, y1, x2, y2 = X[a], Y[a], X[b], Y[b]
        if abs(x1 - x2) + abs(y1 - y2) == 1:
            return False
        if x1 == x2:
            return find(fr, ph[a] + 1) == ph[b]
        if y1 == y2:
            return find(fd, pl[a] + 1) == pl[b]
        if y1 < y2:
            if hk[find(fr, ph[a] + 1)] > x1 * W + y2 and lk[find(fu, pl[b] - 1)] < y2 * W + x1:
                return True
            return lk[find(fd, pl[a] + 1)] > y1 * W + x2 and hk[find(fl, ph[b] - 1)] < x2 * W + y1
        if hk[find(fl, ph[a] - 1)] < x1 * W + y2 and lk[find(fu, pl[b] - 1)] < y2 * W + x1:
            return True
        return lk[find(fd, pl[a] + 1)] > y1 * W + x2 and hk[find(fr, ph[b] + 1)] > x2 * W + y1

    p = 3 + 4 * n
    m = int(s[p])
    p += 1
    ans1 = 0
    for _ in range(m):
        x, y, d1, d2 = int(s[p]), int(s[p + 1]), s[p + 2].upper(), s[p + 3].upper()
        p += 4
        if d1 == d2 or not (1 <= x <= r and 1 <= y <= c) or zhan(x, y):
            continue
        k1 = kan(x, y, d1)
        k2 = kan(x, y, d2)
        if k1 == -1 or k2 == -1:
            continue
        if k1 == k2:
            xiao(k1)
            ans1 += 1

    ans2 = ans1
    st = list(range(n))
    while st:
        k = st.pop()
        if k < 0 or gone[k] or not neng(k):
            continue
        xiao(k)
        ans2 += 1
        for i in (2 * k, 2 * k + 1):
            st.append(hang[find(fl, ph[i])] >> 1)
            st.append(hang[find(fr, ph[i])] >> 1)
            st.append(lie[find(fu, pl[i])] >> 1)
            st.append(lie[find(fd, pl[i])] >> 1)
    print(ans1, ans2)


main()
