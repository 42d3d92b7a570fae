"""The few lines of a wrong program to look at first, each with its reason."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from frostboard.core.messages import Text
from frostboard.core.run import INPUT_TRACK, Position

from .causes import Causes, Lead
from .drift import Drift
from .lining_up import LinedUp
from .places import Place
from .suspects import Suspect
from .trace import TraceReport

_MOST_LEADS = 5
_ENDED = Text("The run ended here.", "程序在这一行中止。")
_NEAR = 2  # lines: whoever looks at one of two such lines sees the other


def leads(
    run: LinedUp, report: TraceReport, source: str, suspects: Sequence[Suspect]
) -> list[Lead]:
    chosen: list[Lead] = []

    def take(candidates: Iterator[Lead], total: int) -> None:
        apart = (
            lead
            for lead in candidates
            if all(abs(lead.line - other.line) > _NEAR for other in chosen)
        )
        for lead in islice(apart, max(total - len(chosen), 0)):
            chosen.append(lead)  # one by one, for `apart` to see

    facts = _facts(Causes(run, source), report)
    first = _leading_drift(report) or report.difference
    moments = run.steps.moments_of(_step(report, first.position)) if first else None
    ran = set(run.record.lines[moments.start : moments.stop] if moments else run.record.lines)
    guesses = [Lead(each.line, _suspected(each), None) for each in suspects]
    # What this run shows comes first, but leaves room for a suspect that ran where it went wrong.
    take(facts, _MOST_LEADS - 1)
    take(chain((each for each in guesses if each.line in ran), facts, guesses), _MOST_LEADS)
    return chosen


def blamed(report: TraceReport) -> Place | None:
    """A wrong write or a crash. A wrong line of output may have any number of causes."""
    drift = _leading_drift(report)
    return drift.write if drift else report.ending


def _facts(causes: Causes, report: TraceReport) -> Iterator[Lead]:
    drift, difference = _leading_drift(report), report.difference
    row = report.rows[difference.row] if difference and difference.row is not None else None
    printed = (row and row.made) or (difference and difference.printed)
    if drift and drift.write:
        name = f"`{drift.variable}`"
        reason = Text(f"It wrote the wrong value to {name}.", f"它把错误的值写入了 {name}。")
        yield from causes.behind(drift.write, reason)
    elif report.ending and not drift:
        yield from causes.behind(report.ending, _ENDED)
    elif report.last_line and not drift:
        yield Lead(report.last_line, _ENDED, None)
    elif printed and row and not (drift and _step(report, drift.position) < row.position.step):
        reason = Text("It made the first wrong line of output.", "第一行错误的输出来自这里。")
        yield from causes.behind(printed, reason)
    if drift and not drift.write:
        step = _step(report, drift.position)
        yield from causes.changing(
            [each.choice.variable for each in report.matches if each.choice], step
        )
        yield from causes.unwritten(drift.variable, step)


def _leading_drift(report: TraceReport) -> Drift | None:
    """Unless the output went wrong before it."""
    drift, difference = report.drift, report.difference
    if drift and difference and _step(report, difference.position) < _step(report, drift.position):
        return None
    return drift


def _step(report: TraceReport, position: Position) -> int:
    """Another track shows work that the program does after its last command."""
    return position.step if position.track == INPUT_TRACK else report.commands


def _suspected(suspect: Suspect) -> Text:
    _, failing, passing = suspect
    return Text(
        f"A suspect: it ran on {failing} of the failing inputs, and on {passing} that passed.",
        f"可疑：它在 {failing} 份出错的输入中执行过，在通过的输入中执行过 {passing} 份。",
    )
