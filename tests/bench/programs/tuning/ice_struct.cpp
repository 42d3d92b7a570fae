#include <bits/stdc++.h>
using namespace std;

struct P {
    int x, y, z;
    P(int x = 0, int y = 0, int z = 0) : x(x), y(y), z(z) {}
    P operator+(const P &o) const { return P(x + o.x, y + o.y, z + o.z); }
};
const P D6[6] = {P(1, 0, 0), P(-1, 0, 0), P(0, 1, 0), P(0, -1, 0), P(0, 0, 1), P(0, 0, -1)};
const P D8[8] = {P(-1, 0), P(-1, -1), P(0, -1), P(1, -1), P(1, 0), P(1, 1), P(0, 1), P(-1, 1)};
enum Type { OUTER, INNER, SIDE, CORNER };

namespace World {
int N, HM, HR, HC, HX, HY;
int cold[18][18];
bool ice[18][18][23], safe[18][18][23];

bool valid(P p) {
    return p.x >= 0 && p.x < N && p.y >= 0 && p.y < N && p.z >= 0 && p.z <= HM;
}
bool has(P p) { return valid(p) && ice[p.x][p.y][p.z]; }
void setb(P p, bool v) { ice[p.x][p.y][p.z] = v; }

Type type(P p) {
    int a = p.x - HR, b = p.y - HC;
    if (a < 0 || a >= HX || b < 0 || b >= HY) return OUTER;
    bool ea = (a == 0 || a == HX - 1);
    bool eb = (b == 0 || b == HY - 1);
    if (ea && eb) return CORNER;
    if (ea || eb) return SIDE;
    return INNER;
}

vector<P> all() {
    vector<P> res;
    for (int i = 0; i < N; ++i)
        for (int j = 0; j < N; ++j)
            for (int k = 0; k <= HM; ++k)
                if (ice[i][j][k]) res.push_back(P(i, j, k));
    return res;
}

vector<P> floating() {
    memset(safe, 0, sizeof safe);
    vector<P> v = all(), res;
    queue<P> q;
    for (P p : v)
        if (p.z == 0) {
            safe[p.x][p.y][0] = true;
            q.push(p);
        }
    while (!q.empty()) {
        P u = q.front();
        q.pop();
        for (int d = 0; d < 6; ++d) {
            P w = u + D6[d];
            if (!has(w) || safe[w.x][w.y][w.z]) continue;
            safe[w.x][w.y][w.z] = true;
            q.push(w);
        }
    }
    for (P p : v)
        if (!safe[p.x][p.y][p.z]) res.push_back(p);
    return res;
}
}  // namespace World
using namespace World;

struct Door {
    P pos;
    int open, cost;
    vector<P> see;
    bool operator<(const Door &o) const {
        if (open != o.open) return open > o.open;
        return cost < o.cost;
    }
    bool middle() const {
        if (pos.x == HR || pos.x == HR + HX - 1) {
            int t = pos.y - HC;
            return t == (HY - 1) / 2 || t == HY / 2;
        }
        int t = pos.x - HR;
        return t == (HX - 1) / 2 || t == HX / 2;
    }
};

struct Cirno {
    int bag, top, inCnt, outCnt;

    void barrage(P p, int d, int s) {
        int cnt = 0;
        for (int i = 0; i <= s; ++i, p = p + D8[d]) {
            if (!valid(p) || has(p)) break;
            if (cold[p.x][p.y] == 4) continue;
            ++cold[p.x][p.y];
            ++cnt;
        }
        printf("CIRNO FREEZED %d BLOCK(S)\n", cnt);
    }

    void make() {
        int cnt = 0;
        for (int i = 0; i < N; ++i)
            for (int j = 0; j < N; ++j)
                if (cold[i][j] == 4) {
                    cold[i][j] = 0;
                    ++cnt;
                }
        bag += cnt;
        printf("CIRNO MADE %d ICE BLOCK(S),NOW SHE HAS %d ICE BLOCK(S)\n", cnt, bag);
    }

    void put(P p) {
        if (!bag) {
            puts("CIRNO HAS NO ICE_BLOCK");
            return;
        }
        bool stick = p.z == 0;
        for (int d = 0; d < 6; ++d) stick |= has(p + D6[d]);
        if (has(p) || !stick) {
            puts("BAKA CIRNO,CAN'T PUT HERE");
            return;
        }
        setb(p, true);
        --bag;
        if (p.z == 0) cold[p.x][p.y] = 0;
        switch (type(p)) {
            case OUTER:
                puts("CIRNO MISSED THE PLACE");
                break;
            case INNER:
                puts("CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE");
                break;
            default:
                printf("CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS %d ICE_BLOCK(S)\n", bag);
        }
    }

    void take(P p) {
        if (!has(p)) {
            puts("BAKA CIRNO,THERE IS NO ICE_BLOCK");
            return;
        }
        setb(p, false);
        ++bag;
        vector<P> drop = floating();
        for (P q : drop) setb(q, false);
        printf("CIRNO REMOVED AN ICE_BLOCK");
        if (!drop.empty()) printf(",AND %d BLOCK(S) ARE BROKEN", (int)drop.size());
        puts("");
    }

    vector<P> lack(Type t) {
        vector<P> res;
        for (int i = HR; i < HR + HX; ++i)
            for (int j = HC; j < HC + HY; ++j) {
                if (type(P(i, j)) != t) continue;
                for (int k = 0; k < top; ++k)
                    if (!ice[i][j][k]) res.push_back(P(i, j, k));
            }
        return res;
    }

    bool cover() {
        top = 0;
        for (P p : all())
            if (type(p) == SIDE || type(p) == CORNER) top = max(top, p.z + 1);
        vector<P> need;
        for (int i = 0; i < HX; ++i)
            for (int j = 0; j < HY; ++j) {
                P p(HR + i, HC + j, top);
                if (!has(p)) need.push_back(p);
            }
        if ((int)need.size() > bag) return false;
        bag -= need.size();
        for (P p : need) setb(p, true);
        return true;
    }

    void clean() {
        for (P p : all()) {
            Type t = type(p);
            if (t == OUTER || p.z > top)
                ++outCnt;
            else if (t == INNER && p.z < top)
                ++inCnt;
            else
                continue;
            setb(p, false);
            ++bag;
        }
        printf("%d ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED\n", inCnt);
        printf("%d ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED\n", outCnt);
    }

    bool stand() {
        vector<P> rest = floating();
        if (!safe[HR][HC][top]) return false;
        for (P p : rest) {
            setb(p, false);
            ++bag;
        }
        return true;
    }

    Door tryDoor(int x, int y, int holes) {
        Door e;
        e.pos = P(x, y);
        e.open = 0;
        for (int z = 0; z < 2; ++z) {
            P p(x, y, z);
            if (has(p)) continue;
            ++e.open;
            for (int d = 0; d < 4; ++d) {
                P q = p + D6[d];
                if (type(q) == CORNER && !has(q)) e.see.push_back(q);
            }
        }
        e.cost = holes - e.open + (int)e.see.size();
        return e;
    }

    void roof() {
        if (!cover()) {
            puts("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF");
            return;
        }
        if (top < 2 || min(HX, HY) < 3) {
            puts("SORRY CIRNO,HOUSE IS TOO SMALL");
            return;
        }
        clean();
        if (!stand()) {
            puts("SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS");
            return;
        }
        int holes = lack(SIDE).size();
        vector<Door> cand;
        for (int i = HR; i < HR + HX; ++i)
            for (int j = HC; j < HC + HY; ++j)
                if (type(P(i, j)) == SIDE) {
                    Door e = tryDoor(i, j, holes);
                    if (e.cost <= bag) cand.push_back(e);
                }
        if (cand.empty()) {
            puts("SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL");
            return;
        }
        Door door = *min_element(cand.begin(), cand.end());
        bag -= door.cost;
        for (P p : door.see) setb(p, true);
        puts("GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE");
        puts(door.open == 2 ? "DOOR IS OK" : "HOUSE HAS NO DOOR");
        puts(door.cost == 0 ? "WALL IS OK" : "WALL NEED TO BE FIXED");
        bag += 2 - door.open;
        int pillar = lack(CORNER).size();
        puts(pillar == 0 ? "CORNER IS OK" : "CORNER NEED TO BE FIXED");
        bag = max(0, bag - pillar);
        printf("CIRNO FINALLY HAS %d ICE_BLOCK(S)\n", bag);
        if (inCnt || outCnt) return;
        if (door.open < 2 || door.cost || pillar) return;
        if (door.middle()) puts("CIRNO IS PERFECT!");
    }
} baka;

int main() {
    int M;
    scanf("%d%d%d%d%d%d%d", &N, &HM, &HR, &HC, &HX, &HY, &M);
    while (M--) {
        char op[32];
        int a, b, c, d;
        scanf("%s", op);
        if (op[0] == 'I') {
            scanf("%d%d%d%d", &a, &b, &c, &d);
            baka.barrage(P(a, b), c, d);
        } else if (op[0] == 'P') {
            scanf("%d%d%d", &a, &b, &c);
            baka.put(P(a, b, c));
        } else if (op[0] == 'R') {
            scanf("%d%d%d", &a, &b, &c);
            baka.take(P(a, b, c));
        } else if (op[5] == 'I') {
            baka.make();
        } else {
            baka.roof();
        }
    }
    return 0;
}
