"""Which command a misspelt one was meant to be, where that is beyond doubt."""

import re
from collections.abc import Iterable

# A slip or a word left out passes. Another verb before ICE_BLOCK does not.
_LEAST_LIKENESS = 0.83
_LONGEST_SPELLING = 40


def names_like(typed: str, names: Iterable[str]) -> list[str]:
    """The names that `typed` shortens or misspells, however its words are joined."""
    from difflib import SequenceMatcher  # slow to import, and rarely needed

    words = re.findall("[A-Z]+", typed[:_LONGEST_SPELLING].upper())
    letters = "".join(words)

    def is_like(name: str) -> bool:
        right = name.replace("_", "")
        if right.startswith(letters) or set(words) <= set(name.split("_")):
            return True
        likeness = SequenceMatcher(None, letters, right).ratio()
        return letters[0] == right[0] and likeness >= _LEAST_LIKENESS

    return list(filter(is_like, names)) if len(letters) > 2 else []
