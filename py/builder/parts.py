"""Divides the package into what the page starts with and the parts that it fetches when wanted.

A module is in the first part that needs it: by its place, or because a module of that part imports
it at its top. An import inside a function therefore leaves a module for later, and a new package
is in the last part unless something earlier cannot do without it.
"""

import ast
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from importlib.util import resolve_name
from pathlib import PurePosixPath

START = "start"
# Each part is used together with all before it.
_PLACES = {
    START: r"frostboard\.(core|app\.\w+$|problems\.\w+\.(problem|engine|narration|live))\b",
    "content": r"frostboard\.problems\.\w+\.content\b",
    "checker": r"",
}
# The page calls these by name, so each goes with the last of what it imports.
_BRIDGE = "frostboard.app.bridge"


def module_name(path: str) -> str:
    return path.rpartition(".")[0].replace("/", ".").removesuffix(".__init__")


def divide(files: Mapping[str, bytes]) -> dict[str, list[str]]:
    """The paths in each part. A data file goes with its package."""
    paths = {module_name(path): path for path in files if path.endswith(".py")}
    needs = {
        name: {*_packages_of(path), *_imports_at_top(path, files[path])} & paths.keys()
        for name, path in paths.items()
    }
    bridge = {name for name in paths if name.startswith(_BRIDGE)}
    part_of: dict[str, str] = {}
    for part, place in _PLACES.items():
        present = _closure([name for name in paths if re.match(place, name)], needs) | {*part_of}
        present |= {name for name in bridge if _closure([name], needs) <= present | bridge}
        part_of = dict.fromkeys(present, part) | part_of

    def owner(path: str) -> str:
        package = next(filter(paths.get, _packages_of(path)))
        return module_name(path) if path.endswith(".py") else package

    return {part: [path for path in files if part_of[owner(path)] == part] for part in _PLACES}


def standard_imports(sources: Iterable[bytes]) -> set[str]:
    """Every standard module that these sources may import, inside functions too."""
    names: set[str] = set()
    for source in sources:
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}


def _packages_of(path: str) -> list[str]:
    """The innermost first."""
    return [".".join(folder.parts) for folder in PurePosixPath(path).parents]


def _imports_at_top(path: str, source: bytes) -> Iterator[str]:
    """Among them are names that are not modules: `from a import b` gives both a and a.b."""
    package = ".".join(PurePosixPath(path).parent.parts)
    for node in ast.parse(source, path).body:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)


def _closure(names: Iterable[str], needs: Mapping[str, set[str]]) -> set[str]:
    found, new = set[str](), set(names)
    while new:
        found |= new
        new = {needed for name in new for needed in needs[name]} - found
    return found
