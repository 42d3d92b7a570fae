"""C++ that the page's compiler takes, and Luogu refuses. Each scores CE, so none is a guess."""

import re
from collections.abc import Iterator

from frostboard.checking.remarks import messages
from frostboard.checking.remarks.cpp import code_of, outside_conditionals
from frostboard.checking.remarks.remark import Remark, line_at

_INCLUDE = re.compile(r"^[ \t]*#\s*include\s*(?:<\s*(\S+?)\s*>)?", re.MULTILINE)
_OPTIMIZE = re.compile(
    r"^[ \t]*#\s*pragma\s+GCC\s+optimize\b|\b__attribute__\s*\(\(\s*optimize\b", re.MULTILINE
)
_BESSEL_VARIABLE = re.compile(r"(?<![\w:.])([yj][01n])\s*[,;=\[]")
_WITH_BESSEL = {"cmath", "math.h", "bits/stdc++.h", "random", "complex"}

# Headers that bring along none of the names below, unless they are listed there. Any other header
# may, so a source that has one is let through.
_PLAIN_HEADERS = frozenset(
    """iostream cstdio stdio.h cstdlib stdlib.h cstring string.h string vector set map queue stack
    deque list algorithm cmath math.h ctime time.h cctype ctype.h utility bitset iomanip sstream
    fstream unordered_map unordered_set climits cassert numeric""".split()  # noqa: SIM905
)
_CALL, _TEMPLATE = r"\s*\(", r"\s*<[^<=;]*>"
# The names, what follows them, and the headers that have them, the usual one first.
NEEDS_HEADER = (
    ("memset memcpy memcmp strlen strcmp strcpy", _CALL, ("cstring", "string.h")),
    ("sqrt pow ceil floor log2", _CALL, ("cmath", "math.h")),
    ("sort stable_sort unique next_permutation", _CALL, ("algorithm",)),
    ("accumulate iota", _CALL, ("numeric",)),
    ("setw setprecision", _CALL, ("iomanip",)),
    ("assert", _CALL, ("cassert",)),
    ("cin cout", r"\s*(<<|>>)", ("iostream",)),
    ("queue priority_queue", _TEMPLATE, ("queue",)),
    ("stack", _TEMPLATE, ("stack",)),
    ("map multimap", _TEMPLATE, ("map",)),
    ("set multiset", _TEMPLATE, ("set",)),
    ("vector", _TEMPLATE, ("vector", "queue")),
)


def refused_cpp(source: str) -> Iterator[Remark]:
    code = code_of(source)
    certain = outside_conditionals(code)
    with_directives = outside_conditionals(code, directives=True)
    if pragma := _OPTIMIZE.search(with_directives):
        yield Remark("refused", line_at(with_directives, pragma.start()), messages.OPTIMIZE)
    if _WITH_BESSEL.intersection(_INCLUDE.findall(with_directives)):
        file_scope = _file_scope(certain)
        for variable in _BESSEL_VARIABLE.finditer(file_scope):
            if not _is_macro(variable[1], code):
                line = line_at(file_scope, variable.start())
                yield Remark("refused", line, messages.bessel_name(variable[1]))
    included = set(_INCLUDE.findall(code))
    if included and included <= _PLAIN_HEADERS:
        yield from _missing_headers(code, certain, included)


def _missing_headers(code: str, certain: str, included: set[str]) -> Iterator[Remark]:
    for names, after, headers in NEEDS_HEADER:
        if included.intersection(headers):
            continue
        for name in names.split():
            use = re.search(rf"(?<![\w.>:])(std::)?{name}(?={after})", certain)
            if use and not _may_be_declared(name, code):
                message = messages.missing_header(name, headers[0])
                yield Remark("refused", line_at(certain, use.start()), message)
                break


def _is_macro(name: str, code: str) -> bool:
    return bool(re.search(rf"#\s*define\s+{name}\b", code))


def _may_be_declared(name: str, code: str) -> bool:
    """Whether the name ever follows a type, or ends a declarator, as the author's own would."""
    after_type = rf"\b(?!(return|else|do)\b)[A-Za-z_]\w*(\s+|[*&]+ +|>+\s*){name}\b(?!\s*[<>])"
    defined = rf"[*&>] ?{name}\s*\([^()]*\)\s*\{{"
    statements = re.sub(r"(?m)^[ \t]*#.*", ";", code)
    declared = re.search(rf"{after_type}|{defined}|\b{name}\s*[,;=\[]", statements)
    return bool(declared) or _is_macro(name, code)


def _file_scope(code: str) -> str:
    """The same lines, without what stands in brackets or among a template's parameters."""
    kept, depth = [], 0
    for character in re.sub(r"\btemplate *<[^>\n]*>", "", code):
        depth -= character in ")}"
        kept.append(character if not depth or character == "\n" else " ")
        depth += character in "({"
    return "".join(kept)
