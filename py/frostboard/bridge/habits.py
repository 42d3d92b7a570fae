"""Remarks on a solution's source, for Find my bug."""

from frostboard.habits import review

__all__ = ["review"]
