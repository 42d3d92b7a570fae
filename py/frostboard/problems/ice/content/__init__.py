"""Examples, traps, lessons, the rules in prose and generators."""
