"""Assets: the files that web/engine/assets.js loads. They are shipped compressed, so that a host
which compresses nothing is as quick as any, and so that progress can be counted in bytes."""

import gzip
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

import zstandard

from builder.cache import files_under, fingerprint, kept

# A download that breaks off keeps its whole pieces, on a host that knows no ranges too.
PIECE_BYTES = 256 * 1024
# Zstandard saves a fifth over gzip, but needs a worker, which small files do not pay for.
_LEAST_FOR_ZSTD = 200_000


@dataclass(frozen=True)
class Asset:
    name: str
    packed: bytes

    @property
    def zstd_size(self) -> int | None:
        """The unpacked size, which the page's Zstandard decoder must be told. None for gzip."""
        is_zstd = self.packed.startswith(zstandard.FRAME_HEADER)
        return zstandard.frame_content_size(self.packed) if is_zstd else None

    @cached_property
    def stem(self) -> str:
        """What the addresses of its pieces start with."""
        return f"assets/{PurePosixPath(self.name).name}-{fingerprint(self.packed)}"

    def pieces(self) -> dict[str, bytes]:
        # Not ".gz": some hosts unpack those on the way, and download managers snatch them.
        return {
            f"{self.stem}-{number}.data": self.packed[start : start + PIECE_BYTES]
            for number, start in enumerate(range(0, len(self.packed), PIECE_BYTES))
        }


def pack(contents: Mapping[str, bytes], folder: Path, *, zstd: bool = True) -> None:
    """Compress named contents into a folder, for `read_assets`. Browsers unpack gzip unaided."""

    def pack_one(name: str) -> None:
        content, path = contents[name], folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        is_large = zstd and len(content) >= _LEAST_FOR_ZSTD
        path.write_bytes(_zstd(name, content) if is_large else gzip.compress(content, mtime=0))

    with ThreadPoolExecutor() as pool:
        list(pool.map(pack_one, contents))


def _zstd(name: str, content: bytes) -> bytes:
    """Kept by its content alone, since the compiler takes a minute."""
    # The window holds the whole compiler, whose repeats lie far apart.
    level, settings = 19, {"window_log": 27, "write_checksum": True}

    def make(out: Path) -> None:
        if len(content) > 32 << 20:
            print(f"Compressing {name} (first run only)...", flush=True)
        parameters = zstandard.ZstdCompressionParameters.from_level(level, **settings)
        compressor = zstandard.ZstdCompressor(compression_params=parameters)
        (out / "packed").write_bytes(compressor.compress(content))

    key = fingerprint(content, repr((level, settings)).encode())
    return (kept(f"zstd/{name}", key, make) / "packed").read_bytes()


def read_files(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files_under(folder)}


def read_assets(folder: Path) -> list[Asset]:
    return [Asset(name, packed) for name, packed in read_files(folder).items()]
