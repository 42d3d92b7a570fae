"""How to solve it: the starter, the model solution, and the chapters that lead between them."""

from frostboard.core.programs import Sources

MODEL = Sources.read(__name__, "model")
STARTER = MODEL.around(Sources.read(__name__, "stubs"))
