"""The generated inputs of a stress test, from the smallest field to the largest."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from ..content.generators import FAMILIES, generate
from ..engine.house import DOOR_HEIGHT, Cell, Footprint, Zone, neighbours
from ..engine.input import (
    DIRECTIONS,
    JUDGE_MAXIMUM,
    JUDGE_MINIMUM,
    Barrage,
    Command,
    Gather,
    MakeRoof,
    Put,
    Remove,
    Site,
)
from ..engine.world import FULL_FROST
from ..live.composer import wall_cells
from .sketch import Sketch, puts_for

# Most faults show on a small field, where a run and its shrinking cost least.
_SIZES = (4, 4, 5, 5, 6, 7, 8, 11, JUDGE_MAXIMUM.size)
_DRAFTS_EACH_SIZE = 3


def stress_inputs(seed: int) -> Iterator[str]:
    random = Random(seed)
    recipes = (scuffle, scaffold, scaffold, nearly_perfect, damaged, damaged)
    for number, size in enumerate(_SIZES):
        for family in FAMILIES:
            yield str(generate(family.id, size, seed * len(_SIZES) + number))
        for recipe in recipes * _DRAFTS_EACH_SIZE:
            yield str(recipe(random, size).to_input())


def scuffle(random: Random, size: int) -> Sketch:
    """All four commands on a few squares at the far edges, so that each meets the others' work."""
    places = range(size - 3, size)
    body: list[Command] = []
    cell = (size - 1, size - 1, 0)
    for _ in range(40):
        row, column = random.choice(places), random.choice(places)
        near = [c for c in neighbours(cell) if c[0] in places and c[1] in places and 0 <= c[2] < 3]
        cell = random.choice([(row, column, 0), *near, *(c for c in near if c[2])])
        barrage = Barrage(row, column, random.randrange(len(DIRECTIONS)), random.randrange(size))
        choices: list[list[Command]] = [
            [barrage] * random.randint(1, 4),
            [Put(cell)],
            [Remove(cell)],
            [Gather()],
        ]
        body += random.choices(choices, weights=(4, 8, 1, 1))[0]
    # Frost is never printed, so count it out of each square.
    for _ in range(FULL_FROST - 1):
        body += [Barrage(row, column, 0, 0) for row in places for column in places]
    site = Site(size, JUDGE_MINIMUM.height_limit, _any_footprint(random, size, least_side=1))
    return Sketch(site, random.choice((3, 20, 20)), (*body, Gather()))


def scaffold(random: Random, size: int) -> Sketch:
    """Hardly a wall: pillars with arms, in, on and around a plot of any shape."""
    footprint = _any_footprint(random, size, least_side=random.choice((1, 3, 3)))
    rows = range(max(0, footprint.top - 1), min(size, footprint.bottom + 2))
    columns = range(max(0, footprint.left - 1), min(size, footprint.right + 2))
    cells: set[Cell] = set()
    for _ in range(random.randint(2, 4)):
        anywhere = [(random.choice(rows), random.choice(columns))]
        square = random.choice(
            random.choice([footprint.squares(Zone.FLOOR), anywhere, anywhere]) or anywhere
        )
        pillar = [
            (*square, level) for level in range(random.randint(1, JUDGE_MINIMUM.height_limit))
        ]
        cells.update(pillar)
        arm = random.choice(pillar)
        for _ in range(random.randrange(4)):
            arm = random.choice(
                [c for c in neighbours(arm)[1:-1] if c[0] in rows and c[1] in columns]
            )
            cells.add(arm)
    return _house(size, footprint, cells, spare=random.choice((-1, 0, 9)))


def nearly_perfect(random: Random, size: int) -> Sketch:
    """Whole walls, a doorway anywhere, and one flaw at most: each condition of perfection alone."""
    footprint = _any_footprint(random, size)
    sides = footprint.squares(Zone.SIDE)
    door = random.choice(random.choice([sides, list(filter(footprint.is_central, sides))]))
    cells = set(wall_cells(footprint, random.randint(2, 3), door))
    if random.random() < 0.5:
        cells ^= {(random.randrange(size), random.randrange(size), 0)}
    return _house(size, footprint, cells, spare=random.randrange(2))


def damaged(random: Random, size: int) -> Sketch:
    """Whole but for one patch, and barely affordable, so that a single cell decides each line."""
    footprint = _any_footprint(random, size)
    cells = wall_cells(footprint, random.randint(2, 4))
    row, column = random.choice(footprint.squares(Zone.SIDE))
    patch = [cell for cell in cells if abs(cell[0] - row) + abs(cell[1] - column) <= 1]
    holes = [cell for cell in patch if random.random() < (0.5 if cell[2] < DOOR_HEIGHT else 0.1)]
    if random.random() < 0.5:  # rival openings
        rivals = (row, column), random.choice(footprint.squares(Zone.SIDE))
        levels = random.choice(([0], [1], [0, 1], [0, 1]))
        holes += [(*square, level) for square in rivals for level in levels]
    kept = set(cells).difference(holes, random.sample(cells, random.randrange(2)))
    if random.random() < 0.4:  # a pillar, which may be all that holds part of the patch
        _, *beside, _ = neighbours((row, column, 0))
        square = random.choice([cell[:2] for cell in beside if 0 <= min(cell) <= max(cell) < size])
        kept.update((*square, level) for level in range(3))
    return _house(size, footprint, kept, spare=random.choice((-2, -1, -1, 0, 0, 1, 2, 4, 4)))


def _any_footprint(random: Random, size: int, least_side: int = 3) -> Footprint:
    """In a corner of the field, where it never cuts the rest in two."""
    rows, columns = (
        random.randint(least_side, max(size - 1, JUDGE_MINIMUM.size)) for _ in range(2)
    )
    return Footprint(
        random.choice((0, size - rows)), random.choice((0, size - columns)), rows, columns
    )


def _house(size: int, footprint: Footprint, cells: set[Cell], spare: int) -> Sketch:
    sketch = Sketch(
        Site(size, JUDGE_MINIMUM.height_limit, footprint), 0, (*puts_for(cells), MakeRoof())
    )
    return replace(sketch, stock=max(sketch.needs.roof, sketch.needs.wall + spare))
