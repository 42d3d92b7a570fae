# One object with a flat list and a bit for each height. Reads all first, and prints at the end.
import sys

WAYS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
FACES = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]


class Field:
    def __init__(self, n, top, left, rows, columns):
        self.n = n
        self.rows = range(top, top + rows)
        self.columns = range(left, left + columns)
        self.purse = 0
        self.chill = [0] * (n * n)
        self.pillars = [[0] * n for _ in range(n)]
        self.said = []

    def has(self, r, c, h):
        return 0 <= r < self.n and 0 <= c < self.n and h >= 0 and self.pillars[r][c] >> h & 1

    def flip(self, r, c, h):
        self.pillars[r][c] ^= 1 << h

    def cells(self):
        span = range(self.n)
        heights = [(r, c, self.pillars[r][c].bit_length()) for r in span for c in span]
        return [
            (r, c, h) for r, c, top in heights for h in range(top) if self.pillars[r][c] >> h & 1
        ]

    def edges(self, r, c):
        if r not in self.rows or c not in self.columns:
            return -1
        return (r in (self.rows[0], self.rows[-1])) + (c in (self.columns[0], self.columns[-1]))

    def drop(self):
        loose = set(self.cells())
        queue = [cell for cell in loose if cell[2] == 0]
        loose -= set(queue)
        for r, c, h in queue:
            touching = loose & {(r + x, c + y, h + z) for x, y, z in FACES}
            loose -= touching
            queue += touching
        for cell in loose:
            self.flip(*cell)
        return len(loose)

    def barrage(self, r, c, d, s):
        count = 0
        while s >= 0 and 0 <= r < self.n and 0 <= c < self.n and not self.has(r, c, 0):
            if self.chill[r * self.n + c] < 4:
                self.chill[r * self.n + c] += 1
                count += 1
            r, c = r + WAYS[d][0], c + WAYS[d][1]
            s -= 1
        self.said.append(f"CIRNO FREEZED {count} BLOCK(S)")

    def gather(self):
        count = self.chill.count(4)
        self.chill = [level % 4 for level in self.chill]
        self.purse += count
        self.said.append(f"CIRNO MADE {count} ICE BLOCK(S),NOW SHE HAS {self.purse} ICE BLOCK(S)")

    def put(self, r, c, h):
        if self.purse == 0:
            return self.said.append("CIRNO HAS NO ICE_BLOCK")
        held = h == 0 or any(self.has(r + x, c + y, h + z) for x, y, z in FACES)
        if self.has(r, c, h) or not held:
            return self.said.append("BAKA CIRNO,CAN'T PUT HERE")
        self.flip(r, c, h)
        self.purse -= 1
        if h == 0:
            self.chill[r * self.n + c] = 0
        if self.edges(r, c) < 0:
            return self.said.append("CIRNO MISSED THE PLACE")
        if self.edges(r, c) == 0:
            return self.said.append("CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE")
        return self.said.append(
            f"CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS {self.purse} ICE_BLOCK(S)"
        )

    def remove(self, r, c, h):
        if not self.has(r, c, h):
            return self.said.append("BAKA CIRNO,THERE IS NO ICE_BLOCK")
        self.flip(r, c, h)
        self.purse += 1
        broken = self.drop()
        if broken > 0:
            return self.said.append(f"CIRNO REMOVED AN ICE_BLOCK,AND {broken} BLOCK(S) ARE BROKEN")
        return self.said.append("CIRNO REMOVED AN ICE_BLOCK")

    def roof(self):
        top = max((h + 1 for r, c, h in self.cells() if self.edges(r, c) > 0), default=0)
        plot = [(r, c) for r in self.rows for c in self.columns]
        for r, c in plot:
            if not self.has(r, c, top):
                self.flip(r, c, top)
                self.purse -= 1
        if self.purse < 0:
            return self.said.append("SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF")
        if top < 2 or len(self.rows) < 3 or len(self.columns) < 3:
            return self.said.append("SORRY CIRNO,HOUSE IS TOO SMALL")
        inside = [(r, c, h) for r, c, h in self.cells() if self.edges(r, c) == 0 and h < top]
        outside = [(r, c, h) for r, c, h in self.cells() if self.edges(r, c) < 0 or h > top]
        self.said.append(f"{len(inside)} ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED")
        self.said.append(f"{len(outside)} ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED")
        for cell in inside + outside:
            self.flip(*cell)
            self.purse += 1
        self.purse += self.drop()
        if not self.has(*plot[0], top):
            return self.said.append("SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS")
        return self.finish(plot, top, not inside and not outside)

    def finish(self, plot, top, tidy):
        empty = [(r, c, h) for r, c in plot for h in range(top) if not self.has(r, c, h)]
        holes = [cell for cell in empty if self.edges(*cell[:2]) == 1]
        missing = [cell for cell in empty if self.edges(*cell[:2]) == 2]
        doors = []
        for r, c in plot:
            gaps = [h for h in (0, 1) if (r, c, h) in holes]
            seen = sum(abs(r - x) + abs(c - y) == 1 and h in gaps for x, y, h in missing)
            off = 2 * c - self.columns[0] - self.columns[-1], 2 * r - self.rows[0] - self.rows[-1]
            central = abs(off[r not in (self.rows[0], self.rows[-1])]) <= 1
            if self.edges(r, c) == 1 and len(holes) - len(gaps) + seen <= self.purse:
                doors.append((len(gaps), -seen, central))
        if not doors:
            return self.said.append("SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL")
        opening, saved, central = max(doors)
        bill = len(holes) - opening - saved
        corners = len(missing) + saved
        self.purse += 2 - opening - bill
        self.purse = max(0, self.purse - corners)
        self.said.append("GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE")
        self.said.append("DOOR IS OK" if opening == 2 else "HOUSE HAS NO DOOR")
        self.said.append("WALL NEED TO BE FIXED" if bill else "WALL IS OK")
        self.said.append("CORNER NEED TO BE FIXED" if corners else "CORNER IS OK")
        self.said.append(f"CIRNO FINALLY HAS {self.purse} ICE_BLOCK(S)")
        if tidy and opening == 2 and not bill and not corners and central:
            self.said.append("CIRNO IS PERFECT!")
        return None


def main():
    lines = [line.split() for line in sys.stdin.read().splitlines()]
    field = Field(int(lines[0][0]), *map(int, lines[2]))
    commands = []
    for name, *numbers in lines[4:]:
        commands.append((name, [int(number) for number in numbers]))
    actions = {
        "ICE_BARRAGE": field.barrage,
        "MAKE_ICE_BLOCK": field.gather,
        "PUT_ICE_BLOCK": field.put,
        "REMOVE_ICE_BLOCK": field.remove,
        "MAKE_ROOF": field.roof,
    }
    for name, numbers in commands:
        actions[name](*numbers)
    print("\n".join(field.said))


main()
