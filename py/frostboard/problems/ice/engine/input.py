"""A parsed input. `str` of a command, or of a whole input, prints it as the judge would give it."""

from dataclasses import dataclass
from typing import NamedTuple

from .house import Cell, Footprint

# (row step, column step) for each value of D.
DIRECTIONS = ((-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1))
EAST, SOUTH = DIRECTIONS.index((0, 1)), DIRECTIONS.index((1, 0))


class Bounds(NamedTuple):
    """Values for N, HM and M."""

    size: int
    height_limit: int
    commands: int


JUDGE_MINIMUM = Bounds(4, 5, 10)
JUDGE_MAXIMUM = Bounds(16, 20, 1000)
LIMIT = Bounds(64, 64, 20_000)


@dataclass(frozen=True, slots=True)
class Barrage:
    row: int
    column: int
    direction: int
    strength: int

    def __str__(self) -> str:
        return f"ICE_BARRAGE {self.row} {self.column} {self.direction} {self.strength}"


@dataclass(frozen=True, slots=True)
class Gather:
    def __str__(self) -> str:
        return "MAKE_ICE_BLOCK"


@dataclass(frozen=True, slots=True)
class Put:
    cell: Cell

    def __str__(self) -> str:
        return "PUT_ICE_BLOCK {} {} {}".format(*self.cell)


@dataclass(frozen=True, slots=True)
class Remove:
    cell: Cell

    def __str__(self) -> str:
        return "REMOVE_ICE_BLOCK {} {} {}".format(*self.cell)


@dataclass(frozen=True, slots=True)
class MakeRoof:
    def __str__(self) -> str:
        return "MAKE_ROOF"


BuildingCommand = Barrage | Gather | Put | Remove
Command = BuildingCommand | MakeRoof


@dataclass(frozen=True, slots=True)
class Site:
    """The field and the footprint: everything in an input but its commands."""

    size: int  # N
    height_limit: int  # HM
    footprint: Footprint


@dataclass(frozen=True, slots=True)
class Input:
    site: Site
    commands: tuple[Command, ...]

    @property
    def has_roof(self) -> bool:
        return bool(self.commands) and isinstance(self.commands[-1], MakeRoof)

    @property
    def extent(self) -> Bounds:
        return Bounds(self.site.size, self.site.height_limit, len(self.commands))

    def padded(self) -> "Input":
        """With the judge's least number of commands. Gathering on bare ground changes nothing."""
        padding = (Gather(),) * (JUDGE_MINIMUM.commands - len(self.commands))
        return Input(self.site, padding + self.commands)

    def __str__(self) -> str:
        site = self.site
        lines = (site.size, site.height_limit, site.footprint, len(self.commands), *self.commands)
        return "".join(f"{line}\n" for line in lines)
