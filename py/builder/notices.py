"""The notices of everything that the site contains."""

import json
from collections.abc import Iterable
from pathlib import Path

from builder.paths import BUILDER, ROOT


def notices(packages: Iterable[Path]) -> str:
    """Our licence, those of the bundled npm packages, and those kept in licenses/."""
    sections = {"Frostboard": (ROOT / "LICENSE").read_text("utf-8")}
    for folder in packages:
        package = json.loads((folder / "package.json").read_bytes())
        files = [path for path in folder.iterdir() if path.name.lower().startswith("licen")]
        title = f"{package['name']} {package['version']} ({package['license']})"
        texts = [path.read_text("utf-8") for path in sorted(files)]
        sections[title] = "\n".join(texts) or 'See "Runtimes" below.'
    for path in sorted(
        (BUILDER / "licenses").iterdir(), key=lambda p: (p.stem != "Runtimes", p.name)
    ):
        sections[path.stem] = path.read_text("utf-8")
    rule = "=" * 80
    return "\n".join(
        f"{rule}\n{name}\n{rule}\n\n{body.strip()}\n" for name, body in sections.items()
    )
