"""The first step after which a program's world is not the true one, and the write to blame."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from frostboard.core.messages import Text
from frostboard.core.run import Position
from frostboard.tracing.alignment.bindings import Binding, compare
from frostboard.tracing.alignment.lined_up import LinedUp
from frostboard.tracing.alignment.visits import Visit, visit_at
from frostboard.tracing.truth import Cell, Differing, Series, Truth


@dataclass(frozen=True)
class Drift:
    position: Position
    quantity: str
    variable: str
    cell: Cell
    message: Text
    write: Visit | None  # None where a write is missing
    unwatched: list[Text]  # the quantities that may have differed earlier, unseen


class Parting(NamedTuple):
    step: int  # if nothing differs, the first that could not be compared
    series: Series
    binding: Binding
    differing: list[Differing]


def first_parting(run: LinedUp, series: Series, binding: Binding) -> Parting:
    step = 0
    for comparison in compare(binding, series, run.tables(binding.source, series)):
        if comparison.differing:
            return Parting(step, series, binding, sorted(comparison.differing.values()))
        step += 1
    return Parting(step, series, binding, [])


def first_drift(run: LinedUp, truth: Truth, partings: Sequence[Parting]) -> Drift | None:
    """If several variables differ after the same step, the one written first is taken."""
    times = [(each.series.quantity.at_end, each.step) for each in partings if each.differing]
    if not times:
        return None
    at_end, step = first = min(times)
    needed = truth.commands if at_end else step
    watched = [each.series.quantity for each in partings if each.differing or each.step > needed]
    unwatched = [
        series.quantity.name
        for series in truth.series
        if needed and not series.quantity.at_end and series.quantity not in watched
    ]
    drifts = [
        _explained(run, truth, each, unwatched)
        for each in partings
        if each.differing and (each.series.quantity.at_end, each.step) == first
    ]
    return min(drifts, key=lambda drift: drift.write.moment if drift.write else len(run.record))


def _explained(run: LinedUp, truth: Truth, parting: Parting, unwatched: list[Text]) -> Drift:
    step, series, binding, differing = parting
    source, quantity = binding.source, series.quantity
    moments = run.moments(series, source.after)
    start, stop = moments[step - 1] if step else 0, moments[step]
    before = run.table(source, start) or {}
    written = [
        each
        for each in differing
        if not quantity.at_end
        and binding.value(before, binding.layout.key(each.cell)) != each.theirs
    ]
    chosen, position, message = truth.describe(quantity, step, source.name, written or differing)
    if not (written and step):
        if step:
            message += Text("This command left it as it was.", "这一步没有改动它。")
        return Drift(position, quantity.id, source.name, chosen.cell, message, None, unwatched)

    key = binding.layout.key(chosen.cell)

    def has_its_value(moment: int) -> bool:
        return binding.value(run.table(source, moment) or {}, key) == chosen.theirs

    moment = start + bisect_left(range(start + 1, stop), True, key=has_its_value)
    write = visit_at(run, moment)
    return Drift(position, quantity.id, source.name, chosen.cell, message, write, unwatched)
