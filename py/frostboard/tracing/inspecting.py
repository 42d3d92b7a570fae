"""Moving about in a record."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum
from itertools import islice

from .lining_up import LinedUp
from .places import Place, place_of
from .record import Record
from .variables import Address

_MOST_WRITES = 10_000


class Stride(Enum):
    INTO = "into"
    OVER = "over"
    OUT = "out"


def moved(run: LinedUp, moment: int, stride: Stride, *, forwards: bool) -> Place | None:
    """None at either end of the record."""
    record = run.record
    here = record.frames[moment], record.lines[moment]
    deepest = record.depths[here[0]] - (stride is Stride.OUT)
    for other in range(moment + 1, len(record)) if forwards else reversed(range(moment)):
        call = record.frames[other]
        is_elsewhere = record.depths[call] <= deepest and (call, record.lines[other]) != here
        if stride is Stride.INTO or is_elsewhere:
            return place_of(run, other)
    return None


def end_of_step(run: LinedUp, step: int) -> int:
    """Where to stand for a whole step's variables: in the call that goes through the commands."""
    record, starts = run.record, run.steps.starts
    stop = run.steps.moments_of(step).stop
    if stop == len(record):
        return record.ends[record.frames[starts[-1]]] if starts and record.complete else stop - 1
    call = record.frames[stop]
    is_next_commands_own = starts[1:] and record.frames[starts[0]] != record.frames[starts[1]]
    return max(0, record.called_at(call)) if is_next_commands_own else stop


def next_visit(run: LinedUp, line: int, after: int) -> Place | None:
    """Past the last visit, the first one. None if the line never ran."""
    moments = run.record.arrivals.get(line)
    return place_of(run, moments[bisect_right(moments, after) % len(moments)]) if moments else None


def last_write(run: LinedUp, address: Address, other_than: int | None) -> Place | None:
    """For a part that has gone, the line that removed it. None if the record has no such line."""
    value = address.value(run.record)
    writes = value.writes() if value else _removal(run.record, address, other_than)
    written = next((moment for moment in writes if moment != other_than), -1)
    return place_of(run, written) if written >= 0 else None


def _removal(record: Record, address: Address, other_than: int | None) -> Iterator[int]:
    """And on that line already, the writes before it."""
    holder = replace(address, parts=address.parts[:-1]).value(record)
    for moment in list(islice(holder.writes(), _MOST_WRITES)) if holder else ():
        if value := replace(address, moment=moment).value(record):
            yield from value.writes() if moment == other_than else [moment]
            return
