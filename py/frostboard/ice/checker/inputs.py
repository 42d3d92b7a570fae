"""The generated inputs of a stress test, from the smallest field to the largest."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from frostboard.ice.builder import wall_cells
from frostboard.ice.checker.draft import Draft, building
from frostboard.ice.commands import JUDGE_MAXIMUM, JUDGE_MINIMUM, MakeRoof, Site
from frostboard.ice.generators import FAMILIES, generate
from frostboard.ice.plan import Plan, Zone

# Most faults show on a small field, where a run and its shrinking cost least.
_SIZES = (4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 7, 8, 10, 12, JUDGE_MAXIMUM.size, JUDGE_MAXIMUM.size)
_NEARLY_PERFECT_EACH_SIZE = 4


def stress_inputs(seed: int) -> Iterator[str]:
    random = Random(seed)
    for number, size in enumerate(_SIZES):
        for family in FAMILIES:
            yield str(generate(family.id, size, seed * len(_SIZES) + number))
        for _ in range(_NEARLY_PERFECT_EACH_SIZE):
            yield str(_nearly_perfect(random, size).to_input())


def _nearly_perfect(random: Random, size: int) -> Draft:
    """Whole walls, a doorway anywhere, and at most one flaw: each condition of perfection alone."""
    rows, columns = (random.randint(3, max(size - 1, JUDGE_MINIMUM.size)) for _ in range(2))
    plan = Plan(random.choice((0, size - rows)), random.choice((0, size - columns)), rows, columns)
    sides = plan.squares(Zone.SIDE)
    door = random.choice(random.choice([sides, list(filter(plan.is_central, sides))]))
    cells = set(wall_cells(plan, random.randint(2, 3), door))
    if random.random() < 0.5:
        cells ^= {(random.randrange(size), random.randrange(size), 0)}
    draft = Draft(Site(size, JUDGE_MINIMUM.height_limit, plan), 0, (*building(cells), MakeRoof()))
    return replace(draft, stock=max(draft.needs) + random.randrange(2))
