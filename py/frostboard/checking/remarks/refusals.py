"""C++ that the page's compiler takes, and Luogu refuses. Each scores CE, so none is a guess."""

import re
from collections.abc import Iterator

from frostboard.checking.remarks import messages
from frostboard.checking.remarks.remark import Remark, line_at

_COMMENT_OR_LITERAL = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n]){1,4}'"""
)
_LINE_MARKER = re.compile(r'# (\d+) "(.*)"')
# The page's preprocessor names each header in this way. A real g++ needs no help with headers.
_INCLUDE = re.compile(r"#pragma included\s*(?:<\s*(\S+?)\s*>)?")
_OPTIMIZE = re.compile(
    r"#\s*pragma\s+GCC\s+optimize\b"
    r"|(\b__attribute(__)?\s*\(\(([^;{}()]|\([^()]*\))*?|\bgnu\s*::\s*)\b(__)?optimize(__)?\b"
)
_GNU_KEYWORD = re.compile(r"\b(asm|typeof)\b(?=\s*(\(|volatile|__volatile))")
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


def refused_cpp(source: str, preprocessed: str) -> Iterator[Remark]:
    """`preprocessed` has line markers, in which the source is named solution.cpp."""
    lines = [""] * (source.count("\n") + 1)
    for number, text in own_lines(preprocessed):
        lines[min(number, len(lines)) - 1] += text  # `#line` may name any number
    code = code_of("\n".join(lines))
    for pragma in _OPTIMIZE.finditer(code):
        yield Remark("refused", line_at(code, pragma.start()), messages.OPTIMIZE)
    # Compilers on Windows and macOS take these.
    for header in re.finditer(r"(?i)#include\s*<(windows|conio)\.h>", code):
        yield Remark("refused", line_at(code, header.start()), messages.REFUSED["windows"])
    if (gets := re.search(r"(?<![\w.>])gets\s*\(", code)) and not _may_be_declared("gets", code):
        yield Remark("refused", line_at(code, gets.start()), messages.REFUSED["gets"])
    included = set(_INCLUDE.findall(code))
    code = re.sub(r"(?m)^#.*", ";", code)
    for keyword in _GNU_KEYWORD.finditer(code):
        yield Remark("refused", line_at(code, keyword.start()), messages.no_keyword(keyword[1]))
    if _WITH_BESSEL & included:
        file_scope = _file_scope(code)
        for variable in _BESSEL_VARIABLE.finditer(file_scope):
            line = line_at(file_scope, variable.start())
            yield Remark("refused", line, messages.bessel_name(variable[1]))
    if included and included <= _PLAIN_HEADERS:
        yield from _missing_headers(code, included)


def code_of(source: str) -> str:
    """C++ with its comments and literals blanked. Offsets stay the same."""
    return _COMMENT_OR_LITERAL.sub(lambda match: re.sub(r".", " ", match[0]), source)


def own_lines(preprocessed: str) -> Iterator[tuple[int, str]]:
    """The solution's own lines after preprocessing. One may have become several."""
    number, is_own = 1, False
    for text in preprocessed.split("\n"):
        if marker := _LINE_MARKER.match(text):
            number, is_own = int(marker[1]), marker[2].endswith("solution.cpp")
        elif is_own:
            yield number, text
            number += 1


def _missing_headers(code: str, included: set[str]) -> Iterator[Remark]:
    for names, after, headers in NEEDS_HEADER:
        if included.intersection(headers):
            continue
        for name in names.split():
            use = re.search(rf"(?<![\w.>:])(std::)?{name}(?={after})", code)
            if use and not _may_be_declared(name, code):
                message = messages.missing_header(name, headers[0])
                yield Remark("refused", line_at(code, use.start()), message)
                break


def _may_be_declared(name: str, code: str) -> bool:
    """Whether the name ever follows a type, or ends a declarator, as the author's own would."""
    after_type = rf"\b(?!(return|else|do)\b)[A-Za-z_]\w*(\s+|[*&]+ +|>+\s*){name}\b(?!\s*[<>])"
    defined = rf"[*&>] ?{name}\s*\([^()]*\)\s*\{{"
    return bool(re.search(rf"{after_type}|{defined}|\b{name}\s*[,;=\[]", code))


def _file_scope(code: str) -> str:
    """The same lines, without what stands in brackets or among a template's parameters."""
    kept, depth = [], 0
    for character in re.sub(r"\btemplate *<[^>\n]*>", "", code):
        depth -= character in ")}"
        kept.append(character if not depth or character == "\n" else " ")
        depth += character in "({"
    return "".join(kept)
