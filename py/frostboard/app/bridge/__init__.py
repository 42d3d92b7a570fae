"""The page's one way into Python: a method name and JSON in, JSON and flat arrays out."""

import json
from array import array
from importlib import import_module
from typing import NamedTuple

from frostboard.app.bridge.encoding import apply, encode
from frostboard.core.errors import Change, FrostboardError, InputError
from frostboard.core.messages import Text


class Rejection(NamedTuple):
    message: Text
    span: tuple[int, int] | None = None
    fix: Change | None = None


def call(method: str, arguments_json: str, *file: bytes) -> tuple[str, "list[array[int]]"]:
    """Run "module.function" of this package. The reply has either a `value` or a `refusal`.

    A first argument of bytes comes apart from the JSON, as `file`.
    """
    module, function = method.split(".")
    target = getattr(import_module(f"{__name__}.{module}"), function)
    try:
        return encode({"value": apply(target, json.loads(arguments_json), *file)})
    except InputError as error:
        return encode({"refusal": Rejection(error.message, error.span, error.fix)})
    except FrostboardError as error:
        return encode({"refusal": Rejection(error.message)})
