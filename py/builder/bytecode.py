"""Runs inside Pyodide at build time. Reads request.json and writes .pyc files to compiled/PART/.

The request holds, for each part, `sources` to compile or the `imports` to compile a library for.
"""

import ast
import json
import marshal
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path
from zipfile import ZipFile

UNCHECKED_HASH = (1).to_bytes(4, "little")
# As in web/engine/lean.js.
STAND_INS = ["asyncio", "pyodide.webloop", "pyodide._package_loader"]
# The library's self-tests, command lines and URLs import half of it, and we never call them.
UNUSED_FUNCTIONS = ("main", "_main", "test", "_test", "_parse_args", "popen", "as_uri", "from_uri")


def library_sources(imports: list[str]) -> dict[str, str]:
    """What start-up loads, these modules, and whatever their functions import when called."""
    archive = next(entry for entry in sys.path if entry.endswith(".zip"))
    library = ZipFile(archive)

    def loaded() -> dict[str, str]:
        paths = {
            name: getattr(module, "__file__", "") or "" for name, module in sys.modules.items()
        }
        prefix = f"{archive}/"
        return {
            name: path[len(prefix) :] for name, path in paths.items() if path.startswith(prefix)
        }

    import_all(imports)
    packages = {name.partition(".")[0] for name in imports}
    for name, path in loaded().items():
        if name.partition(".")[0] in packages:
            import_all(deferred_imports(library.read(path)))
    return {path: library.read(path).decode() for path in sorted(loaded().values())}


def stock_start_sources() -> dict[str, str]:
    """What Pyodide loads without the engines' stand-ins, as it does for a user's program."""
    for name in STAND_INS:
        del sys.modules[name]
    import_all(STAND_INS)
    return library_sources([])


def import_all(names: list[str]) -> None:
    for name in names:
        # Some exist only on other systems, and then the code that asks for them expects this.
        with suppress(ImportError):
            import_module(name)


def deferred_imports(source: bytes) -> list[str]:
    names = []
    for function in ast.walk(ast.parse(source)):
        if isinstance(function, ast.FunctionDef) and not function.name.startswith(UNUSED_FUNCTIONS):
            for node in ast.walk(function):
                if isinstance(node, ast.Import):
                    names += [alias.name for alias in node.names]
                elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                    names.append(node.module)
    return names


def main() -> None:
    request = json.loads(Path("request.json").read_bytes())
    sources = request.get("sources") or {
        part: library_sources(imports) for part, imports in request["imports"].items()
    }
    if "imports" in request:
        sources["solutions"] = stock_start_sources()
    done: set[str] = set()
    for part, modules in sources.items():
        # Users' programs have the first part's library, and not those of the later parts.
        if part == "solutions":
            done = set(next(iter(sources.values())))
        Path("compiled", part).mkdir(parents=True)
        for name in sorted(modules.keys() - done):
            # The library's docstrings are a quarter of its download. Only Pyodide reads its own.
            lean = "imports" in request and "pyodide" not in name
            write_bytecode(modules[name], name, Path("compiled", part, f"{name}c"), lean)
            done.add(name)


def write_bytecode(source: str, name: str, target: Path, lean: bool) -> None:
    code = compile(source, name, "exec", dont_inherit=True, optimize=2 if lean else 0)
    header = MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source.encode())
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(header + marshal.dumps(code))


if __name__ == "__main__":
    main()
