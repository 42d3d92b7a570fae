"""From a cold visit to `ready`, against stock Pyodide's first result in the same browser."""

import shutil
import tempfile
from pathlib import Path
from statistics import median

from builder.paths import DIST, MODULES
from tests.bench.measure import report
from tests.page.host import StaticHost
from tests.page.visitor import visiting

ROUNDS = 5
STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
document.body.append((await loadPyodide()).runPython("1 + 1"));
document.documentElement.dataset.state = "ready";
</script>"""
NOTE_WHEN_READY = """new MutationObserver(() => {
  if (document.documentElement.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""


def cold_visit(visitor, host):
    """Seconds until ready, in a fresh profile."""
    host.requests.clear()
    page = visitor.open(url=host.url, before=lambda page: page.add_init_script(NOTE_WHEN_READY))
    seconds = page.evaluate("readyAt") / 1000
    visitor.close()
    return seconds


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(MODULES / "pyodide", folder, dirs_exist_ok=True)
        Path(folder, "index.html").write_text(STOCK_PAGE)
        with visiting() as visitor, StaticHost(Path(folder)) as stock:
            # In turns, so that a change in the machine's load falls on both.
            rounds = [
                (cold_visit(visitor, visitor.host), cold_visit(visitor, stock))
                for _ in range(ROUNDS)
            ]
            print(f"Chromium {visitor.browser.version}, medians of {ROUNDS} cold visits each")
            report("Stock Pyodide, to its first result", median(t for _, t in rounds), "s")
            report("Frostboard, to ready", median(t for t, _ in rounds), "s")
            ratio = median(ours / theirs for ours, theirs in rounds)
            report("Frostboard over stock", ratio, "x", at_most=0.7)
            report("Stock Pyodide, fetched (gzip)", stock.megabytes_fetched(), "MB")
            report("Frostboard, fetched (gzip)", visitor.host.megabytes_fetched(), "MB", at_most=6)
    report("The single file", (DIST / "frostboard.html").stat().st_size / 1e6, "MB", at_most=12)
    largest = max(path.stat().st_size for path in DIST.rglob("*"))
    report("The site's largest file", largest / 1e6, "MB", at_most=25)
