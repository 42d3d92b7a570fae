"""Keeps the result of each slow step until something that it was made from changes."""

import hashlib
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

from builder.paths import BUILDER, CACHE, ROOT, WEB

_SKIPPED = {"node_modules", "__pycache__", "generated"}


def files_under(folder: Path) -> list[Path]:
    """Every source file below a folder, in a fixed order."""
    found = []
    for path in sorted(folder.iterdir()):
        if path.name not in _SKIPPED and not path.name.startswith("."):
            found += files_under(path) if path.is_dir() else [path]
    return found


def fingerprint(*parts: bytes) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(hashlib.sha256(part).digest())
    return digest.hexdigest()[:12]


def cached(step: str, sources: Iterable[Path | str], make: Callable[[Path], object]) -> Path:
    """The folder that `make` filled. The builder and the npm pins are always sources too."""
    parts = []
    for source in [*sources, WEB / "package-lock.json", *files_under(BUILDER)]:
        parts.append(str(source).removeprefix(str(ROOT)).encode())
        if isinstance(source, Path):
            parts.append(source.read_bytes())
    return kept(step, fingerprint(*parts), make)


def kept(step: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` filled for this key. Only a step's latest is kept."""
    home = CACHE / "build" / step
    result = home / key
    if not result.exists():
        shutil.rmtree(home, ignore_errors=True)
        # Renamed only when whole, so that an interrupted step is never taken for a finished one.
        unfinished = home / "unfinished"
        unfinished.mkdir(parents=True)
        make(unfinished)
        unfinished.rename(result)
    return result
