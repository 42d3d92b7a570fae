"""Habits that show in C++ source without compiling it."""

import re
from collections.abc import Iterator

from frostboard.checking.remarks import messages
from frostboard.checking.remarks.remark import Remark, line_at

_COMMENT_OR_LITERAL = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n]){1,4}'"""
)
_PLAIN_LONG = re.compile(
    r"(?<!long )\blong\b(?! (long|double|unsigned long|int long)\b)|\b1[uU]?[lL] ?<<"
)
_BARE_C_IO = {"cin": r"scanf|getchar|gets", "cout": r"printf|puts|putchar"}


def scan_cpp(source: str) -> Iterator[Remark]:
    code = code_of(source)
    certain = outside_conditionals(code)
    if opened := re.search(
        r'^(?!.*\bif\b).*(\bfopen\s*\(|fstream\s+\w+\s*[({])\s*"', certain, re.MULTILINE
    ):
        yield Remark("judge", line_at(certain, opened.start()), messages.OPENS_FILE)
    for literal in _COMMENT_OR_LITERAL.finditer(source):
        line = line_at(source, literal.start()) if "%I64" in literal[0] else None
        if line and literal[0].startswith('"') and certain.split("\n")[line - 1].strip():
            yield Remark("judge", line, messages.WINDOWS_FORMAT)
    if unsynced := re.search(r"sync_with_stdio\s*\(\s*(false|0)", certain):
        for stream, functions in _BARE_C_IO.items():
            if re.search(rf"\b{stream}\s*(<<|>>)", certain) and re.search(
                rf"\b({functions})\s*\(", certain
            ):
                yield Remark("judge", line_at(certain, unsynced.start()), messages.mixed_io(stream))
    if catch := re.search(r"\bcatch\s*\(", certain):
        yield Remark("browser", line_at(certain, catch.start()), messages.NO_CATCHING)
    spaced = re.sub(r"[ \t]+", " ", code)
    if narrow := _PLAIN_LONG.search(spaced):
        yield Remark("browser", line_at(spaced, narrow.start()), messages.NARROW_LONG)


def code_of(source: str) -> str:
    """C++ with its comments and the insides of its literals blanked. Offsets stay the same."""

    def blank(match: re.Match[str]) -> str:
        blanked = re.sub(r"[^\n]", " ", match[0])
        return f'"{blanked[2:]}"' if match[0].startswith('"') else blanked

    return _COMMENT_OR_LITERAL.sub(blank, source)


def outside_conditionals(code: str, *, directives: bool = False) -> str:
    """The same lines, with those emptied that the preprocessor may drop or never expand."""
    kept, depth, in_directive, previous = [], 0, False, ""
    for line in code.split("\n"):
        depth += bool(re.match(r"\s*#\s*if", line)) - bool(re.match(r"\s*#\s*endif", line))
        in_directive = line.lstrip().startswith("#") or (in_directive and previous.endswith("\\"))
        kept.append("" if depth or (in_directive and not directives) else line)
        previous = line.rstrip()
    return "\n".join(kept)
