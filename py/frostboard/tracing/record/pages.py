"""The bytes of a recorded C++ program, at any moment.

Memory begins as zeros. The record's `writes` has a moment, an address and a size for each write in
turn, and none crosses the end of a page. `bytes` has all that they wrote. A size of -k stands for a
whole page, the k-th of `pages`, which holds the outcome of many writes. Bytes are in base 64.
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
        self._moments, self._addresses, self._sizes = (data["writes"][at::3] for at in range(3))
        self._starts = list(accumulate((max(size, 0) for size in self._sizes), initial=0))
        self._bytes = a2b_base64(data["bytes"])
        self._whole = [a2b_base64(text) for text in data["pages"]]
        # Pages that are alike share their bytes until a part of one is written.
        self._pages: dict[int, bytes | bytearray] = {}
        self._replaced: list[bytes] = []  # by each write that is applied
        self._written: set[int] = set()

    def seek(self, moment: int) -> None:
        moments, replaced = self._moments, self._replaced
        while replaced and moments[len(replaced) - 1] >= moment:
            self._put(len(replaced) - 1, replaced.pop())
        while (index := len(replaced)) < len(moments) and moments[index] < moment:
            replaced.append(self._put(index, self._contents(index)))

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
        for index in reversed(range(bisect_left(self._moments, 0), len(self._replaced))):
            address, size = addresses[index], sizes[index]
            if start - (size if size > 0 else PAGE) < address < stop:
                part = slice(max(start - address, 0), stop - address)
                if size > 0 or self._replaced[index][part] != self._contents(index)[part]:
                    yield self._moments[index]

    def first_holding(self, wanted: bytes, moments: range) -> int | None:
        start, stop = (
            self._starts[bisect_left(self._moments, at)] for at in (moments.start, moments.stop)
        )
        found = self._bytes.find(wanted, start, stop)
        return None if found < 0 else int(self._moments[bisect_right(self._starts, found) - 1])

    def _contents(self, index: int) -> bytes:
        start, size = self._starts[index], self._sizes[index]
        return self._bytes[start : start + size] if size > 0 else self._whole[~size]

    def _put(self, index: int, contents: bytes) -> bytes:
        """At the address of a write. Returns what stood there."""
        number, offset = divmod(self._addresses[index], PAGE)
        page, part = self._pages.get(number, _ZEROS), slice(offset, offset + len(contents))
        replaced = bytes(page[part])
        if len(contents) == PAGE:
            page = contents
        else:
            page = page if isinstance(page, bytearray) else bytearray(page)
            page[part] = contents
        self._pages[number] = page
        if self._moments[index] >= 0:
            self._written.add(number)
        return replaced
