"""The rules once more, as plainly as they can be written, sharing no code with the engine."""

from math import dist

STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def touch(a, b):
    return dist(a, b) == 1


def grounded(blocks):
    found = {block for block in blocks if block[2] == 0}
    fresh = found
    while fresh := {a for a in blocks - found if any(touch(a, b) for b in fresh)}:
        found = found | fresh
    return found


class Model:
    """`history` holds the blocks, frost and stock after each building command."""

    def __init__(self, text):
        lines = [line.split() for line in text.splitlines()]
        self.size = int(lines[0][0])
        self.top, self.left, self.rows, self.columns = map(int, lines[2])
        rows = range(self.top, self.top + self.rows)
        columns = range(self.left, self.left + self.columns)
        self.plot = {(r, c) for r in rows for c in columns}
        self.floor = {(r, c) for r in rows[1:-1] for c in columns[1:-1]}
        self.corners = {(r, c) for r in (rows[0], rows[-1]) for c in (columns[0], columns[-1])}
        self.sides = self.plot - self.floor - self.corners
        self.frost, self.blocks, self.stock = {}, set(), 0
        self.lines, self.history, self.door_is_open = [], [], False
        for word, *values in lines[4:]:
            self.lines += getattr(self, word.lower())(*map(int, values))
            if word != "MAKE_ROOF":
                self.history.append((set(self.blocks), dict(self.frost), self.stock))

    def ice_barrage(self, row, column, direction, strength):
        count = 0
        for k in range(strength + 1):
            r, c = row + k * STEPS[direction][0], column + k * STEPS[direction][1]
            if min(r, c) < 0 or max(r, c) >= self.size or (r, c, 0) in self.blocks:
                break
            if self.frost.get((r, c), 0) < 4:
                self.frost[r, c] = self.frost.get((r, c), 0) + 1
                count += 1
        yield f"CIRNO FREEZED {count} BLOCK(S)"

    def make_ice_block(self):
        made = list(self.frost.values()).count(4)
        self.frost = {square: level for square, level in self.frost.items() if level < 4}
        self.stock += made
        yield f"CIRNO MADE {made} ICE BLOCK(S),NOW SHE HAS {self.stock} ICE BLOCK(S)"

    def put_ice_block(self, *cell):
        if not self.stock:
            yield "CIRNO HAS NO ICE_BLOCK"
        elif cell in self.blocks or (cell[2] and not any(touch(cell, b) for b in self.blocks)):
            yield "BAKA CIRNO,CAN'T PUT HERE"
        else:
            self.blocks.add(cell)
            self.stock -= 1
            if cell[2] == 0:
                self.frost.pop(cell[:2], None)
            if cell[:2] not in self.plot:
                yield "CIRNO MISSED THE PLACE"
            elif cell[:2] in self.floor:
                yield "CIRNO PUT AN ICE_BLOCK INSIDE THE HOUSE"
            else:
                yield f"CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS {self.stock} ICE_BLOCK(S)"

    def remove_ice_block(self, *cell):
        if cell not in self.blocks:
            yield "BAKA CIRNO,THERE IS NO ICE_BLOCK"
            return
        rest = self.blocks - {cell}
        self.blocks = grounded(rest)
        self.stock += 1
        broken = len(rest - self.blocks)
        yield "CIRNO REMOVED AN ICE_BLOCK" + (
            f",AND {broken} BLOCK(S) ARE BROKEN" if broken else ""
        )

    def make_roof(self):
        ring = self.plot - self.floor
        top = max([h + 1 for r, c, h in self.blocks if (r, c) in ring], default=0)
        roof = {(r, c, top) for r, c in self.plot}
        if len(roof - self.blocks) > self.stock:
            yield "SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF"
            return
        self.stock -= len(roof - self.blocks)
        self.blocks |= roof
        if top < 2 or self.rows < 3 or self.columns < 3:
            yield "SORRY CIRNO,HOUSE IS TOO SMALL"
            return
        inside = {b for b in self.blocks if b[:2] in self.floor and b[2] < top}
        outside = {b for b in self.blocks if b[:2] not in self.plot or b[2] > top}
        yield f"{len(inside)} ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED"
        yield f"{len(outside)} ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED"
        standing = grounded(self.blocks - inside - outside)
        if not roof <= standing:
            self.blocks = standing
            yield "SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS"
            return
        self.stock += len(self.blocks - standing)
        self.blocks = standing
        yield from self.door(top, tidy=not inside and not outside)

    def door(self, top, tidy):
        holes = {(r, c, h) for r, c in self.sides for h in range(top)} - self.blocks
        chips = {(r, c, h) for r, c in self.corners for h in range(top)} - self.blocks
        options = []
        for r, c in sorted(self.sides):
            gaps = {(r, c, 0), (r, c, 1)} & holes
            repairs = holes - gaps | {a for a in chips if any(touch(a, gap) for gap in gaps)}
            from_middle = [
                abs(2 * (r - self.top) + 1 - self.rows),
                abs(2 * (c - self.left) + 1 - self.columns),
            ]
            central = min(from_middle) <= 1
            options.append((len(gaps), -len(repairs), central, (-r, -c), repairs))
        self.door_is_open = max(options)[1] < max(option[1] for option in options)
        options = [option for option in options if len(option[-1]) <= self.stock]
        if not options:
            yield "SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL"
            return
        gaps, _, central, (r, c), repairs = max(options)
        chips -= repairs
        self.blocks = (self.blocks | repairs | chips) - {(-r, -c, 0), (-r, -c, 1)}
        yield "GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE"
        yield "DOOR IS OK" if gaps == 2 else "HOUSE HAS NO DOOR"
        yield "WALL NEED TO BE FIXED" if repairs else "WALL IS OK"
        yield "CORNER NEED TO BE FIXED" if chips else "CORNER IS OK"
        left = max(0, self.stock - len(repairs) + 2 - gaps - len(chips))
        yield f"CIRNO FINALLY HAS {left} ICE_BLOCK(S)"
        if tidy and gaps == 2 and not repairs and not chips and central:
            yield "CIRNO IS PERFECT!"
