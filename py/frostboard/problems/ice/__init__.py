"""Cirno's ice house (Luogu P3693)."""

from frostboard.core.answer import Answer

from .engine.parsing import parse
from .engine.simulation import play
from .narration.notices import find_notices

__all__ = ["parse", "play", "solve"]


def solve(text: str) -> Answer:
    """The judge's output for a whole input. Raises FrostboardError if it cannot be read."""
    simulation = play(parse(text))
    return Answer(simulation.output(), find_notices(simulation))
