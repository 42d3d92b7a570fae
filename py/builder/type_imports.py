"""Biome does not read JSDoc, so it is shown each type import as a real one, in a scratch folder."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from builder.paths import ROOT, WEB

_IMPORTED = re.compile(r'(?:@import [^"]+|import\()("\.[^"]+")')

if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        shutil.copy(ROOT / "biome.json", scratch)
        for room in set(WEB.iterdir()) - {WEB / "node_modules"}:
            for source in (*room.rglob("*.js"), *room.rglob("*.jsx")):
                copy = Path(scratch, source.relative_to(ROOT))
                copy.parent.mkdir(parents=True, exist_ok=True)
                paths = _IMPORTED.findall(source.read_text("utf-8"))
                copy.write_text("".join(f"import {path};\n" for path in paths), "utf-8")
        command = [*sys.argv[1:], "lint", "--vcs-enabled=false", "--only=noRestrictedImports"]
        sys.exit(subprocess.call([sys.executable, "-m", *command], cwd=scratch))
