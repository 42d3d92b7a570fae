"""The bundled front end."""

import json
from dataclasses import dataclass
from pathlib import Path

from builder.assets import Asset, pack, read_assets, read_files
from builder.cache import cached, files_under
from builder.node import run_node
from builder.paths import WEB


@dataclass(frozen=True)
class Scripts:
    """What web/build/bundle.js wrote."""

    boot: bytes
    assets: list[Asset]  # the page's script and styles, and the workers
    service_worker: bytes
    packages: list[Path]


def bundle_scripts() -> Scripts:
    folder = cached("scripts", files_under(WEB), _bundle)
    return Scripts(
        boot=(folder / "boot/boot.js").read_bytes(),
        assets=read_assets(folder / "assets"),
        service_worker=(folder / "offline/sw.js").read_bytes(),
        packages=[WEB / name for name in json.loads((folder / "packages.json").read_bytes())],
    )


def _bundle(out: Path) -> None:
    run_node(WEB / "build/bundle.js", out)
    pack(read_files(out / "page"), out / "assets", zstd=False)
    pack(read_files(out / "workers"), out / "assets", zstd=False)
