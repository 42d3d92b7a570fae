"""Where the user stands in a recorded run, what is seen from there, and the moves to elsewhere."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import replace
from enum import Enum
from itertools import islice
from typing import NamedTuple

from .alignment.lined_up import LinedUp
from .alignment.visits import Visit, visit_at
from .record.moments import Record
from .variables.look import Address, Look, look

_MOST_WRITES = 10_000


class Stride(Enum):
    INTO = "into"
    OVER = "over"
    OUT = "out"


class Cursor(NamedTuple):
    step: int
    moment: int | None = None  # None stands for the whole step


class Seen(NamedTuple):
    look: Look | None  # None where the record has nothing
    extent: tuple[int, int]  # the step's first moment, and the one after its last


def seen_from(run: LinedUp, cursor: Cursor, opened: Mapping[str, int | None]) -> Seen:
    """The variables after the cursor's line, or after its whole step."""
    step, moment = cursor
    moments = run.steps.moments_of(step)
    extent = moments.start, moments.stop
    if moment is not None:
        return Seen(look(run.record, range(moment, moment + 1), moment, opened), extent)
    if not moments:
        return Seen(None, extent)
    return Seen(look(run.record, moments, _end_of_step(run, step), opened), extent)


def lines_of(run: LinedUp, step: int) -> list[int]:
    """Those that ran in a step; first those that ran least in the other steps."""
    moments = run.steps.moments_of(step)

    def visits_elsewhere(line: int) -> int:
        visits = run.record.arrivals[line]
        return len(visits) - bisect_left(visits, moments.stop) + bisect_left(visits, moments.start)

    lines = dict.fromkeys(run.record.lines[moments.start : moments.stop])
    return sorted(lines, key=visits_elsewhere)


def moved(run: LinedUp, cursor: Cursor, stride: Stride, *, forwards: bool) -> Visit | None:
    """None at either end of the record."""
    record, moment = run.record, cursor.moment
    if moment is None:
        return visit_at(run, _way_into(run, cursor.step, forwards=forwards))
    here = record.frames[moment], record.lines[moment]
    deepest = record.depths[here[0]] - (stride is Stride.OUT)
    for other in range(moment + 1, len(record)) if forwards else reversed(range(moment)):
        call = record.frames[other]
        is_elsewhere = record.depths[call] <= deepest and (call, record.lines[other]) != here
        if stride is Stride.INTO or is_elsewhere:
            return visit_at(run, other)
    return None


def next_visit(run: LinedUp, cursor: Cursor, line: int) -> Visit | None:
    """Past the last visit, the first one. None if the record has none."""
    step, moment = cursor
    after = run.steps.moments_of(step).start - 1 if moment is None else moment
    moments = run.record.arrivals.get(line)
    return visit_at(run, moments[bisect_right(moments, after) % len(moments)]) if moments else None


def last_write(run: LinedUp, address: Address, other_than: int | None) -> Visit | None:
    """For a part that has gone, the line that removed it. None if the record has no such line."""
    value = address.value(run.record)
    writes = value.writes() if value else _removal(run.record, address, other_than)
    written = next((moment for moment in writes if moment != other_than), -1)
    return visit_at(run, written) if written >= 0 else None


def _way_into(run: LinedUp, step: int, *, forwards: bool) -> int:
    """A step's first moment or its last. For a step past the record, the record's last."""
    if not (moments := run.steps.moments_of(step)):
        return len(run.record) - 1
    return moments[0] if forwards else min(moments[-1], _end_of_step(run, step))


def _end_of_step(run: LinedUp, step: int) -> int:
    """The moment that shows a step's variables: one in the function that loops over commands."""
    record, starts = run.record, run.steps.starts
    stop = run.steps.moments_of(step).stop
    if stop == len(record):
        return record.ends[record.frames[starts[-1]]] if starts and record.complete else stop - 1
    call = record.frames[stop]
    is_next_commands_own = starts[1:] and record.frames[starts[0]] != record.frames[starts[1]]
    return max(0, record.called_at(call)) if is_next_commands_own else stop


def _removal(record: Record, address: Address, other_than: int | None) -> Iterator[int]:
    """The moment that removed a part. If that is `other_than`, the writes before it instead."""
    holder = replace(address, parts=address.parts[:-1]).value(record)
    for moment in list(islice(holder.writes(), _MOST_WRITES)) if holder else ():
        if value := replace(address, moment=moment).value(record):
            yield from value.writes() if moment == other_than else [moment]
            return
