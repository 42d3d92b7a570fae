"""Habits that show in Python source without running it."""

import ast
import sys
from collections.abc import Iterator

from frostboard.checking.remarks import messages
from frostboard.checking.remarks.older_python import refused_python
from frostboard.checking.remarks.remark import Remark


def scan_python(source: str) -> Iterator[Remark]:
    try:
        tree = ast.parse(source)
    except (SyntaxError, RecursionError, MemoryError):
        return
    yield from refused_python(source, tree)
    for node in _unguarded(tree):
        match node:
            case ast.Call(ast.Name("input"), [ast.Constant(str(prompt))]) if prompt:
                yield Remark("judge", node.lineno, messages.PROMPT)
            case ast.Call(ast.Name("open"), [ast.Constant(str(path)), *_]) if path[:5] != "/dev/":
                yield Remark("judge", node.lineno, messages.OPENS_FILE)
            case ast.Call(ast.Attribute(ast.Name("os"), "system")):
                yield Remark("judge", node.lineno, messages.WARNED["system"])
            case ast.Import(aliases):
                yield from _not_standard([alias.name for alias in aliases], node.lineno)
            case ast.ImportFrom(str(module)):
                yield from _not_standard([module], node.lineno)


def _not_standard(modules: list[str], line: int) -> Iterator[Remark]:
    for module in modules:
        if (package := module.partition(".")[0]) not in sys.stdlib_module_names:
            yield Remark("unjudged", line, messages.not_standard(package))


def _unguarded(tree: ast.AST) -> Iterator[ast.AST]:
    """The nodes that are under no `try` and no `if`, other than the usual test of `__name__`."""
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Try | ast.IfExp):
            continue
        if not isinstance(node, ast.If) or "__name__" in ast.unparse(node.test):
            yield node
            waiting.extend(ast.iter_child_nodes(node))
