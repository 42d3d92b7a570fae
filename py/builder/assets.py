"""Assets: the large files that web/engine/assets.js loads. They are shipped compressed, so that a
host which compresses nothing is as quick as any, and so that progress can be counted in bytes."""

import gzip
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from builder.cache import files_under, fingerprint


@dataclass(frozen=True)
class Asset:
    name: str
    packed: bytes

    @cached_property
    def url(self) -> str:
        # Not ".gz": some hosts unpack those on the way, and download managers snatch them.
        return f"assets/{PurePosixPath(self.name).name}-{fingerprint(self.packed)}.data"


def pack(contents: Mapping[str, bytes], folder: Path, level: int = 9) -> None:
    """Compress named contents into a folder, for `read_assets`."""

    def pack_one(name: str) -> None:
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(gzip.compress(contents[name], compresslevel=level, mtime=0))

    with ThreadPoolExecutor() as pool:
        list(pool.map(pack_one, contents))


def read_files(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files_under(folder)}


def read_assets(folder: Path) -> list[Asset]:
    return [Asset(name, packed) for name, packed in read_files(folder).items()]
