"""The state of the field, and the changes that lead from one state to the next."""

from typing import NamedTuple

from .house import RING, Cell, Square
from .input import Site

FULL_FROST = 4


class Delta(NamedTuple):
    """What one step changes, with enough to take it back."""

    stock_before: int
    stock: int
    added: tuple[Cell, ...] = ()
    removed: tuple[Cell, ...] = ()
    frost: tuple[tuple[Square, int, int], ...] = ()  # square, before, after


class World:
    """Frost, blocks and stock. Between building commands, every block is grounded."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.frost = bytearray(site.size**2)  # row by row
        self.blocks: set[Cell] = set()
        self.stock = 0

    def copy(self) -> "World":
        twin = World(self.site)
        twin.frost, twin.blocks, twin.stock = self.frost.copy(), self.blocks.copy(), self.stock
        return twin

    def on_field(self, row: int, column: int) -> bool:
        return 0 <= row < self.site.size and 0 <= column < self.site.size

    def frost_at(self, square: Square) -> int:
        return self.frost[square[0] * self.site.size + square[1]]

    def frozen_squares(self) -> list[Square]:
        """The squares whose frost is full."""
        squares = []
        index = -1
        while (index := self.frost.find(FULL_FROST, index + 1)) >= 0:
            squares.append(divmod(index, self.site.size))
        return squares

    def wall_height(self) -> int:
        """One more than the height of the highest block on the ring; 0 if it has none."""
        ring = set(self.site.footprint.squares(*RING))
        return max((cell[2] + 1 for cell in self.blocks if cell[:2] in ring), default=0)

    def empty_cells(self, squares: list[Square], heights: range) -> tuple[Cell, ...]:
        cells = ((row, column, height) for height in heights for row, column in squares)
        return tuple(cell for cell in cells if cell not in self.blocks)

    def unchanged(self) -> Delta:
        return Delta(self.stock, self.stock)

    def trade(self, added: tuple[Cell, ...] = (), removed: tuple[Cell, ...] = ()) -> Delta:
        """The change that pays for the blocks added and takes those removed into stock."""
        return Delta(self.stock, self.stock - len(added) + len(removed), added, removed)

    def apply(self, delta: Delta) -> None:
        self.stock = delta.stock
        self.blocks.difference_update(delta.removed)
        self.blocks.update(delta.added)
        for (row, column), _, after in delta.frost:
            self.frost[row * self.site.size + column] = after

    def take_back(self, delta: Delta) -> None:
        self.stock = delta.stock_before
        self.blocks.difference_update(delta.added)
        self.blocks.update(delta.removed)
        for (row, column), before, _ in delta.frost:
            self.frost[row * self.site.size + column] = before
