"""Ways to make an ice-house input smaller.

Deleting a line mostly upsets the stock, and with it the failure. So these changes work on a draft,
and give each result as many blocks, beyond what it needs, as the failing input had.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product

from frostboard.checking.shrinking import chunks, without
from frostboard.problems.ice.checker.draft import Draft, puts_for, within_bounds
from frostboard.problems.ice.checker.reshaping import (
    reframed,
    reordered,
    square_of,
    widened,
    without_layer,
)
from frostboard.problems.ice.engine.house import Plan
from frostboard.problems.ice.engine.input import (
    JUDGE_MAXIMUM,
    JUDGE_MINIMUM,
    Barrage,
    Input,
    Put,
    Remove,
)
from frostboard.problems.ice.engine.outcomes import Refused
from frostboard.problems.ice.engine.simulation import Simulation, play

Change = Callable[[], Iterable[Draft]]

_SMALL_HOUSES = ((3, 3), (3, 4), (4, 3))


def changes(draft: Draft, steps_needed: int) -> list[Iterable[Change]]:
    """Passes of changes. The failure shows within the first `steps_needed` commands of the body."""
    site, body = draft.site, draft.body

    def restocking(reshape: Callable[..., Draft], *arguments: object) -> Change:
        return lambda: _restocked(reshape(draft, *arguments), draft)

    extents = enumerate((site.size, site.size, site.height_limit))
    layers = [(axis, index) for axis, extent in extents for index in reversed(range(extent))]
    return [
        [lambda: [replace(draft, body=body[:steps_needed])]],
        [
            partial(_regathered, draft),
            *(partial(_rebuilt, draft, stop) for stop in _stops(len(body))),
        ],
        [partial(_on_other_fields, draft)],
        [restocking(without_layer, *layer) for layer in layers],
        [restocking(_without_commands, part) for part in chunks(len(body))],
        [restocking(widened, axis) for axis in (0, 1)]
        + [restocking(_with_plan, plan) for plan in _small_plans(draft)],
        [partial(_with_less_stock, draft), partial(_lower, draft)],
        [
            partial(_weaker, draft, index)
            for index, each in enumerate(body)
            if isinstance(each, Barrage)
        ],
    ]


def _restocked(changed: Draft, before: Draft) -> Iterator[Draft]:
    """`changed`, with each of the margins that `before` had over its needs."""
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


def _simulate(draft: Draft, stop: int) -> Simulation:
    """The gathering and the first commands of the body."""
    return play(Input(draft.site, replace(draft, body=draft.body[:stop]).commands()))


def _stops(length: int) -> list[int]:
    """Places in a body, ever further from its end."""
    return [length - 2**power for power in range(length.bit_length()) if length > 2**power]


def _regathered(draft: Draft) -> Iterator[Draft]:
    """All gathering moved to the front, and the refused commands gone."""
    simulation = _simulate(draft, len(draft.body) - 1)
    played = zip(simulation.input.commands, simulation.steps, strict=False)
    work = [
        each
        for each, outcome in played
        if isinstance(each, Put | Remove) and not isinstance(outcome, Refused)
    ]
    spent = sum(1 if isinstance(each, Put) else -1 for each in work)
    yield Draft(draft.site, simulation.world.stock + spent, (*work, *draft.body[-1:]))


def _rebuilt(draft: Draft, stop: int) -> Iterator[Draft]:
    """What stands at some point, built directly, whatever its history."""
    world = _simulate(draft, stop).world
    yield Draft(
        draft.site, world.stock + len(world.blocks), (*puts_for(world.blocks), *draft.body[stop:])
    )


def _without_commands(draft: Draft, part: range) -> Draft:
    return replace(draft, body=reordered(without(draft.body, part)))


def _on_other_fields(draft: Draft) -> Iterator[Draft]:
    """A larger field can be the smaller input, since its barrages gather more."""
    plan, size = draft.site.plan, draft.site.size
    squares = [(plan.top, plan.left), *filter(None, map(square_of, draft.body))]
    top, left = (min(square[axis] for square in squares) for axis in (0, 1))
    sizes = range(JUDGE_MINIMUM.size, JUDGE_MAXIMUM.size + 1)
    shifts = dict.fromkeys([(top, left), (top, 0), (0, left), (0, 0)])
    for shift in shifts:
        fields = [reframed(draft, *shift, other) for other in sizes]
        fitting = [field for field in fields if within_bounds(field.to_input())]
        yield from sorted(fitting, key=Draft.weight)[:2]
    # Keeping the far edges where they are, for a fault that needs them.
    for cut in range(size - JUDGE_MINIMUM.size, 0, -1):
        yield reframed(draft, min(top, cut), min(left, cut), size - cut)


def _small_plans(draft: Draft) -> list[Plan]:
    plan = draft.site.plan
    places = ((0, 0), (plan.top, plan.left), (max(0, plan.bottom - 2), max(0, plan.right - 2)))
    return [Plan(*place, *house) for house, place in product(_SMALL_HOUSES, places)]


def _with_plan(draft: Draft, plan: Plan) -> Draft:
    size = max(draft.site.size, plan.bottom + 1, plan.right + 1)
    return replace(draft, site=replace(draft.site, size=size, plan=plan))


def _with_less_stock(draft: Draft) -> Iterator[Draft]:
    near_needs = {need + margin for need in draft.needs for margin in range(-1, 3)}
    for stock in sorted({*near_needs, draft.stock // 2, draft.stock - 1}):
        if stock >= 0:
            yield replace(draft, stock=stock)


def _lower(draft: Draft) -> Iterator[Draft]:
    for limit in range(JUDGE_MINIMUM.height_limit, draft.site.height_limit):
        yield replace(draft, site=replace(draft.site, height_limit=limit))


def _weaker(draft: Draft, index: int) -> Iterator[Draft]:
    """A barrage with less strength, and its repeats likewise."""
    barrage = draft.body[index]
    if isinstance(barrage, Barrage):
        for strength in range(min(barrage.strength, 3)):
            weaker = replace(barrage, strength=strength)
            yield replace(
                draft, body=tuple(weaker if each == barrage else each for each in draft.body)
            )
