"""The programs of `programs/`: each is right, and a JSON file beside it lists its faults.

A model wrote and labelled them without sight of the tracer. A fault replaces a passage.
"""

import ast
import json
import re
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from frostboard.core.programs import edited

PROGRAMS = Path(__file__).with_name("programs")


class Fault(NamedTuple):
    id: str
    kind: str  # slip, missing, design or misspelling
    right: str
    wrong: str
    rule: str  # the one whose text in the guide states what the fault breaks
    function: str
    about: str
    input: str


class Version(NamedTuple):
    """A program with some of its faults."""

    path: Path
    faults: tuple[Fault, ...]

    @property
    def problem(self):
        return self.path.stem.partition("_")[0]

    @property
    def is_cpp(self):
        return self.path.suffix == ".cpp"

    @property
    def source(self):
        return _source(self)

    def only(self, *faults):
        return self._replace(faults=faults)

    def mended(self, *faults):
        return self.only(*(each for each in self.faults if each not in faults))

    def lines_of(self, fault):
        """Those that its mend changes. For missing code, the line at which it belongs."""
        wrong, right = self.source.splitlines(), self.mended(fault).source.splitlines()
        first = _shared(wrong, right)
        alike = _shared(wrong[first:][::-1], right[first:][::-1])
        return range(first + 1, max(first + 1, len(wrong) - alike) + 1)

    def function_of(self, fault):
        """The lines of the function that holds a fault, without those of functions inside it."""
        spans = list((_cpp_functions if self.is_cpp else _python_functions)(self.source))
        spans.append(("", range(1, self.source.count("\n") + 2)))
        line, name = self.lines_of(fault)[0], re.split(r"::|\.", fault.function)[-1]
        # Code that is missing at the end of a function belongs just past its last line.
        named = [lines for each, lines in spans if each == name and line in _and_next(lines)]
        own = min(named or [lines for _, lines in spans if line in lines], key=len)
        inner = [lines for _, lines in spans if lines != own and set(lines) <= set(own)]
        return set(own).difference(*inner)


def versions(folder):
    """Each program with all its faults."""
    for path in sorted((PROGRAMS / folder).iterdir()):
        if path.suffix in (".cpp", ".py"):
            listed = json.loads(path.with_suffix(".json").read_text("utf-8"))
            yield Version(path, tuple(Fault(*map(each.get, Fault._fields)) for each in listed))


@cache
def _source(version):
    edits = (passage for fault in version.faults for passage in (fault.right, fault.wrong))
    return edited(version.path.read_text("utf-8"), *edits)


def _shared(one, other):
    """How many lines both begin with."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))


def _and_next(lines):
    return range(lines.start, lines.stop + 3)


def _python_functions(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.FunctionDef):
            yield node.name, range(node.lineno, node.end_lineno + 1)


def _cpp_functions(source):
    """A function's head is a type, a name, its parameters and a brace. So is a named lambda's."""
    bare = re.sub(r'"(?:\\.|[^"\\\n])*"|\'\\?.\'|//.*|^#.*', "", source, flags=re.MULTILINE)
    typed = r"\b(?!else\b)\w+[>&* \t]+(?:\w+::)?(?!(?:if|for|while|switch)\b)"
    head = typed + r"(\w+|operator[^\w\s]+?)\s*(?:=\s*\[[^\]]*\]\s*)?\([^;{}]*\)[\w\s>-]*\{"
    for found in re.finditer(head, bare):
        depth, end = 1, found.end()
        while depth:
            depth += {"{": 1, "}": -1}.get(bare[end], 0)
            end += 1
        first, last = (bare.count("\n", 0, at) + 1 for at in (found.start(), end))
        yield found[1], range(first, last + 1)
