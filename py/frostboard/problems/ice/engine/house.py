"""Squares, cells, and the footprint that gives them their names."""

from dataclasses import dataclass
from enum import IntEnum

Square = tuple[int, int]  # row, column
Cell = tuple[int, int, int]  # row, column, height

DOOR_HEIGHT = 2


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """The six cells that share a face with this one, whether or not they are on the field."""
    row, column, height = cell
    return (
        (row, column, height - 1),
        (row - 1, column, height),
        (row + 1, column, height),
        (row, column - 1, height),
        (row, column + 1, height),
        (row, column, height + 1),
    )


class Zone(IntEnum):
    """What the footprint makes of a square. Sides and corners together are the ring."""

    OUTSIDE = 0
    FLOOR = 1
    SIDE = 2
    CORNER = 3


RING = (Zone.SIDE, Zone.CORNER)


@dataclass(frozen=True, slots=True)
class Footprint:
    """The plot that the house covers, walls included: HR, HC, HX and HY."""

    top: int
    left: int
    rows: int
    columns: int

    def __str__(self) -> str:
        return f"{self.top} {self.left} {self.rows} {self.columns}"

    @property
    def bottom(self) -> int:
        return self.top + self.rows - 1

    @property
    def right(self) -> int:
        return self.left + self.columns - 1

    @property
    def floor_area(self) -> int:
        return max(0, self.rows - 2) * max(0, self.columns - 2)

    def zone(self, row: int, column: int) -> Zone:
        down, across = row - self.top, column - self.left
        if not (0 <= down < self.rows and 0 <= across < self.columns):
            return Zone.OUTSIDE
        edges = (down in (0, self.rows - 1)) + (across in (0, self.columns - 1))
        return (Zone.FLOOR, Zone.SIDE, Zone.CORNER)[edges]

    def squares(self, *zones: Zone) -> list[Square]:
        """The plot's squares in reading order: all of them, or those in these zones."""
        return [
            (row, column)
            for row in range(self.top, self.bottom + 1)
            for column in range(self.left, self.right + 1)
            if not zones or self.zone(row, column) in zones
        ]

    def is_central(self, side: Square) -> bool:
        """Whether a side square is the middle of its wall, or one of the middle two."""
        row, column = side
        if row in (self.top, self.bottom):
            place, length = column - self.left, self.columns
        else:
            place, length = row - self.top, self.rows
        return place in ((length - 1) // 2, length // 2)
