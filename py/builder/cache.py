"""Keeps the result of each slow step until something that it was made from changes."""

import hashlib
import os
import shutil
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from builder.paths import BUILDER, CACHE, ROOT, WEB

_SKIPPED = {"node_modules", "__pycache__", "generated"}
# A result that no build has used for so long goes when its step is next made.
_KEPT_SECONDS = 3600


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
    """The folder that `make` filled for this key. Several builds may run at once."""
    home = CACHE / "build" / step
    result = home / key
    if not result.exists():
        home.mkdir(parents=True, exist_ok=True)
        for unused in home.iterdir():
            with suppress(FileNotFoundError):
                if time.time() - unused.stat().st_mtime > _KEPT_SECONDS:
                    shutil.rmtree(unused)
        # Renamed only when whole, so that an interrupted step is never taken for a finished one.
        with TemporaryDirectory(dir=home) as scratch:
            unfinished = Path(scratch, key)
            unfinished.mkdir()
            make(unfinished)
            try:
                unfinished.rename(result)
            except OSError:
                if not result.exists():
                    raise
    os.utime(result)
    return result
