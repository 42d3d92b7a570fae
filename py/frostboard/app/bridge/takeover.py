"""Taking over from the recording that the page plays until Python arrives."""

from frostboard.app.bridge import live
from frostboard.core.run import Position


def catch_up(problem: str, text: str) -> None:
    """Make the whole of this text the live run. The page has its picture already."""
    update = live.load(problem, text, Position(), None)
    while update.progress < 1:
        update = live.advance(None, None)
