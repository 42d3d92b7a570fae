"""Ways to make an ice-house input smaller.

Deleting a line mostly upsets the stock, and with it the failure. So these changes work on a sketch,
and give each result as many blocks, beyond what it needs, as the failing input had.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product

from frostboard.checking.shrinking import chunks, without

from ..engine.house import Footprint
from ..engine.input import JUDGE_MAXIMUM, JUDGE_MINIMUM, Barrage, Input, Put, Remove
from ..engine.outcomes import Refused
from ..engine.simulation import Simulation, play
from .reshaping import reframed, reordered, square_of, widened, without_layer
from .sketch import Sketch, puts_for, within_bounds

Rewrite = Callable[[], Iterable[Sketch]]

_SMALL_HOUSES = ((3, 3), (3, 4), (4, 3))


def changes(sketch: Sketch, steps_needed: int) -> list[Iterable[Rewrite]]:
    """Passes of changes. The failure shows within the first `steps_needed` commands of the body."""
    site, body = sketch.site, sketch.body

    def restocking(reshape: Callable[..., Sketch], *arguments: object) -> Rewrite:
        return lambda: _restocked(reshape(sketch, *arguments), sketch)

    extents = enumerate((site.size, site.size, site.height_limit))
    layers = [(axis, index) for axis, extent in extents for index in reversed(range(extent))]
    return [
        [lambda: [replace(sketch, body=body[:steps_needed])]],
        [
            partial(_regathered, sketch),
            *(partial(_rebuilt, sketch, stop) for stop in _stops(len(body))),
        ],
        [partial(_on_other_fields, sketch)],
        [restocking(without_layer, *layer) for layer in layers],
        [restocking(_without_commands, part) for part in chunks(len(body))],
        [restocking(widened, axis) for axis in (0, 1)]
        + [restocking(_with_footprint, footprint) for footprint in _small_plans(sketch)],
        [partial(_with_less_stock, sketch)],
        [
            partial(_weaker, sketch, index)
            for index, each in enumerate(body)
            if isinstance(each, Barrage)
        ],
    ]


def _restocked(changed: Sketch, before: Sketch) -> Iterator[Sketch]:
    """`changed`, with stocks that leave it as many blocks to spare, or short, as `before`."""
    if before.stock == 0:
        yield changed
        return
    if not within_bounds(changed.to_input()):
        return
    stocks = [
        before.stock - old + new for old, new in zip(before.needs, changed.needs, strict=True)
    ]
    # The last point that she could pay for, and the first that she could not, decide the output.
    paid = sum(need <= before.stock for need in before.needs)
    exact = [
        new for old, new in zip(before.needs, changed.needs, strict=True) if old == before.stock
    ]
    for stock in dict.fromkeys(stocks[max(0, paid - 1) : paid + 1] + exact):
        yield replace(changed, stock=max(0, stock))


def _simulate(sketch: Sketch, stop: int) -> Simulation:
    """The gathering and the first commands of the body."""
    return play(Input(sketch.site, replace(sketch, body=sketch.body[:stop]).commands()))


def _stops(length: int) -> list[int]:
    """Places in a body: 1, 2, 4, ... commands before its end."""
    return [length - 2**power for power in range(length.bit_length()) if length > 2**power]


def _regathered(sketch: Sketch) -> Iterator[Sketch]:
    """All gathering moved to the front, and the refused commands gone."""
    simulation = _simulate(sketch, len(sketch.body) - 1)
    played = zip(simulation.input.commands, simulation.steps, strict=False)
    work = [
        each
        for each, outcome in played
        if isinstance(each, Put | Remove) and not isinstance(outcome, Refused)
    ]
    spent = sum(1 if isinstance(each, Put) else -1 for each in work)
    yield Sketch(sketch.site, simulation.world.stock + spent, (*work, *sketch.body[-1:]))


def _rebuilt(sketch: Sketch, stop: int) -> Iterator[Sketch]:
    """The first `stop` commands replaced by puts of just the blocks that they leave standing."""
    world = _simulate(sketch, stop).world
    yield Sketch(
        sketch.site, world.stock + len(world.blocks), (*puts_for(world.blocks), *sketch.body[stop:])
    )


def _without_commands(sketch: Sketch, part: range) -> Sketch:
    return replace(sketch, body=reordered(without(sketch.body, part)))


def _on_other_fields(sketch: Sketch) -> Iterator[Sketch]:
    """Larger fields are tried too, since they need fewer barrages for the same stock."""
    footprint, size = sketch.site.footprint, sketch.site.size
    squares = [(footprint.top, footprint.left), *filter(None, map(square_of, sketch.body))]
    top, left = (min(square[axis] for square in squares) for axis in (0, 1))
    sizes = range(JUDGE_MINIMUM.size, JUDGE_MAXIMUM.size + 1)
    shifts = dict.fromkeys([(top, left), (top, 0), (0, left), (0, 0)])
    for shift in shifts:
        fields = [reframed(sketch, *shift, other) for other in sizes]
        fitting = [field for field in fields if within_bounds(field.to_input())]
        yield from sorted(fitting, key=Sketch.weight)[:2]
    # Keeping the far edges where they are, for a fault that needs them.
    for cut in range(size - JUDGE_MINIMUM.size, 0, -1):
        yield reframed(sketch, min(top, cut), min(left, cut), size - cut)


def _small_plans(sketch: Sketch) -> list[Footprint]:
    footprint = sketch.site.footprint
    places = (
        (0, 0),
        (footprint.top, footprint.left),
        (max(0, footprint.bottom - 2), max(0, footprint.right - 2)),
    )
    return [Footprint(*place, *house) for house, place in product(_SMALL_HOUSES, places)]


def _with_footprint(sketch: Sketch, footprint: Footprint) -> Sketch:
    size = max(sketch.site.size, footprint.bottom + 1, footprint.right + 1)
    return replace(sketch, site=replace(sketch.site, size=size, footprint=footprint))


def _with_less_stock(sketch: Sketch) -> Iterator[Sketch]:
    near_needs = {need + margin for need in sketch.needs for margin in range(-1, 3)}
    for stock in sorted({*near_needs, sketch.stock // 2, sketch.stock - 1}):
        if stock >= 0:
            yield replace(sketch, stock=stock)


def _weaker(sketch: Sketch, index: int) -> Iterator[Sketch]:
    """A barrage with less strength, and its repeats likewise."""
    barrage = sketch.body[index]
    if isinstance(barrage, Barrage):
        for strength in range(min(barrage.strength, 3)):
            weaker = replace(barrage, strength=strength)
            yield replace(
                sketch, body=tuple(weaker if each == barrage else each for each in sketch.body)
            )
