"""The Python that runs in the page. Compiling the standard library is most of stock Pyodide's
start-up, so we ship bytecode, and at first only of the modules that the engines can reach."""

import ast
import io
import json
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from builder.assets import Asset, pack, read_assets, read_files
from builder.cache import cached, files_under
from builder.node import run_node
from builder.paths import BUILDER, MODULES, PACKAGE, WEB

# Parts of the package that only the command line uses.
HOST_ONLY = ("__main__.py", "app/cli.py", "app/hosting", "app/commands")
# Loaded by name, where no import statement shows it: codecs, and what prints a traceback.
IMPLICIT_IMPORTS = (
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "utf_8_sig")),
    "traceback",
)
PYODIDE = MODULES / "pyodide"


def python_assets() -> list[Asset]:
    sources = [
        path
        for path in files_under(PACKAGE)
        if not any(path.is_relative_to(PACKAGE / part) for part in HOST_ONLY)
    ]
    imports = sorted({*_standard_imports(sources), *IMPLICIT_IMPORTS})
    scripts = [WEB / "build/run-python.js"]
    runtime = cached("runtime", [*imports, *scripts], lambda out: _make_runtime(imports, out))
    package = cached(
        "package",
        [*sources, *scripts],
        lambda out: _make_package(sources, runtime / "stdlib.zip", out),
    )
    return [*read_assets(runtime / "assets"), *read_assets(package / "assets")]


def _standard_imports(sources: Iterable[Path]) -> set[str]:
    """Every standard module that these files may import, inside functions too."""
    names: set[str] = set()
    for path in sources:
        if path.suffix != ".py":
            continue
        for node in ast.walk(ast.parse(path.read_bytes(), path)):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.add(node.module)
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}


def _make_runtime(imports: list[str], out: Path) -> None:
    print("Compiling Python's standard library for the page...", flush=True)
    stock = PYODIDE / "python_stdlib.zip"
    _in_pyodide(stock, out, {"imports": imports})
    compiled = read_files(out / "compiled")
    with ZipFile(stock) as library:
        names = [name for name in library.namelist() if f"{name}c" not in compiled]
        rest = {name: library.read(name) for name in names}
    core = _archive(compiled)
    (out / "stdlib.zip").write_bytes(core)
    contents = {
        "pyodide.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "stdlib.zip": core,
        "stdlib-rest": _archive(rest, extending=core)[len(core) :],
    }
    pack(contents, out / "assets")


def _make_package(sources: list[Path], stdlib: Path, out: Path) -> None:
    files = {path.relative_to(PACKAGE.parent).as_posix(): path for path in sources}
    code = {name: path.read_text("utf-8") for name, path in files.items() if path.suffix == ".py"}
    data = {name: path.read_bytes() for name, path in files.items() if name not in code}
    _in_pyodide(stdlib, out, {"sources": code})
    pack({"frostboard.zip": _archive(read_files(out / "compiled") | data)}, out / "assets")


def _in_pyodide(stdlib: Path, out: Path, request: Mapping[str, object]) -> None:
    """Bytecode belongs to one version of Python, so Pyodide itself has to write it."""
    (out / "request.json").write_text(json.dumps(request), "utf-8")
    run_node(WEB / "build/run-python.js", BUILDER / "bytecode.py", stdlib, out)


def _archive(files: Mapping[str, bytes], extending: bytes = b"") -> bytes:
    """A ZIP without compression: gzip over the whole is smaller, and imports are quicker.

    The result starts with all the bytes of the archive that it extends, so that the page can
    make the whole standard library by joining the part it has with the part it lacks.
    """
    buffer = io.BytesIO(extending)
    with ZipFile(buffer, "a") as archive:
        archive.start_dir = len(extending)
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content)
    return buffer.getvalue()
