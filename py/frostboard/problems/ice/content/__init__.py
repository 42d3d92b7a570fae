"""Examples, traps, lessons, the guide and generators."""
