"""What a program holds of the problem's world at some point, against what it should hold."""

from collections.abc import Iterator
from typing import NamedTuple

from frostboard.core.run import INPUT_TRACK, Position

from .alignment.bindings import compare
from .evidence.drift import Drift
from .recorded_run import Bound, RecordedRun
from .truth import Changes, Differing

_MOST_DIFFERENCES = 5000


class Held(NamedTuple):
    """What a program holds of one quantity."""

    quantity: str
    variable: str
    value: int | None  # of a single number
    differing: list[Differing]


class HeldWorld(NamedTuple):
    held: list[Held]  # without what is not known
    drift: Drift | None  # the first, if it is here
    line: int | None = None  # at which the program stands, if that is not the step's end


def world_at(run: RecordedRun, position: Position) -> HeldWorld:
    """On another track than the input's, it is what is known only when all the work is done."""
    if inside := _inside_last_step(run, position):
        return inside
    at_end = position.track != INPUT_TRACK
    held = _held(run, 0 if at_end else position.step, None, at_end=at_end)
    return HeldWorld(list(held), _drift_at(run, position))


def world_after(run: RecordedRun, moment: int) -> HeldWorld | None:
    """Part of the way through a step, against the truth at its end. None past the steps."""
    steps = run.lined_up.steps
    step = steps.step_of(moment)
    if not 0 < step < len(steps.starts) or moment >= steps.starts[step]:
        return None
    drift = _drift_at(run, Position(step=step))
    # Until the step is over, a difference may be only work that is still to be done.
    has_drifted = drift and drift.write and moment >= drift.write.moment
    held = list(_held(run, step, moment + 1, at_end=False))
    return HeldWorld(held, drift if has_drifted else None) if held else None


def _inside_last_step(run: RecordedRun, position: Position) -> HeldWorld | None:
    """What it held as it printed its wrong line, against that line's substep or a later one."""
    difference = run.report.difference
    if not difference or difference.position.step != position.step:
        return None
    # A line that is missing would have followed the last one.
    moment = difference.made.moment if difference.made else run.lined_up.endings.get("")
    for bound in run.world:
        changes, substeps = bound.series.changes, bound.series.substeps
        wrong, shown = (each.substep or len(substeps) for each in (difference.position, position))
        if moment is None or not substeps or position.step != len(changes) or shown < wrong:
            continue
        if held := _holding(run, bound, moment, [*changes, *substeps[:shown]], ()):
            return HeldWorld([held], None, run.lined_up.record.lines[moment])
    return None


def _drift_at(run: RecordedRun, position: Position) -> Drift | None:
    drift = run.report.drift
    if not drift or drift.position.track != position.track:
        return None
    return drift if position.track != INPUT_TRACK or position.step == drift.position.step else None


def _held(run: RecordedRun, step: int, moment: int | None, *, at_end: bool) -> Iterator[Held]:
    for bound in run.world:
        series = bound.series
        moments = run.lined_up.moments(series, bound.binding.source.after)
        if series.quantity.at_end == at_end and step < len(moments):
            so_far = series.changes[: step + 1], series.hidden[: step + 1]
            if held := _holding(run, bound, moment or moments[step], *so_far):
                yield held


def _holding(
    run: RecordedRun, bound: Bound, moment: int, changes: Changes, hidden: Changes
) -> Held | None:
    series, binding, _ = bound
    if (table := run.lined_up.table(binding.source, moment)) is None:
        return None
    # As if all the steps so far were one.
    changes, hidden = (
        [{cell: value for each in steps for cell, value in each.items()}]
        for steps in (changes, hidden)
    )
    (comparison,) = compare(binding, series._replace(changes=changes, hidden=hidden), [table])
    value = None if series.extent else binding.value(table, binding.layout.origin)
    differing = sorted(comparison.differing.values())[:_MOST_DIFFERENCES]
    return Held(series.quantity.id, binding.source.name, value, differing)
