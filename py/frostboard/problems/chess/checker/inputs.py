"""The generated inputs of a stress test, from two pieces to the judge's full size."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from random import Random

from frostboard.core.traps import Trap

from ..content.generators import arrange, generate, with_player
from ..content.traps import TRAPS
from ..engine.input import format_input
from ..engine.layout import Layout
from ..engine.moves import DIRECTIONS, Move
from ..engine.rules import Board
from ..engine.solver import Plan
from ..narration.notices import JUDGE_MAX_SIZE
from .game import touches

_CROWDED_BOARDS = 120
# Not "clearable", which has no moves. Chains come first: repeated sweeps are slow on them.
_FAMILIES = ("chain", "nested", "random", "dense", "mixed", "deadlocked")
_SIZES = (4, 8, 16, 50, 200, 1000)  # pairs, for every family
# One family a round goes further, and to full size only now and then, since that takes seconds.
_LARGE_SIZE = 10_000
_ROUNDS_PER_FULL_SIZE = 5
_TELLING_SIZE = 40


@cache
def traps() -> list[Trap]:
    """On tiny boards most faults give the same two numbers, so larger ones tell them apart.

    Some have only a move that fails, so that a wrong first answer does not hide the second.
    """
    dice = Random(0)
    texts = [generate(family, _TELLING_SIZE, 0) for family in _FAMILIES]
    # Moves that succeed only for a program that confuses the directions.
    texts += [
        generate("random", _TELLING_SIZE, 1).translate(str.maketrans("UDLR", ways))
        for ways in ("LRUD", "DULR")
    ]
    for family in _FAMILIES:
        idle = with_player(dice, arrange(family, dice, _TELLING_SIZE), idle=True)
        texts.append(idle.removesuffix("0\n") + "1\n1 1 U L\n")
    return [*TRAPS, *(Trap(f"telling-{at}", text, None, None) for at, text in enumerate(texts))]


def stress_inputs(seed: int) -> Iterator[str]:
    random = Random(seed)
    for number in range(_CROWDED_BOARDS):
        side = 3 + number // 20
        # Now and then spread over the largest board, where coordinates overflow and grids burst.
        yield crowded(random, side, scale=1 if (number + 1) % 20 else JUDGE_MAX_SIZE // side)
    for size, family in product(_SIZES, _FAMILIES):
        yield generate(family, size, seed)
    family = _FAMILIES[seed % len(_FAMILIES)]
    yield generate(family, _LARGE_SIZE, seed)
    if seed % _ROUNDS_PER_FULL_SIZE == 0:
        yield generate(family, JUDGE_MAX_SIZE, seed)


def crowded(random: Random, side: int, scale: int) -> str:
    """A small board whose moves are a best plan, spoilt by near misses, repeats and guesses."""
    rows, columns = random.randint(2, side), random.randint(3, side)
    if random.random() < 0.5:
        rows, columns = columns, rows
    cells = list(product(range(1, rows + 1), range(1, columns + 1)))
    chosen = random.sample(cells, 2 * random.randint(2, max(2, len(cells) // 3)))
    pairs = list(zip(chosen[::2], chosen[1::2], strict=True))
    if random.random() < 0.8:  # a touching pair makes a freak input
        pairs = [pair for pair in pairs if not touches(pair)] or pairs
    plan = Plan.best(Board(Layout.of(rows, columns, pairs)))
    moves = [
        Move(x, y, *random.sample(ways, 2)) for x, y, *ways in plan.moves() if random.random() < 0.8
    ]
    for _ in range(random.randint(1, 2 * side)):
        x, y = random.choice(cells)
        guess = Move(x, y, *random.sample(DIRECTIONS, 2))
        model = random.choice([guess, *moves])
        move = random.choice([guess, model, model._replace(x=x), model._replace(y=y)])
        moves.insert(random.randint(0, len(moves)), move)
    pairs = [((a * scale, b * scale), (c * scale, d * scale)) for (a, b), (c, d) in pairs]
    moves = [move._replace(x=move.x * scale, y=move.y * scale) for move in moves]
    return format_input(rows * scale, columns * scale, pairs, moves)
