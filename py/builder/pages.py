"""web/app/index.html, filled in for the site or for a copy that is opened from disk."""

import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape

from builder.assets import PIECE_BYTES, Asset
from builder.cache import fingerprint
from builder.paths import WEB
from builder.scripts import Scripts

SINGLE_FILE = "frostboard.html"
PREVIEW = "preview.jpg"


def site_page(scripts: Scripts, assets: Sequence[Asset], version: str, address: str) -> bytes:
    """`address` is where the site will be, or empty if that is not known."""
    manifest = {
        "version": version,
        "offlineCopy": SINGLE_FILE,
        "pieceBytes": PIECE_BYTES,
        "assets": {asset.name: _entry(asset, stem=asset.stem) for asset in assets},
    }
    return _fill(scripts, manifest, preview_tags(address))


def preview_tags(address: str) -> str:
    """The picture for chat programs. Many of them take only an absolute address."""
    if address and not address.startswith(("http://", "https://")):
        raise SystemExit(f"FROSTBOARD_URL must start with http:// or https://, not {address!r}.")
    folder = address and address.removesuffix("index.html").rstrip("/") + "/"
    picture = escape(folder + PREVIEW)
    # No og:url: it would make each link's preview lead to the front page, without its input.
    return (
        f'<meta property="og:image" content="{picture}">\n'
        '<meta property="og:image:width" content="1200">\n'
        '<meta property="og:image:height" content="630">\n'
        f'<meta itemprop="image" content="{picture}">\n'
        '<meta name="twitter:card" content="summary_large_image">'
    )


def disk_page(
    scripts: Scripts, inside: Sequence[Asset], notices: str, beside: Sequence[Asset] = ()
) -> bytes:
    """A page for file://, where nothing can be fetched. See `script_beside` for the rest."""
    assets = {asset.name: _entry(asset) for asset in inside}
    assets |= {asset.name: _entry(asset, script=script_name(asset)) for asset in beside}
    version = fingerprint(*(asset.stem.encode() for asset in inside))
    return _fill(
        scripts,
        {"version": version, "offlineCopy": None, "assets": assets},
        "",
        *(_data_block(f"asset:{asset.name}", b64encode(asset.packed).decode()) for asset in inside),
        f'<pre id="notices" hidden>{escape(notices, quote=False)}</pre>',
    )


def script_name(asset: Asset) -> str:
    return f"{asset.stem}.js"


def script_beside(asset: Asset) -> bytes:
    """An asset as a classic script, the one kind of file that a page on disk may load."""
    return b'document.currentScript.text="' + b64encode(asset.packed) + b'";'


def _entry(asset: Asset, **place: str) -> dict[str, object]:
    return {"size": len(asset.packed), "zstdSize": asset.zstd_size, **place}


def _data_block(element_id: str, content: str) -> str:
    return f'<script type="text/plain" id="{element_id}">{content}</script>'


def _fill(scripts: Scripts, manifest: Mapping[str, object], preview: str, *elements: str) -> bytes:
    boot = f"<script>{scripts.boot.decode()}</script>"
    parts = "\n".join([_data_block("manifest", json.dumps(manifest)), *elements, boot])
    page = (WEB / "app/index.html").read_text("utf-8")
    return page.replace("<!-- preview -->", preview).replace("<!-- build -->", parts).encode()
