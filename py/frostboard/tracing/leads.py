"""The few lines of a wrong program to look at first, each with its reason."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from frostboard.core.messages import Text

from .drift import Drift
from .lining_up import LinedUp
from .places import Place, place_of
from .suspects import Suspect
from .trace import TraceReport

_MOST_LEADS = 5
_MOST_INPUTS = 2  # of one line's values
_LOOKED_BACK = 50_000  # moments
_NAME = re.compile(r"\"(?:\\.|[^\"\\])*\"|'(?:\\.|[^'\\])*'|([^\W\d]\w*)")
_CONDITION = re.compile(r"\b(if|elif|while)\b")


class Lead(NamedTuple):
    line: int
    reason: Text
    place: Place | None  # in the open run; None for a suspect, which rests on many


def leads(
    run: LinedUp, report: TraceReport, source: str, suspects: Sequence[Suspect]
) -> list[Lead]:
    facts = list(_Facts(run, source.split("\n")).about(report))
    guesses = [Lead(each.line, _suspected(each), None) for each in suspects]
    # What this run shows comes first, but leaves room for the likeliest suspects.
    ordered = [*facts[:3], *guesses[:2], *facts[3:], *guesses[2:]]
    first_for_line = {lead.line: lead for lead in reversed(ordered)}
    return [lead for lead in ordered if first_for_line[lead.line] is lead][:_MOST_LEADS]


def blamed(report: TraceReport) -> Place | None:
    """A wrong write or a crash. A wrong line of output may have any number of causes."""
    drift = _leading_drift(report)
    return drift.write if drift else report.ending


def _leading_drift(report: TraceReport) -> Drift | None:
    """Unless the output went wrong before it."""
    drift, difference = report.drift, report.difference
    is_late = drift and difference and difference.position.step < drift.position.step
    return None if is_late else drift


def _suspected(suspect: Suspect) -> Text:
    _, failing, passing = suspect
    return Text(
        f"A suspect: it ran on {failing} of the failing inputs, and on {passing} that passed.",
        f"可疑：它在 {failing} 份出错的输入中执行过，在通过的输入中执行过 {passing} 份。",
    )


class _Facts:
    def __init__(self, run: LinedUp, text: list[str]) -> None:
        self._run, self._record, self._text = run, run.record, text

    def about(self, report: TraceReport) -> Iterator[Lead]:
        drift, difference = report.drift, report.difference
        row = report.rows[difference.row] if difference and difference.row is not None else None
        printed = (row and row.made) or (difference and difference.printed)
        is_first = drift and not (difference and difference.position.step < drift.position.step)
        if drift and is_first and drift.write:
            name = f"`{drift.variable}`"
            yield from self._from(
                drift.write,
                Text(f"It wrote the wrong value to {name}.", f"它把错误的值写入了 {name}。"),
            )
        elif report.ending and not (drift and is_first):
            yield from self._from(report.ending, Text("The run ended here.", "程序在这一行中止。"))
        elif (
            printed
            and row
            and row.ours != row.theirs
            and not (drift and is_first and drift.position.step < row.position.step)
        ):
            yield from self._from(
                printed,
                Text("It made the first wrong line of output.", "第一行错误的输出来自这里。"),
            )
        if drift and is_first and not drift.write:
            yield from self._unwritten(drift.variable, drift.position.step)

    def _from(self, place: Place, reason: Text) -> Iterator[Lead]:
        """A line, the condition that led to it, and where their values came from."""
        yield Lead(place.line, reason, place)
        condition = self._condition(place.moment)
        for moment in (place.moment, *([condition] if condition is not None else [])):
            if moment == condition:
                line = place.line
                yield self._lead(
                    moment,
                    Text(
                        f"The last condition before line {line}.",
                        f"第 {line} 行之前的最后一个判断。",
                    ),
                )
            yield from islice(self._inputs(moment), _MOST_INPUTS)

    def _condition(self, moment: int) -> int | None:
        record = self._record
        start = max(record.called_at(record.frames[moment]), moment - _LOOKED_BACK)
        if _CONDITION.search(self._line(moment)):
            return None
        for earlier in range(moment - 1, start, -1):
            if record.frames[earlier] == record.frames[moment] and _CONDITION.search(
                self._line(earlier)
            ):
                return earlier
        return None

    def _inputs(self, moment: int) -> Iterator[Lead]:
        """The lines that last wrote the variables which a line names, the latest first."""
        record, line = self._record, self._record.lines[moment]
        record.memory.seek(moment)
        visible = dict(
            [*record.memory.globals(), *record.memory.locals(record.frames[moment], line)]
        )
        start = self._run.steps.moments_of(self._run.steps.step_of(moment)).start
        written = {}
        for name in dict.fromkeys(_NAME.findall(self._line(moment))):
            writes = visible[name].writes() if name in visible else iter(())
            at = next((each for each in writes if record.lines[each] != line), -1)
            if at >= start and record.called_at(record.frames[moment]) != at:
                written[at] = name
        for at, name in sorted(written.items(), reverse=True):
            yield self._lead(
                at,
                Text(
                    f"It last wrote `{name}`, which line {line} uses.",
                    f"第 {line} 行用到的 `{name}` 最后是在这里写入的。",
                ),
            )

    def _unwritten(self, variable: str, step: int) -> Iterator[Lead]:
        """The lines that name a variable, in the functions that ran and did not write it."""
        record, moments = self._record, self._run.steps.moments_of(step)
        name = variable.rpartition(".")[2]
        last_run = {record.lines[moment]: moment for moment in moments}
        for moment in sorted(last_run.values(), reverse=True):
            if name in _NAME.findall(self._line(moment)):
                yield self._lead(
                    moment,
                    Text(
                        f"It ran in this step, and names `{name}`.",
                        f"这一步执行过它，它用到了 `{name}`。",
                    ),
                )

    def _line(self, moment: int) -> str:
        return "".join(self._text[self._record.lines[moment] - 1 : self._record.lines[moment]])

    def _lead(self, moment: int, reason: Text) -> Lead:
        return Lead(self._record.lines[moment], reason, place_of(self._run, moment))
