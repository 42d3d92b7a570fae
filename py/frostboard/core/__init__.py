"""Messages, errors, tokens, edits and the protocols that every problem meets."""
