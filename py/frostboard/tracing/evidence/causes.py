"""Back from a moment of a run to what decided it: conditions, last writes and returned values."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from frostboard.core.messages import Text
from frostboard.tracing.alignment.lined_up import LinedUp
from frostboard.tracing.alignment.visits import Visit, visit_at

from .sentences import Sentence

_MOST_FOLLOWED = 40  # lines
_LOOKED_BACK = 50_000  # moments
_NAME = re.compile(r"\"(?:\\.|[^\"\\])*\"|'(?:\\.|[^'\\])*'|([^\W\d]\w*)")
_CONDITION = re.compile(r"\b(if|elif|while)\b")
_TABLE = re.compile(r"(\w+)(?:\[\w*\])*\s*=\s*[\[{(\s]+-?\d+\s*,")


class Lead(NamedTuple):
    line: int
    reason: Sentence
    visit: Visit | None  # None for what is tied to no one moment of the run


class Causes:
    def __init__(self, run: LinedUp, source: str) -> None:
        self._run, self._record, self._text = run, run.record, source.split("\n")
        self._tables = {
            name: number
            for number, line in enumerate(self._text, 1)
            for name in _TABLE.findall(line)
        }

    def behind(self, visit: Visit, reason: Text) -> Iterator[Lead]:
        """A line, and then what it rests on, the nearest causes first."""
        waiting, seen = deque([Lead(visit.line, Sentence.of(reason), visit)]), {visit.line}
        while waiting:
            yield (lead := waiting.popleft())
            if lead.visit and len(seen) < _MOST_FOLLOWED:
                for cause in self._causes(lead.visit.moment):
                    if cause.line not in seen:
                        seen.add(cause.line)
                        waiting.append(cause)

    def changing(self, variables: Sequence[str], step: int) -> Iterator[Lead]:
        """Where a step last wrote each of these. A missing write often belongs beside one."""
        moments = self._run.steps.moments_of(step)
        if not moments:
            return
        roots = {variable.partition(".")[0] for variable in variables}
        held = self._record.variables(min(moments.stop, len(self._record) - 1))
        writes = {
            next(value.writes(), -1): name for (_, name), value in held.items() if name in roots
        }
        for at, name in sorted(writes.items(), reverse=True):
            if at in moments:
                reason = Text(f"This step changes `{name}` here.", f"这一步在这里修改了 `{name}`。")
                yield self._lead(at, Sentence.of(reason))

    def unwritten(self, variable: str, step: int) -> Iterator[Lead]:
        """Of a step that left a variable alone: the lines that name it, then those that decided."""
        name = variable.rpartition(".")[2]
        last_run = {self._record.lines[at]: at for at in self._run.steps.moments_of(step)}
        moments = sorted(last_run.values(), reverse=True)
        reason = Sentence(
            (f"It ran in this step, and names `{name}`.",),
            (f"这一步执行过它，它用到了 `{name}`。",),
        )
        yield from (self._lead(at, reason) for at in moments if name in self._names(at))
        reason = Sentence(("A condition in this step.",), ("这一步里的一个判断。",))
        yield from (self._lead(at, reason) for at in moments if _CONDITION.search(self._line(at)))

    def _causes(self, moment: int) -> Iterator[Lead]:
        line = self._record.lines[moment]
        for name in self._names(moment):
            if name in self._tables:
                reason = Sentence(
                    (f"It sets `{name}`, which line ", line, " uses."),
                    ("第 ", line, f" 行用到的 `{name}` 是在这里定义的。"),
                )
                yield Lead(self._tables[name], reason, None)
        if (returned := self._returned(moment)) is not None:
            function = self._record.function(self._record.frames[returned])
            reason = Sentence(
                (f"`{function}()` returned from here to line ", line, "."),
                (f"`{function}()` 从这里返回第 ", line, " 行。"),
            )
            yield self._lead(returned, reason)
        for at, name in sorted(self._last_writes(moment).items(), reverse=True):
            reason = Sentence(
                (f"It last wrote `{name}`, which line ", line, " uses."),
                ("第 ", line, f" 行用到的 `{name}` 最后是在这里写入的。"),
            )
            yield self._lead(at, reason)
        if (condition := self._condition(moment)) is not None:
            reason = Sentence(
                ("The last condition before line ", line, "."),
                ("第 ", line, " 行之前的最后一个判断。"),
            )
            yield self._lead(condition, reason)

    def _returned(self, moment: int) -> int | None:
        """The last `return` of a call that this line has just made."""
        record = self._record
        call = record.frames[moment - 1]
        caller = record.called_at(call) if moment else -1
        if caller < 0 or record.frames[caller] != record.frames[moment]:
            return None
        if record.lines[caller] != record.lines[moment]:
            return None
        last = (at for at in range(moment - 1, caller, -1) if record.frames[at] == call)
        return next((at for at in last if "return" in self._names(at)), None)

    def _condition(self, moment: int) -> int | None:
        record, call = self._record, self._record.frames[moment]
        if _CONDITION.search(self._line(moment)):
            return None
        earlier = range(moment - 1, max(record.called_at(call), moment - _LOOKED_BACK), -1)
        own = (at for at in earlier if record.frames[at] == call)
        return next((at for at in own if _CONDITION.search(self._line(at))), None)

    def _last_writes(self, moment: int) -> dict[int, str]:
        """Within this step, to the variables that a line names."""
        record, line, call = self._record, self._record.lines[moment], self._record.frames[moment]
        record.memory.seek(moment)
        visible = dict([*record.memory.globals(), *record.memory.locals(call, line)])
        start = self._run.steps.moments_of(self._run.steps.step_of(moment)).start
        written = {}
        for name in self._names(moment):
            writes = visible[name].writes() if name in visible else iter(())
            at = next((each for each in writes if record.lines[each] != line), -1)
            if at >= start and record.called_at(call) != at:
                written[at] = name
        return written

    def _names(self, moment: int) -> list[str]:
        return list(dict.fromkeys(_NAME.findall(self._line(moment))))

    def _line(self, moment: int) -> str:
        return "".join(self._text[self._record.lines[moment] - 1 : self._record.lines[moment]])

    def _lead(self, moment: int, reason: Sentence) -> Lead:
        return Lead(self._record.lines[moment], reason, visit_at(self._run, moment))
