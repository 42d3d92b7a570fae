"""Habits that show in Python source without running it."""

import ast
from collections.abc import Iterator

from frostboard.checking.remarks import messages
from frostboard.checking.remarks.older_python import refused_python
from frostboard.checking.remarks.remark import Remark


def scan_python(source: str) -> Iterator[Remark]:
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return
    yield from refused_python(source, tree)
    for node in _unguarded(tree):
        match node:
            case ast.Call(ast.Name("input"), [ast.Constant(str(prompt))]) if prompt:
                yield Remark("judge", node.lineno, messages.PROMPT)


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
