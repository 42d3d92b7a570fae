#include <bits/stdc++.h>
using namespace std;

struct Move {
    int x, y;
    char d, e;
};

const int MAX_LINES = 100005, MAX_PAIRS = 100005;
int r, c, n, m, px[MAX_PAIRS][2], py[MAX_PAIRS][2];
vector<Move> moves;

int replay() {
    return 0;
}

vector<Move> best_plan() {
    return {};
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
