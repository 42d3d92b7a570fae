"""A source file's bytes as an editor's text, and back, with nothing lost on the way.

A byte that is no part of a character stays in the text as a lone surrogate ("surrogateescape"). So
a file in GBK is compiled and saved as the bytes that it had, until its author converts it.
"""

import re
from contextlib import suppress
from io import BytesIO
from tokenize import detect_encoding

from frostboard.core.tokens import decode

UNDECODED = re.compile("[\udc80-\udcff]")
_KEEP = "surrogateescape"
# A Python source may declare an encoding that does not exist, or that it does not keep to.
_BAD_DECLARATION = (SyntaxError, LookupError, UnicodeError)


def source_text(data: bytes) -> str:
    """Raises FrostboardError if it is too large."""
    with suppress(*_BAD_DECLARATION):
        if encoding := _declared_encoding(data):
            return data.decode(encoding, _KEEP)
    return decode(data, _KEEP)


def source_bytes(text: str) -> bytes:
    data = text.encode(errors=_KEEP)
    with suppress(*_BAD_DECLARATION):
        if encoding := _declared_encoding(data):
            return text.encode(encoding, _KEEP)
    return data


def _declared_encoding(data: bytes) -> str | None:
    """As in `# coding: gbk`, if it is not UTF-8."""
    encoding, _ = detect_encoding(BytesIO(data).readline)
    return None if encoding.startswith("utf-8") else encoding
