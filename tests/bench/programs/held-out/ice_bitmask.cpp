#include <stdio.h>
#include <string.h>
#include <vector>
using std::vector;

// every column is a bit mask of heights, 1-indexed with a border
int n, maxh, sx, sy, lx, ly, ex, ey, q;
int col[19][19], safe[19][19], deg[19][19];
int num;
int mx[] = {-1, -1, 0, 1, 1, 1, 0, -1}, my[] = {0, -1, -1, -1, 0, 1, 1, 1};

int get(int x, int y, int h) {
	if (h < 0) return 0;
	return col[x][y] >> h & 1;
}
int inside(int x, int y) {
	return sx < x && x < ex && sy < y && y < ey;
}
int outside(int x, int y) {
	return x < sx || x > ex || y < sy || y > ey;
}
void dfs(int x, int y, int h) {
	if (!get(x, y, h) || (safe[x][y] >> h & 1)) return;
	safe[x][y] |= 1 << h;
	dfs(x, y, h + 1);
	dfs(x, y, h - 1);
	dfs(x + 1, y, h);
	dfs(x - 1, y, h);
	dfs(x, y + 1, h);
	dfs(x, y - 1, h);
}
void flood() {
	memset(safe, 0, sizeof safe);
	for (int i = 1; i <= n; i++)
		for (int j = 1; j <= n; j++)
			dfs(i, j, 0);
}
int fall() {
	int tot = 0;
	for (int i = 1; i <= n; i++)
		for (int j = 1; j <= n; j++) {
			tot += __builtin_popcount(col[i][j] ^ safe[i][j]);
			col[i][j] = safe[i][j];
		}
	return tot;
}
void op1() {
	int x, y, d, s, tot = 0;
	scanf("%d%d%d%d", &x, &y, &d, &s);
	x++, y++;
	while (s >= 0 && x >= 1 && x <= n && y >= 1 && y <= n) {
		if (get(x, y, 0)) break;
		if (deg[x][y] != 4) {
			deg[x][y]++;
			tot++;
		}
		x += mx[d];
		y += my[d];
		s--;
	}
	printf("CIRNO FREEZED %d BLOCK(S)\n", tot);
}
void op2() {
	int tot = 0;
	for (int i = 1; i <= n; i++)
		for (int j = 1; j <= n; j++)
			if (deg[i][j] == 4) {
				deg[i][j] = 0;
				tot++;
			}
	num += tot;
	printf("CIRNO MADE %d ICE BLOCK(S),NOW SHE HAS %d ICE BLOCK(S)\n", tot, num);
}
void op3() {
	int x, y, h;
	scanf("%d%d%d", &x, &y, &h);
	x++, y++;
	if (num == 0) {
		printf("CIRNO HAS NO ICE_BLOCK\n");
		return;
	}
	int near = get(x, y, h - 1) + get(x, y, h + 1);
	near += get(x - 1, y, h) + get(x + 1, y, h);
	near += get(x, y - 1, h) + get(x, y + 1, h);
	if (get(x, y, h) || (h > 0 && near == 0)) {
		printf("BAKA CIRNO,CAN'T PUT HERE\n");
		return;
	}
	col[x][y] |= 1 << h;
	num--;
	if (h == 0) deg[x][y] = 0;
	if (outside(x, y))
		printf("CIRNO MISSED THE PLACE\n");
	else if (inside(x, y))
		printf("CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE\n");
	else
		printf("CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS %d ICE_BLOCK(S)\n", num);
}
void op4() {
	int x, y, h;
	scanf("%d%d%d", &x, &y, &h);
	x++, y++;
	if (!get(x, y, h)) {
		printf("BAKA CIRNO,THERE IS NO ICE_BLOCK\n");
		return;
	}
	col[x][y] ^= 1 << h;
	num++;
	flood();
	int tot = fall();
	if (tot)
		printf("CIRNO REMOVED AN ICE_BLOCK,AND %d BLOCK(S) ARE BROKEN\n", tot);
	else
		printf("CIRNO REMOVED AN ICE_BLOCK\n");
}

struct site {
	int x, y, ax, ay, bx, by, centre;
};
vector<site> wall;
int roof;

void list_wall() {
	for (int j = sy + 1; j < ey; j++) {
		int c = (j == (sy + ey) / 2 || j == (sy + ey + 1) / 2);
		wall.push_back((site){sx, j, sx, j - 1, sx, j + 1, c});
		wall.push_back((site){ex, j, ex, j - 1, ex, j + 1, c});
	}
	for (int i = sx + 1; i < ex; i++) {
		int c = (i == (sx + ex) / 2 || i == (sx + ex + 1) / 2);
		wall.push_back((site){i, sy, i - 1, sy, i + 1, sy, c});
		wall.push_back((site){i, ey, i - 1, ey, i + 1, ey, c});
	}
}
int pillar(int x, int y) {
	return (x == sx || x == ex) && (y == sy || y == ey);
}
int empty_below(int x, int y, int h) {
	return h - __builtin_popcount(col[x][y] & ((1 << h) - 1));
}
int seen(site s) {
	int open = ~col[s.x][s.y] & 3, tot = 0;
	if (pillar(s.ax, s.ay)) tot += __builtin_popcount(open & ~col[s.ax][s.ay]);
	if (pillar(s.bx, s.by)) tot += __builtin_popcount(open & ~col[s.bx][s.by]);
	return tot;
}
void op5() {
	for (int i = sx; i <= ex; i++)
		for (int j = sy; j <= ey; j++) {
			if (inside(i, j)) continue;
			while (col[i][j] >> roof) roof++;
		}
	int price = 0;
	for (int i = sx; i <= ex; i++)
		for (int j = sy; j <= ey; j++)
			if (!get(i, j, roof)) {
				price++;
				col[i][j] |= 1 << roof;
			}
	if (price > num) {
		printf("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF\n");
		return;
	}
	num -= price;
	if (roof < 2 || lx < 3 || ly < 3) {
		printf("SORRY CIRNO,HOUSE IS TOO SMALL\n");
		return;
	}

	int c1 = 0, c2 = 0;
	for (int i = 1; i <= n; i++)
		for (int j = 1; j <= n; j++)
			for (int h = 0; h <= maxh; h++) {
				if (!get(i, j, h)) continue;
				if (outside(i, j) || h > roof) {
					c2++;
					col[i][j] ^= 1 << h;
				} else if (inside(i, j) && h != roof) {
					c1++;
					col[i][j] ^= 1 << h;
				}
			}
	num += c1 + c2;
	printf("%d ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED\n", c1);
	printf("%d ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED\n", c2);

	flood();
	if (!(safe[sx][sy] >> roof & 1)) {
		printf("SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS\n");
		return;
	}
	num += fall();

	list_wall();
	int lack = 0;
	for (int i = 0; i < (int)wall.size(); i++)
		lack += empty_below(wall[i].x, wall[i].y, roof);
	int who = -1, wide = -1, pay = 0;
	for (int i = 0; i < (int)wall.size(); i++) {
		int g = empty_below(wall[i].x, wall[i].y, 2);
		int w = lack - g + seen(wall[i]);
		if (w > num) continue;
		if (g < wide) continue;
		if (g == wide && w > pay) continue;
		if (g == wide && w == pay && !wall[i].centre) continue;
		who = i;
		wide = g;
		pay = w;
	}
	if (who < 0) {
		printf("SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL\n");
		return;
	}
	num -= pay;
	site d = wall[who];
	int open = ~col[d.x][d.y] & 3;
	if (pillar(d.ax, d.ay)) col[d.ax][d.ay] |= open;
	if (pillar(d.bx, d.by)) col[d.bx][d.by] |= open;
	printf("GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE\n");
	if (wide == 2)
		printf("DOOR IS OK\n");
	else
		printf("HOUSE HAS NO DOOR\n");
	if (pay == 0)
		printf("WALL IS OK\n");
	else
		printf("WALL NEED TO BE FIXED\n");
	num += 2 - wide;

	int bad = 0;
	bad += empty_below(sx, sy, roof);
	bad += empty_below(sx, ey, roof);
	bad += empty_below(ex, sy, roof);
	bad += empty_below(ex, ey, roof);
	if (bad == 0)
		printf("CORNER IS OK\n");
	else
		printf("CORNER NEED TO BE FIXED\n");
	num -= bad;
	if (num < 0) num = 0;
	printf("CIRNO FINALLY HAS %d ICE_BLOCK(S)\n", num);

	if (c1 + c2 > 0) return;
	if (wide == 2 && pay == 0 && bad == 0 && d.centre)
		printf("CIRNO IS PERFECT!\n");
}
int main() {
	scanf("%d%d%d%d%d%d%d", &n, &maxh, &sx, &sy, &lx, &ly, &q);
	sx++, sy++;
	ex = sx + lx - 1;
	ey = sy + ly - 1;
	char cmd[32];
	for (int t = 0; t < q; t++) {
		scanf("%s", cmd);
		if (!strcmp(cmd, "ICE_BARRAGE")) op1();
		else if (!strcmp(cmd, "MAKE_ICE_BLOCK")) op2();
		else if (!strcmp(cmd, "PUT_ICE_BLOCK")) op3();
		else if (!strcmp(cmd, "REMOVE_ICE_BLOCK")) op4();
		else op5();
	}
	return 0;
}
