#include <cstdio>
#include <cstring>
#include <queue>
#include <iostream>
#include <algorithm>
using namespace std;

struct node {
    int x, y, z;
};
int n, hm, hr, hc, hx, hy, m, num;
int a[30][30], mp[30][30][30];
bool used[30][30][30];
int dx[7] = {0, 0, 0, 1, -1, 0, 0};
int dy[7] = {0, 1, -1, 0, 0, 0, 0};
int dz[7] = {0, 0, 0, 0, 0, 1, -1};
bool f1, f2, f3, f4, f5;
string op;

int Fall() {
    queue<node> q;
    for (int i = 0; i < 30; i++)
        for (int j = 0; j < 30; j++)
            for (int k = 0; k < 30; k++)
                used[i][j][k] = false;
    for (int i = 5; i < n + 5; i++)
        for (int j = 5; j < n + 5; j++)
            if (mp[i][j][0] == 1) {
                used[i][j][0] = true;
                q.push((node){i, j, 0});
            }
    while (!q.empty()) {
        node u = q.front();
        q.pop();
        for (int i = 1; i <= 6; i++) {
            node v = (node){u.x + dx[i], u.y + dy[i], u.z + dz[i]};
            if (v.z < 0) continue;
            if (mp[v.x][v.y][v.z] == 1 && used[v.x][v.y][v.z] == false) {
                used[v.x][v.y][v.z] = true;
                q.push(v);
            }
        }
    }
    int sum = 0;
    for (int i = 5; i < n + 5; i++)
        for (int j = 5; j < n + 5; j++)
            for (int k = 0; k <= hm; k++)
                if (mp[i][j][k] == 1 && used[i][j][k] == false) {
                    mp[i][j][k] = 0;
                    sum++;
                }
    return sum;
}

int main() {
    cin >> n >> hm;
    cin >> hr >> hc >> hx >> hy;
    hr += 5;
    hc += 5;
    int er = hr + hx - 1, ec = hc + hy - 1;
    cin >> m;
    for (int t = 1; t <= m; t++) {
        cin >> op;
        if (op == "ICE_BARRAGE") {
            int r, c, d, s, ans = 0;
            cin >> r >> c >> d >> s;
            r += 5;
            c += 5;
            s++;
            while (s > 0 && r >= 5 && c >= 5 && r < n + 5 && c < n + 5) {
                if (mp[r][c][0] == 1) break;
                if (a[r][c] != 4) {
                    a[r][c]++;
                    ans++;
                }
                if (d == 0) r--;
                else if (d == 1) r--, c--;
                else if (d == 2) c--;
                else if (d == 3) r++, c--;
                else if (d == 4) r++;
                else if (d == 5) r++, c++;
                else if (d == 6) c++;
                else r--, c++;
                s--;
            }
            cout << "CIRNO FREEZED " << ans << " BLOCK(S)" << endl;
        } else if (op == "MAKE_ICE_BLOCK") {
            int ans = 0;
            for (int i = 5; i < n + 5; i++)
                for (int j = 5; j < n + 5; j++)
                    if (a[i][j] == 4) {
                        a[i][j] = 0;
                        ans++;
                        num++;
                    }
            cout << "CIRNO MADE " << ans << " ICE BLOCK(S),NOW SHE HAS " << num << " ICE BLOCK(S)" << endl;
        } else if (op == "PUT_ICE_BLOCK") {
            int r, c, h;
            cin >> r >> c >> h;
            r += 5;
            c += 5;
            if (num <= 0) {
                cout << "CIRNO HAS NO ICE_BLOCK" << endl;
                continue;
            }
            bool can = false;
            if (h == 0) can = true;
            else if (mp[r][c][h - 1] == 1) can = true;
            else if (mp[r][c][h + 1] == 1) can = true;
            else if (mp[r - 1][c][h] == 1 || mp[r + 1][c][h] == 1) can = true;
            else if (mp[r][c - 1][h] == 1 || mp[r][c + 1][h] == 1) can = true;
            if (mp[r][c][h] == 1) can = false;
            if (can == false) {
                cout << "BAKA CIRNO,CAN'T PUT HERE" << endl;
                continue;
            }
            num--;
            mp[r][c][h] = 1;
            if (h == 0) a[r][c] = 0;
            if (r < hr || r > er || c < hc || c > ec) {
                cout << "CIRNO MISSED THE PLACE" << endl;
                continue;
            }
            if (r != hr && r != er && c != hc && c != ec) {
                cout << "CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE" << endl;
                continue;
            }
            cout << "CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS " << num << " ICE_BLOCK(S)" << endl;
        } else if (op == "REMOVE_ICE_BLOCK") {
            int r, c, h;
            cin >> r >> c >> h;
            r += 5;
            c += 5;
            if (mp[r][c][h] == 0) {
                cout << "BAKA CIRNO,THERE IS NO ICE_BLOCK" << endl;
                continue;
            }
            mp[r][c][h] = 0;
            num++;
            int ans = Fall();
            if (ans == 0) cout << "CIRNO REMOVED AN ICE_BLOCK" << endl;
            else cout << "CIRNO REMOVED AN ICE_BLOCK,AND " << ans << " BLOCK(S) ARE BROKEN" << endl;
        } else {
            int top = 0;
            for (int i = hr; i <= er; i++)
                for (int j = hc; j <= ec; j++)
                    for (int k = 0; k < hm; k++)
                        if ((i == hr || i == er || j == hc || j == ec) && mp[i][j][k] == 1)
                            top = max(top, k + 1);
            for (int i = hr; i <= er; i++)
                for (int j = hc; j <= ec; j++)
                    if (mp[i][j][top] == 0) {
                        mp[i][j][top] = 1;
                        num--;
                    }
            if (num < 0) {
                cout << "SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF" << endl;
                return 0;
            }
            if (top < 2 || hx <= 2 || hy <= 2) {
                cout << "SORRY CIRNO,HOUSE IS TOO SMALL" << endl;
                return 0;
            }
            int in = 0, out = 0;
            for (int i = hr + 1; i < er; i++)
                for (int j = hc + 1; j < ec; j++)
                    for (int k = 0; k < top; k++) {
                        in += mp[i][j][k];
                        mp[i][j][k] = 0;
                    }
            for (int i = 0; i < 30; i++)
                for (int j = 0; j < 30; j++) {
                    if (i >= hr && i <= er && j >= hc && j <= ec) continue;
                    for (int k = 0; k < 30; k++) {
                        out += mp[i][j][k];
                        mp[i][j][k] = 0;
                    }
                }
            for (int i = hr; i <= er; i++)
                for (int j = hc; j <= ec; j++)
                    for (int k = top + 1; k < 30; k++) {
                        out += mp[i][j][k];
                        mp[i][j][k] = 0;
                    }
            cout << in << " ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED" << endl;
            cout << out << " ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED" << endl;
            if (in == 0 && out == 0) f1 = true;
            num += in + out;
            num += Fall();
            if (mp[hr][hc][top] == 0) {
                cout << "SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS" << endl;
                return 0;
            }
            int que = 0;
            for (int k = 0; k < top; k++) {
                for (int j = hc + 1; j < ec; j++) if (mp[hr][j][k] == 0) que++;
                for (int j = hc + 1; j < ec; j++) if (mp[er][j][k] == 0) que++;
                for (int i = hr + 1; i < er; i++) if (mp[i][hc][k] == 0) que++;
                for (int i = hr + 1; i < er; i++) if (mp[i][ec][k] == 0) que++;
            }
            int px = 0, py = 0, best = -1, cost = 0, seen = 0;
            for (int i = hr; i <= er; i++)
                for (int j = hc; j <= ec; j++) {
                    bool heng = (i == hr || i == er), shu = (j == hc || j == ec);
                    if (heng == shu) continue;
                    int kong = 2 - mp[i][j][0] - mp[i][j][1], ex = 0;
                    for (int k = 0; k < 2; k++) {
                        if (mp[i][j][k] == 1) continue;
                        if (heng) {
                            if (j - 1 == hc && mp[i][hc][k] == 0) ex++;
                            if (j + 1 == ec && mp[i][ec][k] == 0) ex++;
                        } else {
                            if (i - 1 == hr && mp[hr][j][k] == 0) ex++;
                            if (i + 1 == er && mp[er][j][k] == 0) ex++;
                        }
                    }
                    int now = que - kong + ex;
                    if (now > num) continue;
                    if (kong > best || (kong == best && now < cost)) {
                        best = kong;
                        cost = now;
                        seen = ex;
                        px = i;
                        py = j;
                    }
                }
            if (best < 0) {
                cout << "SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL" << endl;
                return 0;
            }
            num -= cost;
            cout << "GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE" << endl;
            if (best == 2) {
                f2 = true;
                cout << "DOOR IS OK" << endl;
            } else {
                num += 2 - best;
                cout << "HOUSE HAS NO DOOR" << endl;
            }
            if (cost == 0) {
                f3 = true;
                cout << "WALL IS OK" << endl;
            } else {
                cout << "WALL NEED TO BE FIXED" << endl;
            }
            int cor = 4 * top - seen;
            for (int k = 0; k < top; k++)
                cor -= mp[hr][hc][k] + mp[hr][ec][k] + mp[er][hc][k] + mp[er][ec][k];
            if (cor == 0) {
                f4 = true;
                cout << "CORNER IS OK" << endl;
            } else {
                num = max(0, num - cor);
                cout << "CORNER NEED TO BE FIXED" << endl;
            }
            cout << "CIRNO FINALLY HAS " << num << " ICE_BLOCK(S)" << endl;
            if (px == hr || px == er) {
                if (py - hc == hy / 2 || py - hc == (hy - 1) / 2) f5 = true;
            } else {
                if (px - hr == hx / 2 || px - hr == (hx - 1) / 2) f5 = true;
            }
            if (f1 && f2 && f3 && f4 && f5) cout << "CIRNO IS PERFECT!" << endl;
        }
    }
    return 0;
}
