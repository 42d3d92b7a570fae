"""Seeded boards of each family, with a player who is often right."""

from itertools import permutations
from math import isqrt
from random import Random

from frostboard.core.messages import Text
from frostboard.core.problem import Family

from ..engine.input import format_input
from ..engine.layout import Layout, Pair
from ..engine.moves import DIRECTIONS, Cell, Move
from ..engine.rules import Board
from ..engine.solver import Plan
from ..engine.ways import moves_for
from ..narration.notices import JUDGE_MAX_SIZE
from .setups import read_drawing

_STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
_TWO_DIRECTIONS = list(permutations(DIRECTIONS, 2))
_RIGHT_MOVES = 0.6  # the share of the player's moves that come from the best plan


def generate(family: str, size: int, seed: int) -> str:
    """An input with `size` pairs and, unless it is a puzzle to play, as many moves."""
    dice = Random(f"{family} {size} {seed}")
    return with_player(dice, arrange(family, dice, size), idle=family == "clearable")


def arrange(family: str, dice: Random, size: int) -> list[Pair]:
    """A family's pairs, in the order in which it lays them out."""
    _, recipe, _ = _RECIPES[family]
    return recipe(dice, size)


def with_player(dice: Random, pairs: list[Pair], *, idle: bool = False) -> str:
    """The pairs in any order, on a board that just holds them."""
    pairs = [pair if dice.random() < 0.5 else pair[::-1] for pair in pairs]
    dice.shuffle(pairs)
    rows, columns = (max(cell[axis] for pair in pairs for cell in pair) for axis in (0, 1))
    moves = [] if idle else _script(dice, Layout.of(rows, columns, pairs))
    return format_input(rows, columns, pairs, moves)


def _roll(dice: Random, most: int) -> int:
    """From 1 to `most`. Several times as fast as `randint`."""
    return 1 + int(dice.random() * most)


def _shape(cells: int) -> Cell:
    """A board of at least this many cells, a little wider than tall, like a screen."""
    rows = max(2, isqrt(cells * 3 // 4))
    return rows, -(-cells // rows)


def _distinct(dice: Random, below: int, count: int) -> list[int]:
    """The draws of `sample`, which in the page's 32-bit Python refuses a longer range."""
    if below < 2**31:
        return dice.sample(range(below), count)
    drawn: dict[int, None] = {}
    while len(drawn) < count:
        drawn[dice.randrange(below)] = None
    return list(drawn)


def _scatter(dice: Random, size: int, rows: int, columns: int) -> list[Pair]:
    cells = [divmod(index, columns) for index in _distinct(dice, rows * columns, 2 * size)]
    cells = [(x + 1, y + 1) for x, y in cells]
    return list(zip(cells[::2], cells[1::2], strict=True))


def _random(dice: Random, size: int) -> list[Pair]:
    return _scatter(dice, size, max(size, 3), max(size, 3))


def _dense(dice: Random, size: int) -> list[Pair]:
    return _scatter(dice, size, *_shape(4 * size))


def _mixed(dice: Random, size: int) -> list[Pair]:
    """Partners stand close, so that some pairs are free, some come free, and some never do."""
    rows, columns = _shape(6 * size)
    taken: set[Cell] = set()
    pairs: list[Pair] = []
    while len(pairs) < size:
        one = _roll(dice, rows), _roll(dice, columns)
        other = x, y = one[0] + _roll(dice, 7) - 4, one[1] + _roll(dice, 7) - 4
        if 0 < x <= rows and 0 < y <= columns and len({one, other} - taken) == 2:
            taken.update((one, other))
            pairs.append((one, other))
    return pairs


def _clearable(dice: Random, size: int) -> list[Pair]:
    """Played backwards: each pair is put where a move could take it off again."""
    rows, columns = _shape(7 * size // 2)
    taken: set[Cell] = set()

    def empty_cells(x: int, y: int, step: Cell) -> list[Cell]:
        cells: list[Cell] = []
        while len(cells) < 5:
            x, y = x + step[0], y + step[1]
            if (x, y) in taken or not (0 < x <= rows and 0 < y <= columns):
                break
            cells.append((x, y))
        return cells

    pairs: list[Pair] = []
    misses = 0
    while len(pairs) < size:
        stand = _roll(dice, rows), _roll(dice, columns)
        rays = [] if stand in taken else [ray for s in _STEPS if (ray := empty_cells(*stand, s))]
        if len(rays) >= 2:
            one, other = map(dice.choice, dice.sample(rays, 2))
            taken.update((one, other))
            pairs.append((one, other))
            misses = 0
        elif (misses := misses + 1) > 200:
            columns, misses = columns + 1, 0
    return pairs


def _chain(dice: Random, size: int) -> list[Pair]:
    """A staircase in which each pair has a piece of the next between its own."""
    pairs: list[Pair] = []
    x = y = 1
    for index in range(size):
        down, across = (1, 0) if index % 2 else (0, 1)
        length = 1 + _roll(dice, 2)
        pairs.append(((x, y), (x + down * length, y + across * length)))
        onwards = _roll(dice, length - 1)
        x, y = x + down * onwards, y + across * onwards
    return pairs


def _nested(dice: Random, size: int) -> list[Pair]:
    """Brackets in a row and a column that cross. What does not fit goes in row 1."""
    depth = min(
        (size + 1) // 2, (JUDGE_MAX_SIZE - 1) // 2 if size <= JUDGE_MAX_SIZE else size // 2 - 1
    )
    middle = depth + 1
    pairs: list[Pair] = [((middle, middle - k), (middle, middle + k)) for k in range(1, middle)]
    pairs += [((middle - k, middle), (middle + k, middle)) for k in range(1, middle)]
    rest = size - len(pairs)
    pairs += [((1, k), (1, 2 * rest + 2 - k)) for k in range(1, rest + 1)]
    return pairs[:size]


_KNOTS = (
    "a.a",
    "aa",
    "abab",
    "abba",
    "ab.ba",
    "ab ba",
    ".d.. .aba cdc. ..b.",  # a pinwheel
    "abb c.. c.a",  # both corners shut for good
    "abb ... ..a",  # one corner open
    "ab.b c... c..a",  # one corner opens later
    "..c.. a.b.a ..c.. ..b..",
)
_TILE = 6


def _deadlocked(dice: Random, size: int) -> list[Pair]:
    """Small knots side by side: touching pairs, rings, and the pairs that these hold up."""
    knots = [read_drawing(knot)[2] for knot in _KNOTS]
    across = isqrt(size // 2) + 1
    pairs: list[Pair] = []
    tile = 0
    while len(pairs) < size:
        knot = dice.choice([knot for knot in knots if len(pairs) + len(knot) <= size])
        top, left = (_TILE * place for place in divmod(tile, across))
        if dice.random() < 0.5:
            knot = [(one[::-1], other[::-1]) for one, other in knot]
        pairs += [((top + x1, left + y1), (top + x2, left + y2)) for (x1, y1), (x2, y2) in knot]
        tile += 1
    return pairs


def _script(dice: Random, layout: Layout) -> list[Move]:
    """The best plan's next move, or else a guess. No move makes the input open."""
    planned = Plan.best(Board(layout)).moves()
    moves = []
    for _ in range(layout.colours):
        move = next(planned, None) if dice.random() < _RIGHT_MOVES else None
        moves.append(move or _guess(dice, layout))
    return [m if dice.random() < 0.5 else Move(m.x, m.y, m.second, m.first) for m in moves]


def _guess(dice: Random, layout: Layout) -> Move:
    colour, kind = _roll(dice, layout.colours), _roll(dice, 4)
    if kind <= 2 and (places := moves_for(layout, colour)):
        return dice.choice(places)
    x, y = layout.cell(2 * colour)
    if kind == 4:
        y = _roll(dice, layout.columns)
    return Move(x, y, *dice.choice(_TWO_DIRECTIONS))


# Each recipe with its title and its default size.
_RECIPES = {
    "clearable": (Text("A puzzle that can be cleared", "一定能消完的谜题"), _clearable, 20),
    "random": (Text("Random and sparse", "随机（稀疏）"), _random, 30),
    "dense": (Text("Random and dense", "随机（密集）"), _dense, 30),
    "mixed": (Text("Partners close together", "同色棋子靠得近"), _mixed, 40),
    "chain": (Text("One long chain", "一条长链"), _chain, 20),
    "nested": (Text("Nested like brackets", "像括号一样嵌套"), _nested, 12),
    "deadlocked": (Text("Deadlocked knots", "互相卡死"), _deadlocked, 20),
}
FAMILIES = [
    Family(name, title, Text("Pairs", "棋子对数"), 1, size, JUDGE_MAX_SIZE)
    for name, (title, _, size) in _RECIPES.items()
]
