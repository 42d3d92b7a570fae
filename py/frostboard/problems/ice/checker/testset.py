"""The ice house's test set, in the judge's six subtasks.

Each input stands in the first subtask whose promise it keeps, so a red row says what is missing.
"""

from collections.abc import Callable
from functools import cache, partial
from random import Random

from frostboard.checking.testset import Group, TestPoint
from frostboard.core.messages import Text

from ..content.generators import generate
from ..content.setups import bare, column, hut
from ..content.traps import TRAPS
from ..engine.house import Footprint, Zone
from ..engine.input import (
    DIRECTIONS,
    JUDGE_MAXIMUM,
    Barrage,
    Gather,
    Input,
    MakeRoof,
    Put,
    Remove,
    Site,
)
from ..engine.parsing import parse
from ..engine.rules import decide
from ..engine.world import World
from ..live.composer import Composer, wall_cells
from .inputs import damaged, nearly_perfect, scaffold, scuffle
from .sketch import puts_for
from .subtasks import ROOF_SUBTASK, SUBTASKS, least_subtask

# For each subtask: traps by name, and generated inputs by recipe, field size and seed. They were
# chosen to catch our mutants with few enough tests for a pack (checking/scoring/pack.py).
# When a mutant slips past them, `python -m tests.checking.mutants` names one more.
_TESTS = (
    "already-full frost-5-0 frost-16-0 blizzard-16-0",
    "barrage-origin put-from-above scuffle-4-2 scuffle-6-8 random-16-0 snake-16-0",
    "frost-kept remove-flood scuffle-4-2 collapses-16-0",
    "oblong roof-swap small-test through-the-roof loose-wall corner-shortage door-in-corner "
    "refund-last phantom-door collapse-corners perfect-7-2 scaffold-6-3 strays-8-1 "
    "nearly_perfect-7-5 random-4-10 scaffold-7-28 nearly_perfect-7-12 perfect-16-0 palace-16-0",
    "neighbour-only-support scaffold-7-8 random-8-6 collapses-16-0 snake-16-0",
    "loose-partial corners-never-seen one-corner refund-first height-20 nearly_perfect-4-11 "
    "nearly_perfect-7-24 nearly_perfect-5-4 nearly_perfect-7-18 doors-5-54",
)
_SKETCHES = {recipe.__name__: recipe for recipe in (scuffle, scaffold, nearly_perfect, damaged)}


@cache
def groups() -> list[Group]:
    traps = {trap.name: trap.text for trap in TRAPS} | _ordinary_forms()

    def test(subtask: int, name: str) -> TestPoint:
        if name in traps:
            return TestPoint(name, partial(str, traps[name]))
        return generated(subtask, name)

    return [
        Group(
            Text(f"Subtask {number}", f"子任务 {number}"),
            about,
            points,
            [test(number, name) for name in _TESTS[number].split()],
        )
        for number, (points, about) in enumerate(SUBTASKS)
    ]


def generated(subtask: int, name: str) -> TestPoint:
    recipe, size, seed = name.split("-")
    return TestPoint(
        f"{name}-{subtask}", lambda: str(_held_to(subtask, _draft(recipe, int(size), int(seed))))
    )


def _draft(recipe: str, size: int, seed: int) -> Input:
    if make := _LONGEST.get(recipe):
        return make(Random(seed), size)
    if sketch := _SKETCHES.get(recipe):
        return sketch(Random(seed), size).to_input()
    return generate(recipe, size, seed)


def _held_to(subtask: int, source: Input) -> Input:
    """Without the commands that would break the subtask's promise."""
    composer = Composer(World(source.site))
    for command in source.commands:
        if not isinstance(command, MakeRoof):
            outcome = decide(composer.world, command)
            if least_subtask(source.site.footprint, outcome) <= subtask:
                composer.do(command)
    return composer.finish(roof=source.has_roof and subtask >= ROOF_SUBTASK).padded()


def _ordinary_forms() -> dict[str, str]:
    """Of the traps that are open or freak only because their house is as small as can be."""
    flood = parse(next(trap.text for trap in TRAPS if trap.name == "remove-flood"))
    body = [each for each in flood.commands if not isinstance(each, Barrage | Gather)]
    wider, _ = bare(*body, stock=7, site=Site(7, 5, Footprint(4, 5, 3, 2)))
    tower = column((0, 0), *range(2, JUDGE_MAXIMUM.height_limit))
    tall = Site(JUDGE_MAXIMUM.size, JUDGE_MAXIMUM.height_limit, Footprint(0, 0, 3, 4))
    tallest, _ = hut(2, holes=column((1, 0), 0, 1), extra=tower, stock=230, site=tall)
    return {"remove-flood": str(wider), "height-20": str(tallest)}


def _largest_site(size: int) -> Composer:
    return Composer(World(Site(size, JUDGE_MAXIMUM.height_limit, Footprint(0, 0, size, size))))


def _blizzard(random: Random, size: int) -> Input:
    """As many commands as the judge allows, and a stock of hundreds."""
    composer = _largest_site(size)
    while len(composer.commands) < JUDGE_MAXIMUM.commands:
        row, place, strength = (random.randrange(size) for _ in range(3))
        barrage = Barrage(row, place, random.randrange(len(DIRECTIONS)), strength)
        composer.do(Gather() if len(composer.commands) % 100 == 99 else barrage)
    return composer.finish(roof=False)


def _snake(random: Random, size: int) -> Input:
    """One chain of hundreds of blocks, which winds up to the top and then loses its foot."""
    composer = _largest_site(size)
    top = JUDGE_MAXIMUM.height_limit - 1
    cells = column((0, 0), *range(top + 1))
    for row in range(0, size, 2):
        for place in range(size):
            cells.append((row, place, top))
        cells.append((row + 1, 0 if row % 4 else size - 1, top))
    for row, place in random.sample(
        [(row, place) for row in range(2, size, 2) for place in range(0, size, 2)], 30
    ):
        cells += column((row, place), *range(top - 1, 1, -1))
    composer.stock_up(len(cells))
    composer.put(dict.fromkeys(cells))
    composer.do(Remove((0, 0, 1)))
    composer.do(Put((0, 0, top)))
    composer.do(Gather())
    return composer.finish(roof=False)


def _palace(random: Random, size: int) -> Input:
    """The whole field, to the greatest height, with most of the wall left for the repairs."""
    composer = _largest_site(size)
    footprint = composer.world.site.footprint
    door = random.choice(list(filter(footprint.is_central, footprint.squares(Zone.SIDE))))
    tower = column((size - 1, size - 1), *range(JUDGE_MAXIMUM.height_limit))
    composer.stock_up(len(wall_cells(footprint, JUDGE_MAXIMUM.height_limit)) + size * size)
    for put in puts_for({*wall_cells(footprint, 9, door), *tower}):
        composer.do(put)
    return composer.finish(roof=True)


_LONGEST: dict[str, Callable[[Random, int], Input]] = {
    "blizzard": _blizzard,
    "snake": _snake,
    "palace": _palace,
}
