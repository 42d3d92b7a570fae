"""Links, files and pasted text on their way in and out of the page."""

from frostboard.app import links
from frostboard.app.identify import identify, source_language
from frostboard.app.state import State
from frostboard.core.errors import FrostboardError
from frostboard.core.tokens import MAX_TEXT_BYTES, TOO_LARGE, decode

__all__ = ["identify", "source_language"]


def check_size(size: int) -> None:
    """Refuse an oversized file before it is read."""
    if size > MAX_TEXT_BYTES:
        raise FrostboardError(TOO_LARGE)


def check_encoding(opening_bytes: list[int]) -> None:
    """Refuse a file that is not UTF-8, with the line and column."""
    decode(bytes(opening_bytes))


def read_link(link: str) -> State:
    return links.read_link(link)


def make_fragment(state: State) -> str:
    return links.make_link(state, base="")
