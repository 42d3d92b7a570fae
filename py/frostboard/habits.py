"""What to tell the author about a solution's source, apart from whether its answers are right.

That is its errors, the habits that a judge would punish, and where the browser is no judge.
"""

import ast
import re
import sys
from collections.abc import Iterator
from typing import Literal, NamedTuple

from frostboard import habit_messages as messages
from frostboard.messages import Text

SourceLanguage = Literal["python", "cpp"]


class Remark(NamedTuple):
    kind: Literal["error", "judge", "browser"]
    line: int | None  # from 1
    message: Text


_OWN_LINE = re.compile(r"solution\.(?:cpp|py):(\d+)")
_DIAGNOSTIC = re.compile(r"^(.*?): (?:fatal )?(error|warning|note): (.*)")
_COMMENT_OR_LITERAL = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n]){1,4}'"""
)
_OTHER_LANGUAGE = re.compile(
    r"^\s*(public\s+class\b|import\s+java\.|package\s+main\b|end\.\s*$)", re.MULTILINE
)
_PLAIN_LONG = re.compile(
    r"(?<!long )\blong\b(?! (long|double|unsigned long|int long)\b)|\b1[uU]?[lL] ?<<"
)
_BARE_C_IO = {"cin": r"scanf|getchar|gets", "cout": r"printf|puts|putchar"}


def review(source: str, language: SourceLanguage, log: str) -> list[Remark]:
    """`log` is what the compiler, or Python, said of the source. Errors come first."""
    if "\0" in source:
        return [Remark("error", None, messages.NOT_TEXT)]
    if log and language == "python" and _OTHER_LANGUAGE.search(source):
        return [Remark("error", None, messages.OTHER_LANGUAGE)]
    remarks = [*_read_log(log, source), *(_cpp if language == "cpp" else _python)(source)]
    if "\ufffd" in source:
        remarks.append(
            Remark("browser", _line_at(source, source.index("\ufffd")), messages.GARBLED)
        )
    order = ("error", "judge", "browser")
    return sorted(dict.fromkeys(remarks), key=lambda each: (order.index(each.kind), each.line or 0))


def _read_log(log: str, source: str) -> Iterator[Remark]:
    faulty: set[int | None] = set()
    for severity, line, said in _diagnostics(log):
        if severity == "error":
            # Later errors on a line, and those deep in the library, mostly follow from the first.
            remark = _explain_error(line, said, source)
            if remark.line not in faulty:
                yield remark
            faulty |= {remark.line, None}
        elif line is not None and (habit := _habit_warned_of(said, line, source)):
            yield Remark("judge", line, habit)


def _diagnostics(log: str) -> list[tuple[str, int | None, str]]:
    """Errors and warnings. One inside a header gets the solution's line that led there."""
    found: list[tuple[str, int | None, str]] = []
    included_at = None
    for entry in log.splitlines():
        own = _OWN_LINE.search(entry)
        line = int(own[1]) if own else None
        if entry.startswith("In file included from"):
            included_at = line or included_at
        elif not (match := _DIAGNOSTIC.match(entry)):
            continue
        elif match[2] != "note":
            found.append((match[2], line or (included_at if "habit:" in entry else None), match[3]))
        elif found and not found[-1][1] and "requested here" in entry:
            found[-1] = (found[-1][0], line, found[-1][2])
    return found


def _explain_error(line: int | None, said: str, source: str) -> Remark:
    if "exceptions disabled" in said:
        return Remark("error", line, messages.NO_EXCEPTIONS)
    if re.search(r"'(ext/.*|bits/.*|tr1/.*)' file not found|_Find_(first|next)", said):
        return Remark("error", line, Text(f"{said}.", f"{said}。") + messages.GCC_ONLY)
    if missing := re.search(r"undefined symbol: (?:\w+::)*(\w+).*", said):
        if missing[1] in ("main", "__main_argc_argv"):
            return Remark("error", None, messages.NO_MAIN)
        use = re.search(rf"\b{missing[1]}\b", _code_of(source))
        line = _line_at(source, use.start()) if use else None
        said = missing[0]
    return Remark("error", line, Text(said, said))


def _habit_warned_of(said: str, line: int, source: str) -> Text | None:
    """Our headers warn of calls, so that only those which survive `#ifdef` are named."""
    if "-Wreturn-type" in said or "-Wreturn-mismatch" in said:
        return messages.MISSING_RETURN
    habit = re.search(r"habit:(\w+)", said)
    if habit is None:
        return None
    lines = _code_of(source).split("\n")
    if habit[1] == "freopen" and (
        re.search(r"stderr|freopen\s*\(\s*(NULL|nullptr|0)", lines[line - 1])
        or re.search(r"if\s*\(.*\bfopen\b", " ".join(lines[max(0, line - 3) : line]))
    ):
        return None
    return messages.WARNED[habit[1]]


def _cpp(source: str) -> Iterator[Remark]:
    code = _code_of(source)
    certain = _outside_conditionals(code)
    if opened := re.search(
        r'^(?!.*\bif\b).*(\bfopen\s*\(|fstream\s+\w+\s*[({])\s*"', certain, re.MULTILINE
    ):
        yield Remark("judge", _line_at(certain, opened.start()), messages.OPENS_FILE)
    for literal in _COMMENT_OR_LITERAL.finditer(source):
        line = _line_at(source, literal.start()) if "%I64" in literal[0] else None
        if line and literal[0].startswith('"') and certain.split("\n")[line - 1].strip():
            yield Remark("judge", line, messages.WINDOWS_FORMAT)
    if unsynced := re.search(r"sync_with_stdio\s*\(\s*(false|0)", certain):
        for stream, functions in _BARE_C_IO.items():
            if re.search(rf"\b{stream}\s*(<<|>>)", certain) and re.search(
                rf"\b({functions})\s*\(", certain
            ):
                yield Remark(
                    "judge", _line_at(certain, unsynced.start()), messages.mixed_io(stream)
                )
    spaced = re.sub(r"[ \t]+", " ", code)
    if narrow := _PLAIN_LONG.search(spaced):
        yield Remark("browser", _line_at(spaced, narrow.start()), messages.NARROW_LONG)


def _code_of(source: str) -> str:
    """C++ with its comments and the insides of its literals blanked. Offsets stay the same."""

    def blank(match: re.Match[str]) -> str:
        blanked = re.sub(r"[^\n]", " ", match[0])
        return f'"{blanked[2:]}"' if match[0].startswith('"') else blanked

    return _COMMENT_OR_LITERAL.sub(blank, source)


def _outside_conditionals(code: str) -> str:
    """The same lines, with those emptied that the preprocessor may drop or never expand."""
    kept, depth = [], 0
    for line in code.split("\n"):
        depth += bool(re.match(r"\s*#\s*if", line)) - bool(re.match(r"\s*#\s*endif", line))
        kept.append("" if depth or line.lstrip().startswith("#") else line)
    return "\n".join(kept)


def _python(source: str) -> Iterator[Remark]:
    try:
        tree = ast.parse(source)
    except (SyntaxError, RecursionError, MemoryError):
        return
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
            yield Remark("browser", line, messages.not_standard(package))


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


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
