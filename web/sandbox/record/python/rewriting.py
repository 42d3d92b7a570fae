"""Prepares a Python solution for recording.

Comparing all its data after each statement would be too slow. So the program is rewritten to hand
over each object that it is about to change, and only those are compared.
"""

import ast

TOUCH, CALLEE = "__touch__", "__callee__"
CHANGING_METHODS = frozenset(
    {"add", "append", "appendleft", "clear", "discard", "extend", "extendleft", "insert", "pop"}
    | {"popitem", "popleft", "remove", "reverse", "rotate", "setdefault", "sort", "update"}
    | {"difference_update", "intersection_update", "symmetric_difference_update"}
)
CHANGING_FUNCTIONS = ("heap", "insort", "shuffle", "setattr")  # each changes its first argument


class Rewriter(ast.NodeTransformer):
    """`a[i].x = v` becomes `touch(touch(a)[i]).x = v`, and `f(x)` becomes `callee(f)(x)`."""

    def visit_Subscript(self, node: ast.Subscript | ast.Attribute) -> ast.expr:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = self._touched(node.value)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        return self.visit_Subscript(node)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        callee = node.func
        name = getattr(callee, "attr", getattr(callee, "id", ""))
        if isinstance(callee, ast.Attribute) and name in CHANGING_METHODS:
            callee.value = self._touched(callee.value)
        elif name.startswith(CHANGING_FUNCTIONS) and node.args:
            node.args[0] = self._touched(node.args[0])
        elif isinstance(callee, ast.Name):  # perhaps `push = queue.append`
            node.func = _through(CALLEE, callee)
        return node

    def _touched(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.Subscript):  # reading a defaultdict may add to it
            node.value = self._touched(node.value)
        return node if isinstance(node, ast.Starred) else _through(TOUCH, node)

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        """`items += more` changes an object in place, whatever names it."""
        target = ast.parse(ast.unparse(node.target), mode="eval").body
        self.generic_visit(node)
        if any(isinstance(part, ast.Call | ast.NamedExpr) for part in ast.walk(target)):
            return [node]
        after = ast.Expr(_through(TOUCH, target))
        for part in ast.walk(after):
            ast.copy_location(part, node)
        return [node, after]


def _through(name: str, node: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), [node], []), node)


class Recordable:
    """A solution, rewritten once for all its recorded runs."""

    def __init__(self, source: str, file_name: str) -> None:
        tree = ast.parse(source)
        self.statements: dict[int, int] = {}  # the first line of the statement that a line is in
        self.stored: dict[int, set[str]] = {}  # the names that a statement may bind
        for node in ast.walk(tree):  # outer statements come first
            if isinstance(node, ast.stmt | ast.ExceptHandler | ast.match_case):
                head = node.pattern if isinstance(node, ast.match_case) else node
                lines = range(head.lineno, (head.end_lineno or 0) + 1)
                self.statements |= dict.fromkeys(lines, head.lineno)
        for node in ast.walk(tree):
            if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
                self.stored.setdefault(self.statements[node.lineno], set()).add(node.id)
            elif isinstance(node, ast.ClassDef):
                self.stored.setdefault(node.lineno, set()).add(node.name)
        rewritten = ast.fix_missing_locations(Rewriter().visit(tree))
        self.code = compile(rewritten, file_name, "exec", dont_inherit=True)
