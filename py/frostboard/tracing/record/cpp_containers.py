"""Where the pinned libc++ keeps the items of its containers, on a 32-bit machine.

A container that is not yet constructed holds rubbish, so no walk trusts what it reads.
"""

from collections.abc import Callable, Iterator
from itertools import islice

from .cpp_types import Type, aligned
from .pages import Pages

MOST_ITEMS = 1_000_000
_TREE_LINKS, _LINKS = 13, 8  # the bytes of a node that come before its item
_SHORT_STRING, _LONGEST_STRING = 11, 2_000


def count(pages: Pages, template: str, at: int, item: Type) -> int:
    if template == "vector":
        found = (pages.word(at + 4) - pages.word(at)) // (item.size or 1)
    else:
        found = pages.word(at + _WALKS[template][0])
    return found if 0 <= found <= MOST_ITEMS else 0


def addresses(pages: Pages, template: str, at: int, item: Type) -> Iterator[int]:
    return islice(_WALKS[template][1](pages, at, item), count(pages, template, at, item))


def string(pages: Pages, at: int) -> str:
    last = pages.read(at + _SHORT_STRING, 1)[0]
    start, size = (pages.word(at), pages.word(at + 4)) if last & 128 else (at, last)
    text = pages.read(start, min(size, _LONGEST_STRING)).decode("utf-8", "replace")
    return text + "…" * (size > _LONGEST_STRING)


def _deque(pages: Pages, at: int, item: Type) -> Iterator[int]:
    per_block = 4096 // item.size if 0 < item.size < 256 else 16
    blocks, start = pages.word(at + 4), pages.word(at + 16)
    for index in range(start, start + MOST_ITEMS):
        block, place = divmod(index, per_block)
        yield pages.word(blocks + 4 * block) + place * item.size


def _tree(pages: Pages, at: int, item: Type) -> Iterator[int]:
    above: list[int] = []
    node, offset = pages.word(at + 4), aligned(_TREE_LINKS, item)
    while (node or above) and len(above) < 64:
        if node:
            above.append(node)
            node = pages.word(node)
        else:
            node = above.pop()
            yield node + offset
            node = pages.word(node + 4)


def _chain(first: int, following: int) -> Callable[[Pages, int, Type], Iterator[int]]:
    def walk(pages: Pages, at: int, item: Type) -> Iterator[int]:
        node = pages.word(at + first)
        while node:
            yield node + aligned(_LINKS, item)
            node = pages.word(node + following)

    return walk


# Where each keeps its size, and how to walk it.
_WALKS: dict[str, tuple[int, Callable[[Pages, int, Type], Iterator[int]]]] = {
    "deque": (20, _deque),
    "list": (8, _chain(4, 4)),
    **dict.fromkeys(("set", "multiset", "map", "multimap"), (8, _tree)),
    **dict.fromkeys(("unordered_set", "unordered_map"), (12, _chain(8, 0))),
}
LINKED = frozenset(_WALKS)
