"""The test set as one ZIP, with Luogu's and Hydro's configuration.

Hydro takes fewer than 100 files, and time limits of 60 s in all. On Luogu a test has whole points,
so a group may have no more tests than points. A test holds both sets to that.
"""

import io
from collections.abc import Callable, Sequence
from itertools import count
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from frostboard.checking.testset import Group
from frostboard.checking.timing import Allowance

# A judge has no yardstick. These suit C++; its owner can raise them for Python.
_SMALL_SECONDS, _LARGE_SECONDS = 1, 3


def pack(name: str, groups: Sequence[Group], solve: Callable[[str], str]) -> bytes:
    """Tests are numbered straight through: Luogu allows one run of digits in a file's name."""
    megabytes = Allowance().megabytes
    luogu: list[str] = []
    hydro = [f"time: {_SMALL_SECONDS}s", f"memory: {megabytes}m", "subtasks:"]
    files: dict[str, str] = {}
    stems = (f"{name}{number:03}" for number in count(1))
    for subtask, group in enumerate(groups):
        seconds = _LARGE_SECONDS if any(test.large for test in group.tests) else _SMALL_SECONDS
        hydro += [f"  - id: {subtask}", f"    score: {group.points}", "    type: min"]
        hydro += [f"    time: {seconds}s", "    cases:"]
        for place, (test, stem) in enumerate(zip(group.tests, stems, strict=False)):
            files[f"{stem}.in"], files[f"{stem}.out"] = test.text, solve(test.text)
            hydro += [f"      - input: {stem}.in", f"        output: {stem}.out"]
            # Luogu's file has no key for a subtask's points, so its tests share them out.
            score = (group.points + place) // len(group.tests)
            luogu += [f"{stem}.in:", f"  timeLimit: {1000 * seconds}"]
            luogu += [f"  memoryLimit: {megabytes << 10}", f"  score: {score}"]
            luogu += [f"  subtaskId: {subtask}"]
    files["config.yml"], files["config.yaml"] = ("\n".join(each) + "\n" for each in (luogu, hydro))
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for file, text in files.items():
            entry = ZipInfo(file)  # undated, so that the same set gives the same file
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, text, ZIP_DEFLATED, compresslevel=1)
    return data.getvalue()
