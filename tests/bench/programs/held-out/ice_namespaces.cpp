#include <bits/stdc++.h>
#define For(i, a, b) for (int i = (a); i <= (b); ++i)
#define pb push_back
#define fi first
#define se second
using namespace std;
typedef pair<int, int> pii;

int N, HM, HR, HC, HX, HY, M, bag;
int f[20][20], a[20][20][25];
// 0 outside, 1 floor, 2 side, 3 corner
int tp[20][20];
const int D8[8][2] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}};
const int D6[6][3] = {{0, 0, -1}, {0, 0, 1}, {0, -1, 0}, {0, 1, 0}, {-1, 0, 0}, {1, 0, 0}};

inline bool ok(int x, int y) { return 0 <= x && x < N && 0 <= y && y < N; }
inline int at(int x, int y, int z) { return ok(x, y) && z >= 0 && z <= HM ? a[x][y][z] : 0; }

namespace DSU {
int fa[20 * 20 * 25 + 5];
inline int id(int x, int y, int z) { return (x * N + y) * (HM + 1) + z + 1; }
int find(int x) { return fa[x] == x ? x : fa[x] = find(fa[x]); }
void merge(int x, int y) { fa[find(x)] = find(y); }
void build() {
    fa[0] = 0;
    For(x, 0, N - 1) For(y, 0, N - 1) For(z, 0, HM) {
        if (a[x][y][z]) fa[id(x, y, z)] = id(x, y, z);
    }
    For(x, 0, N - 1) For(y, 0, N - 1) For(z, 0, HM) {
        if (!a[x][y][z]) continue;
        if (z == 0) merge(id(x, y, z), 0);
        if (at(x + 1, y, z)) merge(id(x, y, z), id(x + 1, y, z));
        if (at(x, y + 1, z)) merge(id(x, y, z), id(x, y + 1, z));
        if (at(x, y, z + 1)) merge(id(x, y, z), id(x, y, z + 1));
    }
}
bool grounded(int x, int y, int z) { return find(id(x, y, z)) == find(0); }
int drop() {
    int res = 0;
    For(x, 0, N - 1) For(y, 0, N - 1) For(z, 1, HM) {
        if (a[x][y][z] && !grounded(x, y, z)) {
            a[x][y][z] = 0;
            ++res;
        }
    }
    return res;
}
}  // namespace DSU

namespace Barrage {
void shoot() {
    int x, y, d, s, res = 0;
    cin >> x >> y >> d >> s;
    For(i, 0, s) {
        if (!ok(x, y)) break;
        if (a[x][y][0]) break;
        if (f[x][y] < 4) ++f[x][y], ++res;
        x += D8[d][0], y += D8[d][1];
    }
    cout << "CIRNO FREEZED " << res << " BLOCK(S)\n";
}
}  // namespace Barrage

namespace Make {
void collect() {
    int res = 0;
    For(x, 0, N - 1) For(y, 0, N - 1) {
        if (f[x][y] == 4) f[x][y] = 0, ++res;
    }
    bag += res;
    cout << "CIRNO MADE " << res << " ICE BLOCK(S),NOW SHE HAS " << bag << " ICE BLOCK(S)\n";
}
}  // namespace Make

namespace Put {
bool attach(int x, int y, int z) {
    if (z == 0) return true;
    For(i, 0, 5) {
        if (at(x + D6[i][0], y + D6[i][1], z + D6[i][2])) return true;
    }
    return false;
}
void place() {
    int x, y, z;
    cin >> x >> y >> z;
    if (!bag) {
        cout << "CIRNO HAS NO ICE_BLOCK\n";
        return;
    }
    if (a[x][y][z] || !attach(x, y, z)) {
        cout << "BAKA CIRNO,CAN'T PUT HERE\n";
        return;
    }
    a[x][y][z] = 1, --bag;
    if (!z) f[x][y] = 0;
    switch (tp[x][y]) {
        case 0:
            cout << "CIRNO MISSED THE PLACE\n";
            break;
        case 1:
            cout << "CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE\n";
            break;
        default:
            cout << "CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS " << bag << " ICE_BLOCK(S)\n";
    }
}
}  // namespace Put

namespace Remove {
void take() {
    int x, y, z;
    cin >> x >> y >> z;
    if (!a[x][y][z]) {
        cout << "BAKA CIRNO,THERE IS NO ICE_BLOCK\n";
        return;
    }
    a[x][y][z] = 0, ++bag;
    DSU::build();
    int res = DSU::drop();
    cout << "CIRNO REMOVED AN ICE_BLOCK";
    if (res) cout << ",AND " << res << " BLOCK(S) ARE BROKEN";
    cout << "\n";
}
}  // namespace Remove

namespace Roof {
int H, in, out;
vector<pii> side, corner;
struct Door {
    int x, y, gap, cost, mid;
    bool operator<(const Door &o) const {
        if (gap != o.gap) return gap > o.gap;
        if (cost != o.cost) return cost < o.cost;
        return mid > o.mid;
    }
} best;

void die(const char *s) {
    cout << "SORRY CIRNO," << s << "\n";
    exit(0);
}
void cover() {
    For(x, 0, N - 1) For(y, 0, N - 1) {
        if (tp[x][y] == 2) side.pb({x, y});
        if (tp[x][y] == 3) corner.pb({x, y});
        if (tp[x][y] < 2) continue;
        For(z, 0, HM - 1) if (a[x][y][z]) H = max(H, z + 1);
    }
    int need = 0;
    For(x, HR, HR + HX - 1) For(y, HC, HC + HY - 1) need += !a[x][y][H];
    if (need > bag) die("NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF");
    bag -= need;
    For(x, HR, HR + HX - 1) For(y, HC, HC + HY - 1) a[x][y][H] = 1;
    if (H < 2 || HX < 3 || HY < 3) die("HOUSE IS TOO SMALL");
}
void sweep() {
    For(x, 0, N - 1) For(y, 0, N - 1) For(z, 0, HM) {
        if (!a[x][y][z]) continue;
        if (tp[x][y] == 0 || z > H) {
            ++out;
            a[x][y][z] = 0;
        } else if (tp[x][y] == 1 && z < H) {
            ++in;
            a[x][y][z] = 0;
        }
    }
    bag += in + out;
    cout << in << " ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED\n";
    cout << out << " ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED\n";
}
void stand() {
    DSU::build();
    if (!DSU::grounded(HR, HC, H)) die("HOUSE IS BROKEN WHEN REMOVING BLOCKS");
    bag += DSU::drop();
}
int middle(int x, int y) {
    int len, pos;
    if (x == HR || x == HR + HX - 1) {
        len = HY, pos = y - HC;
    } else {
        len = HX, pos = x - HR;
    }
    return pos == len / 2 || pos == (len - 1) / 2;
}
void choose() {
    int hole = 0;
    for (pii p : side) For(z, 0, H - 1) hole += !a[p.fi][p.se][z];
    vector<Door> v;
    for (pii p : side) {
        Door t = {p.fi, p.se, 0, hole, middle(p.fi, p.se)};
        For(z, 0, 1) {
            if (a[t.x][t.y][z]) continue;
            ++t.gap, --t.cost;
            for (pii c : corner) {
                if (abs(c.fi - t.x) + abs(c.se - t.y) != 1) continue;
                if (!a[c.fi][c.se][z]) ++t.cost;
            }
        }
        if (t.cost <= bag) v.pb(t);
    }
    if (v.empty()) die("NOT ENOUGH ICE_BLOCKS TO FIX THE WALL");
    sort(v.begin(), v.end());
    best = v[0];
}
void repair() {
    bag -= best.cost;
    for (pii c : corner) {
        if (abs(c.fi - best.x) + abs(c.se - best.y) != 1) continue;
        For(z, 0, 1) if (!a[best.x][best.y][z]) a[c.fi][c.se][z] = 1;
    }
    for (pii p : side) For(z, 0, H - 1) a[p.fi][p.se][z] = 1;
    a[best.x][best.y][0] = a[best.x][best.y][1] = 0;
    cout << "GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE\n";
    cout << (best.gap == 2 ? "DOOR IS OK\n" : "HOUSE HAS NO DOOR\n");
    cout << (best.cost == 0 ? "WALL IS OK\n" : "WALL NEED TO BE FIXED\n");
    bag += 2 - best.gap;
}
void finish() {
    int miss = 0;
    for (pii c : corner) For(z, 0, H - 1) {
        if (!a[c.fi][c.se][z]) ++miss, a[c.fi][c.se][z] = 1;
    }
    cout << (miss ? "CORNER NEED TO BE FIXED\n" : "CORNER IS OK\n");
    bag = max(0, bag - miss);
    cout << "CIRNO FINALLY HAS " << bag << " ICE_BLOCK(S)\n";
    if (in || out || miss) return;
    if (best.gap == 2 && best.cost == 0 && best.mid) cout << "CIRNO IS PERFECT!\n";
}
void work() {
    cover();
    sweep();
    stand();
    choose();
    repair();
    finish();
}
}  // namespace Roof

void init() {
    cin >> N >> HM >> HR >> HC >> HX >> HY >> M;
    For(x, HR, HR + HX - 1) For(y, HC, HC + HY - 1) {
        tp[x][y] = 1;
        if (x == HR || x == HR + HX - 1) ++tp[x][y];
        if (y == HC || y == HC + HY - 1) ++tp[x][y];
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(0);
    init();
    For(i, 1, M) {
        string s;
        cin >> s;
        if (s == "ICE_BARRAGE") Barrage::shoot();
        if (s == "MAKE_ICE_BLOCK") Make::collect();
        if (s == "PUT_ICE_BLOCK") Put::place();
        if (s == "REMOVE_ICE_BLOCK") Remove::take();
        if (s == "MAKE_ROOF") Roof::work();
    }
    return 0;
}
