"""A standalone program, and others made from it by small edits."""

import subprocess
import sys
from dataclasses import dataclass, replace

from frostboard.core.programs import edited

# Stand in for bits/stdc++.h, which takes most of a compilation and which Clang lacks.
HEADERS = ("algorithm", "array", "cstdio", "cstring", "functional", "iostream", "map", "queue")
HEADERS += ("set", "sstream", "string", "vector")


@dataclass(frozen=True)
class Solution:
    problem: str
    language: str  # "python" or "cpp"
    source: str
    trap: str | None = None  # the stored trap that aims at its mistake

    def edited(self, *edits, trap=None):
        return replace(self, source=edited(self.source, *edits), trap=trap)

    def command(self, folder):
        """Write the program into a folder, compile it if need be, and say how to run it."""
        path = folder / ("solution.py" if self.language == "python" else "solution.cpp")
        path.write_text(self.source, encoding="utf-8")
        if self.language == "python":
            return [sys.executable, "-IS", str(path)]
        program = folder / "solution.exe"
        (folder / "bits").mkdir(exist_ok=True)
        (folder / "bits/stdc++.h").write_text("".join(f"#include <{name}>\n" for name in HEADERS))
        subprocess.run(["g++", "-O1", "-w", "-I", folder, "-o", program, path], check=True)
        return [str(program)]


def with_each_mistake(right, traps):
    """By name: the solution that each trap's mistake stands for."""
    return {
        f"{right.problem}-{trap.name}": right.edited(*trap.mistake.flaw.edits, trap=trap.name)
        for trap in traps
        if trap.mistake
    }


def in_both_languages(problem, sources, trap=None):
    """In Python, then in C++."""
    return [Solution(problem, each, getattr(sources, each), trap) for each in ("python", "cpp")]
