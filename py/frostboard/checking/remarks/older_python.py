"""Python that runs in the page's 3.14, and fails in the judge's 3.13."""

import ast
import builtins
from collections.abc import Iterator

from frostboard.checking.remarks import messages
from frostboard.checking.remarks.remark import Remark

_JUDGE_VERSION = (3, 13)
_Function = ast.FunctionDef | ast.AsyncFunctionDef


def refused_python(source: str, tree: ast.Module) -> Iterator[Remark]:
    try:
        ast.parse(source, feature_version=_JUDGE_VERSION)
    except SyntaxError as error:
        yield Remark("refused", error.lineno, messages.newer_python(error.msg))
    yield from _early_annotations(tree)


def _early_annotations(tree: ast.Module) -> Iterator[Remark]:
    """Before 3.14 an annotation is evaluated where it stands, so its names must exist by then."""
    nodes = list(ast.walk(tree))
    if any(isinstance(node, ast.alias) and node.name == "annotations" for node in nodes):
        return
    bound_at: dict[str, int] = {}
    for node in nodes:
        if name := _name_bound_by(node):
            is_complete_later = isinstance(node, ast.ClassDef)
            line = getattr(node, "end_lineno") + 1 if is_complete_later else getattr(node, "lineno")  # noqa: B009
            bound_at[name] = min(line, bound_at.get(name, line))
    for annotation in _annotations(tree.body):
        for node in ast.walk(annotation):
            if not isinstance(node, ast.Name) or hasattr(builtins, node.id):
                continue
            # `import *` may bring any name, but hardly one that the source goes on to define.
            first = bound_at.get(node.id, bound_at.get("*"))
            if first is None or first > node.lineno:
                yield Remark("refused", node.lineno, messages.early_annotation(node.id))


def _name_bound_by(node: ast.AST) -> str | None:
    if isinstance(node, ast.alias):
        return node.asname or node.name.partition(".")[0]
    if isinstance(node, ast.Name):
        return node.id if isinstance(node.ctx, ast.Store) else None
    return getattr(node, "name", None) if hasattr(node, "lineno") else None


def _annotations(body: list[ast.stmt]) -> Iterator[ast.expr]:
    """Those that are sure to be evaluated: at the top level, and in its classes."""
    for statement in body:
        if isinstance(statement, ast.ClassDef):
            yield from _annotations(statement.body)
        elif isinstance(statement, ast.AnnAssign):
            yield statement.annotation
        elif isinstance(statement, _Function):
            arguments = [each for each in ast.walk(statement.args) if isinstance(each, ast.arg)]
            yield from filter(None, [*(each.annotation for each in arguments), statement.returns])
