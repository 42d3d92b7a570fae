"""An input whose gathering is just a number, so that a house can change without rewriting it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..content.setups import gathering
from ..engine.house import Cell
from ..engine.input import (
    JUDGE_MAXIMUM,
    JUDGE_MINIMUM,
    Barrage,
    Command,
    Input,
    MakeRoof,
    Put,
    Remove,
    Site,
)
from ..engine.outcomes import CornersRepaired, RoofLaid, WallRepaired
from ..engine.simulation import Simulation
from ..engine.support import flood

_AMPLE = 1_000_000


class Needs(NamedTuple):
    """The least stock to start with that gets past each point. Without a roof, all are equal."""

    building: int
    roof: int
    wall: int
    corners: int


@dataclass(frozen=True)
class Sketch:
    """Gather `stock` blocks, then run the `body`."""

    site: Site
    stock: int
    body: tuple[Command, ...]

    def commands(self) -> tuple[Command, ...]:
        return (*gathering(self.site.size, self.stock), *self.body)

    def to_input(self) -> Input:
        return Input(self.site, self.commands()).padded()

    def weight(self) -> tuple[int, ...]:
        """Commands count most, but a large field makes the house small in the picture."""
        site, footprint, count = self.site, self.site.footprint, len(self.commands())
        strength = sum(each.strength for each in self.body if isinstance(each, Barrage))
        # Keep a floor above all. With a roof it needs two squares, since one makes an open input.
        least_floor = 2 if self.body[-1:] == (MakeRoof(),) else 1
        return (
            footprint.floor_area < least_floor,
            max(count, JUDGE_MINIMUM.commands) + site.size,
            site.size,
            len(self.body),
            footprint.rows + footprint.columns,
            site.height_limit + self.stock + strength + footprint.top + footprint.left,
        )

    @cached_property
    def needs(self) -> Needs:
        simulation = Simulation(Input(self.site, self.body))
        simulation.world.stock = _AMPLE
        for _ in self.body:
            simulation.play_next()
        building = roof = wall = corners = max(
            (_AMPLE - step.delta.stock for step in simulation.steps), default=0
        )
        for substep in simulation.substeps:
            spent = _AMPLE - substep.delta.stock
            if isinstance(substep, RoofLaid):
                roof = wall = corners = max(building, spent)
            elif isinstance(substep, WallRepaired):
                wall = corners = spent + len(substep.delta.removed)
            elif isinstance(substep, CornersRepaired):
                corners = spent
        return Needs(max(0, building), roof, wall, corners)


def puts_for(cells: Iterable[Cell]) -> tuple[Put, ...]:
    """Puts for those of the cells that can stand, in an order that works."""
    return tuple(map(Put, flood(set(cells))))


def within_bounds(source: Input) -> bool:
    """Whether the judge's data could hold this input."""
    site, footprint, size = source.site, source.site.footprint, source.site.size
    limits = zip(JUDGE_MINIMUM, source.extent, JUDGE_MAXIMUM, strict=True)
    cuts_field = (footprint.rows == size and footprint.left > 0 and footprint.right < size - 1) or (
        footprint.columns == size and footprint.top > 0 and footprint.bottom < size - 1
    )
    return (
        all(least <= value <= most for least, value, most in limits)
        and 0 <= footprint.top <= footprint.bottom < size
        and 0 <= footprint.left <= footprint.right < size
        and not cuts_field
        and all(_fits(command, site) for command in source.commands)
    )


def _fits(command: Command, site: Site) -> bool:
    match command:
        case Barrage(row, column, _, strength):
            return all(0 <= value < site.size for value in (row, column, strength))
        case Put((row, column, height)) | Remove((row, column, height)):
            return (
                0 <= row < site.size and 0 <= column < site.size and 0 <= height < site.height_limit
            )
    return True
