"""Numbers by which the page names objects that live in Python."""

from itertools import count
from secrets import randbits
from typing import Generic, TypeVar

from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text

Held = TypeVar("Held")

# From a random start, so that a handle from a worker that has died names nothing in the next.
_numbers = count(randbits(48))


class Handles(Generic[Held]):
    def __init__(self) -> None:
        self._held: dict[int, Held] = {}

    def add(self, value: Held) -> int:
        handle = next(_numbers)
        self._held[handle] = value
        return handle

    def get(self, handle: int) -> Held:
        if handle not in self._held:
            raise FrostboardError(
                Text("The work was interrupted. Start it again.", "运行中断了，请重新开始。")
            )
        return self._held[handle]

    def release(self, handle: int) -> None:
        self._held.pop(handle, None)
