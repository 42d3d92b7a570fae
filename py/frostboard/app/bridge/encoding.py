"""Python values as the page sends and receives them."""

import json
from array import array
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, Generic, TypeVar, Union, get_args, get_origin, get_type_hints

from frostboard.core.messages import Text

_SCALARS = (str, int, float, bool, type(None))
# The annotations that stand for a JSON array, and what each is decoded into.
COLLECTIONS: dict[object, type] = {Sequence: tuple, Set: frozenset} | {
    kind: kind for kind in (list, tuple, set, frozenset)
}
Item = TypeVar("Item")


class TypedArray(Generic[Item]):
    """Stands for `array` in annotations, since Python 3.11 cannot evaluate `array[int]`."""


def encode(value: object) -> tuple[str, "list[array[int]]"]:
    """JSON, and the arrays that its {"$array": index} placeholders stand for.

    Dataclasses and named tuples become objects with camelCase keys, and enums their values.
    Arrays and bytes are not copied into the JSON: they arrive as typed arrays.
    """
    arrays: list[array[int]] = []

    def plain(item: object) -> object:
        if type(item) in _SCALARS:
            return item
        if isinstance(item, Enum):
            return item.value
        if isinstance(item, array | bytes | bytearray):
            arrays.append(item if isinstance(item, array) else array("B", item))
            return {"$array": len(arrays) - 1}
        kind: type = type(item)
        if keys := keys_of(kind):
            return {key: plain(getattr(item, name)) for name, key in keys}
        if isinstance(item, Mapping):
            return {key: plain(entry) for key, entry in item.items()}
        if isinstance(item, list | tuple | set | frozenset):
            return [plain(entry) for entry in item]
        raise TypeError(f"{type(item).__name__} cannot cross the bridge")

    return json.dumps(plain(value), separators=(",", ":")), arrays


def apply(function: Callable[..., object], arguments: Sequence[object], *given: object) -> object:
    """Call with `given` and then the page's arguments, each decoded into its annotated type."""
    hints = [hint for name, hint in hints_of(function).items() if name != "return"]
    return function(*given, *map(_decode, arguments, hints[len(given) :]))


def _decode(value: Any, hint: Any) -> object:
    """The reverse of `encode`. A field that is left out takes its default."""
    origin, parts = get_origin(hint) or hint, get_args(hint)
    if value is None or hint in _SCALARS:
        return value
    if origin in (Union, UnionType):
        (kind,) = [part for part in parts if part not in _SCALARS] or parts[:1]
        return _decode(value, kind)
    if origin is tuple and ... not in parts:
        return tuple(map(_decode, value, parts))
    if origin in COLLECTIONS:
        items = value if parts[0] in _SCALARS else (_decode(item, parts[0]) for item in value)
        return COLLECTIONS[origin](items)
    if origin in (dict, Mapping):
        return {key: _decode(item, parts[1]) for key, item in value.items()}
    if isinstance(origin, type) and issubclass(origin, Enum):
        return origin(value)
    if keys := keys_of(origin):
        hints = hints_of(origin)
        return origin(
            **{name: _decode(value[key], hints[name]) for name, key in keys if key in value}
        )
    return value


def hints_of(owner: object) -> dict[str, Any]:
    """The annotations of a function or a record."""
    annotated = Text.__init__ if owner is Text else owner
    return get_type_hints(annotated, localns={"array": TypedArray}, include_extras=True)


@cache
def keys_of(kind: type) -> list[tuple[str, str]]:
    """Each field's name in Python and in the page. Empty for what is not a record."""
    names = [f.name for f in fields(kind)] if is_dataclass(kind) else getattr(kind, "_fields", ())
    return [(name, camel_case(name)) for name in (Text.__slots__ if kind is Text else names)]


def camel_case(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(word.title() for word in rest)
