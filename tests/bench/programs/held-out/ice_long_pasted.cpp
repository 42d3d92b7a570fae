#include <cstdio>
#include <cstring>
#include <iostream>
#include <algorithm>
#include <string>
using namespace std;
const int MAXN = 22;
const int MAXH = 26;
int n, hm, hr, hc, hx, hy, m;
int cold[MAXN][MAXN];
bool ice[MAXN][MAXN][MAXH];
bool vis[MAXN][MAXN][MAXH];
int have;
int top_h;
int up_r, down_r, left_c, right_c;
int k1, k2;
int holes;
int door_r, door_c, door_gap, door_cost;
bool door_mid;
bool door_ok, wall_ok, corner_ok;
int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dc[8] = {0, -1, -1, -1, 0, 1, 1, 1};
int fx[6] = {1, -1, 0, 0, 0, 0};
int fy[6] = {0, 0, 1, -1, 0, 0};
int fz[6] = {0, 0, 0, 0, 1, -1};
struct Node
{
    int x, y, z;
} que[MAXN * MAXN * MAXH];

inline int read()
{
    int x = 0;
    char ch = getchar();
    while (ch != EOF && (ch < '0' || ch > '9'))
        ch = getchar();
    while (ch >= '0' && ch <= '9')
    {
        x = x * 10 + ch - '0';
        ch = getchar();
    }
    return x;
}

bool in_map(int x, int y, int z)
{
    if (x < 0 || x >= n)
        return false;
    if (y < 0 || y >= n)
        return false;
    if (z < 0 || z > hm)
        return false;
    return true;
}

bool in_plot(int x, int y)
{
    return x >= up_r && x <= down_r && y >= left_c && y <= right_c;
}

bool in_room(int x, int y)
{
    return x > up_r && x < down_r && y > left_c && y < right_c;
}

bool is_corner(int x, int y)
{
    if (x != up_r && x != down_r)
        return false;
    if (y != left_c && y != right_c)
        return false;
    return true;
}

void bfs()
{
    memset(vis, 0, sizeof(vis));
    int head = 0, tail = 0;
    for (int i = 0; i < n; i++)
    {
        for (int j = 0; j < n; j++)
        {
            if (ice[i][j][0])
            {
                vis[i][j][0] = true;
                que[tail].x = i;
                que[tail].y = j;
                que[tail].z = 0;
                tail++;
            }
        }
    }
    while (head < tail)
    {
        Node now = que[head++];
        for (int d = 0; d < 6; d++)
        {
            int x = now.x + fx[d];
            int y = now.y + fy[d];
            int z = now.z + fz[d];
            if (!in_map(x, y, z))
                continue;
            if (!ice[x][y][z] || vis[x][y][z])
                continue;
            vis[x][y][z] = true;
            que[tail].x = x;
            que[tail].y = y;
            que[tail].z = z;
            tail++;
        }
    }
}

void ice_barrage()
{
    int r = read();
    int c = read();
    int d = read();
    int s = read();
    int cnt = 0;
    for (int i = 0; i <= s; i++)
    {
        if (!in_map(r, c, 0))
            break;
        if (ice[r][c][0])
            break;
        if (cold[r][c] < 4)
        {
            cold[r][c]++;
            cnt++;
        }
        r += dr[d];
        c += dc[d];
    }
    printf("CIRNO FREEZED %d BLOCK(S)\n", cnt);
}

void make_ice_block()
{
    int cnt = 0;
    for (int i = 0; i < n; i++)
    {
        for (int j = 0; j < n; j++)
        {
            if (cold[i][j] == 4)
            {
                cold[i][j] = 0;
                cnt++;
            }
        }
    }
    have += cnt;
    printf("CIRNO MADE %d ICE BLOCK(S),NOW SHE HAS %d ICE BLOCK(S)\n", cnt, have);
}

void put_ice_block()
{
    int r = read();
    int c = read();
    int h = read();
    if (have == 0)
    {
        puts("CIRNO HAS NO ICE_BLOCK");
        return;
    }
    bool can = (h == 0);
    for (int d = 0; d < 6; d++)
    {
        int x = r + fx[d];
        int y = c + fy[d];
        int z = h + fz[d];
        if (in_map(x, y, z) && ice[x][y][z])
            can = true;
    }
    if (ice[r][c][h] || !can)
    {
        puts("BAKA CIRNO,CAN'T PUT HERE");
        return;
    }
    ice[r][c][h] = true;
    have--;
    if (h == 0)
        cold[r][c] = 0;
    if (!in_plot(r, c))
    {
        puts("CIRNO MISSED THE PLACE");
        return;
    }
    if (in_room(r, c))
    {
        puts("CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE");
        return;
    }
    printf("CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS %d ICE_BLOCK(S)\n", have);
}

void remove_ice_block()
{
    int r = read();
    int c = read();
    int h = read();
    if (!ice[r][c][h])
    {
        puts("BAKA CIRNO,THERE IS NO ICE_BLOCK");
        return;
    }
    ice[r][c][h] = false;
    have++;
    bfs();
    int broken = 0;
    for (int i = 0; i < n; i++)
    {
        for (int j = 0; j < n; j++)
        {
            for (int k = 0; k < hm; k++)
            {
                if (ice[i][j][k] && !vis[i][j][k])
                {
                    ice[i][j][k] = false;
                    broken++;
                }
            }
        }
    }
    if (broken == 0)
        puts("CIRNO REMOVED AN ICE_BLOCK");
    else
        printf("CIRNO REMOVED AN ICE_BLOCK,AND %d BLOCK(S) ARE BROKEN\n", broken);
}

void get_height()
{
    top_h = 0;
    for (int k = 0; k < hm; k++)
    {
        for (int j = left_c; j <= right_c; j++)
        {
            if (ice[up_r][j][k])
                top_h = k + 1;
            if (ice[down_r][j][k])
                top_h = k + 1;
        }
        for (int i = up_r; i <= down_r; i++)
        {
            if (ice[i][left_c][k])
                top_h = k + 1;
            if (ice[i][right_c][k])
                top_h = k + 1;
        }
    }
}

bool lay_roof()
{
    int need = 0;
    for (int i = up_r; i <= down_r; i++)
    {
        for (int j = left_c; j <= right_c; j++)
        {
            if (!ice[i][j][top_h])
                need++;
        }
    }
    if (need > have)
    {
        puts("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF");
        return false;
    }
    have -= need;
    for (int i = up_r; i <= down_r; i++)
    {
        for (int j = left_c; j <= right_c; j++)
        {
            ice[i][j][top_h] = true;
        }
    }
    if (top_h < 2 || hx < 3 || hy < 3)
    {
        puts("SORRY CIRNO,HOUSE IS TOO SMALL");
        return false;
    }
    return true;
}

void clear_extra()
{
    for (int i = 0; i < n; i++)
    {
        for (int j = 0; j < n; j++)
        {
            for (int k = 0; k <= hm; k++)
            {
                if (!ice[i][j][k])
                    continue;
                if (!in_plot(i, j))
                {
                    k2++;
                    ice[i][j][k] = false;
                }
                else if (k > top_h)
                {
                    k2++;
                    ice[i][j][k] = false;
                }
                else if (in_room(i, j) && k < top_h)
                {
                    k1++;
                    ice[i][j][k] = false;
                }
            }
        }
    }
    have += k1 + k2;
    printf("%d ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED\n", k1);
    printf("%d ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED\n", k2);
}

bool check_fall()
{
    bfs();
    if (!vis[up_r][left_c][top_h])
    {
        puts("SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS");
        return false;
    }
    for (int i = up_r; i <= down_r; i++)
    {
        for (int j = left_c; j <= right_c; j++)
        {
            for (int k = 0; k < top_h; k++)
            {
                if (ice[i][j][k] && !vis[i][j][k])
                {
                    ice[i][j][k] = false;
                    have++;
                }
            }
        }
    }
    return true;
}

void count_holes()
{
    holes = 0;
    for (int k = 0; k < top_h; k++)
    {
        for (int j = left_c + 1; j < right_c; j++)
        {
            if (!ice[up_r][j][k])
                holes++;
            if (!ice[down_r][j][k])
                holes++;
        }
        for (int i = up_r + 1; i < down_r; i++)
        {
            if (!ice[i][left_c][k])
                holes++;
            if (!ice[i][right_c][k])
                holes++;
        }
    }
}

void update(int r, int c, int gap, int extra, bool mid)
{
    int cost = holes - gap + extra;
    if (cost > have)
        return;
    bool better = false;
    if (gap > door_gap)
        better = true;
    else if (gap == door_gap && cost < door_cost)
        better = true;
    else if (gap == door_gap && cost == door_cost && mid)
        better = true;
    if (better)
    {
        door_r = r;
        door_c = c;
        door_gap = gap;
        door_cost = cost;
        door_mid = mid;
    }
}

void find_door()
{
    door_gap = -1;
    // up
    for (int j = left_c + 1; j < right_c; j++)
    {
        int gap = 0, extra = 0;
        for (int k = 0; k < 2; k++)
        {
            if (ice[up_r][j][k])
                continue;
            gap++;
            if (j == left_c + 1 && !ice[up_r][left_c][k])
                extra++;
            if (j == right_c - 1 && !ice[up_r][right_c][k])
                extra++;
        }
        int p = j - left_c;
        update(up_r, j, gap, extra, p == (hy - 1) / 2 || p == hy / 2);
    }
    // down
    for (int j = left_c + 1; j < right_c; j++)
    {
        int gap = 0, extra = 0;
        for (int k = 0; k < 2; k++)
        {
            if (ice[down_r][j][k])
                continue;
            gap++;
            if (j == left_c + 1 && !ice[down_r][left_c][k])
                extra++;
            if (j == right_c - 1 && !ice[down_r][right_c][k])
                extra++;
        }
        int p = j - left_c;
        update(down_r, j, gap, extra, p == (hy - 1) / 2 || p == hy / 2);
    }
    // left
    for (int i = up_r + 1; i < down_r; i++)
    {
        int gap = 0, extra = 0;
        for (int k = 0; k < 2; k++)
        {
            if (ice[i][left_c][k])
                continue;
            gap++;
            if (i == up_r + 1 && !ice[up_r][left_c][k])
                extra++;
            if (i == down_r - 1 && !ice[down_r][left_c][k])
                extra++;
        }
        int p = i - up_r;
        update(i, left_c, gap, extra, p == (hx - 1) / 2 || p == hx / 2);
    }
    // right
    for (int i = up_r + 1; i < down_r; i++)
    {
        int gap = 0, extra = 0;
        for (int k = 0; k < 2; k++)
        {
            if (ice[i][right_c][k])
                continue;
            gap++;
            if (i == up_r + 1 && !ice[up_r][right_c][k])
                extra++;
            if (i == down_r - 1 && !ice[down_r][right_c][k])
                extra++;
        }
        int p = i - up_r;
        update(i, right_c, gap, extra, p == (hx - 1) / 2 || p == hx / 2);
    }
}

bool fix_wall()
{
    if (door_gap == -1)
    {
        puts("SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL");
        return false;
    }
    have -= door_cost;
    for (int k = 0; k < 2; k++)
    {
        if (ice[door_r][door_c][k])
            continue;
        for (int d = 0; d < 4; d++)
        {
            int x = door_r + fx[d];
            int y = door_c + fy[d];
            if (is_corner(x, y))
                ice[x][y][k] = true;
        }
    }
    for (int i = up_r; i <= down_r; i++)
    {
        for (int j = left_c; j <= right_c; j++)
        {
            if (in_room(i, j) || is_corner(i, j))
                continue;
            for (int k = 0; k < top_h; k++)
            {
                if (i == door_r && j == door_c && k < 2)
                    continue;
                ice[i][j][k] = true;
            }
        }
    }
    puts("GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE");
    door_ok = (door_gap == 2);
    wall_ok = (door_cost == 0);
    if (door_ok)
        puts("DOOR IS OK");
    else
        puts("HOUSE HAS NO DOOR");
    if (wall_ok)
        puts("WALL IS OK");
    else
        puts("WALL NEED TO BE FIXED");
    ice[door_r][door_c][0] = false;
    ice[door_r][door_c][1] = false;
    have += 2 - door_gap;
    return true;
}

void fix_corner()
{
    int lack = 0;
    for (int k = 0; k < top_h; k++)
    {
        if (!ice[up_r][left_c][k])
        {
            lack++;
            ice[up_r][left_c][k] = true;
        }
        if (!ice[up_r][right_c][k])
        {
            lack++;
            ice[up_r][right_c][k] = true;
        }
        if (!ice[down_r][left_c][k])
        {
            lack++;
            ice[down_r][left_c][k] = true;
        }
        if (!ice[down_r][right_c][k])
        {
            lack++;
            ice[down_r][right_c][k] = true;
        }
    }
    corner_ok = (lack == 0);
    if (corner_ok)
        puts("CORNER IS OK");
    else
        puts("CORNER NEED TO BE FIXED");
    have -= lack;
    if (have < 0)
        have = 0;
    printf("CIRNO FINALLY HAS %d ICE_BLOCK(S)\n", have);
}

void check_perfect()
{
    if (k1 != 0 || k2 != 0)
        return;
    if (!door_ok || !wall_ok || !corner_ok)
        return;
    if (!door_mid)
        return;
    puts("CIRNO IS PERFECT!");
}

void make_roof()
{
    get_height();
    if (!lay_roof())
        return;
    clear_extra();
    if (!check_fall())
        return;
    count_holes();
    find_door();
    if (!fix_wall())
        return;
    fix_corner();
    check_perfect();
}

char op[40];
int main()
{
    n = read();
    hm = read();
    hr = read();
    hc = read();
    hx = read();
    hy = read();
    m = read();
    up_r = hr;
    down_r = hr + hx - 1;
    left_c = hc;
    right_c = hc + hy - 1;
    while (m--)
    {
        scanf("%s", op);
        if (op[0] == 'I')
            ice_barrage();
        else if (op[0] == 'P')
            put_ice_block();
        else if (op[0] == 'R')
            remove_ice_block();
        else if (op[5] == 'I')
            make_ice_block();
        else
            make_roof();
    }
    return 0;
}
