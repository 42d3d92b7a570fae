#include <cstdio>
#include <map>
#include <queue>
#include <algorithm>
using namespace std;
const int N = 100005;
int R, C, n, m;
int px[N][2], py[N][2];
bool gone[N];
map<int, int> row[N], col[N];

void build() {
    for (int i = 1; i <= n; i++) {
        gone[i] = false;
        for (int k = 0; k < 2; k++) {
            row[px[i][k]][py[i][k]] = i;
            col[py[i][k]][px[i][k]] = i;
        }
    }
}
void wipe(int c) {
    gone[c] = true;
    for (int k = 0; k < 2; k++) {
        row[px[c][k]].erase(py[c][k]);
        col[py[c][k]].erase(px[c][k]);
    }
}
int look(int x, int y, char d) {
    map<int, int>::iterator it;
    if (d == 'U') {
        it = col[y].lower_bound(x);
        if (it == col[y].begin()) return 0;
        return (--it)->second;
    }
    if (d == 'D') {
        it = col[y].upper_bound(x);
        if (it == col[y].end()) return 0;
        return it->second;
    }
    if (d == 'L') {
        it = row[x].lower_bound(y);
        if (it == row[x].begin()) return 0;
        return (--it)->second;
    }
    it = row[x].upper_bound(y);
    if (it == row[x].end()) return 0;
    return it->second;
}
int hit(int x, int y, char a, char b) {
    if (x < 1 || x > R || y < 1 || y > C || a == b) return 0;
    if (row[x].count(y)) return 0;
    int u = look(x, y, a), v = look(x, y, b);
    if (u != v) return 0;
    return u;
}
int play() {
    int ans = 0;
    scanf("%d", &m);
    while (m--) {
        int x, y;
        char a[4], b[4];
        scanf("%d%d%s%s", &x, &y, a, b);
        int c = hit(x, y, a[0], b[0]);
        if (c) {
            wipe(c);
            ans++;
        }
    }
    return ans;
}
bool can(int c) {
    int x1 = px[c][0], y1 = py[c][0], x2 = px[c][1], y2 = py[c][1];
    if (x1 == x2) return hit(x1, min(y1, y2) + 1, 'L', 'R') == c;
    if (y1 == y2) return hit(min(x1, x2) + 1, y1, 'U', 'D') == c;
    if (hit(x1, y2, y1 < y2 ? 'L' : 'R', x2 < x1 ? 'U' : 'D') == c) return true;
    if (hit(x2, y1, y2 < y1 ? 'L' : 'R', x1 < x2 ? 'U' : 'D') == c) return true;
    return false;
}
int best() {
    int ans = 0;
    queue<int> q;
    for (int i = 1; i <= n; i++) q.push(i);
    while (!q.empty()) {
        int c = q.front();
        q.pop();
        if (gone[c] || !can(c)) continue;
        wipe(c);
        ans++;
        for (int k = 0; k < 2; k++) {
            for (int d = 0; d < 4; d++) {
                int t = look(px[c][k], py[c][k], "UDLR"[d]);
                if (t) q.push(t);
            }
        }
    }
    return ans;
}
int main() {
    scanf("%d%d%d", &R, &C, &n);
    for (int i = 1; i <= n; i++)
        scanf("%d%d%d%d", &px[i][0], &py[i][0], &px[i][1], &py[i][1]);
    build();
    int first = play();
    build();
    int second = best();
    printf("%d %d\n", first, second);
    return 0;
}
