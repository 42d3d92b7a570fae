"""Python records as the page receives them."""

import json
from array import array
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache

from frostboard.core.messages import Text

_SCALARS = (str, int, float, bool, type(None))


def encode(value: object) -> tuple[str, "list[array[int]]"]:
    """JSON, and the arrays that its {"$array": index} placeholders stand for.

    Dataclasses and named tuples become objects with camelCase keys, and enums their values.
    Arrays and bytes are not copied into the JSON: they arrive as typed arrays.
    """
    arrays: list[array[int]] = []

    def plain(item: object) -> object:
        if type(item) in _SCALARS:
            return item
        if isinstance(item, Text):
            return {"en": item.en, "zh": item.zh}
        if isinstance(item, Enum):
            return item.value
        if isinstance(item, array | bytes | bytearray):
            arrays.append(item if isinstance(item, array) else array("B", item))
            return {"$array": len(arrays) - 1}
        kind: type = type(item)
        if keys := _record_keys(kind):
            return {key: plain(getattr(item, name)) for name, key in keys}
        if isinstance(item, Mapping):
            return {key: plain(entry) for key, entry in item.items()}
        if isinstance(item, list | tuple | set | frozenset):
            return [plain(entry) for entry in item]
        raise TypeError(f"{type(item).__name__} cannot cross the bridge")

    return json.dumps(plain(value), separators=(",", ":")), arrays


@cache
def _record_keys(kind: type) -> list[tuple[str, str]]:
    names = [f.name for f in fields(kind)] if is_dataclass(kind) else getattr(kind, "_fields", ())
    return [(name, _camel_case(name)) for name in names]


def _camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.title() for word in rest)
