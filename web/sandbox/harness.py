"""Runs a user's Python solution again and again in one interpreter, each time as if afresh."""

import ast
import atexit
import builtins
import contextlib
import functools
import gc
import importlib
import io
import json
import os
import re
import signal
import sys
import threading
import traceback
import types
from collections.abc import Callable
from importlib.util import decode_source
from pathlib import Path
from typing import Any, NoReturn, Protocol

FILE_NAME = "solution.py"
INPUT_PATH = Path("/dev/stdin")
# Solutions ask for 10**9 levels, which endless recursion would fill until memory ran out. They get
# enough to flood a small grid, and one more for each character of the input.
BASE_RECURSION = 30_000
# A run that is this deep when its time is up has recursed without end, rather than looped.
RUNAWAY_DEPTH = 5_000
SHOWN_FRAMES = 6
SEARCHED_FRAMES = 100  # for a loop
DEFAULT_RECURSION = 1000
# The errors of what only the browser lacks, by the kind of warning that says so.
ONLY_ON_A_JUDGE = {
    "numpy": r"No module named 'numpy'",
    "system": r"No module named '(fcntl|termios|pwd|grp|_multiprocessing)'|not support process",
}
WINDOWS_COMMANDS = r"pause|cls|color|title|chcp|mode"  # as in include/support.cpp
OWN_FRAMES = 2  # of this file, under the solution's
WATCHER_FRAMES = 50

Call = tuple[str, int]  # a function, and the line that it has reached
RunWarning = dict[str, object]

_open, _set_recursion_limit = open, sys.setrecursionlimit


class Interrupted(BaseException):
    """The run is past one of its limits. `except Exception` lets it through."""


class LoopFinder:
    """Watches an overdue program a little longer.

    The outermost call that still moves has the loop, and the first line that it visits is its head.
    """

    def __init__(self, innermost: types.FrameType | None) -> None:
        self._calls: list[Call] = []
        self._head: tuple[int, int] | None = None  # a depth in `_calls`, and a line
        walked = (frame for frame, _ in traceback.walk_stack(innermost))
        own = [frame for frame in walked if frame.f_code.co_filename == FILE_NAME]
        for depth, frame in enumerate(own[::-1][:SEARCHED_FRAMES]):
            self._calls.append((frame.f_code.co_name, frame.f_lineno))
            frame.f_trace = self._tracer(depth)
        sys.settrace(lambda *_: None)

    def calls(self) -> list[Call]:
        if self._head is None:
            return []
        depth, line = self._head
        return [*self._calls[:depth], (self._calls[depth][0], line)]

    def _tracer(self, depth: int) -> Callable[[types.FrameType, str, object], Any]:
        def trace(frame: types.FrameType, event: str, _value: object) -> object:
            if event == "line":
                place = depth, frame.f_lineno
                self._head = min(self._head or place, place)
            return trace

        return trace


class Files:
    """The files of one run. With a `name`, its input is in NAME.in and its output in NAME.out.

    If it `lends`, any file stands for a standard stream, so that the search can go on.
    """

    def __init__(self, name: str | None, text: str, *, is_watched: bool, lends: bool) -> None:
        self._name, self._is_watched, self._lends = name, is_watched, lends
        self._before = set(Path().iterdir())
        self._missed: list[RunWarning] = []
        self._written: list[RunWarning] = []
        if name:
            Path(f"{name}.in").write_text(text, encoding="utf-8")

    def open(self, file: Any, mode: str = "r", *more: Any, **named: Any) -> Any:
        """Stands in for `open`, to know the line."""
        name = str(file) if isinstance(file, str | Path) else "/dev/"
        is_read, is_answer = "r" in mode, name == f"{self._name}.out"
        is_unknown = not (
            name.startswith("/dev/") or is_answer or (is_read and Path(name).exists())
        )
        if is_unknown:
            (self._missed if is_read else self._written).append(_warning("file", name))
        if is_unknown and self._lends and is_read:
            file = INPUT_PATH
        # A record has the line that prints each piece only of standard output.
        elif (is_unknown and self._lends) or (is_answer and self._is_watched):
            return sys.stdout.buffer if "b" in mode else sys.stdout
        return _open(file, mode, *more, **named)

    def remove(self) -> dict[str, object]:
        """What NAME.out held, and the openings that may be to blame for a failure."""
        out = Path(f"{self._name}.out")
        written = out.read_bytes().decode(errors="replace") if out.is_file() else None
        for path in set(Path().iterdir()) - self._before:
            with contextlib.suppress(OSError):
                path.unlink()
        return {"written": written, "missed": self._missed[:1], "outputs": self._written[:1]}


class Watcher(Protocol):
    """The `Recorder` of record/python/recorder.py."""

    code: types.CodeType
    names: dict[str, object]

    def start(self) -> None: ...


class Solution:
    def __init__(self) -> None:
        self.log = ""
        self._running = False
        self._loop: LoopFinder | None = None
        self._recordable = None
        try:
            self._source = source = decode_source(Path(FILE_NAME).read_bytes())
            self._code = compile(source, FILE_NAME, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, LookupError) as error:
            line, said = getattr(error, "lineno", None) or 1, getattr(error, "msg", error)
            self.log = f"{FILE_NAME}:{line}:1: error: {type(error).__name__}: {said}"
            return
        signal.signal(signal.SIGINT, self._interrupt)
        signal.signal(signal.SIGALRM, self._look_for_loop)
        _imitate_a_judge()
        _import_ahead(source)
        # The cache is written in Python here, so it takes a frame that it would not on a judge.
        self._frames_per_call = 2 if re.search(r"@.*cache\b|lru_cache\(", source) else 1
        self._shared = [(vars(module), dict(vars(module))) for module in (builtins, sys)]
        gc.freeze()

    def watcher(self, *plan: int) -> Watcher:
        """The recorder is put on the path by python-worker.js, and imported only if wanted."""
        recorder = importlib.import_module("_record.recorder")
        self._recordable = self._recordable or recorder.Recordable(self._source, FILE_NAME)
        watcher: Watcher = recorder.Recorder(self._recordable, *plan)
        return watcher

    def run(
        self,
        text: str,
        watcher: Watcher | None = None,
        files: str | None = None,
        lends: bool = False,
    ) -> str:
        """Returns JSON: the `message` and `calls` of a RunResult, both empty after a clean exit."""
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__ = FILE_NAME
        _open_streams("" if files else text)
        os.environ["ONLINE_JUDGE"] = "luogu"
        if files:
            del os.environ["ONLINE_JUDGE"]
        self._files = Files(files, text, is_watched=bool(watcher), lends=lends)
        self._unjudged: list[RunWarning] = []
        vars(builtins)["open"] = vars(io)["open"] = self._files.open
        vars(os)["system"] = self._system

        def limit_recursion(limit: int) -> None:
            levels = min(limit, BASE_RECURSION + len(text))
            self._is_shallower, frames = levels < limit, levels * self._frames_per_call
            _set_recursion_limit(frames + (WATCHER_FRAMES if watcher else OWN_FRAMES))
            vars(sys)["getrecursionlimit"] = lambda: limit

        vars(sys)["setrecursionlimit"] = limit_recursion
        limit_recursion(DEFAULT_RECURSION)
        self._loop = None
        message, calls = self._execute(vars(main), watcher)
        _set_recursion_limit(DEFAULT_RECURSION)
        for stream in (sys.stdout, sys.__stdout__):
            with contextlib.suppress(Exception):
                stream.flush()  # type: ignore[union-attr]
        shown = list(dict.fromkeys(calls))[-SHOWN_FRAMES:]
        named = [{"function": function, "line": line} for function, line in shown]
        return json.dumps({"message": message, "calls": named})

    def clean_up(self) -> str:
        """Files that the program left open must flush and close now, not during the next run.

        Returns JSON: what `Files.remove` does, and the warnings for which it is `unjudged`.
        """
        vars(sys.modules["__main__"]).clear()
        atexit._clear()
        for names, original in self._shared:
            for name in names.keys() - original.keys():
                del names[name]
            names.update(original)
        gc.collect()
        vars(io)["open"] = _open
        return json.dumps({**self._files.remove(), "unjudged": self._unjudged[:1]})

    def _execute(self, names: dict[str, object], watcher: Watcher | None) -> tuple[str, list[Call]]:
        try:
            self._running = True
            if watcher:
                names.update(watcher.names)
                watcher.start()
            try:
                exec(watcher.code if watcher else self._code, names)
            except SystemExit as request:
                if request.code not in (None, 0):
                    raise
            atexit._run_exitfuncs()
            self._running = False
        except BaseException as error:
            self._running = False
            reason, calls = _describe(error)
            if isinstance(error, RecursionError) and self._is_shallower:
                reason = "RecursionError: the browser's stack is full"
            for kind, words in ONLY_ON_A_JUDGE.items():
                if calls and re.search(words, reason):
                    self._unjudged.append({"kind": kind, "line": calls[-1][1], "detail": ""})
            return reason, (self._loop and self._loop.calls()) or calls
        finally:
            sys.settrace(None)
        return "", []

    def _system(self, command: str) -> int:
        if re.match(WINDOWS_COMMANDS, command, re.IGNORECASE):
            return 127 << 8  # not found
        self._unjudged.append(_warning("system"))
        return 0

    def _look_for_loop(self, _number: int, frame: types.FrameType | None) -> None:
        if self._running and not self._loop:
            self._loop = LoopFinder(frame)

    def _interrupt(self, _number: int, _frame: object) -> None:
        if self._running:
            raise Interrupted


def _open_streams(text: str) -> None:
    """Standard input is a real file, so that open(0) and os.fstat(0) work as on a judge."""
    INPUT_PATH.write_text(text, encoding="utf-8")
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        opened = os.open(f"/dev/{name}", os.O_WRONLY if number else os.O_RDONLY)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
        # A stated size turns off the line buffering that a terminal would get.
        stream = os.fdopen(number, "w" if number else "r", 8192, "utf-8", closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})
    sys.argv = [FILE_NAME]


def _describe(error: BaseException) -> tuple[str, list[Call]]:
    """The reason, and the solution's own innermost calls, the outermost of them first."""
    links = []
    link, error.__traceback__ = error.__traceback__, None
    while link:
        links.append(link)
        link.tb_next, link = None, link.tb_next
    if isinstance(error, Interrupted) and len(links) > RUNAWAY_DEPTH:
        error = RecursionError("maximum recursion depth exceeded")
    places: list[Call] = []
    # One by one from the innermost: freeing a long chain at once overflows the browser's stack.
    while links:
        link = links.pop()
        code = link.tb_frame.f_code
        if len(places) < SHOWN_FRAMES and code.co_filename == FILE_NAME:
            places.append((code.co_name, link.tb_lineno))
    reason = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
    return reason[:300], places[::-1]


def _warning(kind: str, detail: str = "") -> RunWarning:
    """On the line that the solution has reached."""
    stack = traceback.walk_stack(sys._getframe())
    lines = (line for frame, line in stack if frame.f_code.co_filename == FILE_NAME)
    return {"kind": kind, "line": next(lines, None), "detail": detail}


def _import_ahead(source: str) -> None:
    """A first import is slow here, and must not count against the time limit."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            with contextlib.suppress(Exception):
                exec(ast.unparse(node), {})


def _imitate_a_judge() -> None:
    """Stand in for what contest code relies on and a browser lacks."""

    def start_thread(thread: threading.Thread) -> None:
        thread.run()

    def leave(status: int) -> NoReturn:
        raise SystemExit(status)

    INPUT_PATH.unlink()
    # Solutions import it to ask for a large stack.
    resource = sys.modules["resource"] = types.ModuleType("resource")
    vars(resource).update(RLIMIT_CPU=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9)
    vars(resource).update(RLIM_INFINITY=-1, RUSAGE_SELF=0, error=OSError)
    vars(resource).update(
        getrlimit=lambda _: (-1, -1),
        setrlimit=lambda *_: None,
        getrusage=lambda _: types.SimpleNamespace(ru_maxrss=0, ru_utime=0.0, ru_stime=0.0),
    )
    # Solutions start one thread for the sake of its large stack, so it can run in place.
    threading.Thread.start = start_thread  # type: ignore[method-assign,assignment]
    threading.Thread.join = lambda *_, **__: None  # type: ignore[method-assign]
    vars(threading)["stack_size"] = lambda *_: 0
    vars(os)["_exit"] = leave
    # The cache written in C recurses on the browser's own stack, which holds some 400 such calls.
    # functools falls back on its Python version when the C module cannot be imported.
    sys.modules["_functools"] = None  # type: ignore[assignment]
    importlib.reload(functools)
