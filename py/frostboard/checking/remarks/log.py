"""The errors and warnings of the compiler, or of Python, as remarks."""

import re
import unicodedata
from collections.abc import Iterator

from frostboard.checking.remarks import messages
from frostboard.checking.remarks.cpp import code_of
from frostboard.checking.remarks.glosses import glossed
from frostboard.checking.remarks.remark import Remark, line_at
from frostboard.core.messages import Text

_OWN_LINE = re.compile(r"solution\.(?:cpp|py):(\d+)")
_WIDE_MARKS = dict(zip("“”‘’【】《》。", "\"\"''[]<>.", strict=True))
_GCC_ONLY = re.compile(
    r"'((ext|tr1|sys)/.*|bits/(extc|stdtr1c)\+\+\.h|bits/stl_.*|\w+intrin\.h)' file not found"
    r"|'(_Find_first|_Find_next|__gnu_\w+|__builtin_ia32\w+)'|__float128|in asm"
    r"|variable-sized object may not be initialized|undefined symbol: (__cxa|_Unwind|std::)"
)
_DIAGNOSTIC = re.compile(r"^(.*?): (?:fatal )?(error|warning|note): (.*)")


def read_log(log: str, source: str) -> Iterator[Remark]:
    faulty: set[int | None] = set()
    diagnostics = _diagnostics(log)
    for severity, line, said in diagnostics:
        if severity == "error" and (cause := _browser_cause(said)):
            # The other errors may well follow from it, so the source is not known to be wrong.
            yield Remark("unjudged", line, cause)
            return
    for severity, line, said in diagnostics:
        if severity == "error":
            # Later errors on a line, and those deep in the library, mostly follow from the first.
            remark = _explain_error(line, said, source)
            if remark.line not in faulty:
                yield remark
            faulty |= {remark.line, None}
        elif unset := re.match(r"(?:variable|field) '(\w+)' is .*uninitialized", said):
            yield Remark("undefined", line, messages.unset_variable(unset[1]))
        elif line is not None and (habit := _habit_warned_of(said, line, source)):
            yield Remark("refused" if "habit:windows" in said else "judge", line, habit)


def _browser_cause(said: str) -> Text | None:
    if re.search(r"memory too (small|large)|array is too large", said):
        return messages.TOO_LARGE
    return messages.gcc_only(said) if _GCC_ONLY.search(said) else None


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
    code = re.search(r"U\+([0-9A-F]{4})\b", said)
    typed = chr(int(code[1], 16)) if code else ""
    if meant := _as_ascii(typed):
        return Remark("error", line, messages.wide_character(typed, meant))
    if missing := re.search(r"undefined symbol: (?:\w+::)*(\w+).*", said):
        if missing[1] in ("main", "__main_argc_argv"):
            return Remark("error", None, messages.NO_MAIN)
        use = re.search(rf"\b{missing[1]}\b", code_of(source))
        line = line_at(source, use.start()) if use else None
        said = missing[0]
    return Remark("error", line, glossed(said))


def _as_ascii(character: str) -> str | None:
    """What was meant by a character from a Chinese keyboard."""
    meant = _WIDE_MARKS.get(character) or unicodedata.normalize("NFKC", character)
    return meant if meant.isascii() and meant != character else None


def _habit_warned_of(said: str, line: int, source: str) -> Text | None:
    """Our headers warn of calls, so that only those which survive `#ifdef` are named."""
    if "-Wreturn-type" in said or "-Wreturn-mismatch" in said:
        return messages.MISSING_RETURN
    habit = re.search(r"habit:(\w+)", said)
    if habit is None:
        return None
    lines = code_of(source).split("\n")
    if habit[1] == "freopen" and (
        re.search(r"stderr|freopen\s*\(\s*(NULL|nullptr|0)", lines[line - 1])
        or re.search(r"if\s*\(.*\bfopen\b", " ".join(lines[max(0, line - 3) : line]))
    ):
        return None
    return messages.WARNED.get(habit[1])
