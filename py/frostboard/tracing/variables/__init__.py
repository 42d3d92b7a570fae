"""A program's variables as the page lists them, and what a line or a step changed in them."""
