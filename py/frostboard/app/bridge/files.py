"""Opened files as text, by the same rules as on the command line."""

from typing import NamedTuple

from frostboard.app.identify import Identity, identify
from frostboard.core.sources import UNDECODED, source_bytes, source_text
from frostboard.core.tokens import decode

__all__ = ["source_bytes", "source_text"]


class Opened(NamedTuple):
    text: str
    identity: Identity


def output_text(data: bytes) -> str:
    """A console may have added some GBK to it."""
    return decode(data, "replace")


def read_any(data: bytes, open_problem: str) -> Opened:
    """Decodes and identifies in one call, as large texts are slow. Only code may hold bad bytes."""
    text = source_text(data)
    identity = identify(text, open_problem)
    if identity.kind != "source" and not text.isascii() and UNDECODED.search(text):
        decode(data)  # raises, with the place of the first such byte
    return Opened(text, identity)


def reopen_as_gbk(source: str) -> str:
    return source_bytes(source).decode("gb18030", "surrogateescape")
