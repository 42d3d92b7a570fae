import gzip
import io
from zipfile import ZipFile

from builder.node import run_node
from builder.paths import WEB
from builder.python import _archive, _standard_imports


def test_imports_inside_functions_count_and_our_own_do_not(tmp_path):
    source = tmp_path / "module.py"
    source.write_text(
        "import json\nfrom frostboard import run\n\ndef f():\n    from urllib.parse import quote\n"
    )
    assert _standard_imports([source]) == {"json", "urllib.parse"}


def test_an_extended_archive_starts_with_the_original_and_holds_both():
    core = _archive({"package/first.pyc": b"one"})
    whole = _archive({"package/second.py": b"two"}, extending=core)
    assert whole.startswith(core)
    with ZipFile(io.BytesIO(whole)) as archive:
        assert [archive.read(name) for name in archive.namelist()] == [b"one", b"two"]


def test_files_stay_within_their_size_limits(built_site):
    assert (built_site / "frostboard.html").stat().st_size <= 12_000_000
    assert max(path.stat().st_size for path in built_site.rglob("*")) <= 25_000_000


def test_the_notices_name_what_is_bundled(built_site):
    notices = (built_site / "NOTICES.txt").read_text("utf-8")
    for name in ("preact", "comlink", "@codemirror/view", "workbox-core", "Pyodide", "LLVM"):
        assert name in notices
    assert "Mozilla Public License Version 2.0" in notices
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in notices


def test_every_shipped_module_imports_with_the_trimmed_library(tmp_path, built_site):
    for name in ("stdlib.zip", "frostboard.zip"):
        (packed,) = built_site.glob(f"assets/{name}-*")
        (tmp_path / name).write_bytes(gzip.decompress(packed.read_bytes()))
    (tmp_path / "script.py").write_text(
        """
import importlib, sys, zipfile
sys.path.append("frostboard.zip")
for path in zipfile.ZipFile("frostboard.zip").namelist():
    if path.endswith(".pyc"):
        importlib.import_module(path[:-4].replace("/", ".").removesuffix(".__init__"))
with open("imported", "w") as names:
    print(*sys.modules, file=names)
"""
    )
    run_node(WEB / "build/run-python.js", tmp_path / "script.py", tmp_path / "stdlib.zip", tmp_path)
    imported = (tmp_path / "imported").read_text().split()
    assert {"frostboard.app.bridge.live", "frostboard.problems.ice.engine.roof"} <= set(imported)
    assert "frostboard.app.cli" not in imported
