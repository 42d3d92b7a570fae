"""Back from a moment of a run to what decided it: conditions, last writes and returned values."""

import heapq
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from frostboard.tracing.alignment.lined_up import LinedUp
from frostboard.tracing.record.values import Shape, Value

from .sentences import Sentence
from .source import Source

_MOST_FOLLOWED = 25  # lines


class Cause(NamedTuple):
    moment: int
    reason: Sentence
    is_telling: bool = True  # False for a line that only passes on what another worked out
    sets: str = ""  # the variable for whose sake the line is followed, if any


class Causes:
    def __init__(self, run: LinedUp, source: Source) -> None:
        self._steps, self._record, self._source = run.steps, run.record, source

    def behind(self, start: Cause, *, is_write: bool = False) -> Iterator[Cause]:
        """A line and its causes, latest first. A simple condition follows what set its value."""
        lines, set_up = self._record.lines, min(self._steps.starts, default=0)
        waiting, seen = [(0, start)], {lines[start.moment]}
        tests: list[Cause] = []
        while waiting:
            _, cause = heapq.heappop(waiting)
            if cause.is_telling:
                yield from (cause, *tests)
                tests = []
            elif self._source.decides(lines[cause.moment]) or cause is start:
                tests.append(cause)
            for other in self._causes(cause, is_wrong_write=cause is start and is_write):
                line = lines[other.moment]
                # A line that ran before the first command only reads input or sets things up.
                is_work = self._record.arrivals[line][0] >= set_up
                if is_work and line not in seen and len(seen) < _MOST_FOLLOWED:
                    seen.add(line)
                    heapq.heappush(waiting, (-other.moment, other))
        yield from tests

    def decision(self, moment: int, reason: Sentence) -> Cause:
        """A condition as a cause. If it reads one variable, the line that set that tells more."""
        is_telling = len(self.named(moment)) > 1 or self.returned(moment) is not None
        return Cause(moment, reason, is_telling)

    def guard(self, moment: int) -> int | None:
        """The last condition run up to a moment, in the same call or else in a caller."""
        record, start = self._record, self._steps.moments_of(self._steps.step_of(moment)).start
        for call, at in reversed(record.stack(moment)):
            for earlier in range(at, max(record.called_at(call), start - 1), -1):
                if record.frames[earlier] == call and self._source.decides(record.lines[earlier]):
                    return earlier
        return None

    def passing_over(self, lines: Iterable[int], moments: range) -> int | None:
        """The last of these moments to run one of these lines, or the nearest line above it."""
        last_run = {self._record.lines[at]: at for at in moments}
        found = []
        for line in lines:
            while line > 1 and line not in last_run and not self._source.begins_a_function(line):
                line -= 1
            found += [last_run[line]] if line in last_run else []
        return max(found, default=None)

    def returned(self, moment: int) -> int | None:
        """The last line of a call that has just come back to this line."""
        record, last = self._record, moment - 1
        caller = record.called_at(record.frames[last]) if moment else -1
        if caller < 0 or record.frames[caller] != record.frames[moment]:
            return None
        if record.lines[caller] != record.lines[moment]:
            return None
        is_brace = not self._source.names(record.lines[last])
        return last - (is_brace and record.frames[last - 1] == record.frames[last])

    def named(self, moment: int, sets: str = "") -> dict[str, Value]:
        """The variables and fields that a line names, as they are when it begins."""
        record, line = self._record, self._record.lines[moment]
        visible = {name: value for (_, name), value in record.variables(moment).items()}
        own = dict(record.memory.locals(record.frames[moment], line))
        visible |= dict(record.memory.globals()) | _fields(own.get("this")) | own
        found = {}
        for path in self._source.names(line, sets):
            scope, known = visible, []
            for name in path:
                if name in scope:
                    known.append((name, scope[name]))
                scope = _fields(scope.get(name))
            if known and known[-1][1].shape is not Shape.UNKNOWN:
                found[".".join(name for name, _ in known)] = known[-1][1]
        return found

    def _causes(self, cause: Cause, *, is_wrong_write: bool) -> Iterator[Cause]:
        record, moment, line = self._record, cause.moment, self._record.lines[cause.moment]
        if (guard := self._own_guard(moment, is_wrong_write=is_wrong_write)) is not None:
            reason = Sentence(
                ("The last condition on the way to line ", line, "."),
                ("执行到第 ", line, " 行之前的最后一个判断。"),
            )
            yield self.decision(guard, reason)
        if (returned := self.returned(moment)) is not None:
            function = record.function(record.frames[returned])
            reason = Sentence(
                (f"It gave the result of `{function}()`, which line ", line, " uses."),
                ("第 ", line, f" 行用到的 `{function}()` 的结果出自这里。"),
            )
            works = self._source.calculates(record.lines[returned]) or len(self.named(returned)) > 2
            yield Cause(returned, reason, works)
        writes = {
            name: next((at for at in value.writes() if record.lines[at] != line), -1)
            for name, value in self.named(moment, cause.sets).items()
        }
        for name, written in writes.items():
            yield from self._setting(name, written, moment)

    def _setting(self, name: str, written: int, used: int) -> Iterator[Cause]:
        """A variable's last write and, if that only initialised it, what skipped its update."""
        lines, source, steps = self._record.lines, self._source, self._steps
        user, start = lines[used], steps.moments_of(steps.step_of(used)).start
        if written >= 0:
            reason = Sentence(
                (f"It last set `{name}`, which line ", user, " uses."),
                ("第 ", user, f" 行用到的 `{name}` 最后是在这里设置的。"),
            )
            is_telling = source.calculates(lines[written]) and self.returned(written) is None
            yield Cause(written, reason, is_telling, name)
        setting = source.setting(name)
        if user in setting or (written >= 0 and len(self.named(written)) > 1):
            return
        conditions = {condition for line in setting for condition in source.conditions_of(line)}
        frames = self._record.frames
        is_local = name in dict(self._record.memory.locals(frames[used], user))
        moments = reversed(range(max(written + 1, start), used))
        since = (at for at in moments if frames[at] == frames[used] or not is_local)
        if (kept := next((at for at in since if lines[at] in conditions), None)) is not None:
            reason = Sentence(
                (f"This condition left `{name}` unchanged, which line ", user, " uses."),
                ("经过这个判断，第 ", user, f" 行用到的 `{name}` 没有被更新。"),
            )
            yield self.decision(kept, reason)

    def _own_guard(self, moment: int, *, is_wrong_write: bool) -> int | None:
        """The last condition before a line, where it matters whether the line runs."""
        record = self._record
        if is_wrong_write:
            return self.guard(moment - 1) if moment else None
        guard = self.guard(moment) if self._source.has_fixed_effect(record.lines[moment]) else None
        return guard if guard and record.frames[guard] == record.frames[moment] else None


def _fields(value: Value | None) -> dict[str, Value]:
    is_record = value is not None and value.shape is Shape.RECORD
    return {str(name): part for name, part in value.parts()} if value and is_record else {}
