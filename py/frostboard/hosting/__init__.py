"""Serves the built page, or writes it out for another host."""

from frostboard.hosting.files import export
from frostboard.hosting.server import serve

__all__ = ["export", "serve"]
