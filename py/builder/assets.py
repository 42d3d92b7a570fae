"""Assets: the files that web/engine/assets.js loads. They are shipped compressed, so that a host
which compresses nothing is as quick as any, and so that progress can be counted in bytes."""

import gzip
import lzma
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from builder.cache import files_under, fingerprint, kept

# A download that breaks off keeps its whole pieces, on a host that knows no ranges too.
PIECE_BYTES = 256 * 1024
# xz saves a quarter, but its decoder needs a worker, which small files do not pay for.
_LEAST_FOR_XZ = 200_000
_XZ_MAGIC = b"\xfd7zXZ\0"


@dataclass(frozen=True)
class Asset:
    name: str
    packed: bytes

    @property
    def format(self) -> str:
        return "xz" if self.packed.startswith(_XZ_MAGIC) else "gzip"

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


def pack(contents: Mapping[str, bytes], folder: Path, *, xz: bool = True) -> None:
    """Compress named contents into a folder, for `read_assets`. Browsers unpack gzip unaided."""

    def pack_one(name: str) -> None:
        content, path = contents[name], folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        is_large = xz and len(content) >= _LEAST_FOR_XZ
        path.write_bytes(_xz(name, content) if is_large else gzip.compress(content, mtime=0))

    with ThreadPoolExecutor() as pool:
        list(pool.map(pack_one, contents))


def _xz(name: str, content: bytes) -> bytes:
    """Kept by its content alone, since the compiler takes a minute."""
    window = min(len(content), 32 << 20)
    settings = {"id": lzma.FILTER_LZMA2, "dict_size": window, "pb": 0, "nice_len": 32, "depth": 12}

    def make(out: Path) -> None:
        if len(content) > window:
            print(f"Compressing {name} (first run only)...", flush=True)
        packed = lzma.compress(content, check=lzma.CHECK_CRC32, filters=[settings])
        (out / "packed").write_bytes(packed)

    key = fingerprint(content, repr(settings).encode())
    return (kept(f"xz/{name}", key, make) / "packed").read_bytes()


def read_files(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files_under(folder)}


def read_assets(folder: Path) -> list[Asset]:
    return [Asset(name, packed) for name, packed in read_files(folder).items()]
