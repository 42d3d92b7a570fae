#include <bits/stdc++.h>
using namespace std;

struct Move {
    int x, y;
    char d, e;
};

const int MAX_LINES = 100005, MAX_PAIRS = 100005;
int r, c, n, m, px[MAX_PAIRS][2], py[MAX_PAIRS][2];
vector<Move> moves;

map<int, int> rows[MAX_LINES], columns[MAX_LINES];
bool gone[MAX_PAIRS];

void set_up() {
    for (int i = 1; i <= n; i++) {
        gone[i] = false;
        for (int k = 0; k < 2; k++) rows[px[i][k]][py[i][k]] = columns[py[i][k]][px[i][k]] = i;
    }
}

int look(int x, int y, char d) {
    bool across = d == 'L' || d == 'R';
    auto &line = across ? rows[x] : columns[y];
    auto next = line.lower_bound(across ? y : x);
    if (d == 'L' || d == 'U') return next == line.begin() ? 0 : prev(next)->second;
    return next == line.end() ? 0 : next->second;
}

int match(Move move) {
    if (rows[move.x].count(move.y)) return 0;
    int i = look(move.x, move.y, move.d);
    return i == look(move.x, move.y, move.e) ? i : 0;
}

void take(int i) {
    gone[i] = true;
    for (int k = 0; k < 2; k++) {
        rows[px[i][k]].erase(py[i][k]);
        columns[py[i][k]].erase(px[i][k]);
    }
}

int replay() {
    set_up();
    int played = 0;
    for (Move move : moves) {
        if (move.d == move.e || move.x < 1 || move.x > r || move.y < 1 || move.y > c) continue;
        int i = match(move);
        if (i != 0) {
            take(i);
            played++;
        }
    }
    return played;
}

vector<Move> places(int i) {
    int *x = px[i], *y = py[i];
    if (x[0] == x[1]) return {{x[0], min(y[0], y[1]) + 1, 'L', 'R'}};
    if (y[0] == y[1]) return {{min(x[0], x[1]) + 1, y[0], 'U', 'D'}};
    Move corner = {x[0], y[1], y[0] < y[1] ? 'L' : 'R', x[1] < x[0] ? 'U' : 'D'};
    Move other = {x[1], y[0], y[1] < y[0] ? 'L' : 'R', x[0] < x[1] ? 'U' : 'D'};
    return {corner, other};
}

bool try_pair(int i, vector<Move> &plan) {
    for (Move move : places(i))
        if (match(move) == i) {
            take(i);
            plan.push_back(move);
            return true;
        }
    return false;
}

vector<Move> best_plan() {
    set_up();
    vector<Move> plan;
    queue<int> waiting;
    for (int i = 1; i <= n; i++) waiting.push(i);
    while (!waiting.empty()) {
        int i = waiting.front();
        waiting.pop();
        if (gone[i] || !try_pair(i, plan)) continue;
        for (int k = 0; k < 2; k++)
            for (char d : {'U', 'D', 'L', 'R'}) {
                int j = look(px[i][k], py[i][k], d);
                if (j != 0) waiting.push(j);
            }
    }
    return plan;
}

void answer(int played, const vector<Move> &plan) {
    printf("%d %d\n", played, (int)plan.size());
}

int main() {
    scanf("%d%d%d", &r, &c, &n);
    for (int i = 1; i <= n; i++) scanf("%d%d%d%d", &px[i][0], &py[i][0], &px[i][1], &py[i][1]);
    scanf("%d", &m);
    moves.resize(m);
    for (Move &move : moves) scanf("%d%d %c %c", &move.x, &move.y, &move.d, &move.e);
    int played = replay();
    answer(played, best_plan());
    return 0;
}
