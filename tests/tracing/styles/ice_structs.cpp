// Object style: a World struct made of Tile structs, with the output gathered in one string.
#include <bits/stdc++.h>
using namespace std;

const int DR[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int DC[8] = {0, -1, -1, -1, 0, 1, 1, 1};
const int FACE[6][3] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};

enum Zone { YARD, ROOM, SIDE, CORNER };

struct Tile {
    int chill;
    bool pillar[22];
    bool reached[22];
};

struct Door {
    int row;
    int col;
    int gaps;
    int cost;
};

struct World {
    int size;
    int limit;
    int top;
    int left;
    int bottom;
    int right;
    int bag;
    Tile tile[16][16];
    string log;

    void say(const string &line) {
        log += line;
        log += '\n';
    }

    bool onField(int r, int c) const {
        return r >= 0 && r < size && c >= 0 && c < size;
    }

    bool solid(int r, int c, int h) const {
        return onField(r, c) && h >= 0 && h <= limit && tile[r][c].pillar[h];
    }

    Zone zone(int r, int c) const {
        if (r < top || r > bottom || c < left || c > right)
            return YARD;
        bool edgeRow = r == top || r == bottom;
        bool edgeCol = c == left || c == right;
        if (edgeRow && edgeCol)
            return CORNER;
        if (edgeRow || edgeCol)
            return SIDE;
        return ROOM;
    }

    void spread(int r, int c, int h) {
        if (!solid(r, c, h) || tile[r][c].reached[h])
            return;
        tile[r][c].reached[h] = true;
        for (auto &f : FACE)
            spread(r + f[0], c + f[1], h + f[2]);
    }

    int dropLoose() {
        for (int r = 0; r < size; r++)
            for (int c = 0; c < size; c++)
                memset(tile[r][c].reached, 0, sizeof tile[r][c].reached);
        for (int r = 0; r < size; r++)
            for (int c = 0; c < size; c++)
                spread(r, c, 0);
        int lost = 0;
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                Tile &t = tile[r][c];
                for (int h = 0; h <= limit; h++) {
                    if (t.pillar[h] && !t.reached[h]) {
                        t.pillar[h] = false;
                        lost++;
                    }
                }
            }
        }
        return lost;
    }

    void barrage(int r, int c, int dir, int range) {
        int frozen = 0;
        for (int i = 0; i <= range; i++) {
            if (!onField(r, c) || tile[r][c].pillar[0])
                break;
            if (tile[r][c].chill < 4) {
                tile[r][c].chill++;
                frozen++;
            }
            r += DR[dir];
            c += DC[dir];
        }
        say("CIRNO FREEZED " + to_string(frozen) + " BLOCK(S)");
    }

    void harvest() {
        int made = 0;
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                if (tile[r][c].chill == 4) {
                    tile[r][c].chill = 0;
                    made++;
                }
            }
        }
        bag += made;
        log += "CIRNO MADE " + to_string(made) + " ICE BLOCK(S),";
        say("NOW SHE HAS " + to_string(bag) + " ICE BLOCK(S)");
    }

    void place(int r, int c, int h) {
        if (bag == 0) {
            say("CIRNO HAS NO ICE_BLOCK");
            return;
        }
        bool held = h == 0;
        for (auto &f : FACE)
            if (solid(r + f[0], c + f[1], h + f[2]))
                held = true;
        if (tile[r][c].pillar[h] || !held) {
            say("BAKA CIRNO,CAN'T PUT HERE");
            return;
        }
        tile[r][c].pillar[h] = true;
        bag--;
        if (h == 0)
            tile[r][c].chill = 0;
        switch (zone(r, c)) {
        case YARD:
            say("CIRNO MISSED THE PLACE");
            break;
        case ROOM:
            say("CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE");
            break;
        default:
            log += "CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,";
            say("NOW SHE HAS " + to_string(bag) + " ICE_BLOCK(S)");
        }
    }

    void take(int r, int c, int h) {
        if (!tile[r][c].pillar[h]) {
            say("BAKA CIRNO,THERE IS NO ICE_BLOCK");
            return;
        }
        tile[r][c].pillar[h] = false;
        bag++;
        int lost = dropLoose();
        if (lost == 0)
            say("CIRNO REMOVED AN ICE_BLOCK");
        else
            say("CIRNO REMOVED AN ICE_BLOCK,AND " + to_string(lost) + " BLOCK(S) ARE BROKEN");
    }

    int emptyBelow(Zone kind, int level) const {
        int total = 0;
        for (int r = top; r <= bottom; r++)
            for (int c = left; c <= right; c++)
                if (zone(r, c) == kind)
                    total += count(tile[r][c].pillar, tile[r][c].pillar + level, false);
        return total;
    }

    Door survey(int r, int c, int holes) const {
        Door door = {r, c, 0, holes};
        for (int h = 0; h < 2; h++) {
            if (solid(r, c, h))
                continue;
            door.gaps++;
            door.cost--;
            for (int d = 0; d < 8; d += 2)
                if (zone(r + DR[d], c + DC[d]) == CORNER && !solid(r + DR[d], c + DC[d], h))
                    door.cost++;
        }
        return door;
    }

    bool centred(const Door &door) const {
        if (door.row == top || door.row == bottom)
            return abs(2 * door.col - left - right) <= 1;
        return abs(2 * door.row - top - bottom) <= 1;
    }

    void finish() {
        int level = 0;
        for (int r = top; r <= bottom; r++)
            for (int c = left; c <= right; c++)
                for (int h = 0; h < limit; h++)
                    if (zone(r, c) != ROOM && solid(r, c, h))
                        level = max(level, h + 1);
        int price = 0;
        for (int r = top; r <= bottom; r++)
            for (int c = left; c <= right; c++)
                if (!solid(r, c, level))
                    price++;
        if (price > bag) {
            say("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF");
            return;
        }
        bag -= price;
        for (int r = top; r <= bottom; r++)
            for (int c = left; c <= right; c++)
                tile[r][c].pillar[level] = true;
        if (level < 2 || bottom - top < 2 || right - left < 2) {
            say("SORRY CIRNO,HOUSE IS TOO SMALL");
            return;
        }
        int inner = 0;
        int outer = 0;
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                for (int h = 0; h <= limit; h++) {
                    if (!solid(r, c, h))
                        continue;
                    if (zone(r, c) == YARD || h > level) {
                        outer++;
                        tile[r][c].pillar[h] = false;
                    } else if (zone(r, c) == ROOM && h < level) {
                        inner++;
                        tile[r][c].pillar[h] = false;
                    }
                }
            }
        }
        bag += inner + outer;
        say(to_string(inner) + " ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED");
        say(to_string(outer) + " ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED");
        int loose = dropLoose();
        if (!solid(top, left, level)) {
            say("SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS");
            return;
        }
        bag += loose;
        int holes = emptyBelow(SIDE, level);
        Door best = {0, 0, -1, 0};
        for (int r = top; r <= bottom; r++) {
            for (int c = left; c <= right; c++) {
                if (zone(r, c) != SIDE)
                    continue;
                Door door = survey(r, c, holes);
                if (door.cost > bag)
                    continue;
                if (door.gaps > best.gaps || (door.gaps == best.gaps && door.cost < best.cost))
                    best = door;
            }
        }
        if (best.gaps < 0) {
            say("SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL");
            return;
        }
        bag -= best.cost;
        say("GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE");
        say(best.gaps == 2 ? "DOOR IS OK" : "HOUSE HAS NO DOOR");
        say(best.cost == 0 ? "WALL IS OK" : "WALL NEED TO BE FIXED");
        bag += 2 - best.gaps;
        int patched = best.cost - (holes - best.gaps);
        int missing = emptyBelow(CORNER, level) - patched;
        say(missing == 0 ? "CORNER IS OK" : "CORNER NEED TO BE FIXED");
        bag = max(0, bag - missing);
        say("CIRNO FINALLY HAS " + to_string(bag) + " ICE_BLOCK(S)");
        if (inner + outer + best.cost + missing == 0 && best.gaps == 2 && centred(best))
            say("CIRNO IS PERFECT!");
    }
};

World lake;

int main() {
    int rows;
    int cols;
    int orders;
    cin >> lake.size >> lake.limit >> lake.top >> lake.left >> rows >> cols >> orders;
    lake.bottom = lake.top + rows - 1;
    lake.right = lake.left + cols - 1;
    while (orders--) {
        string word;
        cin >> word;
        if (word == "MAKE_ROOF") {
            lake.finish();
            break;
        }
        if (word == "MAKE_ICE_BLOCK") {
            lake.harvest();
        } else if (word == "ICE_BARRAGE") {
            int r, c, dir, range;
            cin >> r >> c >> dir >> range;
            lake.barrage(r, c, dir, range);
        } else {
            int r, c, h;
            cin >> r >> c >> h;
            if (word == "PUT_ICE_BLOCK")
                lake.place(r, c, h);
            else
                lake.take(r, c, h);
        }
    }
    cout << lake.log;
    return 0;
}
