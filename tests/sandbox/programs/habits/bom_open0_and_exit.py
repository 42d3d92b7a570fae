# Ice house: saved with a UTF-8 BOM and CRLF; reads through open(0) and ends with the site builtin exit().
input = open(0).readline
DX = [-1, -1, 0, 1, 1, 1, 0, -1]
DY = [0, -1, -1, -1, 0, 1, 1, 1]
n = int(input())
hm = int(input())
hr, hc, hx, hy = map(int, input().split())
a = [[0] * n for _ in range(n)]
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
        k = sum(row.count(4) for row in a)
        a = [[v % 4 for v in row] for row in a]
        num += k
        print("CIRNO MADE %d ICE BLOCK(S),NOW SHE HAS %d ICE BLOCK(S)" % (k, num))
    elif num < hx * hy:
        print("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF")
    else:
        print("SORRY CIRNO,HOUSE IS TOO SMALL")
exit()
