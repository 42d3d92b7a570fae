"""The gallery's traps, with what `traps.json` knows of the mistake that each one aims at."""

from functools import cache

from frostboard.checking.checker import Trap, read_traps
from frostboard.problems.chess.content.traps import TRAPS


@cache
def traps() -> list[Trap]:
    known = read_traps(__name__)
    found = []
    for example in TRAPS:
        name = example.id.removeprefix("trap-")
        fields = known.get(name, {})
        found.append(Trap.described(name, example.text, fields.get("wrongOutput"), fields))
    return found
