"""The board's test set. The judge publishes no subtasks, so the groups are our own."""

from functools import cache, partial
from itertools import count
from random import Random

from frostboard.checking.testset import Group, TestPoint
from frostboard.core.messages import Text

from ..content.generators import FAMILIES, arrange, with_player
from ..content.setups import drawn_input
from ..content.traps import TRAPS
from ..engine.input import format_input, format_lines
from ..engine.layout import Pair
from ..narration.notices import JUDGE_MAX_SIZE
from .case import read_case
from .game import touches
from .inputs import crowded

# The small tests were chosen to catch our mutants with few enough tests for a pack
# (checking/scoring/pack.py). When one slips past, `python -m tests.checking.mutants` names another.
_TRAPS = (
    "standing-on-a-piece colours-not-compared pieces-not-removed column-not-updated "
    "stopping-at-illegal-move axes-swapped up-down-flipped two-sweeps first-corner-only "
    "corner-cell-not-checked straight-pairs-forgotten seeing-through-pieces both-corners-required "
    "legs-not-checked cycle-assumed-clearable"
)
# The traps whose smallest input has a touching pair, on boards without one.
_ORDINARY_FORMS = {
    "seeing-through-pieces": ("..a ... b.b a..", "4 3 U L"),
    "both-corners-required": (".b... .aba. cd... ..c.d", "1 1 U L"),
    "legs-not-checked": ("ab.. cdcd .... .b.a", "3 2 U L"),
    "cycle-assumed-clearable": ("abab", "1 2 U L"),
}
_CROWDED = "4-0 5-0 6-0 7-0 8-0 7-27 8-67 6-28 7-52 5-199"  # a board's greatest side, and a seed
_FAMILY_SIZES = {"random": (12, 200), "dense": (12, 200)}  # the others have only 200
# Their pairs keep together, so copies side by side make a large board at little cost.
_TILED = {"clearable", "dense", "mixed", "deadlocked"}
_TILE_PAIRS, _TILES_ACROSS = 2000, 8
_MANY_MOVES = {"random", "mixed", "nested"}
_FEW_MOVES = 10_000


@cache
def groups() -> list[Group]:
    traps = {trap.name: trap.text for trap in TRAPS}
    traps |= {name: drawn_input(*drawing) for name, drawing in _ORDINARY_FORMS.items()}
    rows = [
        (
            Text("one rule at a time", "每次只考一条规则"),
            15,
            [TestPoint(name, partial(str, traps[name])) for name in _TRAPS.split()],
        ),
        (
            Text("small, crowded boards", "拥挤的小棋盘"),
            15,
            [small_board(name) for name in _CROWDED.split()],
        ),
        (
            Text("every family, up to 200 pairs", "各类棋盘，至多 200 对"),
            20,
            [
                TestPoint(f"{family.id}-{size}", partial(_family, family.id, size))
                for family in FAMILIES
                for size in _FAMILY_SIZES.get(family.id, (200,))
            ],
        ),
        (
            Text("a few pairs, up to 100,000 rows and columns", "棋子很少，行列数可达 100000"),
            10,
            [small_board(f"{side}-0", JUDGE_MAX_SIZE // side) for side in (4, 5, 8)]
            + [TestPoint("far-corners", _far_corners)],
        ),
        (
            Text("scattered or packed, 100,000 pairs", "稀疏或密集，100000 对"),
            20,
            [_full_size(family) for family in ("dense", "deadlocked", "mixed", "random")],
        ),
        (
            Text("one frees the next, 100,000 pairs", "环环相扣，100000 对"),
            20,
            [_full_size(family) for family in ("chain", "clearable", "nested")],
        ),
    ]
    return [
        Group(Text(f"Group {number}", f"第 {number} 组"), *row) for number, row in enumerate(rows)
    ]


def small_board(name: str, scale: int = 1) -> TestPoint:
    side, seed = map(int, name.split("-"))

    def make() -> str:
        drafts = (crowded(Random(f"{name} {scale} {each}"), side, scale) for each in count())
        return next(filter(_is_ordinary, drafts))

    return TestPoint(f"{'crowded' if scale == 1 else 'spread'}-{side}-{seed}", make)


def _is_ordinary(text: str) -> bool:
    case = read_case(text)
    return not (case.is_open or case.freak)


def _far_corners() -> str:
    """Cells whose numbers, row by row, agree in their low 32 bits; and the last row and column."""
    last = JUDGE_MAX_SIZE
    pairs = [((1, 1), (last, last)), ((1, last), (last, 1))]
    for width in (last, last + 1):
        down, across = divmod(1 << 32, width)
        row = len(pairs) * 10
        pairs += [((row, 5), (row, 7)), ((row + down, 5 + across), (row + down, 7 + across))]
    return format_input(last, last, pairs)


def _apart(family: str, dice: Random, size: int) -> list[Pair]:
    return [pair for pair in arrange(family, dice, size) if not touches(pair)]


def _family(family: str, size: int) -> str:
    dice = Random(f"{family} {size}")
    return with_player(dice, _apart(family, dice, size))


def _full_size(family: str) -> TestPoint:
    return TestPoint(f"{family}-{JUDGE_MAX_SIZE}", partial(_full_size_text, family), large=True)


def _full_size_text(family: str) -> str:
    """Several times as fast as `generate`, since the page makes these while someone waits."""
    dice = Random(family)
    if family in _TILED:
        pairs = _tiled(_apart(family, dice, _TILE_PAIRS))
    else:
        pairs = _apart(family, dice, JUDGE_MAX_SIZE)
    # A family is laid out from its first pair to go, or from its last: the player tries both ends.
    half = (len(pairs) if family in _MANY_MOVES else _FEW_MOVES) // 2
    moves = [_aim(dice, pair) for pair in (*pairs[:half], *reversed(pairs[-half:]))]
    lines = [
        f"{x1} {y1} {x2} {y2}" if dice.random() < 0.5 else f"{x2} {y2} {x1} {y1}"
        for (x1, y1), (x2, y2) in pairs
    ]
    lines.sort(key=lambda _: dice.random())
    size = (JUDGE_MAX_SIZE,) * 2 if family not in _TILED else _extent(pairs)
    return format_lines(["{} {}".format(*size), len(lines), *lines, len(moves), *moves])


def _extent(pairs: list[Pair]) -> tuple[int, int]:
    rows, columns = (max(max(one[axis], other[axis]) for one, other in pairs) for axis in (0, 1))
    return rows, columns


def _tiled(tile: list[Pair]) -> list[Pair]:
    rows, columns = _extent(tile)
    pairs: list[Pair] = []
    for number in range(JUDGE_MAX_SIZE // len(tile) + 1):
        top, left = rows * (number // _TILES_ACROSS), columns * (number % _TILES_ACROSS)
        pairs += [((top + x1, left + y1), (top + x2, left + y2)) for (x1, y1), (x2, y2) in tile]
    return pairs[:JUDGE_MAX_SIZE]


def _aim(dice: Random, pair: Pair) -> str:
    """A move that takes the pair, unless something is in the way."""
    (x1, y1), (x2, y2) = pair if dice.random() < 0.5 else pair[::-1]
    if x1 == x2:
        return f"{x1} {(y1 + y2) // 2} {'L R' if y1 < y2 else 'R L'}"
    if y1 == y2:
        return f"{(x1 + x2) // 2} {y1} {'U D' if x1 < x2 else 'D U'}"
    return f"{x1} {y2} {'L' if y1 < y2 else 'R'} {'U' if x2 < x1 else 'D'}"
