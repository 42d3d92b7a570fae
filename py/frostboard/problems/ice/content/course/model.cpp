#include <bits/stdc++.h>
using namespace std;

int n, hm, hr, hc, hx, hy, m;

const int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int DC[8] = {0, -1, -1, -1, 0, 1, 1, 1};

const int SIDE = 16, LEVELS = 21;
int frost[SIDE][SIDE], stock;
bool blocks[SIDE][SIDE][LEVELS];

bool on_field(int r, int c) { return 0 <= r && r < n && 0 <= c && c < n; }
bool has(int r, int c, int h) { return on_field(r, c) && 0 <= h && h <= hm && blocks[r][c][h]; }

void barrage(int r, int c, int d, int s) {
    int count = 0;
    for (int k = 0; k <= s && on_field(r, c) && !has(r, c, 0); k++) {
        if (frost[r][c] < 4) {
            frost[r][c]++;
            count++;
        }
        r += DR[d], c += DC[d];
    }
    printf("CIRNO FREEZED %d BLOCK(S)\n", count);
}

void make_blocks() {
    int made = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (frost[r][c] == 4) {
                frost[r][c] = 0;
                made++;
            }
    stock += made;
    printf("CIRNO MADE %d ICE BLOCK(S),NOW SHE HAS %d ICE BLOCK(S)\n", made, stock);
}

bool on_plot(int r, int c) { return hr <= r && r < hr + hx && hc <= c && c < hc + hy; }
bool on_floor(int r, int c) { return hr < r && r < hr + hx - 1 && hc < c && c < hc + hy - 1; }
bool on_ring(int r, int c) { return on_plot(r, c) && !on_floor(r, c); }
bool on_corner(int r, int c) { return (r == hr || r == hr + hx - 1) && (c == hc || c == hc + hy - 1); }
bool on_side(int r, int c) { return on_ring(r, c) && !on_corner(r, c); }

const int AROUND[6][3] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};

void put(int r, int c, int h) {
    bool held = h == 0;
    for (auto &step : AROUND) held = held || has(r + step[0], c + step[1], h + step[2]);
    if (stock == 0) {
        puts("CIRNO HAS NO ICE_BLOCK");
    } else if (has(r, c, h) || !held) {
        puts("BAKA CIRNO,CAN'T PUT HERE");
    } else {
        blocks[r][c][h] = true;
        stock--;
        if (h == 0) frost[r][c] = 0;
        if (!on_plot(r, c)) puts("CIRNO MISSED THE PLACE");
        else if (on_floor(r, c)) puts("CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE");
        else printf("CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS %d ICE_BLOCK(S)\n", stock);
    }
}

bool seen[SIDE][SIDE][LEVELS];
void flood(int r, int c, int h) {
    if (!has(r, c, h) || seen[r][c][h]) return;
    seen[r][c][h] = true;
    for (auto &step : AROUND) flood(r + step[0], c + step[1], h + step[2]);
}

int drop_floating() {
    memset(seen, 0, sizeof seen);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) flood(r, c, 0);
    int dropped = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            for (int h = 0; h <= hm; h++)
                if (blocks[r][c][h] && !seen[r][c][h]) {
                    blocks[r][c][h] = false;
                    dropped++;
                }
    return dropped;
}

void remove_block(int r, int c, int h) {
    if (!has(r, c, h)) {
        puts("BAKA CIRNO,THERE IS NO ICE_BLOCK");
        return;
    }
    blocks[r][c][h] = false;
    stock++;
    int broken = drop_floating();
    if (broken) printf("CIRNO REMOVED AN ICE_BLOCK,AND %d BLOCK(S) ARE BROKEN\n", broken);
    else puts("CIRNO REMOVED AN ICE_BLOCK");
}

int count_empty(bool where(int, int), int low, int high) {
    int count = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            for (int h = low; h < high; h++) count += where(r, c) && !has(r, c, h);
    return count;
}

int clear_strays(int top) {
    int inside = 0, outside = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            for (int h = 0; h <= hm; h++) {
                if (!has(r, c, h)) continue;
                if (!on_plot(r, c) || h > top) outside++;
                else if (on_floor(r, c) && h < top) inside++;
                else continue;
                blocks[r][c][h] = false;
            }
    printf("%d ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED\n", inside);
    printf("%d ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED\n", outside);
    stock += inside + outside;
    return inside + outside;
}

bool central(int r, int c) {
    bool across = r == hr || r == hr + hx - 1;
    int at = across ? c - hc : r - hr, length = across ? hy : hx;
    return at == (length - 1) / 2 || at == length / 2;
}

int exposed_corners(int r, int c) {
    int count = 0;
    for (int h = 0; h < 2; h++)
        for (int d = 0; d < 8; d += 2) {
            int a = r + DR[d], b = c + DC[d];
            if (!has(r, c, h) && on_corner(a, b) && !has(a, b, h)) count++;
        }
    return count;
}

struct Door {
    int gaps, bill, r, c;
    bool beats(Door other) const {
        if (gaps != other.gaps) return gaps > other.gaps;
        return bill < other.bill;
    }
};

Door choose_door(int top) {
    int holes = count_empty(on_side, 0, top);
    Door best = {-1, 0, 0, 0};
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            if (!on_side(r, c)) continue;
            int gaps = !has(r, c, 0) + !has(r, c, 1);
            Door door = {gaps, holes - gaps + exposed_corners(r, c), r, c};
            if (door.bill <= stock && door.beats(best)) best = door;
        }
    return best;
}

void finish(int top, Door door, int strays) {
    puts("GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE");
    puts(door.gaps == 2 ? "DOOR IS OK" : "HOUSE HAS NO DOOR");
    puts(door.bill == 0 ? "WALL IS OK" : "WALL NEED TO BE FIXED");
    stock += 2 - door.gaps - door.bill;
    int missing = count_empty(on_corner, 0, top) - exposed_corners(door.r, door.c);
    puts(missing == 0 ? "CORNER IS OK" : "CORNER NEED TO BE FIXED");
    stock = max(0, stock - missing);
    printf("CIRNO FINALLY HAS %d ICE_BLOCK(S)\n", stock);
    if (strays == 0 && door.gaps == 2 && door.bill == 0 && missing == 0 && central(door.r, door.c))
        puts("CIRNO IS PERFECT!");
}

void make_roof() {
    int top = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            for (int h = 0; h < hm; h++)
                if (on_ring(r, c) && has(r, c, h)) top = max(top, h + 1);
    int price = count_empty(on_plot, top, top + 1);
    if (price > stock) {
        puts("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF");
        return;
    }
    stock -= price;
    for (int r = hr; r < hr + hx; r++)
        for (int c = hc; c < hc + hy; c++) blocks[r][c][top] = true;
    if (top < 2 || hx < 3 || hy < 3) {
        puts("SORRY CIRNO,HOUSE IS TOO SMALL");
        return;
    }
    int strays = clear_strays(top);
    int loose = drop_floating();
    if (!has(hr, hc, top)) {
        puts("SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS");
        return;
    }
    stock += loose;
    Door door = choose_door(top);
    if (door.gaps < 0) puts("SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL");
    else finish(top, door, strays);
}

int main() {
    cin >> n >> hm >> hr >> hc >> hx >> hy >> m;
    for (int i = 0; i < m; i++) {
        string command;
        int r, c, h, d, s;
        cin >> command;
        if (command == "ICE_BARRAGE") {
            cin >> r >> c >> d >> s;
            barrage(r, c, d, s);
        } else if (command == "MAKE_ICE_BLOCK") {
            make_blocks();
        } else if (command == "PUT_ICE_BLOCK") {
            cin >> r >> c >> h;
            put(r, c, h);
        } else if (command == "REMOVE_ICE_BLOCK") {
            cin >> r >> c >> h;
            remove_block(r, c, h);
        } else {
            make_roof();
        }
    }
    return 0;
}
