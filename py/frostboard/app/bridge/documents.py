"""Files and pasted text on their way into the page."""

from frostboard.app.identify import identify, source_language
from frostboard.core.errors import FrostboardError
from frostboard.core.tokens import MAX_TEXT_BYTES, TOO_LARGE

__all__ = ["identify", "source_language"]


def check_size(size: int) -> None:
    """Refuse an oversized file before it is read."""
    if size > MAX_TEXT_BYTES:
        raise FrostboardError(TOO_LARGE)
