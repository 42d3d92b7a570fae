"""Refuses what Chrome 109, the last for Windows 7, lacks and esbuild cannot rewrite for it.

tsc refuses the language's built-ins after ES2023. These are the rest that one is likely to reach
for; `python3 build.py browsers` is the real check.
"""

import re
import sys
from collections.abc import Iterator

from builder.cache import files_under
from builder.paths import ROOT, WEB

_IN_SCRIPTS = re.compile(
    r"\.(toSorted|toReversed|toSpliced|with|(show|hide|toggle)Popover|startViewTransition"
    r"|moveBefore|setHTMLUnsafe|caretPositionFromPoint)\("
    r"|\b(AbortSignal\.any|URL\.(canParse|parse)|scheduler\.yield)\b"
    r"|\bpopover(Target)?=|[\"']scrollend[\"']|\bfor await\b.*\.(body|stream\(\))"
)
_IN_STYLES = re.compile(
    r"\b(color-mix|light-dark|(ok)?l(ch|ab)|anchor|round|mod|sin|cos)\(|\(from\b"
    r"|@(starting-style|scope)\b|:(popover-open|user-invalid|dir\()|\b(subgrid|field-sizing)\b"
    r"|:nth-[a-z-]+\([^)]* of |@container[^{]*style\("
)
_TOO_NEW = {".js": _IN_SCRIPTS, ".jsx": _IN_SCRIPTS, ".css": _IN_STYLES}


def too_new(source: str, suffix: str) -> Iterator[tuple[int, str]]:
    """Each line's number, with what it uses."""
    for number, line in enumerate(source.splitlines(), 1):
        if found := _TOO_NEW[suffix].search(line):
            yield number, found[0]


if __name__ == "__main__":
    complaints = [
        f"{path.relative_to(ROOT)}:{number}: Chrome 109 has no {feature}"
        for path in files_under(WEB)
        if path.suffix in _TOO_NEW and not path.is_relative_to(WEB / "build")
        for number, feature in too_new(path.read_text("utf-8"), path.suffix)
    ]
    sys.exit("\n".join(complaints) or None)
