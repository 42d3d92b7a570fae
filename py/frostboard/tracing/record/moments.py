"""The record of one run, as the recorders of web/sandbox/record write it in JSON.

A moment is one stay on one line of one call. `lines` and `frames` give each moment's line and
call. Each of `calls` has its place in `routines`, the moment that made it (-1 if none of the
program's own did), and where its variables are. Each of `prints` has a moment, a stream (1 or 2)
and a text. `limit` is "lines" or "data" if the run was ended for too much of that. The other fields
hold the data: see `python_memory` and `pages`.

In the set-up (see `RecordPlan`), a stretch of lines that have all had their rounds is one moment,
and a call of a function that has had its rounds is part of the caller's moment.
"""

import json
from collections import defaultdict
from functools import cached_property
from typing import Any, NamedTuple

from frostboard.checking.runs import Call

from .cpp_memory import CppMemory
from .python_memory import PythonMemory
from .values import Memory, Value

MOST_MOMENTS = 500_000
OUTPUT, ERRORS = 1, 2
_LISTS = ("lines", "frames", "calls", "routines", "prints", "objects", "changes")
_NOTHING: dict[str, Any] = dict.fromkeys(_LISTS, ()) | {"limit": None}


class Frame(NamedTuple):
    """A call that is under way, and the moment at which it stands."""

    call: int
    moment: int


class Record:
    def __init__(self, text: str | None, *, is_overdue: bool = False) -> None:
        """None stands for a run of which nothing was recorded."""
        data = json.loads(text) if text else _NOTHING
        self.lines: list[int] = data["lines"]
        self.frames: list[int] = data["frames"]
        self.prints: list[tuple[int, int, str]] = data["prints"]
        self.limit: str | None = data["limit"] or ("time" if text and is_overdue else None)
        self.complete = not self.limit
        self.memory: Memory = PythonMemory(data) if "objects" in data else CppMemory(data)
        self._calls: list[list[int]] = data["calls"]
        self._names: list[str] = [routine["name"] for routine in data["routines"]]

    def __len__(self) -> int:
        return len(self.lines)

    def function(self, call: int) -> str:
        return self._names[self._calls[call][0]]

    def called_at(self, call: int) -> int:
        return self._calls[call][1]

    def stack(self, moment: int) -> list[Frame]:
        """The outermost first."""
        frames = []
        while moment >= 0:
            frames.append(Frame(self.frames[moment], moment))
            moment = self.called_at(self.frames[moment])
        return frames[::-1]

    def chain(self, moment: int) -> tuple[Call, ...]:
        stack = self.stack(moment)
        return tuple(Call(self.function(call), self.lines[at]) for call, at in stack)

    @cached_property
    def ends(self) -> dict[int, int]:
        """The last moment of each call."""
        return dict(zip(self.frames, range(len(self)), strict=True))

    @cached_property
    def depths(self) -> list[int]:
        """By call, from 0."""
        depths: list[int] = []
        for _, moment, *_ in self._calls:
            depths.append(depths[self.frames[moment]] + 1 if moment >= 0 else 0)
        return depths

    def variables(self, moment: int) -> dict[tuple[str, str], Value]:
        """All that exist at a moment, by function ("" for a global) and name, outermost first."""
        self.memory.seek(moment)
        found = {("", name): value for name, value in self.memory.globals()}
        for call, at in self.stack(moment):
            for name, value in self.memory.locals(call, self.lines[at]):
                found.setdefault((self.function(call), name), value)
        return found

    @cached_property
    def arrivals(self) -> dict[int, list[int]]:
        """For each line, the moments at which it is come to, and not come back to from a call."""
        arrivals = defaultdict(list)
        standing: dict[int, int] = {}
        for moment, (line, call) in enumerate(zip(self.lines, self.frames, strict=True)):
            if standing.get(call) != line:
                standing[call] = line
                arrivals[line].append(moment)
        return dict(arrivals)
