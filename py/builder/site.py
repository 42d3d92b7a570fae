"""Puts the parts together: the site, its single-file copy, and the ZIP for a computer offline."""

import hashlib
import json
import os
from base64 import b64encode
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from builder.assets import Asset, pack, read_assets
from builder.cache import cached, files_under, fingerprint
from builder.cpp import cpp_assets
from builder.node import install_packages
from builder.notices import notices
from builder.pages import PREVIEW, SINGLE_FILE, disk_page, script_beside, script_name, site_page
from builder.paths import MODULES, WEB
from builder.python import python_assets
from builder.recording import recording_assets
from builder.scripts import Scripts, bundle_scripts

NOTICES = "NOTICES.txt"


@dataclass(frozen=True)
class Parts:
    scripts: Scripts
    essential: list[Asset]
    optional: list[Asset]  # the C++ compiler: fetched, and kept, only once someone asks for it
    notices: str


def build_site(target: Path) -> None:
    """Make `target` hold the site and nothing else."""
    parts = _make_parts()
    files = _pieces(parts.essential)
    files[NOTICES] = parts.notices.encode()
    optional = _pieces(parts.optional)
    address = os.environ.get("FROSTBOARD_URL", "")
    page = [(WEB / "app/index.html").read_bytes(), parts.scripts.boot, address.encode()]
    version = fingerprint(*files.values(), *optional.values(), *page)
    deployment = {
        "version": version,
        "essential": [{"url": url, "integrity": _integrity(data)} for url, data in files.items()],
        "optional": list(optional),
    }
    files |= optional
    files[SINGLE_FILE] = disk_page(parts.scripts, parts.essential, parts.notices)
    assets = parts.essential + parts.optional
    files["index.html"] = site_page(parts.scripts, assets, version, address)
    files[PREVIEW] = (WEB / "app" / PREVIEW).read_bytes()
    files["sw.js"] = b"self.deployment=%b;\n%b" % (
        json.dumps(deployment).encode(),
        parts.scripts.service_worker,
    )
    _write_folder(target, files)


def build_zip(target: Path) -> None:
    """The single file with the C++ compiler beside it."""
    parts = _make_parts()
    page = disk_page(parts.scripts, parts.essential, parts.notices, beside=parts.optional)
    files = {SINGLE_FILE: page, NOTICES: parts.notices.encode()}
    files |= {script_name(asset): script_beside(asset) for asset in parts.optional}
    with ZipFile(target, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(f"frostboard/{name}", content)


def _make_parts() -> Parts:
    install_packages()
    with ThreadPoolExecutor() as pool:
        python = pool.submit(python_assets)
        cpp = pool.submit(cached, "cpp", [], lambda out: pack(cpp_assets(MODULES), out))
        scripts = bundle_scripts()
        recordings = recording_assets()
    essential = python.result() + scripts.assets + recordings
    return Parts(scripts, essential, read_assets(cpp.result()), notices(scripts.packages))


def _pieces(assets: list[Asset]) -> dict[str, bytes]:
    return {url: piece for asset in assets for url, piece in asset.pieces().items()}


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"


def _write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        path = folder / name
        if not path.exists() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    for path in files_under(folder):
        if path.relative_to(folder).as_posix() not in files:
            path.unlink()
