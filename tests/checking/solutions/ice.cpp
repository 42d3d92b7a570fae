// A correct ice house in ordinary contest style.
#include <bits/stdc++.h>
using namespace std;

const int SIDE = 18, LEVELS = 22;
const int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1}, DC[8] = {0, -1, -1, -1, 0, 1, 1, 1};
const int STEP[6][3] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
int n, hm, r0, c0, hx, hy, r1, c1, m, stock, frost[SIDE][SIDE];
bool ice[SIDE][SIDE][LEVELS], seen[SIDE][SIDE][LEVELS];

#define SQUARES for (int r = 0; r < n; r++) for (int c = 0; c < n; c++)
#define CELLS SQUARES for (int h = 0; h <= hm; h++)

bool onField(int r, int c) { return r >= 0 && r < n && c >= 0 && c < n; }
bool has(int r, int c, int h) { return onField(r, c) && h >= 0 && h <= hm && ice[r][c][h]; }
bool onPlot(int r, int c) { return r >= r0 && r <= r1 && c >= c0 && c <= c1; }
bool onFloor(int r, int c) { return r > r0 && r < r1 && c > c0 && c < c1; }
bool onRing(int r, int c) { return onPlot(r, c) && !onFloor(r, c); }
bool onCorner(int r, int c) { return (r == r0 || r == r1) && (c == c0 || c == c1); }

void flood(int r, int c, int h) {
    if (!has(r, c, h) || seen[r][c][h]) return;
    seen[r][c][h] = true;
    for (auto &s : STEP) flood(r + s[0], c + s[1], h + s[2]);
}

int dropFloating() {
    memset(seen, 0, sizeof seen);
    SQUARES flood(r, c, 0);
    int dropped = 0;
    CELLS if (ice[r][c][h] && !seen[r][c][h]) ice[r][c][h] = false, dropped++;
    return dropped;
}

void barrage(int r, int c, int d, int s) {
    int frozen = 0;
    for (; s >= 0 && onField(r, c) && !ice[r][c][0]; s--, r += DR[d], c += DC[d])
        if (frost[r][c] < 4) frost[r][c]++, frozen++;
    printf("CIRNO FREEZED %d BLOCK(S)\n", frozen);
}

void gather() {
    int made = 0;
    SQUARES if (frost[r][c] == 4) frost[r][c] = 0, made++;
    printf("CIRNO MADE %d ICE BLOCK(S),NOW SHE HAS %d ICE BLOCK(S)\n", made, stock += made);
}

int put(int r, int c, int h) {
    if (!stock) return puts("CIRNO HAS NO ICE_BLOCK");
    bool held = h == 0;
    for (auto &s : STEP) held |= has(r + s[0], c + s[1], h + s[2]);
    if (ice[r][c][h] || !held) return puts("BAKA CIRNO,CAN'T PUT HERE");
    ice[r][c][h] = true, stock--;
    if (h == 0) frost[r][c] = 0;
    if (!onPlot(r, c)) return puts("CIRNO MISSED THE PLACE");
    if (onFloor(r, c)) return puts("CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE");
    return printf("CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS %d ICE_BLOCK(S)\n", stock);
}

int take(int r, int c, int h) {
    if (!ice[r][c][h]) return puts("BAKA CIRNO,THERE IS NO ICE_BLOCK");
    ice[r][c][h] = false, stock++;
    int broken = dropFloating();
    if (!broken) return puts("CIRNO REMOVED AN ICE_BLOCK");
    return printf("CIRNO REMOVED AN ICE_BLOCK,AND %d BLOCK(S) ARE BROKEN\n", broken);
}

int repair(int top, bool tidy) {
    int holes = 0, missing = 0;
    CELLS if (h < top && onRing(r, c) && !ice[r][c][h]) (onCorner(r, c) ? missing : holes)++;
    tuple<int, int, bool> best{-1, 0, false};
    SQUARES if (onRing(r, c) && !onCorner(r, c)) {
        int gaps = 0, exposed = 0;
        for (int h = 0; h < 2; h++) {
            if (ice[r][c][h]) continue;
            gaps++;
            for (int d = 0; d < 8; d += 2)
                exposed += onCorner(r + DR[d], c + DC[d]) && !has(r + DR[d], c + DC[d], h);
        }
        int offCentre = r == r0 || r == r1 ? 2 * c - c0 - c1 : 2 * r - r0 - r1;
        if (holes - gaps + exposed <= stock) best = max(best, {gaps, -exposed, abs(offCentre) <= 1});
    }
    int gaps = get<0>(best), exposed = -get<1>(best), bill = holes - gaps + exposed;
    if (gaps < 0) return puts("SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL");
    missing -= exposed;
    puts("GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE");
    puts(gaps == 2 ? "DOOR IS OK" : "HOUSE HAS NO DOOR");
    puts(bill ? "WALL NEED TO BE FIXED" : "WALL IS OK");
    puts(missing ? "CORNER NEED TO BE FIXED" : "CORNER IS OK");
    printf("CIRNO FINALLY HAS %d ICE_BLOCK(S)\n", max(0, stock - bill + 2 - gaps - missing));
    if (tidy && gaps == 2 && !bill && !missing && get<2>(best)) puts("CIRNO IS PERFECT!");
    return 0;
}

int roof() {
    int top = 0, inside = 0, outside = 0;
    CELLS if (ice[r][c][h] && onRing(r, c)) top = max(top, h + 1);
    SQUARES if (onPlot(r, c) && !ice[r][c][top]) ice[r][c][top] = true, stock--;
    if (stock < 0) return puts("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF");
    if (top < 2 || hx < 3 || hy < 3) return puts("SORRY CIRNO,HOUSE IS TOO SMALL");
    CELLS if (ice[r][c][h]) {
        if (!onPlot(r, c) || h > top) ice[r][c][h] = false, outside++;
        else if (onFloor(r, c) && h < top) ice[r][c][h] = false, inside++;
    }
    printf("%d ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED\n", inside);
    printf("%d ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED\n", outside);
    stock += inside + outside + dropFloating();
    if (!ice[r0][c0][top]) return puts("SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS");
    return repair(top, inside + outside == 0);
}

int main() {
    cin >> n >> hm >> r0 >> c0 >> hx >> hy >> m;
    r1 = r0 + hx - 1, c1 = c0 + hy - 1;
    while (m--) {
        string command;
        int r, c, h, s;
        cin >> command;
        if (command == "ICE_BARRAGE") cin >> r >> c >> h >> s, barrage(r, c, h, s);
        else if (command == "MAKE_ICE_BLOCK") gather();
        else if (command == "PUT_ICE_BLOCK") cin >> r >> c >> h, put(r, c, h);
        else if (command == "REMOVE_ICE_BLOCK") cin >> r >> c >> h, take(r, c, h);
        else roof();
    }
    return 0;
}
