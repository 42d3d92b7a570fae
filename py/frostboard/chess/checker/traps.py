"""The gallery's traps, with what `traps.json` knows of the mistake that each one aims at."""

from functools import cache

from frostboard.checking.checker import Trap, read_traps
from frostboard.chess.traps import TRAPS


@cache
def traps() -> list[Trap]:
    known = read_traps(__name__)
    inputs = {example.id.removeprefix("trap-"): example.text for example in TRAPS}
    return [
        Trap.described(name, text, known.get(name, {}).get("wrongOutput"), known.get(name, {}))
        for name, text in inputs.items()
    ]
