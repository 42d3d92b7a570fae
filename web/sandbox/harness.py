"""Runs a user's Python solution again and again in one interpreter, each time as if afresh."""

import ast
import atexit
import builtins
import contextlib
import functools
import gc
import importlib
import os
import signal
import sys
import threading
import types
from pathlib import Path
from typing import NoReturn

FILE_NAME = "solution.py"
INPUT_PATH = Path("/dev/stdin")
# Solutions ask for 10**9 levels, which endless recursion would fill until memory ran out. They get
# enough to flood a small grid, and one more for each character of the input.
BASE_RECURSION = 30_000
# A run that is this deep when its time is up has recursed without end, rather than looped.
RUNAWAY_DEPTH = 5_000
SHOWN_FRAMES = 6

_set_recursion_limit = sys.setrecursionlimit


class Interrupted(BaseException):
    """The run is past one of its limits. `except Exception` lets it through."""


class Solution:
    def __init__(self, source: str) -> None:
        self.log = ""
        self._running = False
        try:
            self._code = compile(source, FILE_NAME, "exec", dont_inherit=True)
        except SyntaxError as error:
            place = f"{FILE_NAME}:{error.lineno or 1}:{error.offset or 1}"
            self.log = f"{place}: error: {type(error).__name__}: {error.msg}"
            return
        Path(FILE_NAME).write_text(source, encoding="utf-8")
        signal.signal(signal.SIGINT, self._interrupt)
        _imitate_a_judge()
        _import_ahead(source)
        self._shared = [(vars(module), dict(vars(module))) for module in (builtins, sys)]
        gc.freeze()

    def run(self, text: str) -> str:
        """Returns the traceback, or "" after a clean exit."""
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__ = FILE_NAME
        _open_streams(text)
        deepest = BASE_RECURSION + len(text)
        vars(sys)["setrecursionlimit"] = lambda limit: _set_recursion_limit(min(limit, deepest))
        message = self._execute(vars(main))
        _set_recursion_limit(1000)
        for stream in (sys.stdout, sys.__stdout__):
            with contextlib.suppress(Exception):
                stream.flush()  # type: ignore[union-attr]
        return message

    def clean_up(self) -> None:
        """Files that the program left open must flush and close now, not during the next run."""
        vars(sys.modules["__main__"]).clear()
        atexit._clear()
        for names, original in self._shared:
            for name in names.keys() - original.keys():
                del names[name]
            names.update(original)
        gc.collect()

    def _execute(self, names: dict[str, object]) -> str:
        try:
            self._running = True
            try:
                exec(self._code, names)
            except SystemExit as request:
                if request.code not in (None, 0):
                    raise
            atexit._run_exitfuncs()
            self._running = False
        except BaseException as error:
            self._running = False
            return _describe(error)
        return ""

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


def _describe(error: BaseException) -> str:
    """A traceback of the solution's own innermost frames."""
    links = []
    link, error.__traceback__ = error.__traceback__, None
    while link:
        links.append(link)
        link.tb_next, link = None, link.tb_next
    if isinstance(error, Interrupted) and len(links) > RUNAWAY_DEPTH:
        error = RecursionError("maximum recursion depth exceeded")
    places: list[str] = []
    # One by one from the innermost: freeing a long chain at once overflows the browser's stack.
    while links:
        link = links.pop()
        code = link.tb_frame.f_code
        if len(places) < SHOWN_FRAMES and code.co_filename == FILE_NAME:
            places.append(f'File "{FILE_NAME}", line {link.tb_lineno}, in {code.co_name}')
    reason = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
    return "\n".join([*reversed(dict.fromkeys(places)), reason[:300]])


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
    os.environ["ONLINE_JUDGE"] = "1"
    # Solutions start one thread for the sake of its large stack, so it can run in place.
    threading.Thread.start = start_thread  # type: ignore[method-assign,assignment]
    threading.Thread.join = lambda *_, **__: None  # type: ignore[method-assign]
    vars(threading)["stack_size"] = lambda *_: 0
    vars(os).update(_exit=leave, system=lambda _: 0)
    # The cache written in C recurses on the browser's own stack, which holds some 400 such calls.
    # functools falls back on its Python version when the C module cannot be imported.
    sys.modules["_functools"] = None  # type: ignore[assignment]
    importlib.reload(functools)
