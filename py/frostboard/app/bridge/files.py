"""Opened files as text, by the same rule as on the command line."""

from binascii import a2b_base64
from typing import NamedTuple

from frostboard.app.identify import Identity, identify
from frostboard.core.tokens import decode


class Opened(NamedTuple):
    text: str
    identity: Identity


def read(base64: str) -> str:
    """Source code or an output, which may well have some GBK in it."""
    return decode(a2b_base64(base64), "replace")


def read_any(base64: str, open_problem: str) -> Opened:
    """Only source code may be unclean. In one call, since a large text is slow to cross."""
    text = read(base64)
    identity = identify(text, open_problem)
    if "\ufffd" in text and identity.kind != "source":
        text = decode(a2b_base64(base64))
    return Opened(text, identity)
