// A correct pair elimination in ordinary contest style, with the Luogu form of output.
#include <bits/stdc++.h>
using namespace std;

const int MAX_LINES = 100005, MAX_PAIRS = 100005;
int r, c, n, m, px[MAX_PAIRS][2], py[MAX_PAIRS][2];
map<int, int> row[MAX_LINES], col[MAX_LINES];

void setUp() {
    for (int i = 1; i <= n; i++)
        for (int k = 0; k < 2; k++) row[px[i][k]][py[i][k]] = col[py[i][k]][px[i][k]] = i;
}

int look(int x, int y, char d) {
    bool across = d == 'L' || d == 'R';
    auto &line = across ? row[x] : col[y];
    auto next = line.lower_bound(across ? y : x);
    if (d == 'L' || d == 'U') return next == line.begin() ? 0 : prev(next)->second;
    return next == line.end() ? 0 : next->second;
}

int match(int x, int y, char d, char e) {
    if (x < 1 || x > r || y < 1 || y > c || d == e || row[x].count(y)) return 0;
    int i = look(x, y, d);
    return i == look(x, y, e) ? i : 0;
}

void take(int i) {
    for (int k = 0; k < 2; k++) row[px[i][k]].erase(py[i][k]), col[py[i][k]].erase(px[i][k]);
}

bool canGo(int i) {
    int *x = px[i], *y = py[i];
    if (x[0] == x[1]) return match(x[0], min(y[0], y[1]) + 1, 'L', 'R') == i;
    if (y[0] == y[1]) return match(min(x[0], x[1]) + 1, y[0], 'U', 'D') == i;
    for (int k = 0; k < 2; k++)
        if (match(x[k], y[!k], y[k] < y[!k] ? 'L' : 'R', x[!k] < x[k] ? 'U' : 'D') == i) return true;
    return false;
}

int main() {
    scanf("%d%d%d", &r, &c, &n);
    for (int i = 1; i <= n; i++) scanf("%d%d%d%d", px[i], py[i], px[i] + 1, py[i] + 1);
    setUp();
    int played = 0, best = 0;
    scanf("%d", &m);
    while (m--) {
        int x, y;
        char d, e;
        scanf("%d%d %c %c", &x, &y, &d, &e);
        if (int i = match(x, y, d, e)) take(i), played++;
    }
    setUp();
    queue<int> waiting;
    for (int i = 1; i <= n; i++) waiting.push(i);
    for (; !waiting.empty(); waiting.pop()) {
        int i = waiting.front();
        if (!canGo(i)) continue;
        take(i), best++;
        for (int k = 0; k < 2; k++)
            for (char d : {'U', 'D', 'L', 'R'})
                if (int j = look(px[i][k], py[i][k], d)) waiting.push(j);
    }
    printf("%d %d\n", played, best);
    return 0;
}
