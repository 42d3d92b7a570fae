"""Frostboard: two contest simulations, made visible."""
