"""The known traps, from `traps.json`: building commands first, then the roof substep by substep.

Each gathers its `stock` and then runs its `commands`, which are abbreviated: "012" puts a block at
(0, 1, 2), "-012" removes it, "*0063" is a barrage. A program with the `mistake` prints the first
`rightLines` and then the `wrongEnding`; without those, it recurses for ever.
"""

from functools import cache
from typing import Any

from frostboard.checking.checker import Trap, read_traps
from frostboard.problems.ice.checker.sketch import Sketch
from frostboard.problems.ice.engine.house import Footprint
from frostboard.problems.ice.engine.input import (
    Barrage,
    Command,
    Gather,
    MakeRoof,
    Put,
    Remove,
    Site,
)
from frostboard.problems.ice.engine.simulation import play


@cache
def traps() -> list[Trap]:
    return [_read_trap(name, fields) for name, fields in read_traps(__name__).items()]


def _read_trap(name: str, fields: dict[str, Any]) -> Trap:
    size, height_limit, *footprint = map(int, fields["site"].split())
    body = tuple(map(_read_command, fields["commands"].split()))
    source = Sketch(
        Site(size, height_limit, Footprint(*footprint)), fields["stock"], body
    ).to_input()
    wrong_output = None
    if "wrongEnding" in fields:
        right = play(source).output().splitlines()[: fields["rightLines"]]
        wrong_output = "".join(f"{line}\n" for line in right + fields["wrongEnding"])
    return Trap.described(name, str(source), wrong_output, fields)


def _read_command(word: str) -> Command:
    if word.isalpha():
        return MakeRoof() if word == "roof" else Gather()
    if word.startswith("*"):
        return Barrage(*map(int, word[1:]))
    digits = word.removeprefix("-")
    cell = int(digits[0]), int(digits[1]), int(digits[2:])
    return Put(cell) if digits == word else Remove(cell)
