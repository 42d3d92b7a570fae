"""The errors and warnings of the compiler, or of Python, as remarks."""

import re
import unicodedata
from collections.abc import Iterator

from frostboard.checking.remarks import messages
from frostboard.checking.remarks.glosses import glossed
from frostboard.checking.remarks.refusals import code_of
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
        elif "-Wunsequenced" in said:
            yield Remark("unjudged", line, messages.UNSEQUENCED)
        elif "-Wunicode-whitespace" in said:  # this and the next are errors with g++
            yield Remark("refused", line, messages.wide_character("\xa0", " "))
        elif narrowed := re.match(r"constant expression .* cannot be narrowed to type '.*'", said):
            yield Remark("refused", line, glossed(narrowed[0]))
        elif (habit := re.search(r"habit:(\w+)", said)) and habit[1] in messages.REFUSED:
            yield Remark("refused", line, messages.REFUSED[habit[1]])


def _browser_cause(said: str) -> Text | None:
    if said == "habit:narrow":
        return messages.NARROW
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
