"""Why each step goes as it does."""
