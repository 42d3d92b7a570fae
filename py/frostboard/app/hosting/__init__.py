"""Serves the built page, or writes it out for another host."""

from frostboard.app.hosting.files import export
from frostboard.app.hosting.server import serve

__all__ = ["export", "serve"]
