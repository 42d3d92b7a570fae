"""Which line is to blame when a program has used a file in place of a standard stream."""

import re
from collections.abc import Container, Iterable, Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path

from frostboard.checking.runs import RunWarning

_OPENING = re.compile(r"(?:\b(?:fre|f)?open|fstream\s+\w+)\s*[({]([^;]*)")
_NO_FILE = re.compile(r"/dev/|stderr|^\s*(\d|NULL|__null|nullptr)")
_STRING = re.compile(r"""["']([^"']*)["']""")


def find_openings(lines: Iterable[tuple[int, str]]) -> list[RunWarning]:
    """`lines` are numbered, and have no comments. A name that is computed is left empty."""
    return [
        RunWarning("file", number, "".join(_STRING.findall(arguments.partition(",")[0])))
        for number, pieces in groupby(lines, key=itemgetter(0))  # GCC splits a line at a macro
        for arguments in _OPENING.findall("".join(text for _, text in pieces))
        if not _NO_FILE.search(arguments)
    ]


def read_files(folder: Path, most_bytes: int) -> dict[str, str]:
    """What each holds, by its name."""
    files = {}
    for path in filter(Path.is_file, folder.iterdir()):
        with path.open("rb") as file:
            files[path.name] = file.read(most_bytes).decode(errors="replace")
    return files


def blame(
    openings: Sequence[RunWarning], present: Container[str], *, has_read: bool, has_printed: bool
) -> tuple[RunWarning, ...]:
    """`present` are the names of the files that are there after a run."""
    missed = [each for each in openings if each.detail not in present and not has_read]
    written = [each for each in openings if each.detail in present and not has_printed]
    return (*missed[:1], *written[:1])
