"""Dancing-links style: a Board class of doubly linked Stone objects that keeps only a count."""

import sys
from bisect import bisect_left


class Stone:
    """Axis 0 runs down a column and axis 1 along a row."""

    __slots__ = ("after", "at", "before", "rank", "twin")

    def __init__(self, x, y):
        self.at = (x, y)
        self.twin = None  # None again once the stone is off the board
        self.before = [None, None]
        self.after = [None, None]
        self.rank = [0, 0]


class Lane:
    """All the columns, or all the rows, laid end to end as one linked chain."""

    def __init__(self, stones, axis):
        self.axis = axis
        self.order = sorted(stones, key=lambda stone: self.key(stone.at))
        self.keys = [self.key(stone.at) for stone in self.order]
        self.skip = list(range(len(stones)))
        for i, stone in enumerate(self.order):
            stone.rank[axis] = i
        for low, high in zip(self.order, self.order[1:], strict=False):
            low.after[axis] = high
            high.before[axis] = low

    def key(self, at):
        return (at[1 - self.axis] << 32) + at[self.axis]

    def first_from(self, at):
        skip = self.skip
        i = bisect_left(self.keys, self.key(at))
        while skip[i] != i:
            skip[i] = skip[skip[i]]
            i = skip[i]
        return self.order[i]

    def unlink(self, stone):
        axis = self.axis
        stone.before[axis].after[axis] = stone.after[axis]
        stone.after[axis].before[axis] = stone.before[axis]
        self.skip[stone.rank[axis]] += 1


class Board:
    def __init__(self, rows, cols, pairs):
        self.rows = rows
        self.cols = cols
        self.taken = 0
        self.stones = [Stone(0, 0), Stone(rows + 1, cols + 1)]  # the two ends of each chain
        for x1, y1, x2, y2 in pairs:
            one = Stone(x1, y1)
            two = Stone(x2, y2)
            one.twin = two
            two.twin = one
            self.stones += (one, two)
        self.lanes = [Lane(self.stones, 0), Lane(self.stones, 1)]

    def sight(self, at, letter):
        axis = int(letter in "LR")
        stone = self.lanes[axis].first_from(at)
        if stone.at == at:
            return None
        if letter in "UL":
            stone = stone.before[axis]
        return stone if stone.at[1 - axis] == at[1 - axis] else None

    def capture(self, stone):
        for piece in (stone, stone.twin):
            piece.twin = None
            for lane in self.lanes:
                lane.unlink(piece)
        self.taken += 1

    def play(self, x, y, first, second):
        if not (0 < x <= self.rows and 0 < y <= self.cols):
            return
        one = self.sight((x, y), first)
        two = self.sight((x, y), second)
        if one and two and one.twin is two:
            self.capture(one)

    def reaches(self, stone, axis, goal):
        """Whether the way is clear from the stone up to and including coordinate `goal`."""
        forward = goal > stone.at[axis]
        other = stone.after[axis] if forward else stone.before[axis]
        if other.at[1 - axis] != stone.at[1 - axis]:
            return True
        return other.at[axis] > goal if forward else other.at[axis] < goal

    def is_free(self, stone):
        twin = stone.twin
        for axis in (0, 1):
            if stone.at[1 - axis] == twin.at[1 - axis]:
                apart = abs(stone.at[axis] - twin.at[axis]) > 1
                return apart and twin in (stone.before[axis], stone.after[axis])
        for a, b in ((stone, twin), (twin, stone)):
            if self.reaches(a, 0, b.at[0]) and self.reaches(b, 1, a.at[1]):
                return True
        return False

    def exhaust(self):
        waiting = self.stones[2::2]
        while waiting:
            stone = waiting.pop()
            if stone.twin and self.is_free(stone):
                for piece in (stone, stone.twin):
                    waiting += piece.before + piece.after
                self.capture(stone)


def main():
    words = iter(sys.stdin.read().upper().split())
    rows = int(next(words))
    cols = int(next(words))
    kinds = int(next(words))
    board = Board(rows, cols, ([int(next(words)) for _ in range(4)] for _ in range(kinds)))
    for _ in range(int(next(words))):
        board.play(int(next(words)), int(next(words)), next(words), next(words))
    given = board.taken
    board.exhaust()
    print(given, board.taken)


if __name__ == "__main__":
    main()
