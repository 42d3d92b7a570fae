"""The plainest of static hosts: a sub-path, no compression, no special headers."""

import re
import threading
import time
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import zstandard

from builder.paths import DIST

SUB_PATH = "/some/where/"
# For warm.py: a page that asks for nothing, and each wasm asset unpacked, by its fingerprint.
BLANK, UNPACKED = SUB_PATH + "blank", "/unpacked/"
PYTHON = ("pyodide.wasm", "stdlib.zip", "frostboard.zip", "worker.js")  # for `hold`


def _pieces(folder, name):
    pieces = folder.glob(f"assets/{name}-*")
    return sorted(pieces, key=lambda path: int(path.stem.rpartition("-")[2]))


@cache
def _unpacked(folder, fingerprint):
    pieces = _pieces(folder, f"*-{fingerprint}")
    return zstandard.decompress(b"".join(piece.read_bytes() for piece in pieces))


class StaticHost(ThreadingHTTPServer):
    """Serves `folder` at `url` inside a `with` block. `requests` lists every path asked for."""

    request_queue_size = 64

    def __init__(self, folder=DIST, listener=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if listener:
            self.socket.close()
            self.socket = listener.dup()
            self.server_port = listener.getsockname()[1]
        self.folder = folder
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + SUB_PATH
        self.requests = []
        self.bytes_sent = 0
        self.unpacked_wasm = set()
        self.held = {}
        self.page_delay = 0  # seconds
        self.released = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.go_offline()

    def assets(self, name):
        """Its pieces, in order."""
        return _pieces(self.folder, name)

    def hold(self, *names, after=0):
        """Until `release`, each piece of these assets stalls after so many bytes."""
        self.released.clear()
        self.held = {path.name: after for name in names for path in self.assets(name)}

    def release(self):
        self.released.set()

    def go_offline(self):
        self.release()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A page that is closed hangs up in the middle of its downloads."""


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, request, address, server):
        super().__init__(request, address, server, directory=server.folder)

    def parse_request(self):
        if not super().parse_request():
            return False
        if self.path == BLANK:
            self.send_uncounted(b'<link rel="icon" href="data:,">', "text/html")
            return False
        if self.path.startswith(UNPACKED):
            self.send_unpacked()
            return False
        self.server.requests.append(self.path)
        if not self.path.startswith(SUB_PATH):
            self.send_error(404)
            return False
        if wasm := re.search(r"(pyodide|llvm\.core)\.wasm-(\w+)-", self.path):
            self.server.unpacked_wasm.add(UNPACKED + wasm[2])
        if self.path == SUB_PATH:
            time.sleep(self.server.page_delay)
        self.path = self.path[len(SUB_PATH) - 1 :]
        return True

    def send_unpacked(self):
        content = _unpacked(self.server.folder, self.path.removeprefix(UNPACKED))
        self.send_uncounted(content, "application/octet-stream")

    def send_uncounted(self, content, kind):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(content)

    def copyfile(self, source, outputfile):
        allowed = self.server.held.get(self.path.rpartition("/")[2])
        if allowed is not None:
            self.send_body(source.read(allowed))
            self.server.released.wait()
        self.send_body(source.read())

    def send_body(self, content):
        self.server.bytes_sent += len(content)
        self.wfile.write(content)

    def log_message(self, *_):
        pass
