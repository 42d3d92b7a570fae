// Plain C: counts from 1, height first, and marks the ground under a block with -1.
#include <cstdio>
#include <cstring>

int n, hm, hr, hc, hx, hy, m, bag;
int cold[20][20], a[24][20][20], vis[24][20][20];
int dx[8] = {-1, -1, 0, 1, 1, 1, 0, -1}, dy[8] = {0, -1, -1, -1, 0, 1, 1, 1};

bool plot(int x, int y) { return x >= hr && x < hr + hx && y >= hc && y < hc + hy; }
bool room(int x, int y) { return x > hr && x < hr + hx - 1 && y > hc && y < hc + hy - 1; }
bool corner(int x, int y) { return (x == hr || x == hr + hx - 1) && (y == hc || y == hc + hy - 1); }

void dfs(int z, int x, int y) {
    if (!a[z][x][y] || vis[z][x][y]) return;
    vis[z][x][y] = 1;
    dfs(z + 1, x, y);
    dfs(z - 1, x, y);
    for (int d = 0; d < 8; d += 2) dfs(z, x + dx[d], y + dy[d]);
}

int fall() {
    int count = 0;
    memset(vis, 0, sizeof vis);
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= n; y++) dfs(1, x, y);
    for (int z = 1; z <= hm + 1; z++)
        for (int x = 1; x <= n; x++)
            for (int y = 1; y <= n; y++)
                if (a[z][x][y] && !vis[z][x][y]) {
                    a[z][x][y] = 0;
                    count++;
                }
    return count;
}

void barrage() {
    int x, y, d, s, count = 0;
    scanf("%d%d%d%d", &x, &y, &d, &s);
    x++, y++;
    for (int i = 0; i <= s; i++) {
        if (x < 1 || x > n || y < 1 || y > n) break;
        if (cold[x][y] == -1) break;
        if (cold[x][y] < 4) {
            cold[x][y]++;
            count++;
        }
        x += dx[d];
        y += dy[d];
    }
    printf("CIRNO FREEZED %d BLOCK(S)\n", count);
}

void make() {
    int count = 0;
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= n; y++)
            if (cold[x][y] == 4) {
                cold[x][y] = 0;
                count++;
            }
    bag += count;
    printf("CIRNO MADE %d ICE BLOCK(S),NOW SHE HAS %d ICE BLOCK(S)\n", count, bag);
}

void put() {
    int x, y, z;
    scanf("%d%d%d", &x, &y, &z);
    x++, y++, z++;
    if (bag == 0) {
        puts("CIRNO HAS NO ICE_BLOCK");
        return;
    }
    int held = z == 1 || a[z - 1][x][y] || a[z + 1][x][y];
    for (int d = 0; d < 8; d += 2) held |= a[z][x + dx[d]][y + dy[d]];
    if (a[z][x][y] || !held) {
        puts("BAKA CIRNO,CAN'T PUT HERE");
        return;
    }
    a[z][x][y] = 1;
    bag--;
    if (z == 1) cold[x][y] = -1;
    if (!plot(x, y)) puts("CIRNO MISSED THE PLACE");
    else if (room(x, y)) puts("CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE");
    else printf("CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS %d ICE_BLOCK(S)\n", bag);
}

void take() {
    int x, y, z;
    scanf("%d%d%d", &x, &y, &z);
    x++, y++, z++;
    if (!a[z][x][y]) {
        puts("BAKA CIRNO,THERE IS NO ICE_BLOCK");
        return;
    }
    a[z][x][y] = 0;
    bag++;
    if (z == 1) cold[x][y] = 0;
    int broken = fall();
    printf("CIRNO REMOVED AN ICE_BLOCK");
    if (broken > 0) printf(",AND %d BLOCK(S) ARE BROKEN", broken);
    puts("");
}

void roof() {
    int top = 1, in = 0, out = 0, holes = 0, missing = 0;
    for (int z = 1; z <= hm; z++)
        for (int x = 1; x <= n; x++)
            for (int y = 1; y <= n; y++)
                if (a[z][x][y] && plot(x, y) && !room(x, y)) top = z + 1;
    for (int x = hr; x < hr + hx; x++)
        for (int y = hc; y < hc + hy; y++) {
            bag -= 1 - a[top][x][y];
            a[top][x][y] = 1;
        }
    if (bag < 0) return (void)puts("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF");
    if (top < 3 || hx < 3 || hy < 3) return (void)puts("SORRY CIRNO,HOUSE IS TOO SMALL");
    for (int z = 1; z <= hm + 1; z++)
        for (int x = 1; x <= n; x++)
            for (int y = 1; y <= n; y++) {
                if (!a[z][x][y]) continue;
                if (!plot(x, y) || z > top) out++, a[z][x][y] = 0;
                else if (room(x, y) && z < top) in++, a[z][x][y] = 0;
            }
    printf("%d ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED\n", in);
    printf("%d ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED\n", out);
    bag += in + out;
    bag += fall();
    if (!a[top][hr][hc]) return (void)puts("SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS");
    for (int z = 1; z < top; z++)
        for (int x = hr; x < hr + hx; x++)
            for (int y = hc; y < hc + hy; y++) {
                if (room(x, y) || a[z][x][y]) continue;
                if (corner(x, y)) missing++;
                else holes++;
            }
    int best = -1, gaps = 0, seen = 0;
    for (int x = hr; x < hr + hx; x++)
        for (int y = hc; y < hc + hy; y++) {
            if (room(x, y) || corner(x, y)) continue;
            int open = 0, bare = 0;
            for (int z = 1; z <= 2; z++) {
                if (a[z][x][y]) continue;
                open++;
                for (int d = 0; d < 8; d += 2)
                    if (corner(x + dx[d], y + dy[d]) && !a[z][x + dx[d]][y + dy[d]]) bare++;
            }
            int off = x == hr || x == hr + hx - 1 ? 2 * (y - hc) - hy + 1 : 2 * (x - hr) - hx + 1;
            int score = open * 100 + (4 - bare) * 10 + (off * off < 2);
            if (holes - open + bare <= bag && score > best) best = score, gaps = open, seen = bare;
        }
    if (best < 0) return (void)puts("SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL");
    int bill = holes - gaps + seen;
    bag += 2 - gaps - bill;
    missing -= seen;
    bag -= missing;
    if (bag < 0) bag = 0;
    puts("GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE");
    puts(gaps == 2 ? "DOOR IS OK" : "HOUSE HAS NO DOOR");
    puts(bill ? "WALL NEED TO BE FIXED" : "WALL IS OK");
    puts(missing ? "CORNER NEED TO BE FIXED" : "CORNER IS OK");
    printf("CIRNO FINALLY HAS %d ICE_BLOCK(S)\n", bag);
    if (in + out + bill + missing == 0 && gaps == 2 && best % 10) puts("CIRNO IS PERFECT!");
}

int main() {
    scanf("%d%d%d%d%d%d%d", &n, &hm, &hr, &hc, &hx, &hy, &m);
    hr++, hc++;
    while (m--) {
        char word[20];
        scanf("%s", word);
        if (word[0] == 'I') barrage();
        else if (word[0] == 'P') put();
        else if (word[0] == 'R') take();
        else if (word[5] == 'I') make();
        else roof();
    }
}
