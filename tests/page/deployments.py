"""Copies of the site for a test to use: one that it may redeploy, and the ZIP."""

import re
import shutil

from builder.paths import DIST
from builder.site import build_zip

CONTROLLED = "navigator.serviceWorker.controller !== null"
RUNNING_VERSION = "JSON.parse(document.getElementById('manifest').text).version"


def deploy(folder, version):
    """Every version has a script of its own, and takes away the one before."""
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(DIST, folder)
    (script,) = folder.glob("assets/page-*.js")
    renamed = script.rename(script.with_name(f"page-{version}.js"))
    for path in (folder / "index.html", folder / "sw.js"):
        text = path.read_text("utf-8").replace(script.name, renamed.name)
        path.write_text(re.sub(r'"version": "\w+"', f'"version": "{version}"', text), "utf-8")


def unpack_zip(folder):
    """The address of the page in a freshly unpacked ZIP."""
    build_zip(folder / "frostboard.zip")
    shutil.unpack_archive(folder / "frostboard.zip", folder)
    return (folder / "frostboard/frostboard.html").as_uri()
