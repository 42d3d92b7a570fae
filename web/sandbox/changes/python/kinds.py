"""The small changes that can be made to a Python solution. ../kinds.js has those for C++."""

import ast
import re
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

NEAR_LINES = 12
MOST_OTHER_NAMES = 8
OPERATORS = {
    "<": "<= >", "<=": "< >=", ">": ">= <", ">=": "> <=", "==": "!= <= >=", "!=": "== < >",
    "+": "-", "-": "+", "+=": "-= =", "-=": "+=", "|=": "=", "and": "or", "or": "and",
}  # fmt: skip
OPPOSITES = {
    "min": "max", "max": "min", "any": "all", "all": "any", "True": "False", "False": "True",
    "break": "continue", "continue": "break",
}  # fmt: skip
_OPERATOR = re.compile(rb"[\s)\\]*([<>=!+|-]+|and|or)")
_REMOVABLE = ast.Expr | ast.Assign | ast.AugAssign | ast.Break | ast.Continue | ast.Return
Placed = ast.expr | ast.stmt


class Edit(NamedTuple):
    """Of the source in UTF-8, as `ast` counts it."""

    kind: str
    start: int
    end: int
    text: str


class Source:
    def __init__(self, text: str, respelling: Sequence[str]) -> None:
        # Bytes that are not UTF-8, as in a GBK comment, stand in the text as lone surrogates.
        self.bytes, self._respelling = text.encode(errors="surrogateescape"), respelling
        self.tree = ast.parse(text.encode(errors="replace").decode())
        self._starts = [0, *(found.end() for found in re.finditer(b"\n", self.bytes))]
        self.parents = {c: p for p in ast.walk(self.tree) for c in ast.iter_child_nodes(p)}
        self._uses: dict[ast.AST, list[tuple[str, int, str]]] = {}
        self._assigned: set[tuple[ast.AST, str]] = set()
        for node in self.parents:
            if isinstance(node, ast.Name | ast.Attribute):
                use = self.text(node), node.lineno, self._role(node)
                self._uses.setdefault(self._function(node), []).append(use)
                if isinstance(node.ctx, ast.Store):
                    self._assigned.add((self._function(node), self.text(node)))

    def span(self, node: Placed) -> tuple[int, int]:
        end = self._starts[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)
        return self._starts[node.lineno - 1] + node.col_offset, end

    def text(self, node: Placed) -> str:
        return self.bytes[slice(*self.span(node))].decode(errors="replace")

    def is_condition(self, node: ast.AST) -> bool:
        return getattr(self.parents[node], "test", None) is node

    def edits(self, node: Placed) -> Iterator[Edit]:
        """Each lies within one line."""
        if not self._respelling:
            yield from self._operators(node)
        if node.lineno == node.end_lineno:
            others = self._respelt(node) if self._respelling else self._replacements(node)
            yield from (Edit(kind, *self.span(node), text) for kind, text in others)
        if isinstance(node, ast.AugAssign) and not self._respelling:
            # To assign to any other name would make it a local of the function.
            for kind, name in self._other_names(node.target):
                if (self._function(node), name) in self._assigned:
                    yield Edit(kind, *self.span(node.target), name)

    def _operators(self, node: Placed) -> Iterator[Edit]:
        if isinstance(node, ast.Compare | ast.BinOp | ast.BoolOp | ast.AugAssign):
            operands = [each for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr)]
            for left, right in pairwise(operands):
                if found := _OPERATOR.match(self.bytes, self.span(left)[1], self.span(right)[0]):
                    for other in OPERATORS.get(found[1].decode(), "").split():
                        yield Edit("operator", *found.span(1), other)

    def _replacements(self, node: Placed) -> Iterator[tuple[str, str]]:
        text, parent = self.text(node), self.parents[node]
        if text in OPPOSITES and not isinstance(getattr(node, "ctx", None), ast.Store):
            yield "operator", OPPOSITES[text]
        if isinstance(node, _REMOVABLE):
            yield "removal", "pass"
        if isinstance(node, ast.stmt) or isinstance(getattr(node, "ctx", 0), ast.Store | ast.Del):
            return
        if re.fullmatch(r"-?\d+", text):
            if not isinstance(parent, ast.UnaryOp):
                values = {int(text) + 1, int(text) - 1}
                values |= {-int(text)} if isinstance(parent, ast.List | ast.Tuple) else set()
                yield from (("number", str(value)) for value in sorted(values - {int(text)}))
        elif self._may_be_off_by_one(node):
            yield from (("offset", f"{text} {sign} 1") for sign in "+-")
        yield from self._other_names(node)
        yield from (("exchange", each) for each in self._exchanges(node))
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub):
            yield (
                "operator" if isinstance(node.right, ast.Constant) else "removal",
                ast.unparse(node.left),
            )
        if isinstance(node, ast.BoolOp):
            for dropped in node.values:
                rest = [each for each in node.values if each is not dropped]
                yield "removal", ast.unparse(ast.BoolOp(node.op, rest))
        if self.is_condition(node) and not isinstance(parent, ast.While):
            yield "operator", ast.unparse(ast.UnaryOp(ast.Not(), node)).removeprefix("not not ")
            yield from (("branch", value) for value in ("True", "False"))

    def _may_be_off_by_one(self, node: ast.expr) -> bool:
        """Only where ` + 1` needs no brackets."""
        parent = self.parents[node]
        is_bound = isinstance(parent, ast.Call) and self.text(parent.func) == "range"
        is_value = isinstance(parent, ast.Assign | ast.AugAssign | ast.Return | ast.Compare)
        is_placed = is_bound or is_value or isinstance(parent, ast.Tuple | ast.Subscript)
        is_term = isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.Call)
        is_sum = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub | ast.Mult)
        return is_placed and (is_term or is_sum) and not self._role(node)

    def _other_names(self, node: ast.expr) -> list[tuple[str, str]]:
        """Names that are spelt alike or stand in the same line come first, then the nearest."""
        if not isinstance(node, ast.Name | ast.Attribute) or self._role(node) == "called":
            return []
        text, role, ranks = self.text(node), self._role(node), {}
        for name, line, used_as in self._uses[self._function(node)]:
            distance = abs(line - node.lineno)
            is_alike = len(name) == len(text) > 1 and sum(map(str.__ne__, name, text)) == 1
            if used_as == role and name != text and (is_alike or distance <= NEAR_LINES):
                rank = min(distance, NEAR_LINES) - NEAR_LINES * is_alike
                ranks[name] = min(rank, ranks.get(name, rank))
        names = sorted(ranks, key=ranks.__getitem__)[:MOST_OTHER_NAMES]
        return [("twin" if ranks[name] <= 0 else "variable", name) for name in names]

    def _exchanges(self, node: ast.expr) -> Iterator[str]:
        """Two arguments or indices in each other's place."""
        parts = [*getattr(node, "args", [])] if isinstance(node, ast.Call) else []
        if isinstance(node, ast.Tuple):
            parts = node.elts
        elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
            parts = [node.value.slice, node.slice]
        start, end = self.span(node)
        for one, other in combinations(parts[:4], 2):
            (a, b), (c, d) = self.span(one), self.span(other)
            pieces = ((start, a), (c, d), (b, c), (a, b), (d, end))
            yield b"".join(self.bytes[slice(*piece)] for piece in pieces).decode(errors="replace")

    def _respelt(self, node: Placed) -> Iterator[tuple[str, str]]:
        """Where a literal has the wrong characters, and some of those around them."""
        is_text = isinstance(node, ast.JoinedStr | ast.Constant)
        if not is_text or isinstance(self.parents[node], ast.JoinedStr):
            return
        text = self.text(node)
        before, wrong, right, after = self._respelling
        for head, tail in ((before[-2:], ""), (before[-1:], after[:1]), ("", after[:2])):
            if len(head + tail) > 1 and head + wrong + tail in text:
                yield "spelling", text.replace(head + wrong + tail, head + right + tail)

    def _role(self, node: ast.expr) -> str:
        parent = self.parents[node]
        if getattr(parent, "func", None) is node:
            return "called"
        is_whole = isinstance(parent, ast.Subscript | ast.Attribute) and parent.value is node
        return "whole" if is_whole else ""

    def _function(self, node: ast.AST) -> ast.AST:
        while not isinstance(node, ast.FunctionDef | ast.Module):
            node = self.parents[node]
        return node
