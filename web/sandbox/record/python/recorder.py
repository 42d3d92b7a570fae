"""Records a Python solution's run, as py/frostboard/tracing/record/moments.py describes."""

import inspect
import io
import json
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from types import BuiltinMethodType, CodeType, FrameType, MethodType, MethodWrapperType
from typing import Any

from .heap import ABSENT, Heap, is_data, is_same, is_special, updated
from .rewriting import INDEXED, KEY, ONLY, TOUCHED, Recordable

MOST_CHANGES_PER_MOMENT = 4
SKIPPED_LINES_PER_MOMENT = 8
RECENT_NOTES = 16
METHODS = {BuiltinMethodType, MethodType, MethodWrapperType}

Tracer = Callable[[FrameType, str, object], Any]


class RecordFull(BaseException):
    """Ends the run. `except Exception` lets it through."""


@dataclass
class Scope:
    """The variables of one call."""

    frame: FrameType
    call: int
    number: int  # in the heap
    line: int = 0
    is_failing: bool = False  # an exception is on its way out
    is_repeating: bool = False  # its line has had all its rounds of the set-up
    values: dict[str, object] = field(default_factory=dict)
    # The ids of the objects that the present statement has noted, and the keys.
    touched: list[int] = field(default_factory=list)
    indexed: list[int] = field(default_factory=list)
    keys: list[object] = field(default_factory=list)


class Recorder:
    def __init__(self, program: Recordable, moments: int, rounds: int, first_line: int) -> None:
        """The numbers are those of a `RecordPlan`."""
        self._program = program
        self._most_moments, self._rounds, self._first_line = moments, rounds, first_line
        self._heap = Heap()
        self._stack: list[Scope] = []
        self._lines: list[int] = []
        self._frames: list[int] = []
        self._calls: list[tuple[int, int, int]] = []
        self._routines: dict[CodeType, int] = {}
        self._prints: list[tuple[int, int, str]] = []
        self._limit: str | None = None
        self._visits: Counter[int] = Counter()  # in the set-up: by line, or by the id of a code
        self._skipped_lines = self._settled_lines = 0  # so far, and at the last comparison
        self._skipped_call: FrameType | None = None
        self._logs: dict[str, list[Any]] = {TOUCHED: [], INDEXED: [], KEY: []}
        self.code = program.code
        self.names: dict[str, object] = {name: log.append for name, log in self._logs.items()}
        self.names[ONLY] = min

    def start(self) -> None:
        """Standard output is written through, so that each piece is seen at its moment."""
        for number, name in enumerate(("stdout", "stderr"), 1):
            raw = Watched(number, self._print)
            stream = io.TextIOWrapper(raw, "utf-8", "replace", write_through=True)
            vars(sys).update({name: stream, f"__{name}__": stream})
        sys.settrace(self._enter)

    def finish(self) -> str:
        record = {
            "lines": self._lines,
            "frames": self._frames,
            "calls": self._calls,
            "prints": self._prints,
            "limit": self._limit,
            "routines": [{"name": code.co_name} for code in self._routines],
            "objects": self._heap.objects,
            "changes": self._heap.changes,
        }
        return json.dumps(record, separators=(",", ":"))

    def _print(self, stream: int, data: bytes) -> None:
        self._catch_up()
        self._prints.append((self._heap.moment, stream, data.decode("utf-8", "replace")))

    def _enter(self, frame: FrameType, _event: str, _argument: object) -> Tracer | None:
        code = frame.f_code
        if code.co_filename != self._program.code.co_filename:
            return None
        # Lambdas, comprehensions and class bodies count as part of the statement that holds them.
        is_function = code.co_flags & inspect.CO_OPTIMIZED and code.co_name[0] != "<"
        if not is_function and code is not self._program.code:
            return None
        if self._skipped_call or self._is_repeated(id(code)):
            self._skipped_call = self._skipped_call or frame
            return self._pass_over
        if self._stack:
            self._catch_up()
            self._settle(self._stack[-1], is_midway=True)
        scope = Scope(frame, len(self._calls), self._heap.new_scope())
        routine = self._routines.setdefault(code, len(self._routines))
        self._calls.append((routine, self._heap.moment, scope.number))
        self._stack.append(scope)
        scope.values = {name: frame.f_locals.get(name, ABSENT) for name in code.co_freevars}
        self._settle(scope)
        return self._follow

    def _pass_over(self, frame: FrameType, event: str, _argument: object) -> Tracer:
        if event == "return" and frame is self._skipped_call:
            self._skipped_call = None
        self._skip()
        return self._pass_over

    def _follow(self, frame: FrameType, event: str, argument: Any) -> Tracer:
        scope = self._stack[-1]
        if event == "line":
            scope.is_failing = False
            line = self._program.statements.get(frame.f_lineno, frame.f_lineno)
            if line != scope.line:
                self._arrive(scope, line)
        elif event == "exception":
            scope.is_failing = not isinstance(argument[1], StopIteration)
            if scope.is_failing and not self._limit:
                self._catch_up()
        elif event == "return":
            self._settle(scope)
            if isinstance(argument, str):  # perhaps a line of output, for the caller to print
                self._heap.put(scope.number, "return", argument)
            if len(self._stack) > 1:  # the globals outlast their module, for exit handlers
                self._stack.pop()
                if not scope.is_failing:  # so that a crash is the record's last moment
                    self._begin(self._stack[-1])
        return self._follow

    def _arrive(self, scope: Scope, line: int) -> None:
        if line == self._first_line:
            self._rounds = 0
        was_repeating, scope.is_repeating = scope.is_repeating, self._is_repeated(line)
        if was_repeating and scope.is_repeating:
            scope.line = line
            self._skip()
            return
        self._settle(scope)
        scope.line, scope.touched, scope.indexed, scope.keys = line, [], [], []
        self._begin(scope)

    def _is_repeated(self, place: int) -> bool:
        """Counts one more round of the set-up."""
        if not self._rounds:
            return False
        self._visits[place] += 1
        return self._visits[place] > self._rounds

    def _skip(self) -> None:
        self._skipped_lines += 1
        if self._skipped_lines > SKIPPED_LINES_PER_MOMENT * self._most_moments:
            self._end("lines")

    def _catch_up(self) -> None:
        """A line that was skipped gets its moment after all if it calls, prints or fails."""
        scope = self._stack[-1]
        if scope.is_repeating and scope.line != self._lines[-1]:
            self._settle(scope)
            self._begin(scope)

    def _begin(self, scope: Scope) -> None:
        if len(self._lines) >= self._most_moments:
            self._end("lines")
        if self._heap.weight > MOST_CHANGES_PER_MOMENT * self._most_moments:
            self._end("data")
        self._lines.append(scope.line)
        self._frames.append(scope.call)
        self._heap.moment += 1

    def _end(self, limit: str) -> None:
        self._limit = limit
        raise RecordFull

    def _settle(self, scope: Scope, *, is_midway: bool = False) -> None:
        """Log what the present statement has changed so far."""
        touched, indexed, keys = logs = self._logs.values()
        # One statement may make many calls, so only its end goes through all that it noted.
        start = -(len(touched) + len(indexed) + RECENT_NOTES) if is_midway else 0
        if touched or indexed:
            scope.touched += [id(it.__self__ if type(it) in METHODS else it) for it in touched]
            scope.indexed += map(id, indexed)
            scope.keys += keys
            for log in logs:
                log.clear()
        touched, indexed = scope.touched[start:], scope.indexed[start:]
        frame, line, program = scope.frame, scope.line, self._program
        is_unsure = self._skipped_lines > self._settled_lines
        self._settled_lines = self._skipped_lines
        if is_unsure or line in program.binding_globals or id(frame.f_globals) in touched + indexed:
            self._compare_names(self._stack[0], frame.f_globals)
        if (is_unsure or line in program.binding or not line) and scope is not self._stack[0]:
            self._compare_names(scope, dict(frame.f_locals.items()))
        self._heap.compare(touched, indexed, scope.keys)

    def _compare_names(self, scope: Scope, now: dict[str, object]) -> None:
        for name in updated(scope.values, now):
            value, owner = now.get(name, ABSENT), scope
            if name in scope.frame.f_code.co_freevars:
                outer = (it for it in self._stack[::-1] if name in it.frame.f_code.co_cellvars)
                owner = next(outer, scope)
                if owner is not scope and is_same(owner.values.get(name, ABSENT), value):
                    continue
                owner.values[name] = value
            if not is_special(name):
                self._heap.put(owner.number, name, value if is_data(value) else ABSENT)


class Watched(io.FileIO):
    def __init__(self, number: int, report: Callable[[int, bytes], None]) -> None:
        super().__init__(number, "w", closefd=False)
        self._report = report

    def write(self, data: Any) -> int:
        self._report(self.fileno(), bytes(data))
        return super().write(data)
