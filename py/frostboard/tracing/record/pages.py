"""The bytes of a recorded C++ program, at any moment.

The record's `pages` hold the first state, where it is not zeros. `writes` has a moment, an address
and a size for each write in turn, and `bytes` all that they wrote. Bytes are in base 64.
"""

import re
from binascii import a2b_base64
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

PAGE = 4096
_ZEROS = bytes(PAGE)
_NOT_ZERO = re.compile(rb"[^\0]+")


class Pages:
    def __init__(self, data: dict[str, Any]) -> None:
        self._pages = {
            int(page): bytearray(a2b_base64(text)) for page, text in data["pages"].items()
        }
        self._moments, self._addresses, self._sizes = (data["writes"][at::3] for at in range(3))
        self._starts = list(accumulate(self._sizes, initial=0))
        self._bytes = a2b_base64(data["bytes"])
        # A write that is applied swaps places with what it replaced, so undoing it is the same.
        self._other = bytearray(self._bytes)
        self._applied = 0
        self._written: set[int] = set()

    def seek(self, moment: int) -> None:
        moments = self._moments
        while self._applied and moments[self._applied - 1] >= moment:
            self._applied -= 1
            self._swap(self._applied)
        while self._applied < len(moments) and moments[self._applied] < moment:
            self._swap(self._applied)
            self._applied += 1

    def read(self, address: int, size: int) -> bytes:
        page, offset = divmod(address, PAGE)
        found = bytes(self._pages.get(page, _ZEROS)[offset : offset + size])
        while len(found) < size:
            page += 1
            found += self._pages.get(page, _ZEROS)[: size - len(found)]
        return found

    def word(self, address: int) -> int:
        return int.from_bytes(self.read(address, 4), "little")

    def occupied(self, start: int, stop: int, *, written: bool) -> Iterator[tuple[int, int]]:
        """The runs of bytes that are not zero; if `written`, only in pages that the run wrote."""
        for page in range(start // PAGE, (stop - 1) // PAGE + 1):
            if page in (self._written if written else self._pages):
                base = page * PAGE
                for run in _NOT_ZERO.finditer(self._pages[page], start - base, stop - base):
                    yield base + run.start(), base + run.end()

    def writes(self, start: int, stop: int) -> Iterator[int]:
        """The moments that wrote to these bytes, the latest first."""
        addresses, sizes = self._addresses, self._sizes
        for index in reversed(range(self._applied)):
            if start - sizes[index] < addresses[index] < stop:
                yield self._moments[index]

    def first_holding(self, wanted: bytes, moments: range) -> int | None:
        start, stop = (
            self._starts[bisect_left(self._moments, at)] for at in (moments.start, moments.stop)
        )
        found = self._bytes.find(wanted, start, stop)
        return None if found < 0 else int(self._moments[bisect_right(self._starts, found) - 1])

    def _swap(self, index: int) -> None:
        address, at, end = self._addresses[index], self._starts[index], self._starts[index + 1]
        other = self._other
        while at < end:
            number, offset = divmod(address, PAGE)
            size = min(end - at, PAGE - offset)
            page = self._pages.get(number) or self._pages.setdefault(number, bytearray(PAGE))
            here, there = slice(offset, offset + size), slice(at, at + size)
            page[here], other[there] = other[there], page[here]
            self._written.add(number)
            address, at = address + size, at + size
