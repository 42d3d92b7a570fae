"""Parsing and the rules."""
