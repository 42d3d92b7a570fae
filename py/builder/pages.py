"""web/app/index.html, filled in for the site or for a copy that is opened from disk."""

import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape

from builder.assets import Asset
from builder.paths import WEB
from builder.scripts import Scripts

SINGLE_FILE = "frostboard.html"


def site_page(scripts: Scripts, assets: Sequence[Asset], version: str) -> bytes:
    def entry(suffix: str) -> str:
        return next(n for n in scripts.site if n.startswith("page-") and n.endswith(suffix))

    manifest = {
        "version": version,
        "offlineCopy": SINGLE_FILE,
        "assets": {asset.name: {"size": len(asset.packed), "url": asset.url} for asset in assets},
    }
    return _fill(
        manifest,
        f'<link rel="stylesheet" href="assets/{entry(".css")}" onerror="showFailure()">',
        f'<script type="module" src="assets/{entry(".js")}" onerror="showFailure()"></script>',
    )


def disk_page(
    scripts: Scripts, inside: Sequence[Asset], notices: str, beside: Sequence[Asset] = ()
) -> bytes:
    """A page for file://, where nothing can be fetched. See `script_beside` for the rest."""
    assets: dict[str, object] = {asset.name: {"size": len(asset.packed)} for asset in inside}
    assets |= {a.name: {"size": len(a.packed), "script": script_name(a)} for a in beside}
    # esbuild escapes "</script", but "<!--" would also change where the element ends.
    script = scripts.whole["page.js"].decode().replace("<!--", r"\x3c!--")
    return _fill(
        {"offlineCopy": None, "assets": assets},
        f"<style>{scripts.whole['page.css'].decode()}</style>",
        *(_data_block(f"asset:{asset.name}", b64encode(asset.packed).decode()) for asset in inside),
        f'<pre id="notices" hidden>{escape(notices, quote=False)}</pre>',
        f'<script type="module">{script}</script>',
    )


def script_name(asset: Asset) -> str:
    return f"{asset.url}.js"


def script_beside(asset: Asset) -> bytes:
    """An asset as a classic script, the one kind of file that a page on disk may load."""
    return b'document.currentScript.text="' + b64encode(asset.packed) + b'";'


def _data_block(element_id: str, content: str) -> str:
    return f'<script type="text/plain" id="{element_id}">{content}</script>'


def _fill(manifest: Mapping[str, object], *elements: str) -> bytes:
    parts = "\n".join([_data_block("manifest", json.dumps(manifest)), *elements])
    return (WEB / "app/index.html").read_text("utf-8").replace("<!-- build -->", parts).encode()
