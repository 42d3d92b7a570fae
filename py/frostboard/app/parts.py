"""In the page, parts of this package are fetched on their first import. The build divides it."""

import json
from array import array
from importlib import import_module
from importlib.machinery import ModuleSpec
from pathlib import Path
from zipimport import zipimporter

from frostboard.app import bridge, registry


class PartMissing(BaseException):
    """Not an Exception, so that nothing on the way takes it for a failure of its own."""


class PartFinder:
    """For `sys.meta_path`. `folder` has frostboard.zip, and each part as NAME.zip once fetched."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        listing = zipimporter(f"{folder}/frostboard.zip").get_data("parts.json")
        self._part_of: dict[str, str] = json.loads(listing)
        self._parts = list(dict.fromkeys(self._part_of.values()))

    def find_spec(self, module: str, *_: object) -> ModuleSpec | None:
        if (part := self._part_of.get(module)) is None:
            return None
        # Earlier parts are needed too, or a missing one could interrupt a call half way.
        for needed in self._parts[: self._parts.index(part) + 1]:
            if not Path(f"{self._folder}/{needed}.zip").exists():
                raise PartMissing(needed)
        archive = f"{self._folder}/{part}.zip"
        return zipimporter("/".join([archive, *module.split(".")[:-1]])).find_spec(module)


def import_the_usual() -> None:
    """Whatever the first screen needs, so that the page's snapshot of Python holds it."""
    import_module(f"{bridge.__name__}.takeover")
    registry.find_problem(next(iter(registry.PROBLEMS)))


def call(method: str, arguments_json: str, *file: bytes) -> tuple[str, "list[array[int]]"] | str:
    """The bridge's reply, or the name of a part to fetch before making the same call again.

    So a call must import what it needs before it changes anything.
    """
    try:
        return bridge.call(method, arguments_json, *file)
    except PartMissing as missing:
        return str(missing)
