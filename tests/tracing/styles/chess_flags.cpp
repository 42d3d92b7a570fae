// A map per row and per column, a bool array of removed colours, and a queue of colours to retry.
#include <bits/stdc++.h>
using namespace std;

const int MAXN = 100005;

int R, C, n, m;
int px[MAXN][2], py[MAXN][2];
map<int, int> hang[MAXN], lie[MAXN];
bool used[MAXN];
int ans;

// The colour first met from (x, y), or 0 at the edge.
int look(int x, int y, char d) {
    bool flat = d == 'L' || d == 'R';
    map<int, int> &line = flat ? hang[x] : lie[y];
    int at = flat ? y : x;
    if (d == 'R' || d == 'D') {
        auto it = line.upper_bound(at);
        return it == line.end() ? 0 : it->second;
    }
    auto it = line.lower_bound(at);
    return it == line.begin() ? 0 : prev(it)->second;
}

int match(int x, int y, char a, char b) {
    if (x < 1 || x > R || y < 1 || y > C || a == b || hang[x].count(y))
        return 0;
    int k = look(x, y, a);
    return k == look(x, y, b) ? k : 0;
}

void wipe(int k) {
    for (int j = 0; j < 2; j++) {
        hang[px[k][j]].erase(py[k][j]);
        lie[py[k][j]].erase(px[k][j]);
    }
    used[k] = true;
    ans++;
}

bool canGo(int k) {
    if (px[k][0] == px[k][1])
        return match(px[k][0], min(py[k][0], py[k][1]) + 1, 'L', 'R') == k;
    if (py[k][0] == py[k][1])
        return match(min(px[k][0], px[k][1]) + 1, py[k][0], 'U', 'D') == k;
    for (int j = 0; j < 2; j++) {
        int x = px[k][j];
        int y = py[k][j ^ 1];
        if (match(x, y, py[k][j] < y ? 'L' : 'R', px[k][j ^ 1] < x ? 'U' : 'D') == k)
            return true;
    }
    return false;
}

int main() {
    scanf("%d %d %d", &R, &C, &n);
    for (int i = 1; i <= n; i++) {
        for (int j = 0; j < 2; j++) {
            scanf("%d %d", &px[i][j], &py[i][j]);
            hang[px[i][j]][py[i][j]] = i;
            lie[py[i][j]][px[i][j]] = i;
        }
    }
    scanf("%d", &m);
    while (m--) {
        int x, y;
        char a, b;
        scanf("%d %d %c %c", &x, &y, &a, &b);
        int k = match(x, y, toupper(a), toupper(b));
        if (k)
            wipe(k);
    }
    printf("%d ", ans);
    queue<int> q;
    for (int i = 1; i <= n; i++)
        q.push(i);
    while (!q.empty()) {
        int k = q.front();
        q.pop();
        if (used[k] || !canGo(k))
            continue;
        wipe(k);
        for (int j = 0; j < 2; j++) {
            for (char d : {'U', 'D', 'L', 'R'}) {
                int other = look(px[k][j], py[k][j], d);
                if (other)
                    q.push(other);
            }
        }
    }
    printf("%d\n", ans);
    return 0;
}
