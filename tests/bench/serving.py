"""The memory of `frostboard serve` while a class fetches the C++ compiler all at once."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from pathlib import Path
from threading import Barrier

from builder.paths import DIST
from tests.bench.measure import report

READERS, CONNECTIONS_EACH = 40, 4


def peak_megabytes(paths, connections):
    """Of a fresh server, when each reader shares these paths among so many connections."""
    command = [sys.executable, "-m", "frostboard", "serve", "--port", "0"]
    together = Barrier(READERS * connections, timeout=120)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:

        def read(number):
            connection = HTTPConnection("127.0.0.1", port)
            for turn, path in enumerate(paths[number % connections :: connections]):
                connection.request("GET", f"/{path}", headers={"Accept-Encoding": "gzip"})
                response = connection.getresponse()
                assert response.status == 200
                if turn == 0:
                    together.wait()  # as on a slow network, every answer is under way at once
                while response.read(1 << 16):
                    pass
            connection.close()

        try:
            port = int(re.search(r":(\d+)/", server.stdout.readline())[1])
            with ThreadPoolExecutor(together.parties) as pool:
                list(pool.map(read, range(together.parties)))
            status = Path(f"/proc/{server.pid}/status").read_text()
            return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6
        finally:
            server.terminate()


def run() -> None:
    if sys.platform != "linux":
        print("Skipped: the peak memory is read from Linux's /proc.")
        return
    compiler = [f"assets/{path.name}" for path in DIST.glob("assets/llvm*")]
    for label, paths, connections in [
        ("the compiler", compiler, CONNECTIONS_EACH),
        ("the single file", ["frostboard.html"], 1),
    ]:
        peak = peak_megabytes(paths, connections)
        report(f"frostboard serve, {READERS} readers of {label}", peak, "MB", at_most=100)
