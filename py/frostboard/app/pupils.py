"""The files that a class hands in: the one rule for which are marked, and under what names."""

import re
import zlib
from collections import Counter
from collections.abc import Container, Sequence
from io import BytesIO
from itertools import chain, count, takewhile
from pathlib import PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from frostboard.app.identify import doubts
from frostboard.app.registry import PROBLEMS
from frostboard.checking.lines import printable
from frostboard.checking.remarks import SourceLanguage
from frostboard.core.errors import FrostboardError
from frostboard.core.limits import MAX_TEXT_BYTES
from frostboard.core.messages import NO_TEXT, Text
from frostboard.core.sources import source_text

MOST_FILES = 2000
_MOST_UNPACKED = 256 << 20
_LARGEST_SOURCE = 1 << 20
_LANGUAGES: dict[str, SourceLanguage] = {
    ".cpp": "cpp",
    ".cc": "cpp",
    ".cxx": "cpp",
    ".py": "python",
}
_LITTER = re.compile(r"(^|/)(\.[^./]|__MACOSX/|__pycache__/|Thumbs\.db$|desktop\.ini$)")
# Names of files and folders that are no pupil's, besides those of the problems.
_PLAIN_NAMES = {"source", "src", "main", "solution"}
_UTF8_FLAG, _UNIX = 0x800, 3  # as the ZIP format numbers them
_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)

UNREADABLE = Text("The file could not be read.", "无法读取这个文件。")
_NOT_SOURCE = Text("Not a .cpp or .py file.", "不是 .cpp 或 .py 文件。")
_TOO_LARGE = Text("Larger than 1 MB.", "文件超过了 1 MB。")
_OTHER_PROBLEM = Text(
    "The file's name is that of another problem.", "从文件名看，这是另一道题的代码。"
)
_NO_FILES = Text("There are no files in it.", "里面没有文件。")
_TOO_MANY = Text(
    f"It has more than {MOST_FILES:,} files, which is the limit. Give only the sources.",
    f"文件数超过了 {MOST_FILES} 个的上限，请只保留源代码。",
)
_ZIP_TOO_LARGE = Text(
    "A ZIP may be 64 MB, and 256 MB when unpacked. This one is larger: pack only the sources.",
    "ZIP 最大 64 MB，解压后最大 256 MB，这个超过了上限。请只打包源代码。",
)
_ZIP_UNREADABLE = Text(
    "This ZIP could not be read. Unpack it, and give its folder.",
    "无法读取这个 ZIP。请先解压，再打开解压出的文件夹。",
)


class File(NamedTuple):
    path: str  # with slashes, from the folder or ZIP that was given; never opened or written to
    source: str = ""
    obstacle: Text | None = None  # why it cannot be marked
    name: str = ""  # of its row


def is_litter(path: str) -> bool:
    return bool(_LITTER.search(path))


def bytes_wanted(paths: Sequence[str]) -> list[int]:
    """How much of each file `unpack` needs. Raises FrostboardError if there are too many."""
    if sum(not is_litter(path) for path in paths) > MOST_FILES:
        raise FrostboardError(_TOO_MANY)
    # One byte past the limit tells that a file is too large.
    sizes = dict.fromkeys(_LANGUAGES, _LARGEST_SOURCE + 1) | {".zip": MAX_TEXT_BYTES + 1}
    return [sizes.get(_suffix(path), 0) for path in paths]


def unpack(data: bytes, path: str) -> list[File]:
    """The file itself, or those in it if it is a ZIP. Nothing is extracted to a disk."""
    if _suffix(path) != ".zip":
        return [_file(data, path)]
    if len(data) > MAX_TEXT_BYTES:
        return [File(path, obstacle=_ZIP_TOO_LARGE)]
    try:
        archive = ZipFile(BytesIO(data))
    except _DAMAGE:
        return [File(path, obstacle=_ZIP_UNREADABLE)]
    entries = [entry for entry in archive.infolist() if not _name(entry).endswith(("/", "\\"))]
    if len(entries) > MOST_FILES:
        return [File(path, obstacle=_TOO_MANY)]
    if sum(entry.file_size for entry in entries) > _MOST_UNPACKED:
        return [File(path, obstacle=_ZIP_TOO_LARGE)]
    return [_entry(archive, entry, path.rpartition(".")[0]) for entry in entries]


def name_rows(
    files: Sequence[File], problem_id: str, io_name: str | None, earlier: Sequence[File] = ()
) -> list[File]:
    """A row for each pupil. One that corrects an `earlier` row has that row's name.

    A name is the path without what says nothing of the pupil: the folders that all share, and any
    part that names the task. So `class/source/Ann/ice/ice.cpp` is `Ann`.
    """
    files = [file for file in files if not is_litter(file.path)]
    own = _names_of(problem_id) | {(io_name or problem_id).lower()}
    others = {name for each in PROBLEMS for name in _names_of(each)} - own
    plain = own | others | _PLAIN_NAMES | _common_stems(files) | _common_stems(earlier)

    def unlikeliness(file: File) -> tuple[bool, ...]:
        """Of the files in one pupil's folder, the likeliest for this problem gets the row."""
        if "/" not in file.path:
            return ()
        stem, is_doubted = _stem(file.path), bool(doubts(file.source, problem_id))
        return not language_of(file.path), stem in others, stem not in own, is_doubted

    rows: dict[str, File] = {}
    for name, group in _by_name(files, plain).items():
        best = min(map(unlikeliness, group))
        chosen = [file for file in group if unlikeliness(file) == best]
        for file in chosen:
            is_elsewhere = "/" in file.path and _stem(file.path) in others
            obstacle = file.obstacle or (_OTHER_PROBLEM if is_elsewhere else None)
            file_name = PurePosixPath(file.path).name
            is_clear = len(chosen) == 1 or name.endswith(file_name)
            row = File(
                file.path, file.source, obstacle, name if is_clear else f"{name}/{file_name}"
            )
            free = _free_name(row, earlier, rows)
            rows[free] = row._replace(name=free)
    return list(rows.values())


def check_markable(rows: Sequence[File]) -> None:
    """Raises FrostboardError, with the first reason, if there is nothing to mark."""
    if not rows:
        raise FrostboardError(_NO_FILES)
    if all(row.obstacle for row in rows):
        path, _, obstacle, _ = rows[0]
        raise FrostboardError(
            Text(f"{printable(path)}:", f"{printable(path)}：") + (obstacle or NO_TEXT)
        )


def language_of(path: str) -> SourceLanguage | None:
    return _LANGUAGES.get(_suffix(path))


def _by_name(files: Sequence[File], plain: set[str]) -> dict[str, list[File]]:
    parts = {file: _telling_parts(file.path, plain) for file in files}
    folders = [parts[file][:-1] for file in files if "/" in file.path and language_of(file.path)]
    levels = takewhile(lambda level: len(set(level)) == 1, zip(*folders, strict=False))
    shared = [level[0] for level in levels]
    groups: dict[str, list[File]] = {}
    for file in files:
        name = "/".join(parts[file]).removeprefix("/".join([*shared, ""]))
        groups.setdefault(name, []).append(file)
    return groups


def _telling_parts(path: str, plain: set[str]) -> list[str]:
    *folders, name = path.split("/")
    parts = [folder for folder in folders if folder.lower() not in plain]
    return [*dict.fromkeys(parts if parts and _stem(name) in plain else [*parts, name])]


def _common_stems(files: Sequence[File]) -> set[str]:
    """Names that many sources share are the task's. A rare or Chinese one may be two pupils'."""
    places = {_without_suffix(file.path) for file in files if language_of(file.path)}
    counts = Counter(place.rpartition("/")[2].lower() for place in places)
    few = max(1, len(places) // 10)
    return {stem for stem, uses in counts.items() if uses > few and stem.isascii()}


def _free_name(row: File, earlier: Sequence[File], taken: Container[str]) -> str:
    """`Ann.cpp` corrects the row `Ann`. A file that cannot be marked displaces none that can."""
    alike = [old.name for old in earlier if old.name == row.name] + [
        old.name
        for old in earlier
        if old.name == _without_suffix(row.name) or row.name == _without_suffix(old.name)
    ]
    name = alike[0] if alike else row.name
    kept = {old.name for old in earlier if row.obstacle and not old.obstacle}
    names = chain([name], (f"{name} ({number})" for number in count(2)))
    return next(each for each in names if each not in taken and each not in kept)


def _names_of(problem_id: str) -> set[str]:
    return {problem_id, *re.findall(r"p\d+", PROBLEMS[problem_id].title.lower())}


def _name(entry: ZipInfo) -> str:
    """macOS and Linux write UTF-8 without setting its flag. Chinese Windows writes GBK."""
    if entry.flag_bits & _UTF8_FLAG:
        return entry.filename
    encoding = "utf-8" if entry.create_system == _UNIX else "gb18030"
    # zipfile has read the bytes as code page 437, which loses none.
    return entry.orig_filename.encode("cp437").decode(encoding, "replace")


def _entry(archive: ZipFile, entry: ZipInfo, folder: str) -> File:
    parts = [part for part in re.split(r"[/\\]", _name(entry)) if part.strip(".")]
    path = "/".join([folder, *parts])
    if not language_of(path):
        return File(path, obstacle=_NOT_SOURCE)
    # With other methods, zipfile unpacks all that there is, whatever size the entry claims.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return File(path, obstacle=UNREADABLE)
    try:
        with archive.open(entry) as stream:
            return _file(stream.read(_LARGEST_SOURCE + 1), path)
    except _DAMAGE:
        return File(path, obstacle=UNREADABLE)


def _file(data: bytes, path: str) -> File:
    if not language_of(path):
        return File(path, obstacle=_NOT_SOURCE)
    if len(data) > _LARGEST_SOURCE:
        return File(path, obstacle=_TOO_LARGE)
    try:
        return File(path, source_text(data))
    except FrostboardError as error:
        return File(path, obstacle=error.message)


def _suffix(path: str) -> str:
    return PurePosixPath(path).suffix.lower()


def _stem(path: str) -> str:
    return PurePosixPath(path).stem.lower()


def _without_suffix(path: str) -> str:
    return path.rpartition(".")[0] if language_of(path) else path
