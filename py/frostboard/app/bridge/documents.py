"""Files and pasted text on their way into the page."""

from frostboard.app.identify import identify, source_language
from frostboard.core.limits import check_size

__all__ = ["check_size", "identify", "source_language"]
