# Plain global lists in column-major order, functions with `global`, printing as it goes.

pending = []


def word():
    while not pending:
        pending.extend(reversed(input().split()))
    return pending.pop()


def num():
    return int(word())


n = num()
hm = num()
hr = num()
hc = num()
hx = num()
hy = num()
er = hr + hx - 1
ec = hc + hy - 1
dong = [[0] * n for _ in range(n)]  # dong[column][row]
zhuan = [[[0] * (hm + 1) for _ in range(n)] for _ in range(n)]  # zhuan[column][row][height]
kucun = 0
DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, -1, -1, -1, 0, 1, 1, 1]
SIX = [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]]


def filled(r, c, h):
    return 0 <= r < n and 0 <= c < n and 0 <= h <= hm and zhuan[c][r][h] == 1


def kind(r, c):
    # -1 outside, 0 floor, 1 side, 2 corner
    if r < hr or r > er or c < hc or c > ec:
        return -1
    return (r in (hr, er)) + (c in (hc, ec))


def fall():
    vis = [[[False] * (hm + 1) for _ in range(n)] for _ in range(n)]
    stack = []
    for c in range(n):
        for r in range(n):
            if zhuan[c][r][0]:
                vis[c][r][0] = True
                stack.append((r, c, 0))
    while stack:
        r, c, h = stack.pop()
        for a, b, e in SIX:
            if filled(r + a, c + b, h + e) and not vis[c + b][r + a][h + e]:
                vis[c + b][r + a][h + e] = True
                stack.append((r + a, c + b, h + e))
    cnt = 0
    for c in range(n):
        for r in range(n):
            for h in range(hm + 1):
                if zhuan[c][r][h] and not vis[c][r][h]:
                    zhuan[c][r][h] = 0
                    cnt += 1
    return cnt


def danmu(r, c, d, s):
    cnt = 0
    for _ in range(s + 1):
        if r < 0 or r >= n or c < 0 or c >= n or zhuan[c][r][0]:
            break
        if dong[c][r] < 4:
            dong[c][r] += 1
            cnt += 1
        r += DR[d]
        c += DC[d]
    print("CIRNO FREEZED", cnt, "BLOCK(S)")


def make():
    global kucun
    cnt = 0
    for c in range(n):
        for r in range(n):
            if dong[c][r] == 4:
                dong[c][r] = 0
                cnt += 1
    kucun += cnt
    print(f"CIRNO MADE {cnt} ICE BLOCK(S),NOW SHE HAS {kucun} ICE BLOCK(S)")


def fang(r, c, h):
    global kucun
    if kucun == 0:
        print("CIRNO HAS NO ICE_BLOCK")
        return
    ok = h == 0
    for a, b, e in SIX:
        if filled(r + a, c + b, h + e):
            ok = True
    if zhuan[c][r][h] or not ok:
        print("BAKA CIRNO,CAN'T PUT HERE")
        return
    zhuan[c][r][h] = 1
    kucun -= 1
    if h == 0:
        dong[c][r] = 0
    if kind(r, c) == -1:
        print("CIRNO MISSED THE PLACE")
    elif kind(r, c) == 0:
        print("CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE")
    else:
        print(f"CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS {kucun} ICE_BLOCK(S)")


def chai(r, c, h):
    global kucun
    if not zhuan[c][r][h]:
        print("BAKA CIRNO,THERE IS NO ICE_BLOCK")
        return
    zhuan[c][r][h] = 0
    kucun += 1
    cnt = fall()
    if cnt > 0:
        print(f"CIRNO REMOVED AN ICE_BLOCK,AND {cnt} BLOCK(S) ARE BROKEN")
    else:
        print("CIRNO REMOVED AN ICE_BLOCK")


def wuding():
    global kucun
    t = 0
    for c in range(hc, ec + 1):
        for r in range(hr, er + 1):
            for h in range(hm):
                if kind(r, c) > 0 and zhuan[c][r][h] and h >= t:
                    t = h + 1
    for c in range(hc, ec + 1):
        for r in range(hr, er + 1):
            if not zhuan[c][r][t]:
                zhuan[c][r][t] = 1
                kucun -= 1
    if kucun < 0:
        print("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF")
        return
    if t < 2 or hx < 3 or hy < 3:
        print("SORRY CIRNO,HOUSE IS TOO SMALL")
        return
    k1 = 0
    k2 = 0
    for c in range(n):
        for r in range(n):
            for h in range(hm + 1):
                if not zhuan[c][r][h]:
                    continue
                if kind(r, c) == -1 or h > t:
                    k2 += 1
                    zhuan[c][r][h] = 0
                elif kind(r, c) == 0 and h < t:
                    k1 += 1
                    zhuan[c][r][h] = 0
    print(k1, "ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED")
    print(k2, "ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED")
    kucun += k1 + k2 + fall()
    if not zhuan[hc][hr][t]:
        print("SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS")
        return
    empty = [0, 0, 0]
    for c in range(hc, ec + 1):
        for r in range(hr, er + 1):
            empty[kind(r, c)] += zhuan[c][r][:t].count(0)
    men = -1
    bill = 0
    mid = False
    for c in range(hc, ec + 1):
        for r in range(hr, er + 1):
            if kind(r, c) != 1:
                continue
            gap = 0
            cost = empty[1]
            for h in range(2):
                if zhuan[c][r][h]:
                    continue
                gap += 1
                cost -= 1
                for a, b, _ in SIX[:4]:
                    if kind(r + a, c + b) == 2 and not zhuan[c + b][r + a][h]:
                        cost += 1
            if cost <= kucun and (gap > men or (gap == men and cost < bill)):
                men = gap
                bill = cost
                if r in (hr, er):
                    mid = c - hc in ((hy - 1) // 2, hy // 2)
                else:
                    mid = r - hr in ((hx - 1) // 2, hx // 2)
    if men == -1:
        print("SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL")
        return
    jiao = empty[2] - (bill - empty[1] + men)
    kucun = max(0, kucun - bill + 2 - men - jiao)
    print("GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE")
    print("DOOR IS OK" if men == 2 else "HOUSE HAS NO DOOR")
    print("WALL IS OK" if bill == 0 else "WALL NEED TO BE FIXED")
    print("CORNER IS OK" if jiao == 0 else "CORNER NEED TO BE FIXED")
    print("CIRNO FINALLY HAS", kucun, "ICE_BLOCK(S)")
    if k1 == 0 and k2 == 0 and men == 2 and bill == 0 and jiao == 0 and mid:
        print("CIRNO IS PERFECT!")


for _ in range(num()):
    op = word()
    if op == "ICE_BARRAGE":
        danmu(num(), num(), num(), num())
    elif op == "MAKE_ICE_BLOCK":
        make()
    elif op == "PUT_ICE_BLOCK":
        fang(num(), num(), num())
    elif op == "REMOVE_ICE_BLOCK":
        chai(num(), num(), num())
    else:
        wuding()
        break
