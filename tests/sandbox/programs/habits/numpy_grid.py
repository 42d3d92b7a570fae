# Ice house: keeps the frost in a NumPy array and prints NumPy integers.
import numpy as np
DX = [-1, -1, 0, 1, 1, 1, 0, -1]
DY = [0, -1, -1, -1, 0, 1, 1, 1]
n = int(input())
hm = int(input())
hr, hc, hx, hy = map(int, input().split())
a = np.zeros((n, n), dtype=int)
num = 0
for _ in range(int(input())):
    t = input().split()
    if t[0] == "ICE_BARRAGE":
        r, c, d, s = map(int, t[1:])
        k = 0
        for i in range(s + 1):
            x, y = r + DX[d] * i, c + DY[d] * i
            if 0 <= x < n and 0 <= y < n and a[x][y] < 4:
                a[x][y] += 1
                k += 1
        print("CIRNO FREEZED %d BLOCK(S)" % k)
    elif t[0] == "MAKE_ICE_BLOCK":
        k = (a == 4).sum()
        a[a == 4] = 0
        num += k
        print("CIRNO MADE %d ICE BLOCK(S),NOW SHE HAS %d ICE BLOCK(S)" % (k, num))
    elif num < hx * hy:
        print("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF")
    else:
        print("SORRY CIRNO,HOUSE IS TOO SMALL")
