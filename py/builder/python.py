"""The Python that runs in the page. Compiling the standard library is most of stock Pyodide's
start-up, so we ship bytecode, and at first only of the modules that the engines can reach."""

import io
import json
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from builder.assets import Asset, pack, read_assets, read_files
from builder.cache import cached, files_under
from builder.node import run_node
from builder.parts import START, divide, module_name, standard_imports
from builder.paths import BUILDER, MODULES, PACKAGE, WEB

# Parts of the package that only the command line uses.
HOST_ONLY = ("__main__.py", "app/cli.py", "app/hosting", "app/commands")
# Loaded by name, where no import statement shows it: codecs, and what prints a traceback.
IMPLICIT_IMPORTS = (
    *(
        f"encodings.{name}"
        for name in ("ascii", "cp437", "gb18030", "gb2312", "gbk", "latin_1", "utf_8_sig")
    ),
    "traceback",
)
PYODIDE = MODULES / "pyodide"


def python_assets() -> list[Asset]:
    sources = {
        path.relative_to(PACKAGE.parent).as_posix(): path
        for path in files_under(PACKAGE)
        if not any(path.is_relative_to(PACKAGE / part) for part in HOST_ONLY)
    }
    files = {name: path.read_bytes() for name, path in sources.items()}
    parts = divide(files)
    imports = {
        part: sorted(standard_imports(files[name] for name in names if name.endswith(".py")))
        for part, names in parts.items()
    }
    imports[START] += IMPLICIT_IMPORTS
    scripts = [WEB / "build/run-python.js", WEB / "engine/lean.js"]
    runtime = cached("runtime", [repr(imports), *scripts], lambda out: _make_runtime(imports, out))
    package = cached(
        "package",
        [*sources.values(), *scripts],
        lambda out: _make_package(files, parts, runtime, out),
    )
    return [*read_assets(runtime / "assets"), *read_assets(package / "assets")]


def _make_runtime(imports: Mapping[str, list[str]], out: Path) -> None:
    print("Compiling Python's standard library for the page...", flush=True)
    stock = PYODIDE / "python_stdlib.zip"
    _in_pyodide(stock, out, {"imports": imports})
    compiled = read_files(out / "compiled" / START)
    rest = read_files(out / "compiled" / "solutions")
    with_bytecode = {name.removesuffix("c") for name in compiled | rest}
    with ZipFile(stock) as library:
        names = [name for name in library.namelist() if name not in with_bytecode]
        rest |= {name: library.read(name) for name in names}
    core = _archive(compiled)
    (out / "stdlib.zip").write_bytes(core)
    contents = {
        "pyodide.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "stdlib.zip": core,
        "stdlib-rest": _archive(rest, extending=core)[len(core) :],
    }
    pack(contents, out / "assets")


def _make_package(
    files: Mapping[str, bytes], parts: Mapping[str, list[str]], runtime: Path, out: Path
) -> None:
    """A later part also holds the standard modules that it is the first to need."""
    sources = {
        part: {name: files[name].decode() for name in names if name.endswith(".py")}
        for part, names in parts.items()
    }
    _in_pyodide(runtime / "stdlib.zip", out, {"sources": sources})
    contents = {
        part: read_files(out / "compiled" / part)
        | {name: files[name] for name in names if name not in sources[part]}
        for part, names in parts.items()
    }
    start = contents.pop(START)
    for part, content in contents.items():
        content |= read_files(runtime / "compiled" / part)
    part_of = {module_name(n): part for part in contents for n in contents[part] if ".pyc" in n}
    archives = {f"{part}.zip": _archive(content) for part, content in contents.items()}
    archives["frostboard.zip"] = _archive(start | {"parts.json": json.dumps(part_of).encode()})
    pack(archives, out / "assets")


def _in_pyodide(stdlib: Path, out: Path, request: Mapping[str, object]) -> None:
    """Bytecode belongs to one version of Python, so Pyodide itself has to write it."""
    (out / "request.json").write_text(json.dumps(request), "utf-8")
    run_node(WEB / "build/run-python.js", BUILDER / "bytecode.py", stdlib, out)


def _archive(files: Mapping[str, bytes], extending: bytes = b"") -> bytes:
    """A ZIP without compression: compressing the whole is smaller, and imports are quicker.

    The result starts with all the bytes of the archive that it extends, so that the page can
    make the whole standard library by joining the part it has with the part it lacks.
    """
    buffer = io.BytesIO(extending)
    with ZipFile(buffer, "a") as archive:
        archive.start_dir = len(extending)
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content)
    return buffer.getvalue()
