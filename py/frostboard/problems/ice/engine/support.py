"""Which blocks a chain of touching blocks links to the ground."""

from collections import deque
from collections.abc import Iterable, Set

from .house import Cell, neighbours


def flood(
    blocks: Set[Cell], sources: Iterable[Cell] | None = None, without: Cell | None = None
) -> dict[Cell, int]:
    """Each block reached from the ground, or from `sources`, with its distance. Nearest first."""
    if sources is None:
        sources = (cell for cell in blocks if cell[2] == 0)
    distances = dict.fromkeys(sorted(sources), 0)
    queue = deque(distances)
    while queue:
        cell = queue.popleft()
        for neighbour in neighbours(cell):
            if neighbour in blocks and neighbour not in distances and neighbour != without:
                distances[neighbour] = distances[cell] + 1
                queue.append(neighbour)
    return distances


class _Search:
    """A breadth-first search for the ground, from one side of a removed block."""

    def __init__(self, start: Cell) -> None:
        self.cells = [start]
        self.frontier = deque(self.cells)
        self.grounded = False


def cut_off(blocks: Set[Cell], removed: Cell) -> list[Cell]:
    """The blocks that lose the ground when `removed` goes. All of `blocks` must be grounded.

    A flood from the ground would visit the whole structure for every removal. Here one search
    starts at each neighbour, and they take turns and merge when they meet. In a solid wall they
    meet within a few cells, and a piece that does fall is paid for by the commands that built it.
    Only a loop is walked all the way round, so a whole input is played with `ties.Ties`.
    """
    owners = {cell: _Search(cell) for cell in neighbours(removed) if cell in blocks}
    searches = deque(owners.values())
    # A block above the ground was held by some neighbour, so the last search need not finish.
    last_is_grounded = removed[2] > 0
    fallen: list[Cell] = []
    while len(searches) > last_is_grounded:
        search = searches.popleft()
        if not search.frontier:
            fallen += search.cells
            continue
        cell = search.frontier.popleft()
        search.grounded = cell[2] == 0
        for neighbour in neighbours(cell):
            if neighbour == removed or neighbour not in blocks:
                continue
            owner = owners.get(neighbour)
            if owner is None:
                owners[neighbour] = search
                search.cells.append(neighbour)
                search.frontier.append(neighbour)
            elif owner is not search and owner.grounded:
                search.grounded = True
            elif owner is not search:
                searches.remove(owner)
                owners.update(dict.fromkeys(owner.cells, search))
                search.cells += owner.cells
                search.frontier += owner.frontier
        if search.grounded:
            last_is_grounded = False
        else:
            searches.append(search)
    return sorted(fallen)
