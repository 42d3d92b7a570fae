"""Remarks on a solution's source, for Find my bug."""

from frostboard.checking.habits import review

__all__ = ["review"]
