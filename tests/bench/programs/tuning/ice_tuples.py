import sys
from collections import deque

data = sys.stdin.read().split()
ptr = 0


def nxt():
    global ptr
    ptr += 1
    return data[ptr - 1]


def ni():
    return int(nxt())


n = ni()
hm = ni()
hr = ni()
hc = ni()
hx = ni()
hy = ni()
er = hr + hx - 1
ec = hc + hy - 1
ld = [[0] * n for _ in range(n)]
bk = set()
num = 0
fx = {
    0: (-1, 0),
    1: (-1, -1),
    2: (0, -1),
    3: (1, -1),
    4: (1, 0),
    5: (1, 1),
    6: (0, 1),
    7: (-1, 1),
}


def linju(r, c, h):
    return [
        (r - 1, c, h),
        (r + 1, c, h),
        (r, c - 1, h),
        (r, c + 1, h),
        (r, c, h - 1),
        (r, c, h + 1),
    ]


def weizhi(r, c):
    if r < hr or r > er or c < hc or c > ec:
        return 'wai'
    if hr < r < er and hc < c < ec:
        return 'nei'
    return 'qiang'


def xuankong():
    q = deque()
    seen = set()
    for b in bk:
        if b[2] == 0:
            q.append(b)
            seen.add(b)
    while q:
        r, c, h = q.popleft()
        for b in linju(r, c, h):
            if b in bk and b not in seen:
                seen.add(b)
                q.append(b)
    return bk - seen


def barrage(r, c, d, s):
    k = 0
    dr, dc = fx[d]
    for _ in range(s + 1):
        if r < 0 or c < 0:
            break
        if r >= n or c >= n:
            break
        if (r, c, 0) in bk:
            break
        if ld[r][c] < 4:
            ld[r][c] += 1
            k += 1
        r += dr
        c += dc
    print('CIRNO FREEZED %d BLOCK(S)' % k)


def put(r, c, h):
    global num
    if num == 0:
        print('CIRNO HAS NO ICE_BLOCK')
        return
    flag = h == 0
    for b in linju(r, c, h):
        if b in bk:
            flag = True
    if (r, c, h) in bk or not flag:
        print("BAKA CIRNO,CAN'T PUT HERE")
        return
    bk.add((r, c, h))
    num -= 1
    if h == 0:
        ld[r][c] = 0
    w = weizhi(r, c)
    if w == 'wai':
        print('CIRNO MISSED THE PLACE')
    elif w == 'nei':
        print('CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE')
    else:
        print('CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS %d ICE_BLOCK(S)' % num)


def remove(r, c, h):
    global num
    if (r, c, h) not in bk:
        print('BAKA CIRNO,THERE IS NO ICE_BLOCK')
        return
    bk.remove((r, c, h))
    num += 1
    diao = xuankong()
    for b in diao:
        bk.remove(b)
    if len(diao) > 0:
        print('CIRNO REMOVED AN ICE_BLOCK,AND %d BLOCK(S) ARE BROKEN' % len(diao))
    else:
        print('CIRNO REMOVED AN ICE_BLOCK')


def roof():
    global num
    top = 0
    for r, c, h in bk:
        if weizhi(r, c) == 'qiang':
            top = max(top, h + 1)
    ding = set()
    for r in range(hr, er + 1):
        for c in range(hc, ec + 1):
            ding.add((r, c, top))
    need = len(ding - bk)
    if need > num:
        print('SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF')
        return
    num -= need
    bk.update(ding)
    if top < 2 or hx < 3 or hy < 3:
        print('SORRY CIRNO,HOUSE IS TOO SMALL')
        return

    li = []
    wai = []
    for r, c, h in bk:
        w = weizhi(r, c)
        if w == 'wai' or h > top:
            wai.append((r, c, h))
        elif w == 'nei' and h < top:
            li.append((r, c, h))
    print(len(li), 'ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED')
    print(len(wai), 'ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED')
    for b in li + wai:
        bk.remove(b)
        num += 1
    piao = xuankong()
    if piao & ding:
        print('SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS')
        return
    bk.difference_update(piao)
    num += len(piao)

    jiao = [(hr, hc), (hr, ec), (er, hc), (er, ec)]
    bian = []
    for c in range(hc + 1, ec):
        bian.append((hr, c, c - hc, hy))
    for c in range(hc + 1, ec):
        bian.append((er, c, c - hc, hy))
    for r in range(hr + 1, er):
        bian.append((r, hc, r - hr, hx))
    for r in range(hr + 1, er):
        bian.append((r, ec, r - hr, hx))
    dong = 0
    for r, c, p, l in bian:
        for h in range(top):
            if (r, c, h) not in bk:
                dong += 1
    best = None
    for r, c, p, l in bian:
        kong = 0
        bu = []
        for h in (0, 1):
            if (r, c, h) in bk:
                continue
            kong += 1
            for x, y in jiao:
                if abs(x - r) + abs(y - c) == 1 and (x, y, h) not in bk:
                    bu.append((x, y, h))
        cost = dong - kong + len(bu)
        if cost > num:
            continue
        if best is None or (kong, -cost) > (best[0], -best[1]):
            best = (kong, cost, bu, p, l)
    if best is None:
        print('SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL')
        return
    kong, cost, bu, p, l = best
    num -= cost
    bk.update(bu)

    print('GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE')
    good = len(li) == 0 and len(wai) == 0
    if kong == 2:
        print('DOOR IS OK')
    else:
        print('HOUSE HAS NO DOOR')
        good = False
    if cost == 0:
        print('WALL IS OK')
    else:
        print('WALL NEED TO BE FIXED')
        good = False
    num += 2 - kong
    que = 0
    for x, y in jiao:
        for h in range(top):
            if (x, y, h) not in bk:
                que += 1
    if que == 0:
        print('CORNER IS OK')
    else:
        print('CORNER NEED TO BE FIXED')
        good = False
    num = max(0, num - que)
    print('CIRNO FINALLY HAS %d ICE_BLOCK(S)' % num)
    if good and p in ((l - 1) // 2, l // 2):
        print('CIRNO IS PERFECT!')


m = ni()
for _ in range(m):
    op = nxt()
    if op == 'ICE_BARRAGE':
        barrage(ni(), ni(), ni(), ni())
    elif op == 'MAKE_ICE_BLOCK':
        cnt = 0
        for i in range(n):
            for j in range(n):
                if ld[i][j] == 4:
                    ld[i][j] = 0
                    cnt += 1
        num += cnt
        print('CIRNO MADE %d ICE BLOCK(S),NOW SHE HAS %d ICE BLOCK(S)' % (cnt, num))
    elif op == 'PUT_ICE_BLOCK':
        put(ni(), ni(), ni())
    elif op == 'REMOVE_ICE_BLOCK':
        remove(ni(), ni(), ni())
    else:
        roof()
