"""The few lines of a wrong program to look at first, each with its evidence."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Literal, NamedTuple

from frostboard.checking.remarks import Remark
from frostboard.core.messages import Text
from frostboard.core.run import INPUT_TRACK
from frostboard.tracing.alignment.lined_up import LinedUp
from frostboard.tracing.alignment.visits import Visit, visit_at
from frostboard.tracing.truth import Stage

from .causes import Cause, Causes
from .drift import Drift
from .faults import Faults, FirstDifference
from .outputs import Row
from .sentences import Sentence
from .source import Source

MOST_LEADS = 3
_ENDED = Sentence(("The run ended here.",), ("程序在这一行中止。",))
_MISSPELT = Sentence(("It has the misspelt text.",), ("拼错的文字在这一行。",))
_PRINTED = Sentence(("It made the wrong line of output.",), ("错误的那行输出来自这里。",))
_REFUSED = Sentence(("The last choice that this step made.",), ("这是本步执行的最后一个判断。",))
_SILENT = Sentence(
    ("The command got as far as here, and printed nothing.",), ("这条指令执行到这里，没有输出。",)
)
_GAVE_UP = Sentence(
    ("The last choice made before the answer.",), ("这是得出答案之前的最后一个判断。",)
)


class Lead(NamedTuple):
    kind: Literal["overrun", "record", "mistake"]  # the last rests on a named mistake
    line: int
    reason: Sentence
    visit: Visit | None  # None for what is tied to no one moment of the run


class Question(NamedTuple):
    """What the leads are to explain."""

    faults: Faults
    rows: Sequence[Row]
    remarks: Sequence[Remark]
    stage: Stage  # of the rule at stake
    named: Text | None  # its topic, if a named mistake has established it against the output
    is_misspelling: bool


def leads(run: LinedUp, source: Source, matched: Sequence[str], question: Question) -> list[Lead]:
    """`matched` names the variables that hold the world."""
    trails = _Trails(run, source, matched, question)
    found = trails.of_misspelling() if question.is_misspelling else trails.of_fault()
    by_line: dict[int, Lead] = {}
    while len(by_line) < MOST_LEADS and (lead := next(found, None)):
        by_line.setdefault(lead.line, lead)
    return list(by_line.values())


class _Trails:
    """Chains of leads. Each begins at a recorded fault, and goes back through its causes."""

    def __init__(
        self, run: LinedUp, source: Source, matched: Sequence[str], question: Question
    ) -> None:
        self._run, self._lines, self._source = run, run.record.lines, source
        self._matched, self._question = matched, question
        self._causes = Causes(run, source)

    def of_misspelling(self) -> Iterator[Lead]:
        row = self._row()
        made = self._made()
        spelt = self._source.spelling(row.theirs or "", row.ours or "") if row else []
        if made is not None and (not spelt or self._lines[made] in spelt):
            yield self._lead(Cause(made, _MISSPELT if spelt else _PRINTED))
        else:
            yield from (Lead("record", line, _MISSPELT, None) for line in spelt)

    def of_fault(self) -> Iterator[Lead]:
        (drift, difference, ending), remarks = self._question.faults, self._question.remarks
        for remark in [each for each in remarks if each.kind == "undefined"][:1]:
            if remark.line:
                yield Lead("overrun", remark.line, Sentence.of(remark.message), None)
        step_at = self._run.steps.step_at
        if drift and difference and step_at(difference.position) < step_at(drift.position):
            drift = None  # the output went wrong before it
        trails = [self._of_drift(drift)] if drift else []
        if ending and ending.visit:
            trails.append(self._behind(Cause(ending.visit.moment, _ENDED)))
        elif ending and ending.line:
            trails.append(iter([Lead("record", ending.line, _ENDED, None)]))
        elif difference and not drift:
            trails += [self._of_mistake(difference), self._of_difference(difference)]
        yield from chain(*trails)

    def _of_drift(self, drift: Drift) -> Iterator[Lead]:
        name, step = f"`{drift.variable}`", drift.position.step
        if drift.position.track != INPUT_TRACK:
            yield from self._of_last_work()
        elif drift.write:
            reason = Text(f"It wrote the wrong value to {name}.", f"它把错误的值写入了 {name}。")
            write = Cause(drift.write.moment, Sentence.of(reason))
            yield from map(self._lead, self._causes.behind(write, is_write=True))
        else:
            reason = Text(
                f"The command makes its changes here, but leaves {name} as it was.",
                f"这条指令在这里改动数据，却没有按规则更新 {name}。",
            )
            written = self._last_change(self._moments_of_command(step))
            if written is not None:
                yield self._lead(Cause(written, Sentence.of(reason)))
            yield from self._of_step(step)

    def _of_mistake(self, difference: FirstDifference) -> Iterator[Lead]:
        """Missing code has no line, so lead to where the output of its stage is printed."""
        question, step = self._question, self._run.steps.step_at(difference.position)
        lines = self._source.spelling(question.stage.prints)
        moments = range(self._run.steps.moments_of(step).stop or len(self._lines))
        at = self._causes.passing_over(lines, moments) if question.named else None
        if question.named and at is not None:
            reason = Sentence(
                (f"The mistake lies in {question.named.en}, which is done around here.",),
                (f"这个错误出在“{question.named.zh}”，程序在这附近处理它。",),
            )
            for lead in self._behind(Cause(at, reason, is_telling=False)):
                yield lead._replace(kind="mistake")

    def _of_difference(self, difference: FirstDifference) -> Iterator[Lead]:
        row, step = self._row(), self._run.steps.step_at(difference.position)
        made, causes = self._made(), self._causes
        wanted = self._source.spelling(row.ours, row.theirs or "") if row and row.ours else []
        moments = self._run.steps.moments_of(step) or range(len(self._lines))
        skipped = causes.passing_over(wanted, moments)
        is_other_kind = row and self._source.spelling(row.theirs or "", row.ours or "")
        turns = [skipped, made if is_other_kind else None]
        turn = min((at for at in turns if at is not None), default=None)
        if turn is not None and (guard := causes.guard(turn)) is not None:
            yield from self._behind(causes.decision(guard, _wrong_turn(wanted, self._lines[guard])))
        elif difference.position.track != INPUT_TRACK:
            yield from self._of_last_work()
        elif made is None or made not in self._moments_of_command(step):
            yield from self._of_step(step)
        if made is not None:
            is_telling = self._source.calculates(self._lines[made])
            yield from self._behind(Cause(made, _PRINTED, is_telling))

    def _of_step(self, step: int) -> Iterator[Lead]:
        """Leads to one command's own code, which is found by the output that it printed."""
        moments = self._moments_of_command(step)
        rows = [row for row in self._question.rows if row.position.step == step]
        visits = [row.made or row.printed for row in rows]
        made = [visit.moment for visit in visits if visit and visit.moment in moments]
        if moments and all(row.theirs is None for row in self._question.rows):
            # A program that prints nothing is unwritten, so lead into the command's own function.
            record = self._run.record
            deepest = max(moments, key=lambda at: (record.depths[record.frames[at]], at))
            yield self._lead(Cause(deepest, _SILENT))
            return
        last = self._causes.guard(made[0]) if made else self._last_choice(moments)
        if last is not None:
            yield from self._behind(self._causes.decision(last, _REFUSED))

    def _of_last_work(self) -> Iterator[Lead]:
        """Leads into the work after the last command, which gives the last answer."""
        starts, lines = self._run.steps.starts, self._lines
        moments = range(starts[-1] if starts else 0, len(lines))
        choice = self._last_choice(moments, wants_call=True)
        if choice is None:
            return
        # Lead to the loop that started last, if the choice had changed the world before it.
        arrivals, aftermath = self._run.record.arrivals, self._question.stage.aftermath
        loop = max((at[0] for line, at in arrivals.items() if self._source.loops(line)), default=0)
        tried = range(max(arrivals[lines[choice]][0], moments.start), loop)
        if aftermath and self._last_change(tried) is not None:
            yield self._lead(Cause(loop, Sentence.of(aftermath)))
        yield from self._behind(Cause(choice, _GAVE_UP))

    def _last_choice(self, moments: range, *, wants_call: bool = False) -> int | None:
        """The last condition run in the outermost function that ran any."""
        record = self._run.record
        depths = {at: record.depths[record.frames[at]] for at in moments}
        # Each line counts twice: as it was last come to, and as a call last came back to it.
        lasts = {(record.lines[at], depths.get(at - 1, 0) > depths[at]): at for at in moments}
        return max(
            (at for (line, _), at in lasts.items() if self._source.decides(line)),
            key=lambda at: (wants_call and self._causes.returned(at) is not None, -depths[at], at),
            default=None,
        )

    def _last_change(self, moments: range) -> int | None:
        """The last of these moments to write to a variable that holds the world."""
        record, roots = self._run.record, {name.partition(".")[0] for name in self._matched}
        held = record.variables(min(moments.stop, len(record) - 1)) if moments else {}
        writes = [next(value.writes(), -1) for (_, name), value in held.items() if name in roots]
        last = max(writes, default=-1)
        return last if last in moments else None

    def _moments_of_command(self, step: int) -> range:
        """A step's moments, without the work that follows the last command."""
        moments, starts = self._run.steps.moments_of(step), self._run.steps.starts
        return range(moments.start, starts[step]) if step < len(starts) else moments

    def _row(self) -> Row | None:
        difference = self._question.faults.difference
        is_listed = difference and difference.row is not None
        return self._question.rows[difference.row or 0] if difference and is_listed else None

    def _made(self) -> int | None:
        difference = self._question.faults.difference
        return difference.made.moment if difference and difference.made else None

    def _behind(self, start: Cause) -> Iterator[Lead]:
        return map(self._lead, self._causes.behind(start))

    def _lead(self, cause: Cause) -> Lead:
        visit = visit_at(self._run, cause.moment)
        return Lead("record", visit.line, cause.reason, visit)


def _wrong_turn(wanted: Iterable[int], line: int) -> Sentence:
    """`wanted` are the lines that hold the right output."""
    if (right := next((each for each in wanted if each > line), None)) is None:
        return Sentence(("This condition chose the wrong output.",), ("这个判断选了错误的输出。",))
    return Sentence(
        ("After this condition, line ", right, " did not print the right output."),
        ("经过这个判断，程序没有执行第 ", right, " 行的正确输出。"),
    )
