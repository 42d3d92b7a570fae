"""Sets a record beside the true run: its moments by step, and its variables as tables."""
