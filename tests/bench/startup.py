"""From a cold visit to the first picture and to `ready`, against stock Pyodide's first result."""

import gzip
import shutil
import tempfile
from pathlib import Path
from statistics import median

from builder.paths import DIST, MODULES
from tests.bench.measure import report
from tests.page.host import PYTHON, SUB_PATH, StaticHost
from tests.page.visitor import visiting

# Megabits a second, milliseconds for a round trip, and visits.
SLOW_LINE, SCHOOL_LINE, LOOPBACK = (1.6, 150, 1), (20, 20, 3), (None, 0, 5)
STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
document.body.append((await loadPyodide()).runPython("1 + 1"));
document.documentElement.dataset.state = "ready";
</script>"""
NOTE_TIMES = """new MutationObserver(() => {
  if (document.documentElement.dataset.state === "ready") window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
requestAnimationFrame(function look() {
  const canvas = document.querySelector("[data-testid=stage]");
  const isShown = canvas?.height && canvas.checkVisibility({ visibilityProperty: true });
  const pen = isShown && canvas.getContext("2d");
  const row = pen ? pen.getImageData(0, canvas.height / 2, canvas.width, 1).data.buffer : 0;
  if (new Set(new Uint32Array(row)).size > 20) window.pictureAt = performance.now();
  else requestAnimationFrame(look);
});"""


def cold_visit(visitor, host, megabits, latency):
    """Seconds until the first picture and until ready, in a fresh profile."""

    def prepare(page):
        page.add_init_script(NOTE_TIMES)
        page.set_default_timeout(300_000)
        if megabits:
            rate = megabits * 1e6 / 8
            line = {"latency": latency, "downloadThroughput": rate, "uploadThroughput": rate}
            session = page.context.new_cdp_session(page)
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", {"offline": False, **line})

    host.requests.clear()
    host.bytes_sent = 0
    page = visitor.open(url=host.url, before=prepare, first_visit=True)
    if host is visitor.host:
        page.wait_for_function("window.pictureAt")
    picture, ready = page.evaluate("[window.pictureAt ?? readyAt, readyAt]")
    visitor.close()
    return picture / 1000, ready / 1000


def second_visit(visitor, host):
    """Seconds until ready, in a profile that has been here before and kept what it could."""
    page = visitor.open(
        url=host.url, before=lambda page: page.add_init_script(NOTE_TIMES), service_worker=True
    )
    if host is visitor.host:
        page.wait_for_function("navigator.serviceWorker.controller")
    page.wait_for_timeout(2000)  # a short visit
    page.goto("about:blank")
    page.goto(host.url)
    ready = page.wait_for_function("window.readyAt").json_value()
    visitor.close()
    return ready / 1000


def compare(visitor, stock, megabits, latency, visits):
    # In turns, so that a change in the machine's load falls on both.
    rounds = [
        (
            *cold_visit(visitor, visitor.host, megabits, latency),
            cold_visit(visitor, stock, megabits, latency)[1],
        )
        for _ in range(visits)
    ]
    line = f"{megabits} Mbit/s and {latency} ms" if megabits else "loopback speed"
    print(f"At {line}, median of {visits}")
    picture, ready, theirs = map(median, zip(*rounds, strict=True))
    report("  Stock Pyodide, to its first result", theirs, "s")
    report("  Frostboard, to its first picture", picture, "s")
    report("  Frostboard, to ready", ready, "s")
    report("  Ready over stock", median(r / t for _, r, t in rounds), "x", at_most=0.6)
    return picture / theirs


def megabytes_if_compressed(host):
    names = [path.removeprefix(SUB_PATH) or "index.html" for path in host.requests]
    return sum(len(gzip.compress((host.folder / name).read_bytes(), 6)) for name in names) / 1e6


def megabytes_to_first_picture(visitor):
    """Python is held back, or some of it would be counted too."""
    visitor.host.hold(*PYTHON)
    visitor.host.bytes_sent = 0
    page = visitor.open(
        state="loading", before=lambda page: page.add_init_script(NOTE_TIMES), first_visit=True
    )
    page.wait_for_function("window.pictureAt")
    visitor.close()
    sent = visitor.host.bytes_sent
    visitor.host.release()
    return sent / 1e6


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(MODULES / "pyodide", folder, dirs_exist_ok=True)
        Path(folder, "index.html").write_text(STOCK_PAGE)
        with visiting() as visitor, StaticHost(Path(folder)) as stock:
            print(f"Chromium {visitor.browser.version}, on a host that compresses nothing")
            ratio = compare(visitor, stock, *SLOW_LINE)
            report("  First picture over stock", ratio, "x", at_most=0.1)
            compare(visitor, stock, *SCHOOL_LINE)
            compare(visitor, stock, *LOOPBACK)
            report("Stock Pyodide, fetched", stock.bytes_sent / 1e6, "MB")
            report("Stock Pyodide, if the host used gzip", megabytes_if_compressed(stock), "MB")
            report("Frostboard, fetched", visitor.host.bytes_sent / 1e6, "MB", at_most=4.7)
            first = megabytes_to_first_picture(visitor)
            report("  Of that, before the first picture", first, "MB", at_most=0.5)
            again = [
                second_visit(visitor, visitor.host) / second_visit(visitor, stock) for _ in range(5)
            ]
            report("A second visit over stock's, on loopback", median(again), "x", at_most=0.5)
    compiler = sum(path.stat().st_size for path in DIST.glob("assets/llvm*"))
    report("The C++ compiler", compiler / 1e6, "MB", at_most=19)
    report("The single file", (DIST / "frostboard.html").stat().st_size / 1e6, "MB", at_most=12)
