"""Cirno's ice house (Luogu P3693)."""

from frostboard.answer import Answer
from frostboard.ice.notices import find_notices
from frostboard.ice.parser import parse
from frostboard.ice.simulation import play

__all__ = ["parse", "play", "solve"]


def solve(text: str) -> Answer:
    """The judge's output for a whole input. Raises FrostboardError if it cannot be read."""
    simulation = play(parse(text))
    return Answer(simulation.output(), find_notices(simulation))
