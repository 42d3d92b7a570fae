"""Writes commands while playing them, for gestures, generators and examples."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from ..engine.house import DOOR_HEIGHT, Cell, Footprint, Square
from ..engine.input import (
    EAST,
    SOUTH,
    Barrage,
    BuildingCommand,
    Gather,
    Input,
    MakeRoof,
    Put,
    Remove,
)
from ..engine.outcomes import BuildingOutcome, Placed
from ..engine.rules import decide
from ..engine.world import FULL_FROST, World


class Composer:
    """Continues from a copy of `world`."""

    def __init__(self, world: World) -> None:
        self.world = world.copy()
        self.commands: list[BuildingCommand] = []

    def do(self, command: BuildingCommand) -> BuildingOutcome:
        outcome = decide(self.world, command)
        self.world.apply(outcome.delta)
        self.commands.append(command)
        return outcome

    def put(self, cells: Iterable[Cell]) -> None:
        """Put blocks in this order, holding back those without support. Some may never get it."""
        waiting = [cell for cell in cells if cell not in self.world.blocks]
        while waiting:
            held_back = []
            for cell in waiting:
                if isinstance(decide(self.world, Put(cell)), Placed):
                    self.do(Put(cell))
                else:
                    held_back.append(cell)
            if len(held_back) == len(waiting):
                return
            waiting = held_back

    def remove(self, cells: Iterable[Cell]) -> None:
        """Remove those of the blocks that are still there when their turn comes."""
        for cell in cells:
            if cell in self.world.blocks:
                self.do(Remove(cell))

    def stock_up(self, wanted: int) -> bool:
        """Gather until the stock is `wanted`. False if blocks cover all the ground.

        The stock ends higher only if more squares were already full than are needed.
        """
        if self.world.stock >= wanted:
            return True
        lanes = self._lanes()
        if not lanes:
            return False
        while self.world.stock < wanted:
            lacking = wanted - self.world.stock - len(self.world.frozen_squares())
            for direction, squares in lanes:
                if lacking <= 0:
                    break
                lacking -= self._freeze(direction, squares, lacking)
            self.do(Gather())
        return True

    def finish(self, *, roof: bool) -> Input:
        """The whole input, for a builder that began on an empty field."""
        return Input(self.world.site, (*self.commands, MakeRoof()) if roof else (*self.commands,))

    def _freeze(self, direction: int, lane: list[Square], most: int) -> int:
        """Fill the frost of up to `most` more squares of a lane, and say how many."""
        thin = [square for square in lane if self.world.frost_at(square) < FULL_FROST][:most]
        if thin:
            barrage = Barrage(*thin[0], direction, lane.index(thin[-1]) - lane.index(thin[0]))
            for _ in range(FULL_FROST - min(map(self.world.frost_at, thin))):
                self.do(barrage)
        return len(thin)

    def _lanes(self) -> list[tuple[int, list[Square]]]:
        """Long stretches of open ground, longest first: any length takes four barrages."""
        lanes = sorted(self._stretches(), key=lambda lane: -len(lane[1]))
        return [lane for lane in lanes if 2 * len(lane[1]) > len(lanes[0][1])]

    def _stretches(self) -> Iterator[tuple[int, list[Square]]]:
        places = range(self.world.site.size)
        lines = [(EAST, [(row, column) for column in places]) for row in reversed(places)]
        lines += [(SOUTH, [(row, column) for row in places]) for column in reversed(places)]
        for direction, line in lines:
            for covered, squares in groupby(line, lambda square: (*square, 0) in self.world.blocks):
                if not covered:
                    yield direction, list(squares)


def wall_cells(footprint: Footprint, height: int, door: Square | None = None) -> list[Cell]:
    """The ring's cells below `height`, round and round as a mason would lay them."""
    rows, columns = (
        range(footprint.top, footprint.bottom + 1),
        range(footprint.left, footprint.right + 1),
    )
    ring = dict.fromkeys(
        [(row, footprint.left) for row in reversed(rows)]
        + [(footprint.top, column) for column in columns]
        + [(row, footprint.right) for row in rows]
        + [(footprint.bottom, column) for column in reversed(columns)]
    )
    return [
        (*square, level)
        for level in range(height)
        for square in ring
        if square != door or level >= DOOR_HEIGHT
    ]
