"""Goes around a solution, and reads, writes and exits in another way for each input."""

import atexit
import builtins
import io
import os
import sys
import threading
from fractions import Fraction
from functools import cache
from pathlib import Path

SOLUTION = ""

assert "ran" not in globals()
assert not hasattr(builtins, "ran")
ran = builtins.ran = True
assert sys.getrecursionlimit() == 1000
assert Fraction(1, 2) * 2 == 1
sys.setrecursionlimit(10**9)


@cache
def depth(calls):
    return calls and depth(calls - 1) + 1


def read_by_input():
    lines = []
    try:
        while True:
            lines.append(input())
    except EOFError:
        return "\n".join(lines)


size = os.fstat(0).st_size
choice = sum(Path("/dev/stdin").read_bytes())
READERS = [
    read_by_input,
    sys.stdin.read,
    lambda: sys.stdin.buffer.read().decode(),
    lambda: open(0).read(),  # noqa: SIM115
    lambda: os.read(0, size).decode(),
]
WRITERS = [
    lambda text: print(text, end=""),
    lambda text: sys.stdout.buffer.write(text.encode()),
    lambda text: os.write(1, text.encode()),
    lambda text: threading.Thread(target=sys.stdout.write, args=[text]).start(),
    lambda text: atexit.register(sys.stdout.write, text),
    lambda text: (print(text, end=""), exit()),
    lambda text: (print(text, end="", flush=True), os._exit(0)),
]

assert depth(2000) == 2000
threading.stack_size(1 << 26)
print("debugging", file=sys.stderr)
sys.stdin = io.TextIOWrapper(io.BytesIO(READERS[choice % len(READERS)]().encode()))
sys.stdout = answer = io.StringIO()
exec(SOLUTION, {"__name__": "__main__"})
sys.stdout = sys.__stdout__
WRITERS[choice % len(WRITERS)](answer.getvalue())
