import gzip
import io
import os
from zipfile import ZipFile

import zstandard

from builder import cache
from builder.assets import Asset
from builder.node import run_node
from builder.parts import divide, standard_imports
from builder.paths import WEB
from builder.python import _archive


def test_builds_that_overlap_spare_each_other_and_clear_what_is_old(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)

    def write(out):
        (out / "made").write_text(out.name)

    def write_while_others_build(out):
        cache.kept("step", "other", write)
        cache.kept("step", "ours", write)
        write(out)

    os.utime(cache.kept("step", "old", write), (0, 0))
    home = cache.kept("step", "ours", write_while_others_build).parent
    made = {folder.name: (folder / "made").read_text() for folder in home.iterdir()}
    assert made == {"ours": "ours", "other": "other"}


def test_imports_inside_functions_count_and_our_own_do_not():
    source = b"import json\nfrom frostboard import run\ndef f():\n from urllib.parse import quote"
    assert standard_imports([source]) == {"json", "urllib.parse"}


def test_a_module_is_in_the_first_part_that_needs_it():
    expected = {
        "start": {
            "__init__.py": "",
            "problems/p/problem.py": "from .content import first\ndef f(): import frostboard.new",
            "problems/p/content/__init__.py": "",
            "problems/p/content/first.py": "",
            "app/bridge/live.py": "import frostboard.problems.p.problem",
        },
        "content": {
            "problems/p/content/guide.py": "from frostboard.checking.shared import name",
            "checking/shared.py": "",
            "app/bridge/guide.py": "from ...problems.p.content import guide",
        },
        "checker": {
            "new/__init__.py": "",
            "new/data/table.txt": "",
            "app/bridge/new.py": "from frostboard import new",
        },
    }
    files = {
        f"frostboard/{name}": source.encode()
        for part in expected.values()
        for name, source in part.items()
    }
    assert divide(files) == {
        part: [f"frostboard/{name}" for name in names] for part, names in expected.items()
    }


def test_an_extended_archive_starts_with_the_original_and_holds_both():
    core = _archive({"package/first.pyc": b"one"})
    whole = _archive({"package/second.py": b"two"}, extending=core)
    assert whole.startswith(core)
    with ZipFile(io.BytesIO(whole)) as archive:
        assert [archive.read(name) for name in archive.namelist()] == [b"one", b"two"]


def test_files_stay_within_their_size_limits(built_site):
    assert (built_site / "frostboard.html").stat().st_size <= 12_000_000
    assert max(path.stat().st_size for path in built_site.rglob("*")) <= 25_000_000
    assert sum(path.stat().st_size for path in built_site.glob("assets/llvm*")) <= 19_000_000


def test_the_notices_name_what_is_bundled(built_site):
    notices = (built_site / "NOTICES.txt").read_text("utf-8")
    for name in (
        "preact",
        "comlink",
        "@codemirror/view",
        "workbox-core",
        "Pyodide",
        "LLVM",
        "zstddec",
    ):
        assert name in notices
    assert "Mozilla Public License Version 2.0" in notices
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in notices


IMPORT_EACH_PART = """
import importlib, os, sys, zipfile
sys.path.append("/folder/frostboard.zip")
from frostboard.app import parts
sys.meta_path.append(parts.PartFinder("/folder"))
assert parts.call("library.catalogue", '["ice"]') == "content"
assert parts.call("checking.demos", '["ice"]') == "content"
for part in ("frostboard", "content", "checker"):
    if part == "checker":
        assert parts.call("checking.demos", '["ice"]') == "checker"
    if part != "frostboard":
        os.rename(f"{part}.later", f"{part}.zip")
    for path in zipfile.ZipFile(f"{part}.zip").namelist():
        if path.startswith("frostboard/") and path.endswith(".pyc"):
            importlib.import_module(path[:-4].replace("/", ".").removesuffix(".__init__"))
with open("imported", "w") as names:
    print(*sys.modules, file=names)
"""


def test_every_shipped_module_imports_with_its_own_part_and_those_before(tmp_path, built_site):
    for name in ("stdlib.zip", "frostboard.zip", "content.later", "checker.later"):
        pieces = sorted(built_site.glob(f"assets/{name.partition('.')[0]}.zip-*"))
        packed = b"".join(piece.read_bytes() for piece in pieces)
        codec = zstandard if Asset(name, packed).zstd_size else gzip
        (tmp_path / name).write_bytes(codec.decompress(packed))
    (tmp_path / "script.py").write_text(IMPORT_EACH_PART)
    run_node(WEB / "build/run-python.js", tmp_path / "script.py", tmp_path / "stdlib.zip", tmp_path)
    imported = (tmp_path / "imported").read_text().split()
    assert {"frostboard.app.bridge.live", "frostboard.problems.ice.checker.case"} <= set(imported)
    assert "frostboard.app.cli" not in imported
