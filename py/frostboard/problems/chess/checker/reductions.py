"""Ways to make a board smaller: fewer pairs, fewer moves, and no needless rows or columns."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise
from typing import NamedTuple

from frostboard.checking.checker import Case, Reduction
from frostboard.checking.shrinking import chunks, without

from ..engine.input import Input
from ..engine.layout import CellClashError, Layout, Pair
from ..engine.moves import Cell, Move, Moves
from ..narration.notices import JUDGE_MAX_SIZE
from .game import Game, touches

_AXES = (0, 1)
# Past this, changes to single lines and pieces are too many to be worth a run each.
_MOST_LINES = 40
_GAPS = (1, 2, 10, 100, 1000, 10_000)  # the wide ones are for a fault that needs large numbers


class _Sketch(NamedTuple):
    size: tuple[int, int]
    pairs: Sequence[Pair]
    moves: Sequence[Move]

    def along(self, axis: int, place: Callable[[int], int]) -> "_Sketch":
        """With every row, or every column, given a new number."""

        def moved(cell: Cell) -> Cell:
            return (cell[0], place(cell[1])) if axis else (place(cell[0]), cell[1])

        x, y = moved((self.size[0] + 1, self.size[1] + 1))
        pairs = [(moved(one), moved(other)) for one, other in self.pairs]
        moves = [Move(*moved(move[:2]), *move[2:]) for move in self.moves]
        return _Sketch((x - 1, y - 1), pairs, moves)


_Change = Callable[[], Iterable[_Sketch]]


def reductions(game: Game, make_case: Callable[[Input], Case]) -> list[Iterator[Reduction]]:
    layout = game.layout
    whole = _Sketch((layout.rows, layout.columns), layout.pairs(), list(game.parsed.moves))

    def cases(change: _Change) -> Iterator[Case]:
        return (make_case(parsed) for sketch in change() if (parsed := _build(sketch)))

    small = max(whole.size) <= _MOST_LINES
    lines = (
        [(axis, line) for axis in _AXES for line in range(whole.size[axis], 0, -1)] if small else []
    )
    passes: list[Iterable[_Change]] = [
        (partial(_without_moves, whole, part) for part in chunks(len(whole.moves))),
        (partial(_without_pairs, game, whole, part) for part in chunks(len(whole.pairs))),
        [partial(_squeezed, whole, gap, axes) for axes in (_AXES, (0,), (1,)) for gap in _GAPS],
        (partial(_without_line, whole, *line) for line in lines),
        (
            partial(_parted, whole, index)
            for index, pair in enumerate(whole.pairs)
            if small and touches(pair)
        ),
    ]
    return [(partial(cases, change) for change in changes) for changes in passes]


def _build(sketch: _Sketch) -> Input | None:
    """The judge's inputs have a pair at least, and as far as anyone knows, a move."""
    rows, columns = sketch.size
    inside = all(0 < x <= rows and 0 < y <= columns for pair in sketch.pairs for x, y in pair)
    if not (inside and sketch.pairs and sketch.moves and max(sketch.size) <= JUDGE_MAX_SIZE):
        return None
    try:
        return Input(Layout.of(rows, columns, sketch.pairs), Moves(sketch.moves))
    except CellClashError:
        return None


def _without_moves(whole: _Sketch, part: range) -> Iterator[_Sketch]:
    # From the corner, looking outwards, nothing can ever be met.
    yield whole._replace(moves=without(whole.moves, part) or [Move(1, 1, "U", "L")])


def _without_pairs(game: Game, whole: _Sketch, part: range) -> Iterator[_Sketch]:
    pairs = without(whole.pairs, part)
    their_steps = {game.played.gone_at[index + 1] for index in part}
    other_moves = [move for step, move in enumerate(whole.moves, 1) if step not in their_steps]
    yield _Sketch(whole.size, pairs, other_moves)
    yield _Sketch(whole.size, pairs, whole.moves)


def _squeezed(whole: _Sketch, widest_gap: int, axes: Sequence[int]) -> Iterator[_Sketch]:
    """Keeps the order of all lines in use. From a gap of 2 up, also whether they are neighbours."""
    for axis in axes:
        size = whole.size[axis]
        cells = [
            *(cell for pair in whole.pairs for cell in pair),
            *(move[:2] for move in whole.moves),
        ]
        used = sorted({cell[axis] for cell in cells if 0 < cell[axis] <= size})
        gaps = [1, *(min(widest_gap, after - before) for before, after in pairwise(used)), 1]
        whole = whole.along(axis, partial(_renumber, used, list(accumulate(gaps))))
    yield whole


def _renumber(used: list[int], numbers: list[int], line: int) -> int:
    return numbers[bisect_left(used, line)] if line > 0 else line


def _without_line(whole: _Sketch, axis: int, gone: int) -> Iterator[_Sketch]:
    """What stood in the line joins the line before it, or else the one after it."""
    yield whole.along(axis, lambda line: line - (line >= gone))
    yield whole.along(axis, lambda line: line - (line > gone))


def _parted(whole: _Sketch, index: int) -> Iterator[_Sketch]:
    """A touching pair, drawn apart by a new line or by moving one of its pieces."""
    one, other = whole.pairs[index]
    axis = int(one[0] == other[0])
    last = max(one[axis], other[axis])
    yield whole.along(axis, lambda line: line + (line >= last))
    rows, columns = whole.size
    for kept in (one, other):
        for far in (
            (rows + 1, kept[1] + 1),
            (kept[0] + 1, columns + 1),
            (rows + 2, kept[1]),
            (kept[0], columns + 2),
        ):
            pairs = [*whole.pairs[:index], (kept, far), *whole.pairs[index + 1 :]]
            yield _Sketch((rows + 2, columns + 2), pairs, whole.moves)
