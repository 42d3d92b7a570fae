"""Opened files as text, by the same rule as on the command line."""

from binascii import a2b_base64

from frostboard.app.identify import identify
from frostboard.core.tokens import decode


def read(base64: str, may_be_input: bool) -> str:
    """Only an input has to be clean: source code and outputs may well have some GBK in them."""
    data = a2b_base64(base64)
    text = decode(data, "replace")
    if may_be_input and "\ufffd" in text and identify(text).kind != "source":
        return decode(data)
    return text
