import sys
from collections import deque

data = sys.stdin.read().split()
pos = 0


def nxt():
    global pos
    pos += 1
    return data[pos - 1]


def ni():
    return int(nxt())


n = ni()
hm = ni()
hr = ni()
hc = ni()
hx = ni()
hy = ni()
r2 = hr + hx - 1
c2 = hc + hy - 1
dong = [[0] * n for _ in range(n)]
ice = set()
bag = 0
FX = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def around(p):
    x, y, z = p
    return [(x + 1, y, z), (x - 1, y, z),
            (x, y + 1, z), (x, y - 1, z),
            (x, y, z + 1), (x, y, z - 1)]


def waimian(x, y):
    return x < hr or x > r2 or y < hc or y > c2


def limian(x, y):
    return hr < x < r2 and hc < y < c2


def luodi():
    ok = set()
    q = deque()
    for p in ice:
        if p[2] == 0:
            ok.add(p)
            q.append(p)
    while q:
        p = q.popleft()
        for t in around(p):
            if t in ice and t not in ok:
                ok.add(t)
                q.append(t)
    return ok


def barrage(r, c, d, s):
    k = 0
    for i in range(s + 1):
        x = r + FX[d][0] * i
        y = c + FX[d][1] * i
        if x >= n or y >= n:
            break
        if x < 0 or y < 0:
            break
        if (x, y, 0) in ice:
            break
        if dong[x][y] < 4:
            dong[x][y] += 1
            k += 1
    print("CIRNO FREEZED %d BLOCK(S)" % k)


def make():
    global bag
    k = 0
    for i in range(n):
        for j in range(n):
            if dong[i][j] == 4:
                dong[i][j] = 0
                k += 1
    bag += k
    print("CIRNO MADE %d ICE BLOCK(S),NOW SHE HAS %d ICE BLOCK(S)" % (k, bag))


def put(r, c, h):
    global bag
    p = (r, c, h)
    if bag == 0:
        print("CIRNO HAS NO ICE_BLOCK")
        return
    flag = h == 0
    for t in around(p):
        if t in ice:
            flag = True
    if p in ice or not flag:
        print("BAKA CIRNO,CAN'T PUT HERE")
        return
    ice.add(p)
    bag -= 1
    if h == 0:
        dong[r][c] = 0
    if waimian(r, c):
        print("CIRNO MISSED THE PLACE")
    elif limian(r, c):
        print("CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE")
    else:
        print("CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS %d ICE_BLOCK(S)" % bag)


def remove(r, c, h):
    global bag
    if (r, c, h) not in ice:
        print("BAKA CIRNO,THERE IS NO ICE_BLOCK")
        return
    ice.remove((r, c, h))
    bag += 1
    ok = luodi()
    sui = [p for p in ice if p not in ok]
    for p in sui:
        ice.remove(p)
    if len(sui) > 0:
        print("CIRNO REMOVED AN ICE_BLOCK,AND %d BLOCK(S) ARE BROKEN" % len(sui))
    else:
        print("CIRNO REMOVED AN ICE_BLOCK")


def roof():
    global bag, ice
    H = 0
    for x, y, z in ice:
        if not waimian(x, y) and not limian(x, y):
            H = max(H, z + 1)
    need = []
    for i in range(hr, r2 + 1):
        for j in range(hc, c2 + 1):
            if (i, j, H) not in ice:
                need.append((i, j, H))
    if len(need) > bag:
        print("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF")
        return
    bag -= len(need)
    ice.update(need)
    if H < 2 or hx < 3 or hy < 3:
        print("SORRY CIRNO,HOUSE IS TOO SMALL")
        return
    k1 = 0
    k2 = 0
    for p in list(ice):
        x, y, z = p
        if waimian(x, y) or z > H:
            k2 += 1
            ice.remove(p)
        elif limian(x, y) and z < H:
            k1 += 1
            ice.remove(p)
    print(k1, "ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED")
    print(k2, "ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED")
    bag += k1 + k2
    ok = luodi()
    if (hr, hc, H) not in ok:
        print("SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS")
        return
    bag += len(ice) - len(ok)
    ice = ok
    qiang = []
    for j in range(hc + 1, c2):
        qiang.append((hr, j))
        qiang.append((r2, j))
    for i in range(hr + 1, r2):
        qiang.append((i, hc))
        qiang.append((i, c2))
    jiao = [(hr, hc), (hr, c2), (r2, hc), (r2, c2)]
    que = 0
    for x, y in qiang:
        for z in range(H):
            if (x, y, z) not in ice:
                que += 1
    door = None
    dk = -1
    dcost = 0
    dbu = []
    for x, y in qiang:
        kong = 0
        bu = []
        for z in (0, 1):
            if (x, y, z) in ice:
                continue
            kong += 1
            for a, b in jiao:
                if abs(a - x) + abs(b - y) == 1 and (a, b, z) not in ice:
                    bu.append((a, b, z))
        cost = que - kong + len(bu)
        if cost > bag:
            continue
        if kong > dk or (kong == dk and cost < dcost):
            door = (x, y)
            dk = kong
            dcost = cost
            dbu = bu
    if door is None:
        print("SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL")
        return
    bag -= dcost
    for p in dbu:
        ice.add(p)
    wanmei = k1 == 0 and k2 == 0
    print("GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE")
    if dk == 2:
        print("DOOR IS OK")
    else:
        print("HOUSE HAS NO DOOR")
        bag += 2 - dk
        wanmei = False
    if dcost == 0:
        print("WALL IS OK")
    else:
        print("WALL NEED TO BE FIXED")
        wanmei = False
    cnt = 0
    for a, b in jiao:
        for h in range(H):
            if (a, b, h) not in ice:
                cnt += 1
    if cnt == 0:
        print("CORNER IS OK")
    else:
        print("CORNER NEED TO BE FIXED")
        wanmei = False
    bag = max(bag - cnt, 0)
    print("CIRNO FINALLY HAS %d ICE_BLOCK(S)" % bag)
    if door[0] == hr or door[0] == r2:
        if door[1] - hc not in ((hy - 1) // 2, hy // 2):
            wanmei = False
    else:
        if door[0] - hr not in ((hx - 1) // 2, hx // 2):
            wanmei = False
    if wanmei:
        print("CIRNO IS PERFECT!")


m = ni()
for _ in range(m):
    op = nxt()
    if op == "ICE_BARRAGE":
        barrage(ni(), ni(), ni(), ni())
    elif op == "MAKE_ICE_BLOCK":
        make()
    elif op == "PUT_ICE_BLOCK":
        put(ni(), ni(), ni())
    elif op == "REMOVE_ICE_BLOCK":
        remove(ni(), ni(), ni())
    else:
        roof()
