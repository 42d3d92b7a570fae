// Nested vectors, height first, padded by one on every side; main's locals go by reference.
#include <bits/stdc++.h>
using namespace std;

typedef vector<vector<int>> Layer;
typedef vector<Layer> Cube;

const int GROUND = 1;
const int dz[6] = {1, -1, 0, 0, 0, 0};
const int dx[6] = {0, 0, 1, -1, 0, 0};
const int dy[6] = {0, 0, 0, 0, 1, -1};

void shoot(const Cube &bing, Layer &leng, int n) {
    static const int sx[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
    static const int sy[8] = {0, -1, -1, -1, 0, 1, 1, 1};
    int x, y, d, s;
    scanf("%d %d %d %d", &x, &y, &d, &s);
    x++;
    y++;
    int k = 0;
    while (s >= 0 && x >= 1 && x <= n && y >= 1 && y <= n && !bing[GROUND][x][y]) {
        if (leng[x][y] != 4) {
            ++leng[x][y];
            ++k;
        }
        x += sx[d];
        y += sy[d];
        --s;
    }
    printf("CIRNO FREEZED %d BLOCK(S)\n", k);
}

void collect(Layer &leng, int &have) {
    int k = 0;
    for (auto &row : leng) {
        for (int &v : row) {
            k += v / 4;
            v %= 4;
        }
    }
    have += k;
    printf("CIRNO MADE %d ICE BLOCK(S),NOW SHE HAS %d ICE BLOCK(S)\n", k, have);
}

int settle(Cube &bing, int n) {
    Cube kept(bing.size(), Layer(n + 2, vector<int>(n + 2, 0)));
    kept[GROUND] = bing[GROUND];
    queue<array<int, 3>> q;
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= n; y++)
            if (bing[GROUND][x][y])
                q.push({{GROUND, x, y}});
    while (!q.empty()) {
        array<int, 3> u = q.front();
        q.pop();
        for (int i = 0; i < 6; i++) {
            int z = u[0] + dz[i];
            int x = u[1] + dx[i];
            int y = u[2] + dy[i];
            if (bing[z][x][y] && !kept[z][x][y]) {
                kept[z][x][y] = 1;
                q.push({{z, x, y}});
            }
        }
    }
    int fell = 0;
    for (size_t z = 1; z < bing.size(); z++)
        for (int x = 1; x <= n; x++)
            for (int y = 1; y <= n; y++)
                fell += bing[z][x][y] - kept[z][x][y];
    bing.swap(kept);
    return fell;
}

void put(Cube &bing, Layer &leng, int &have, int xa, int ya, int xb, int yb) {
    int x, y, z;
    scanf("%d %d %d", &x, &y, &z);
    x++;
    y++;
    z++;
    int around = 0;
    for (int i = 0; i < 6; i++)
        around += bing[z + dz[i]][x + dx[i]][y + dy[i]];
    if (!have) {
        printf("CIRNO HAS NO ICE_BLOCK\n");
    } else if (bing[z][x][y] || (z > GROUND && !around)) {
        printf("BAKA CIRNO,CAN'T PUT HERE\n");
    } else {
        --have;
        bing[z][x][y] = 1;
        if (z == GROUND)
            leng[x][y] = 0;
        if (x < xa || x > xb || y < ya || y > yb)
            printf("CIRNO MISSED THE PLACE\n");
        else if (x > xa && x < xb && y > ya && y < yb)
            printf("CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE\n");
        else
            printf("CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS %d ICE_BLOCK(S)\n", have);
    }
}

void dig(Cube &bing, int &have, int n) {
    int x, y, z;
    scanf("%d %d %d", &x, &y, &z);
    int &cell = bing[z + 1][x + 1][y + 1];
    if (!cell) {
        printf("BAKA CIRNO,THERE IS NO ICE_BLOCK\n");
        return;
    }
    cell = 0;
    ++have;
    int fell = settle(bing, n);
    printf("CIRNO REMOVED AN ICE_BLOCK");
    if (fell)
        printf(",AND %d BLOCK(S) ARE BROKEN", fell);
    printf("\n");
}

void roof(Cube &bing, int &have, int n, int xa, int ya, int xb, int yb) {
    int layers = bing.size();
    int t = GROUND;
    for (int z = 1; z < layers; z++) {
        for (int x = xa; x <= xb; x++)
            if (bing[z][x][ya] || bing[z][x][yb])
                t = z + 1;
        for (int y = ya; y <= yb; y++)
            if (bing[z][xa][y] || bing[z][xb][y])
                t = z + 1;
    }
    for (int x = xa; x <= xb; x++) {
        for (int y = ya; y <= yb; y++) {
            have -= 1 - bing[t][x][y];
            bing[t][x][y] = 1;
        }
    }
    if (have < 0) {
        printf("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF\n");
        return;
    }
    if (t - GROUND < 2 || xb - xa < 2 || yb - ya < 2) {
        printf("SORRY CIRNO,HOUSE IS TOO SMALL\n");
        return;
    }
    int k1 = 0;
    int k2 = 0;
    for (int z = 1; z < layers; z++) {
        for (int x = 1; x <= n; x++) {
            for (int y = 1; y <= n; y++) {
                if (z > t || x < xa || x > xb || y < ya || y > yb) {
                    k2 += bing[z][x][y];
                    bing[z][x][y] = 0;
                } else if (z < t && x > xa && x < xb && y > ya && y < yb) {
                    k1 += bing[z][x][y];
                    bing[z][x][y] = 0;
                }
            }
        }
    }
    printf("%d ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED\n", k1);
    printf("%d ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED\n", k2);
    have += k1 + k2 + settle(bing, n);
    if (!bing[t][xa][ya]) {
        printf("SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS\n");
        return;
    }
    // Unfold the four walls: wall[z][i], with a corner at each end.
    vector<Layer> walls(4, Layer(t));
    int holes = 0;
    int corners = 0;
    for (int z = GROUND; z < t; z++) {
        for (int y = ya; y <= yb; y++) {
            walls[0][z].push_back(bing[z][xa][y]);
            walls[1][z].push_back(bing[z][xb][y]);
        }
        for (int x = xa; x <= xb; x++) {
            walls[2][z].push_back(bing[z][x][ya]);
            walls[3][z].push_back(bing[z][x][yb]);
        }
        for (auto &w : walls)
            holes += count(w[z].begin() + 1, w[z].end() - 1, 0);
        corners += 4 - bing[z][xa][ya] - bing[z][xa][yb] - bing[z][xb][ya] - bing[z][xb][yb];
    }
    int bestGap = -1;
    int bestSeen = 0;
    bool middle = false;
    for (auto &w : walls) {
        int len = w[GROUND].size();
        for (int i = 1; i + 1 < len; i++) {
            int gap = 0;
            int seen = 0;
            for (int z = GROUND; z <= GROUND + 1; z++) {
                if (w[z][i])
                    continue;
                gap++;
                seen += i == 1 && !w[z][0];
                seen += i == len - 2 && !w[z][len - 1];
            }
            if (holes - gap + seen > have)
                continue;
            if (gap > bestGap || (gap == bestGap && seen < bestSeen)) {
                bestGap = gap;
                bestSeen = seen;
                middle = i == (len - 1) / 2 || i == len / 2;
            }
        }
    }
    if (bestGap == -1) {
        printf("SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL\n");
        return;
    }
    int bill = holes - bestGap + bestSeen;
    corners -= bestSeen;
    have = max(0, have - bill + 2 - bestGap - corners);
    printf("GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE\n");
    printf("%s\n", bestGap == 2 ? "DOOR IS OK" : "HOUSE HAS NO DOOR");
    printf("WALL %s\n", bill ? "NEED TO BE FIXED" : "IS OK");
    printf("CORNER %s\n", corners ? "NEED TO BE FIXED" : "IS OK");
    printf("CIRNO FINALLY HAS %d ICE_BLOCK(S)\n", have);
    if (!k1 && !k2 && bestGap == 2 && !bill && !corners && middle)
        printf("CIRNO IS PERFECT!\n");
}

int main() {
    int n, hm, hr, hc, hx, hy, m;
    scanf("%d %d %d %d %d %d %d", &n, &hm, &hr, &hc, &hx, &hy, &m);
    Layer leng(n + 2, vector<int>(n + 2, 0));
    Cube bing(hm + 3, leng);
    int have = 0;
    for (int i = 0; i < m; i++) {
        char op[32];
        scanf("%31s", op);
        if (op[0] == 'I') {
            shoot(bing, leng, n);
        } else if (op[0] == 'P') {
            put(bing, leng, have, hr + 1, hc + 1, hr + hx, hc + hy);
        } else if (op[0] == 'R') {
            dig(bing, have, n);
        } else if (op[5] == 'I') {
            collect(leng, have);
        } else {
            roof(bing, have, n, hr + 1, hc + 1, hr + hx, hc + hy);
            break;
        }
    }
    return 0;
}
