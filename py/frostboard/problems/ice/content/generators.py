"""Seeded inputs, all within the judge's bounds. The size is the field's side N."""

from collections.abc import Callable
from random import Random

from frostboard.core.messages import Text
from frostboard.core.problem import Family

from ..engine.house import Cell, Footprint, Square, Zone, neighbours
from ..engine.input import (
    DIRECTIONS,
    JUDGE_MAXIMUM,
    JUDGE_MINIMUM,
    Barrage,
    BuildingCommand,
    Gather,
    Input,
    Put,
    Remove,
    Site,
)
from ..engine.roof import raise_roof
from ..engine.world import World
from ..live.composer import Composer, wall_cells

# Leaves room, within the judge's 1,000 commands, to gather for the walls and the roof.
_MOST_WALL_CELLS = 320


class _RandomComposer(Composer):
    """A builder with dice, on a random site."""

    def __init__(self, size: int, random: Random, least_side: int) -> None:
        rows, columns = (random.randint(least_side, size) for _ in range(2))
        if rows == size or columns == size:
            # Against an edge, so that the house does not cut the field in two.
            top, left = random.choice((0, size - rows)), random.choice((0, size - columns))
        else:
            top, left = random.randint(0, size - rows), random.randint(0, size - columns)
        heights = (JUDGE_MINIMUM.height_limit, JUDGE_MAXIMUM.height_limit)
        self.footprint = Footprint(top, left, rows, columns)
        self.site = Site(size, random.randint(*heights), self.footprint)
        self.random = random
        super().__init__(World(self.site))

    def wall_height(self, least: int = 2) -> int:
        fits = _MOST_WALL_CELLS // len(wall_cells(self.footprint, 1))
        tallest = min(self.site.height_limit, fits)
        if self.random.random() < 0.05:
            return tallest
        return self.random.randint(least, min(tallest, max(3, self.site.size // 2)))

    def central_door(self) -> Square:
        sides = self.footprint.squares(Zone.SIDE)
        return self.random.choice([side for side in sides if self.footprint.is_central(side)])

    def build(self, cells: list[Cell]) -> None:
        self.stock_up(len(cells))
        self.put(cells)

    def any_square(self) -> Square:
        return self.random.randrange(self.site.size), self.random.randrange(self.site.size)

    def any_cell(self) -> Cell:
        return (*self.any_square(), self.random.choice((0, 0, 1, self.site.height_limit - 1)))

    def any_barrage(self) -> Barrage:
        direction = self.random.randrange(len(DIRECTIONS))
        strength = self.random.randrange(self.site.size)
        return Barrage(*self.any_square(), direction, strength)

    def any_block(self) -> Cell:
        return self.random.choice(sorted(self.world.blocks) or [self.any_cell()])

    def grow(self, start: Cell, length: int) -> None:
        """A winding arm of blocks, which may loop back or hang down."""
        self.stock_up(length + 1)
        self.put([start])
        cell = start
        for _ in range(length):
            free = [other for other in neighbours(cell) if self._is_free(other)]
            if not free:
                return
            cell = free[-1] if self.random.random() < 0.3 else self.random.choice(free)
            self.do(Put(cell))

    def with_roof(self) -> Input:
        """End with a stock near what the roof needs, where the outcomes differ most."""
        rich = self.world.copy()
        rich.stock = 10**6
        lowest = min(substep.delta.stock for substep in raise_roof(rich))
        spare = self.random.choice((-3, -2, -1, -1, 0, 0, 1, 2, 5, 9))
        self.stock_up(rich.stock - lowest + spare)
        return self.finish(roof=True)

    def _is_free(self, cell: Cell) -> bool:
        in_reach = self.world.on_field(cell[0], cell[1]) and 0 <= cell[2] < self.site.height_limit
        return in_reach and cell not in self.world.blocks


def _house(composer: _RandomComposer) -> Input:
    random = composer.random
    door = random.choice(
        [composer.central_door(), random.choice(composer.footprint.squares(Zone.SIDE)), None]
    )
    cells = wall_cells(composer.footprint, composer.wall_height(), door)
    holes = random.sample(cells, random.choice((0, 1, 2, 3, 5)))
    composer.build([cell for cell in cells if cell not in holes])
    for _ in range(random.choice((0, 0, 1, 2))):
        composer.grow((*composer.any_square(), 0), random.randrange(3))
    return composer.with_roof()


def _perfect(composer: _RandomComposer) -> Input:
    cells = wall_cells(composer.footprint, composer.wall_height(), composer.central_door())
    composer.stock_up(
        len(cells)
        + composer.footprint.rows * composer.footprint.columns
        + composer.random.randrange(4)
    )
    composer.put(cells)
    return composer.finish(roof=True)


def _doors(composer: _RandomComposer) -> Input:
    random, footprint = composer.random, composer.footprint
    cells = wall_cells(footprint, composer.wall_height())
    holes = {random.choice(cells) for _ in range(random.randrange(3))}
    for corner in random.sample(footprint.squares(Zone.CORNER), random.randint(1, 3)):
        beside = [c for c in neighbours((*corner, 0)) if footprint.zone(c[0], c[1]) is Zone.SIDE]
        for square in (corner, random.choice(beside)[:2]):
            holes.update((*square, level) for level in range(3) if random.random() < 0.6)
    composer.build([cell for cell in cells if cell not in holes])
    return composer.with_roof()


def _strays(composer: _RandomComposer) -> Input:
    """Walls that lean on strays: whole layers are missing, and a pillar carries what is above."""
    random, footprint = composer.random, composer.footprint
    height = composer.wall_height()
    gap = random.randrange(height)
    kept_share = random.choice((0, 0.1, 0.5, 0.8))
    cells = [
        cell
        for cell in wall_cells(footprint, height, composer.central_door())
        if random.random() < (kept_share if abs(cell[2] - gap) < 2 and cell[2] <= gap else 0.85)
    ]
    for _ in range(random.randint(1, 3)):
        row, column = random.choice(footprint.squares(Zone.SIDE))
        beside = [
            c for c in neighbours((row, column, 0))[1:5] if composer.world.on_field(c[0], c[1])
        ]
        pillar = random.choice(beside)[:2]
        top = min(composer.site.height_limit, height + random.randrange(3))
        cells += [(*pillar, level) for level in range(top)]
    composer.build(list(dict.fromkeys(cells)))
    return composer.with_roof()


def _collapses(composer: _RandomComposer) -> Input:
    random = composer.random
    for _ in range(composer.site.size):
        start = composer.any_block() if random.random() < 0.6 else (*composer.any_square(), 0)
        composer.grow(start, random.randint(3, 4 + composer.site.size))
        for _ in range(random.randrange(3)):
            composer.do(Remove(composer.any_block()))
    return composer.finish(roof=False)


def _frost(composer: _RandomComposer) -> Input:
    for _ in range(composer.site.size * 2):
        barrage = composer.any_barrage()
        for _ in range(composer.random.randint(1, 5)):
            composer.do(barrage)
        if composer.random.random() < 0.3:
            composer.do(Gather())
    return composer.finish(roof=False)


def _anything(composer: _RandomComposer) -> Input:
    random = composer.random
    choices: list[Callable[[], BuildingCommand]] = [
        composer.any_barrage,
        Gather,
        lambda: Put(composer.any_cell()),
        lambda: Put(composer.any_block()),
        lambda: Remove(composer.any_cell()),
        lambda: Remove(composer.any_block()),
    ]
    for _ in range(composer.site.size * 5):
        if random.random() < 0.1:
            composer.grow((*composer.any_square(), 0), random.randrange(5))
        else:
            composer.do(random.choice(choices)())
    return composer.with_roof() if random.random() < 0.8 else composer.finish(roof=False)


# Each recipe with its title and the least side of its footprint.
_RECIPES: dict[str, tuple[Text, Callable[[_RandomComposer], Input], int]] = {
    "house": (Text("A house with a few flaws", "有些小毛病的小屋"), _house, 3),
    "perfect": (Text("A perfect house", "完美的小屋"), _perfect, 4),
    "doors": (Text("Gaps beside corners", "墙角旁的缺口"), _doors, 3),
    "strays": (Text("Walls that lean on strays", "靠多余冰砖撑着的墙"), _strays, 3),
    "collapses": (Text("Arms, loops and collapses", "悬臂、环与坍塌"), _collapses, 1),
    "frost": (Text("Barrages and gathering only", "只有弹幕和收集"), _frost, 1),
    "random": (Text("Anything, refusals included", "完全随机，包括被拒绝的指令"), _anything, 1),
}

FAMILIES = [
    Family(name, title, Text("Field size", "场地边长"), JUDGE_MINIMUM.size, 8, JUDGE_MAXIMUM.size)
    for name, (title, _, _) in _RECIPES.items()
]


def generate(family: str, size: int, seed: int) -> Input:
    _, recipe, least_side = _RECIPES[family]
    return recipe(_RandomComposer(size, Random(f"{family} {size} {seed}"), least_side)).padded()
