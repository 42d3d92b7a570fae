"""Frostboard: two contest simulations, made visible.

The names in `__all__` are the whole public API. The modules below are free to change.
"""

from frostboard.app import registry
from frostboard.core.answer import Answer
from frostboard.core.errors import FrostboardError, InputError

__all__ = ["Answer", "FrostboardError", "InputError", "link", "solve_chess", "solve_ice"]


def solve_ice(text: str) -> Answer:
    """Run an ice-house input. Raises FrostboardError if it cannot be read."""
    return registry.solve("ice", text)


def solve_chess(text: str, *, plan: bool = False) -> Answer:
    """Run a board, for the Luogu form or the plan form. Raises FrostboardError likewise."""
    return registry.solve("chess", text, plan=plan)


def link(problem: str, text: str, *, step: int = 0, base: str | None = None) -> str:
    """A link that opens an input of "ice" or "chess" after `step` commands, on the site at `base`.

    Raises FrostboardError for an input that the page could not play.
    """
    from frostboard.app.links import LOCAL_BASE, make_link
    from frostboard.app.state import State
    from frostboard.core.run import Position

    registry.find_problem(problem).new_run().load(text)
    state = State(problem, text, Position(step=step))
    return make_link(state, LOCAL_BASE if base is None else base)
