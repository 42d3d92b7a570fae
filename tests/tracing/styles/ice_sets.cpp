// Sparse style: a std::set of points for the ice, a std::map for the ground, and lambdas.
#include <bits/stdc++.h>
using namespace std;

struct P {
    int r, c, h;
    bool operator<(const P &o) const {
        return tie(r, c, h) < tie(o.r, o.c, o.h);
    }
};

set<P> cubes;
map<pair<int, int>, int> rime;
long long spare = 0;

vector<P> adjacent(P p) {
    return {{p.r - 1, p.c, p.h}, {p.r + 1, p.c, p.h}, {p.r, p.c - 1, p.h},
            {p.r, p.c + 1, p.h}, {p.r, p.c, p.h - 1}, {p.r, p.c, p.h + 1}};
}

template <class Test>
int eraseIf(Test test) {
    int erased = 0;
    for (auto it = cubes.begin(); it != cubes.end();) {
        if (test(*it)) {
            it = cubes.erase(it);
            erased++;
        } else {
            ++it;
        }
    }
    return erased;
}

int main() {
    ios::sync_with_stdio(false);
    int n, maxH, r0, c0, lenR, lenC, q;
    cin >> n >> maxH >> r0 >> c0 >> lenR >> lenC >> q;
    const int r1 = r0 + lenR - 1;
    const int c1 = c0 + lenC - 1;

    auto has = [&](P p) {
        return cubes.count(p) > 0;
    };
    auto inPlot = [&](P p) {
        return r0 <= p.r && p.r <= r1 && c0 <= p.c && p.c <= c1;
    };
    auto inRoom = [&](P p) {
        return r0 < p.r && p.r < r1 && c0 < p.c && p.c < c1;
    };
    auto isCorner = [&](P p) {
        return (p.r == r0 || p.r == r1) && (p.c == c0 || p.c == c1);
    };
    auto collapse = [&]() {
        set<P> safe;
        function<void(P)> visit = [&](P p) {
            if (has(p) && safe.insert(p).second)
                for (P o : adjacent(p))
                    visit(o);
        };
        for (P p : cubes)
            if (p.h == 0)
                visit(p);
        return eraseIf([&](P p) { return !safe.count(p); });
    };

    auto onBarrage = [&]() {
        const int stepR[] = {-1, -1, 0, 1, 1, 1, 0, -1};
        int r, c, d, s;
        cin >> r >> c >> d >> s;
        int hits = 0;
        for (int i = 0; i <= s; i++) {
            P p = {r + i * stepR[d], c + i * stepR[(d + 6) % 8], 0};
            if (min(p.r, p.c) < 0 || max(p.r, p.c) >= n || has(p))
                break;
            int &depth = rime[{p.r, p.c}];
            if (depth < 4) {
                depth++;
                hits++;
            }
        }
        cout << "CIRNO FREEZED " << hits << " BLOCK(S)\n";
    };
    auto onMake = [&]() {
        vector<pair<int, int>> ripe;
        for (auto &e : rime)
            if (e.second == 4)
                ripe.push_back(e.first);
        for (auto &key : ripe)
            rime.erase(key);
        spare += ripe.size();
        cout << "CIRNO MADE " << ripe.size() << " ICE BLOCK(S),";
        cout << "NOW SHE HAS " << spare << " ICE BLOCK(S)\n";
    };
    auto onPut = [&]() {
        P p;
        cin >> p.r >> p.c >> p.h;
        if (spare == 0) {
            cout << "CIRNO HAS NO ICE_BLOCK\n";
            return;
        }
        vector<P> next = adjacent(p);
        if (has(p) || (p.h > 0 && none_of(next.begin(), next.end(), has))) {
            cout << "BAKA CIRNO,CAN'T PUT HERE\n";
            return;
        }
        cubes.insert(p);
        spare--;
        if (p.h == 0)
            rime.erase({p.r, p.c});
        if (inRoom(p))
            cout << "CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE\n";
        else if (inPlot(p))
            cout << "CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS " << spare << " ICE_BLOCK(S)\n";
        else
            cout << "CIRNO MISSED THE PLACE\n";
    };
    auto onRemove = [&]() {
        P p;
        cin >> p.r >> p.c >> p.h;
        if (!cubes.erase(p)) {
            cout << "BAKA CIRNO,THERE IS NO ICE_BLOCK\n";
            return;
        }
        spare++;
        if (int broken = collapse())
            cout << "CIRNO REMOVED AN ICE_BLOCK,AND " << broken << " BLOCK(S) ARE BROKEN\n";
        else
            cout << "CIRNO REMOVED AN ICE_BLOCK\n";
    };
    auto onRoof = [&]() {
        int lid = 0;
        for (P p : cubes)
            if (inPlot(p) && !inRoom(p))
                lid = max(lid, p.h + 1);
        for (int r = r0; r <= r1; r++)
            for (int c = c0; c <= c1; c++)
                if (cubes.insert({r, c, lid}).second)
                    spare--;
        if (spare < 0) {
            cout << "SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF\n";
            return;
        }
        if (lid < 2 || min(lenR, lenC) < 3) {
            cout << "SORRY CIRNO,HOUSE IS TOO SMALL\n";
            return;
        }
        int in = eraseIf([&](P p) { return inRoom(p) && p.h < lid; });
        int out = eraseIf([&](P p) { return !inPlot(p) || p.h > lid; });
        cout << in << " ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED\n";
        cout << out << " ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED\n";
        spare += in + out + collapse();
        if (!has({r0, c0, lid})) {
            cout << "SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS\n";
            return;
        }
        set<P> wallGaps;
        set<P> cornerGaps;
        for (int r = r0; r <= r1; r++)
            for (int c = c0; c <= c1; c++)
                for (P p = {r, c, 0}; p.h < lid; p.h++)
                    if (!inRoom(p) && !has(p))
                        (isCorner(p) ? cornerGaps : wallGaps).insert(p);
        vector<tuple<int, int, int, int, int>> plans;
        for (int r = r0; r <= r1; r++) {
            for (int c = c0; c <= c1; c++) {
                if (inRoom({r, c, 0}) || isCorner({r, c, 0}))
                    continue;
                int cut = 2;
                int shown = 0;
                for (int h : {0, 1}) {
                    if (has({r, c, h}))
                        continue;
                    cut--;
                    for (P o : adjacent({r, c, h}))
                        shown += cornerGaps.count(o);
                }
                int need = (int)wallGaps.size() - (2 - cut) + shown;
                if (need <= spare)
                    plans.emplace_back(cut, need, shown, r, c);
            }
        }
        if (plans.empty()) {
            cout << "SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL\n";
            return;
        }
        int cut, need, shown, r, c;
        tie(cut, need, shown, r, c) = *min_element(plans.begin(), plans.end());
        int rest = (int)cornerGaps.size() - shown;
        spare = max(0LL, spare - need + cut - rest);
        cout << "GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE\n";
        cout << (cut ? "HOUSE HAS NO DOOR\n" : "DOOR IS OK\n");
        cout << (need ? "WALL NEED TO BE FIXED\n" : "WALL IS OK\n");
        cout << (rest ? "CORNER NEED TO BE FIXED\n" : "CORNER IS OK\n");
        cout << "CIRNO FINALLY HAS " << spare << " ICE_BLOCK(S)\n";
        int skew = (r == r0 || r == r1) ? 2 * c - c0 - c1 : 2 * r - r0 - r1;
        if (in + out + cut + need + rest == 0 && abs(skew) <= 1)
            cout << "CIRNO IS PERFECT!\n";
    };

    string cmd;
    while (q-- > 0 && cin >> cmd) {
        if (cmd == "ICE_BARRAGE") {
            onBarrage();
        } else if (cmd == "MAKE_ICE_BLOCK") {
            onMake();
        } else if (cmd == "PUT_ICE_BLOCK") {
            onPut();
        } else if (cmd == "REMOVE_ICE_BLOCK") {
            onRemove();
        } else {
            onRoof();
            break;
        }
    }
}
