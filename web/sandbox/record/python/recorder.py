"""Records a Python solution's run, as py/frostboard/tracing/record/moments.py describes."""

import inspect
import io
import json
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from types import BuiltinFunctionType, CodeType, FrameType
from typing import Any

from .heap import ABSENT, Heap, is_data, is_same
from .rewriting import CALLEE, CHANGING_METHODS, TOUCH, Recordable

MOST_CHANGES_PER_MOMENT = 4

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
    values: dict[str, object] = field(default_factory=dict)
    touched: dict[int, object] = field(default_factory=dict)  # by the present statement


class Recorder:
    def __init__(self, program: Recordable, most_moments: int) -> None:
        self._program, self._most_moments = program, most_moments
        self._heap = Heap()
        self._stack: list[Scope] = []
        self._lines: list[int] = []
        self._frames: list[int] = []
        self._calls: list[tuple[int, int, int]] = []
        self._routines: dict[CodeType, int] = {}
        self._prints: list[tuple[int, int, str]] = []
        self._full = False
        self.code, self.names = program.code, {TOUCH: self._touch, CALLEE: self._callee}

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
            "complete": not self._full,
            "routines": [{"name": code.co_name} for code in self._routines],
            "objects": self._heap.objects,
            "changes": self._heap.changes,
        }
        return json.dumps(record, separators=(",", ":"))

    def _print(self, stream: int, data: bytes) -> None:
        self._prints.append((self._heap.moment, stream, data.decode("utf-8", "replace")))

    def _touch(self, item: object) -> object:
        if self._stack and type(item) is not int:
            self._stack[-1].touched[id(item)] = item
        return item

    def _callee(self, function: object) -> object:
        if type(function) is BuiltinFunctionType and function.__name__ in CHANGING_METHODS:
            self._touch(function.__self__)
        return function

    def _enter(self, frame: FrameType, _event: str, _argument: object) -> Tracer | None:
        code = frame.f_code
        if code.co_filename != self._program.code.co_filename:
            return None
        # Lambdas, comprehensions and class bodies count as part of the statement that holds them.
        is_function = code.co_flags & inspect.CO_OPTIMIZED and code.co_name[0] != "<"
        if not is_function and code is not self._program.code:
            return None
        if self._stack:
            self._settle(self._stack[-1])
        scope = Scope(frame, len(self._calls), self._heap.new_scope())
        routine = self._routines.setdefault(code, len(self._routines))
        self._calls.append((routine, self._heap.moment, scope.number))
        self._stack.append(scope)
        if is_function:
            for name, value in frame.f_locals.items():
                if name not in code.co_freevars:
                    self._bind(scope, name, value)
            self._heap.compare(())
        return self._follow

    def _follow(self, frame: FrameType, event: str, argument: Any) -> Tracer:
        scope = self._stack[-1]
        if event == "exception":
            scope.is_failing = not isinstance(argument[1], StopIteration)
        elif event == "line":
            scope.is_failing = False
            line = self._program.statements.get(frame.f_lineno, frame.f_lineno)
            if line != scope.line:
                self._settle(scope)
                scope.touched.clear()
                scope.line = line
                self._begin(scope)
        elif event == "return":
            self._settle(scope)
            if isinstance(argument, str):  # perhaps a line of output, for the caller to print
                self._bind(scope, "return", argument)
            if len(self._stack) > 1:  # the globals outlast their module, for exit handlers
                self._stack.pop()
                if not scope.is_failing:  # so that a crash is the record's last moment
                    self._begin(self._stack[-1])
        return self._follow

    def _begin(self, scope: Scope) -> None:
        most, heap = self._most_moments, self._heap
        if len(self._lines) >= most or heap.weight > MOST_CHANGES_PER_MOMENT * most:
            self._full = True
            raise RecordFull
        self._lines.append(scope.line)
        self._frames.append(scope.call)
        heap.moment += 1

    def _settle(self, scope: Scope) -> None:
        """Log what the present statement has changed so far."""
        names = self._program.stored.get(scope.line, ())
        for name in names:
            code, owner = scope.frame.f_code, self._stack[0]
            if name in code.co_varnames or name in code.co_cellvars:
                owner = scope
            elif name in code.co_freevars:
                outer = (
                    each for each in self._stack[::-1] if name in each.frame.f_code.co_cellvars
                )
                owner = next(outer, scope)
            space = scope.frame.f_globals if owner is self._stack[0] else scope.frame.f_locals
            self._bind(owner, name, space.get(name, ABSENT))
        if names or scope.touched:
            self._heap.compare(filter(self._heap.knows, scope.touched.values()))

    def _bind(self, scope: Scope, name: str, value: object) -> None:
        if is_same(scope.values.get(name, ABSENT), value):
            return
        if type(value) is int or value is ABSENT or is_data(value):
            scope.values[name] = value
            self._heap.put(scope.number, name, value)


class Watched(io.FileIO):
    def __init__(self, number: int, report: Callable[[int, bytes], None]) -> None:
        super().__init__(number, "w", closefd=False)
        self._report = report

    def write(self, data: Any) -> int:
        self._report(self.fileno(), bytes(data))
        return super().write(data)
