"""The few lines of a wrong program to look at first, each with its reason."""

from collections.abc import Iterator, Sequence

from frostboard.core.messages import Text
from frostboard.tracing.alignment.lined_up import LinedUp

from .causes import Causes, Lead
from .faults import Faults
from .outputs import Row
from .sentences import Sentence

_MOST_LEADS = 5
_NEAR = 2  # lines: whoever looks at one of two such lines sees the other
_ENDED = Text("The run ended here.", "程序在这一行中止。")
_PRINTED = Text("It made the first wrong line of output.", "第一行错误的输出来自这里。")


def leads(
    run: LinedUp, source: str, faults: Faults, rows: Sequence[Row], matched: Sequence[str]
) -> list[Lead]:
    """`matched` names the variables that hold the world."""
    chosen: list[Lead] = []
    for lead in _candidates(run, Causes(run, source), faults, rows, matched):
        if all(abs(lead.line - other.line) > _NEAR for other in chosen):
            chosen.append(lead)
        if len(chosen) == _MOST_LEADS:
            break
    return chosen


def _candidates(
    run: LinedUp, causes: Causes, faults: Faults, rows: Sequence[Row], matched: Sequence[str]
) -> Iterator[Lead]:
    drift, difference, ending = faults
    step_at = run.steps.step_at
    if drift and difference and step_at(difference.position) < step_at(drift.position):
        drift = None  # the output went wrong before it
    row = rows[difference.row] if difference and difference.row is not None else None
    printed = (row and row.made) or (difference and difference.printed)
    if drift and drift.write:
        name = f"`{drift.variable}`"
        reason = Text(f"It wrote the wrong value to {name}.", f"它把错误的值写入了 {name}。")
        yield from causes.behind(drift.write, reason)
    elif ending and ending.visit and not drift:
        yield from causes.behind(ending.visit, _ENDED)
    elif ending and ending.line and not drift:
        yield Lead(ending.line, Sentence.of(_ENDED), None)
    elif printed and row and not (drift and step_at(drift.position) < row.position.step):
        yield from causes.behind(printed, _PRINTED)
    if drift and not drift.write:
        yield from causes.changing(matched, step_at(drift.position))
        yield from causes.unwritten(drift.variable, step_at(drift.position))
