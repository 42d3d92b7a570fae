"""Copies of the site for a test to use: one that it may redeploy, and the ZIP."""

import os
import re
import shutil
from itertools import count

from builder.paths import DIST
from builder.site import build_zip

CONTROLLED = "navigator.serviceWorker.controller !== null"
RUNNING_VERSION = "JSON.parse(document.getElementById('manifest').text).version"
# The browser would look for a new version by itself, but only after a navigation and a delay.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  let worker;
  // A look that the page began before the release changed is joined, and finds nothing.
  for (let tries = 0; !worker && tries < 5; tries++) {
    await registration.update();
    worker = registration.installing ?? registration.waiting;
  }
  while (worker.state === "installing") await new Promise((done) => setTimeout(done, 20));
  return worker.state;
}"""

_RELEASE_SECONDS = count(1)


def prepare_release(parent, version):
    """A folder for a host to switch to at once, since the browser may look at any moment.

    Every version has a script of its own, and takes away the one before.
    """
    folder = shutil.copytree(DIST, parent / version)
    pieces = list(folder.glob("assets/page.js-*"))
    old, new = pieces[0].name.rpartition("-")[0], f"page.js-{version}"
    for piece in pieces:
        piece.rename(piece.with_name(piece.name.replace(old, new)))
    # HTTP dates count whole seconds, so a release made in the same one would be "not modified".
    released = (DIST / "sw.js").stat().st_mtime + next(_RELEASE_SECONDS)
    for path in (folder / "index.html", folder / "sw.js"):
        text = path.read_text("utf-8").replace(old, new)
        path.write_text(re.sub(r'"version": "\w+"', f'"version": "{version}"', text), "utf-8")
        os.utime(path, (released, released))
    return folder


def unpack_zip(folder):
    """The address of the page in a freshly unpacked ZIP."""
    build_zip(folder / "frostboard.zip")
    shutil.unpack_archive(folder / "frostboard.zip", folder)
    return (folder / "frostboard/frostboard.html").as_uri()
