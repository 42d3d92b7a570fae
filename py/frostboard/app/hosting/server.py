"""A small web server for one person, or one classroom."""

import gzip
import shutil
import socket
import sys
import threading
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from io import SEEK_END, BytesIO
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import BinaryIO
from urllib.parse import unquote

from frostboard.app.hosting.files import find_site
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text

# Not `mimetypes`, which on Windows believes a registry that often calls scripts plain text.
_TEXT_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".txt": "text/plain",
}
_compressing = threading.Lock()


class SiteServer(ThreadingTCPServer):
    """Answers with the files of one folder, and nothing else."""

    daemon_threads = True
    request_queue_size = 128
    # On Windows the same option would let two servers share a port unnoticed.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, folder: Path, port: int, lan: bool) -> None:
        super().__init__(("0.0.0.0" if lan else "127.0.0.1", port), _Handler)
        self.folder = folder


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        with self._send_head() as body:
            shutil.copyfileobj(body, self.wfile)

    def do_HEAD(self) -> None:
        self._send_head().close()

    def log_message(self, format: str, *args: object) -> None:
        """Quiet, so that the address stays on the screen."""

    def _send_head(self) -> BinaryIO:
        """Returns the body as a stream, so that a class of readers holds no copy each."""
        name = unquote(self.path.partition("?")[0]).removeprefix("/") or "index.html"
        folder = self.server.folder
        # Looked up among the real names, so a request never takes part in making a path.
        path = {file.relative_to(folder).as_posix(): file for file in folder.rglob("*")}.get(name)
        if path is None or not path.is_file():
            self.send_error(HTTPStatus.NOT_FOUND)
            return BytesIO()

        text_type = _TEXT_TYPES.get(path.suffix)
        # The other files are compressed already.
        compress = text_type and "gzip" in self.headers.get("Accept-Encoding", "")
        body: BinaryIO = _open_compressed(path) if compress else path.open("rb")
        size = body.seek(0, SEEK_END)
        body.seek(0)
        self.send_response(HTTPStatus.OK)
        other_type = "image/jpeg" if path.suffix == ".jpg" else "application/octet-stream"
        content_type = f"{text_type}; charset=utf-8" if text_type else other_type
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(size))
        if compress:
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Vary", "Accept-Encoding")
        # The names under assets/ change with their contents.
        lasting = name.startswith("assets/")
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.end_headers()
        return body


def _open_compressed(path: Path) -> BytesIO:
    # Readers who come together would otherwise each compress the file before any had cached it.
    with _compressing:
        return BytesIO(_compressed(path, path.stat().st_mtime_ns))


@lru_cache(maxsize=64)
def _compressed(path: Path, _modified: int) -> bytes:
    return gzip.compress(path.read_bytes(), compresslevel=6)


def serve(port: int, lan: bool) -> None:
    """Serve the page until interrupted: to this computer, or with `lan` to its network too."""
    site = find_site()
    try:
        server = SiteServer(site, port, lan)
    except OSError as error:
        raise FrostboardError(
            Text(
                f"Cannot use port {port}: {error.strerror}. Choose another with --port.",
                f"无法使用端口 {port}：{error.strerror}。请用 --port 换一个。",
            )
        ) from error
    with server, suppress(KeyboardInterrupt):
        port = server.server_address[1]
        print(f"Frostboard is at http://127.0.0.1:{port}/")
        if lan:
            for address in _network_addresses() or ["<this computer's address>"]:
                print(f"On the same network: http://{address}:{port}/")
        print("Press Ctrl+C to stop.", flush=True)
        server.serve_forever()


def _network_addresses() -> list[str]:
    found = []
    if sys.platform == "linux":
        # There the computer's own name usually stands for loopback, so ask each interface.
        from fcntl import ioctl

        get_interface_address = 0x8915
        with socket.socket() as handle:
            for _, name in socket.if_nameindex():
                with suppress(OSError):
                    reply = ioctl(handle, get_interface_address, name.encode().ljust(40, b"\0"))
                    found.append(socket.inet_ntoa(reply[20:24]))
    else:
        with suppress(OSError):
            found = socket.gethostbyname_ex(socket.gethostname())[2]
    return [address for address in found if not address.startswith("127.")]
