"""Compiles a Python solution once, with a switch at each site that has changes."""

import ast
from collections.abc import Sequence
from functools import cache
from types import CodeType
from typing import NamedTuple

from .kinds import Edit, Placed, Source

FILE_NAME = "changed.py"
_HARMLESS_CALLS = {"abs", "len", "min", "max", "range", "int", "bool"}
_HARMLESS = (
    ast.Name | ast.Constant | ast.Attribute | ast.Subscript | ast.Tuple
    | ast.BinOp | ast.BoolOp | ast.UnaryOp | ast.Compare | ast.IfExp
)  # fmt: skip
# `eval` would not show these the function's variables.
_OWN_SCOPE = (
    ast.Lambda | ast.GeneratorExp | ast.ListComp | ast.SetComp | ast.DictComp
    | ast.NamedExpr | ast.Yield | ast.YieldFrom
)  # fmt: skip


class Site(NamedTuple):
    """An expression or a statement. `versions` has its text under each change, by number."""

    text: str
    versions: dict[int, str]
    is_harmless: bool  # to evaluate once more
    is_condition: bool


@cache
def expression(text: str) -> CodeType:
    return compile(f"({text})", FILE_NAME, "eval")


class Switched(ast.NodeTransformer):
    """Site N is switched on by the global `_fb_N`. trials.py supplies the other `_fb` names."""

    def __init__(self, text: str, respelling: Sequence[str]) -> None:
        self.changes: list[dict[str, object]] = []
        self.sites: list[Site] = []
        self.site_of: list[int] = []  # by change
        self._source = Source(text, respelling)
        self._numbers: dict[ast.AST, int] = {}
        self._harmless: dict[ast.AST, bool] = {}
        for node in self._source.parents:
            if isinstance(node, Placed) and (site := self._site_around(node)):
                for edit in self._source.edits(node):
                    self._add(site, edit)
        tree = ast.fix_missing_locations(self.visit(self._source.tree))
        self.code = compile(tree, FILE_NAME, "exec", dont_inherit=True)

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        # Each round of a loop takes a step.
        if isinstance(node, ast.While):
            node.test = ast.BoolOp(ast.And(), [_parsed("_fb_step()"), node.test])
        elif isinstance(node, ast.For):
            node.iter = ast.Call(_parsed("_fb_stepping"), [node.iter], [])
        if (number := self._numbers.get(node)) is None:
            return node
        is_chosen = _parsed(f"_fb_{number} and _fb_reach({number})")
        if isinstance(node, ast.expr):
            return ast.IfExp(is_chosen, _parsed("_fb_value()"), node)
        assert isinstance(node, ast.stmt)
        versions: list[ast.stmt] = [
            ast.If(_parsed(f"_fb_chosen == {change}"), ast.parse(text).body, [])
            for change, text in self.sites[number].versions.items()
        ]
        return ast.If(is_chosen, versions, [node])

    def _site_around(self, node: Placed) -> Placed | None:
        """The widest safe expression, since a change that leaves its value alone needs no run."""
        parents = self._source.parents
        while self._is_harmless(node) and self._is_harmless(parent := parents[node]):
            assert isinstance(parent, ast.expr)
            node = parent
        if isinstance(node, ast.stmt):
            return node
        is_pattern = isinstance(parents[node], ast.pattern)
        has_scope = any(isinstance(each, _OWN_SCOPE) for each in ast.walk(node))
        return None if is_pattern or has_scope else node

    def _is_harmless(self, node: ast.AST) -> bool:
        if node not in self._harmless:
            is_call = isinstance(node, ast.Call) and self._source.text(node.func) in _HARMLESS_CALLS
            may_be_huge = isinstance(getattr(node, "op", None), ast.Pow | ast.LShift)
            is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
            parts = (each for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr))
            is_plain = (is_call or isinstance(node, _HARMLESS)) and is_read and not may_be_huge
            self._harmless[node] = is_plain and all(map(self._is_harmless, parts))
        return self._harmless[node]

    def _add(self, node: Placed, edit: Edit) -> None:
        source = self._source

        def edited(start: int, end: int) -> str:
            head, tail = source.bytes[start : edit.start], source.bytes[edit.end : end]
            return (head + edit.text.encode() + tail).decode(errors="surrogateescape")

        line_start = source.bytes.rfind(b"\n", 0, edit.start) + 1
        version = edited(*source.span(node))
        after = edited(line_start, (source.bytes + b"\n").index(b"\n", edit.end))
        if self._numbers.setdefault(node, len(self.sites)) == len(self.sites):
            facts = self._is_harmless(node), source.is_condition(node)
            self.sites.append(Site(source.text(node), {}, *facts))
        self.sites[self._numbers[node]].versions[len(self.changes)] = version
        self.site_of.append(self._numbers[node])
        line = source.bytes.count(b"\n", 0, edit.start) + 1
        self.changes.append({"kind": edit.kind, "line": line, "after": after})


def _parsed(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body
