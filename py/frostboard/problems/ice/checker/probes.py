"""Small lopsided inputs, on which a program shows where it keeps the stock, frost and blocks."""

from itertools import product

from ..engine.house import Cell, Footprint
from ..engine.input import EAST, SOUTH, Barrage, Command, Gather, Input, MakeRoof, Put, Remove, Site
from ..engine.world import FULL_FROST

CORNER = 4  # all is built within this many rows and columns, as on the smallest field


def probes(size: int, height_limit: int) -> list[str]:
    """Each leans on other rules, so that one mistake does not spoil them all."""

    def east(row: int, column: int) -> list[Command]:
        return [Barrage(row, column, EAST, size)]

    def south(row: int, column: int) -> list[Command]:
        return [Barrage(row, column, SOUTH, size)]

    def single(row: int, column: int) -> list[Command]:
        return [Barrage(row, column, SOUTH, 0)]

    def puts(*cells: Cell) -> list[Command]:
        return list(map(Put, cells))

    def removes(*cells: Cell) -> list[Command]:
        return list(map(Remove, cells))

    gather: list[Command] = [Gather()]
    stocked, stocked_otherwise = (
        ray(0, 1) * FULL_FROST + ray(2, 2) * 2 + gather + ray(*start) * FULL_FROST + gather
        for ray, start in ((east, (3, 0)), (south, (0, 3)))
    )
    built = (1, 2, 0), (1, 3, 0), (2, 2, 0), (1, 2, 1)
    overhang = (3, 1, 0), (3, 1, 1), (3, 1, 2), (2, 1, 2), (2, 1, 1)
    bodies = [
        [*stocked, *puts(*built), *removes(*reversed(built))],
        [
            *(single(1, 2) + single(1, 3) + single(2, 2) + single(1, 2) * 3 + gather),
            *(puts((0, 3, 0)) + removes((0, 3, 0)) + single(2, 2) * 3 + gather),
        ],
        [Barrage(1 + turn % 2, 2, turn % 8, 1 + turn % 3) for turn in range(11)] + gather,
        [
            *(stocked_otherwise + puts(*overhang, (0, 0, 3), overhang[0])),
            *(east(3, 0) + east(2, 0)),
            *removes(overhang[0], *overhang[2:]),
        ],
    ]
    # Each counts the frost that is left. The last round of the third tells where it lies, too.
    rows = [each for row in range(CORNER) for each in east(row, 0)]
    columns = [each for column in range(CORNER) for each in south(0, column)]
    cells = [each for at in product(range(CORNER), repeat=2) for each in single(*at)]
    endings = [rows * FULL_FROST, columns * FULL_FROST, rows * (FULL_FROST - 1) + cells]
    endings.append(columns * FULL_FROST)
    site = Site(size, height_limit, Footprint(0, 0, 3, CORNER))
    return [
        str(Input(site, (*body, *ending, *gather, MakeRoof())))
        for body, ending in zip(bodies, endings, strict=True)
    ]
