"""The rules again, as slowly and plainly as possible, and boards to try them on."""

from itertools import combinations, product

from hypothesis import strategies as st

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


class Model:
    def __init__(self, rows, columns, pairs):
        self.cells = set(product(range(1, rows + 1), range(1, columns + 1)))
        self.pieces = {cell: colour for colour, pair in enumerate(pairs, 1) for cell in pair}

    def nearest(self, cell, direction):
        """The cell of the first piece that way, or None."""
        while True:
            cell = cell[0] + STEPS[direction][0], cell[1] + STEPS[direction][1]
            if cell not in self.cells or cell in self.pieces:
                return cell if cell in self.cells else None

    def would_remove(self, x, y, first, second):
        if (x, y) not in self.cells or (x, y) in self.pieces or first == second:
            return None
        one, other = (self.pieces.get(self.nearest((x, y), way)) for way in (first, second))
        return one if one == other else None

    def remove(self, colours):
        self.pieces = {cell: c for cell, c in self.pieces.items() if c not in colours}

    def play(self, move):
        colour = self.would_remove(*move)
        self.remove({colour})
        return colour

    def winning_moves(self):
        moves = [(*cell, *ways) for cell in sorted(self.cells) for ways in combinations("UDLR", 2)]
        return [move for move in moves if self.would_remove(*move)]

    def free(self):
        return {self.would_remove(*move) for move in self.winning_moves()}

    def clear(self):
        """Removes all it can. Returns the round in which each colour went."""
        rounds = {}
        while free := self.free():
            rounds |= dict.fromkeys(free, max(rounds.values(), default=0) + 1)
            self.remove(free)
        return rounds

    def best_of_all_orders(self, seen=None):
        """Does not rest on the claim that no choice is bad."""
        seen = {} if seen is None else seen
        pieces = self.pieces
        if (key := frozenset(pieces)) not in seen:
            seen[key] = 0
            for colour in self.free():
                self.remove({colour})
                seen[key] = max(seen[key], 1 + self.best_of_all_orders(seen))
                self.pieces = pieces
        return seen[key]


def write(rows, columns, pairs, moves):
    lines = [(rows, columns), (len(pairs),), *(a + b for a, b in pairs), (len(moves),), *moves]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


@st.composite
def games(draw, side=7, most_pairs=12):
    """(rows, columns, pairs, moves), with moves that often succeed and sometimes are open."""
    dice = draw(st.randoms(use_true_random=True))
    rows, columns = draw(st.integers(1, side)), draw(st.integers(1, side))
    count = dice.randint(0, min(most_pairs, rows * columns // 2))
    cells = dice.sample(list(product(range(1, rows + 1), range(1, columns + 1))), 2 * count)
    pairs = list(zip(cells[::2], cells[1::2], strict=True))
    model, moves = Model(rows, columns, pairs), []
    for _ in range(draw(st.integers(0, 25))):
        move = (dice.randint(1, rows), dice.randint(1, columns), *dice.sample("UDLR", 2))
        if dice.random() < 0.3 and (winning := model.winning_moves()):
            x, y, *ways = dice.choice(winning)
            move = (x, y, *dice.sample(ways, 2))
        elif dice.random() < 0.1:
            move = (
                dice.randint(-1, rows + 1),
                dice.randint(-1, columns + 1),
                *dice.choices("UDLR", k=2),
            )
        model.play(move)
        moves.append(move)
    return rows, columns, pairs, moves
