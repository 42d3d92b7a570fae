"""Prepares a Python solution for recording.

Comparing all its data after each statement would be too slow. But a statement can change only an
object that it indexes, sets a field of, works on in place, or hands to a call. So the program is
rewritten to note those, whatever the call or the operator is, and only they are compared.
"""

import ast
import dis
from types import CodeType

# The rewritten program calls these with: an object that may have changed anywhere; one that was
# indexed; and a key under which something was stored or deleted.
TOUCHED, INDEXED, KEY = "__touched__", "__indexed__", "__key__"
ONLY = "__only__"  # is `min`


class Rewriter(ast.NodeTransformer):
    """`a[i][j] = f(x)` becomes `indexed(indexed(a)[i])[key(j)] = touched(f)(touched(x))`."""

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        node.value = _noted(INDEXED, node.value)
        if not isinstance(node.ctx, ast.Load):
            node.slice = _noted(KEY, node.slice)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = _noted(TOUCHED, node.value)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        node.func, *node.args = (_noted(TOUCHED, each) for each in (node.func, *node.args))
        for keyword in node.keywords:
            keyword.value = _noted(TOUCHED, keyword.value)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        """The target is read again afterwards, from temporaries, so that no part runs twice."""
        self.generic_visit(node)
        target, parts = node.target, dict(ast.iter_fields(node.target))
        for part in parts.keys() & {"value", "slice"}:
            temporary = f"__{part}__"
            setattr(target, part, ast.NamedExpr(ast.Name(temporary, ast.Store()), parts[part]))
            parts[part] = ast.Name(temporary, ast.Load())
        again = ast.copy_location(type(target)(**parts | {"ctx": ast.Load()}), node)
        return [node, ast.copy_location(ast.Expr(_noted(TOUCHED, again)), node)]


def _noted(log: str, node: ast.expr) -> ast.expr:
    """`min((x,), key=log)` gives x and logs it, with no call in Python for the tracer to see."""
    if isinstance(node, ast.Starred):
        return node
    key = ast.keyword("key", ast.Name(log, ast.Load()))
    call = ast.Call(ast.Name(ONLY, ast.Load()), [ast.Tuple([node], ast.Load())], [key])
    return ast.copy_location(call, node)


class Recordable:
    """A solution, rewritten once for all its recorded runs."""

    def __init__(self, source: str, file_name: str) -> None:
        tree = ast.parse(source)
        self.statements: dict[int, int] = {}  # the first line of the statement that a line is in
        for node in ast.walk(tree):  # outer statements come first
            if isinstance(node, ast.stmt | ast.ExceptHandler | ast.match_case):
                head = node.pattern if isinstance(node, ast.match_case) else node
                lines = range(head.lineno, (head.end_lineno or 0) + 1)
                self.statements |= dict.fromkeys(lines, head.lineno)
        self.binding: set[int] = set()  # the statements that may bind a name
        self.binding_globals: set[int] = set()
        self._find_bindings(compile(tree, file_name, "exec", dont_inherit=True))
        rewritten = ast.fix_missing_locations(Rewriter().visit(tree))
        self.code = compile(rewritten, file_name, "exec", dont_inherit=True)

    def _find_bindings(self, code: CodeType) -> None:
        """From the compiled code, which has few ways to bind a name, where the syntax has many."""
        for each in dis.get_instructions(code):
            action, _, place = each.opname.partition("_")
            if isinstance(each.argval, CodeType):
                self._find_bindings(each.argval)
            elif action in ("STORE", "DELETE") and place not in ("ATTR", "SUBSCR", "SLICE"):
                line = (each.positions and each.positions.lineno) or 0
                found = self.binding_globals if place in ("NAME", "GLOBAL") else self.binding
                found.add(self.statements.get(line, line))
