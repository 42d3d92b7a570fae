"""How to solve it: the starter, the model solution, and the chapters that lead between them."""

from frostboard.core.programs import Sources

STARTER, MODEL = (Sources.read(__name__, name) for name in ("starter", "model"))
