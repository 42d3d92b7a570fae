"""What a program has used of the machine."""

from typing import NamedTuple

STACK_BYTES = 60 << 20  # what it may use; macOS allows just under 64 MB


class Usage(NamedTuple):
    seconds: float = 0.0  # of CPU time
    memory: int = 0  # bytes that were touched, as a judge counts: an unused array costs nothing

    def at_least(self, other: "Usage") -> "Usage":
        return Usage(max(self.seconds, other.seconds), max(self.memory, other.memory))
