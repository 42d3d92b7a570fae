import gzip
import threading
from http.client import HTTPConnection

import pytest

from frostboard.app import hosting
from frostboard.app.cli import main
from frostboard.app.hosting.server import SiteServer
from frostboard.core.errors import FrostboardError

FILES = {
    "index.html": b"<p>page</p>",
    "frostboard.html": b"<p>copy</p>",
    "sw.js": b"// worker",
    "NOTICES.txt": b"notices",
    "assets/page-1.js": b"// script",
    "assets/page-1.css": b"p {}",
    "assets/python-1.data": b"\x1f\x8b packed",
}


@pytest.fixture
def site(tmp_path, monkeypatch):
    folder = tmp_path / "site"
    (folder / "assets").mkdir(parents=True)
    for name, content in FILES.items():
        (folder / name).write_bytes(content)
    monkeypatch.setattr(hosting.files, "_IN_WHEEL", folder)
    return folder


@pytest.fixture
def server(site):
    with SiteServer(site, 0, lan=False) as running:
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.shutdown()


def get(server, path, encodings="gzip, br"):
    connection = HTTPConnection(*server.server_address)
    connection.request("GET", path, headers={"Accept-Encoding": encodings})
    response = connection.getresponse()
    body = response.read()
    connection.close()
    return response, body


@pytest.mark.parametrize(
    ("path", "name", "kind"),
    [
        ("/", "index.html", "text/html"),
        ("/?from=chat", "index.html", "text/html"),
        ("/assets/page-1.js", "assets/page-1.js", "text/javascript"),
        ("/assets/page-1.css", "assets/page-1.css", "text/css"),
        ("/NOTICES.txt", "NOTICES.txt", "text/plain"),
    ],
)
def test_text_has_its_type_and_is_compressed_on_request(server, path, name, kind):
    response, body = get(server, path)
    assert response.headers["Content-Type"] == f"{kind}; charset=utf-8"
    assert response.headers["Content-Encoding"] == "gzip"
    assert gzip.decompress(body) == get(server, path, "identity")[1] == FILES[name]


def test_packed_assets_go_out_as_they_are_and_only_assets_may_be_kept(server):
    response, body = get(server, "/assets/python-1.data")
    assert body == FILES["assets/python-1.data"]
    assert "Content-Encoding" not in response.headers
    assert "immutable" in response.headers["Cache-Control"]
    assert get(server, "/sw.js")[0].headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("path", ["/../beside.txt", "/%2e%2e/beside.txt", "/assets", "/%00"])
def test_only_the_sites_files_are_served(server, site, path):
    (site.parent / "beside.txt").write_text("not part of the site")
    assert get(server, path)[0].status == 404


def test_the_network_is_let_in_only_on_request(server, site):
    assert server.server_address[0] == "127.0.0.1"
    with SiteServer(site, 0, lan=True) as opened:
        assert opened.server_address[0] == "0.0.0.0"


def test_a_port_in_use_is_explained(server):
    with pytest.raises(FrostboardError, match="Choose another with --port"):
        hosting.serve(server.server_address[1], lan=False)


def test_export_writes_everything_and_replaces_an_earlier_export(site, tmp_path):
    target = tmp_path / "new" / "课堂"
    hosting.export(str(target))
    assert {name: (target / name).read_bytes() for name in FILES} == FILES
    (site / "index.html").write_text("newer")
    hosting.export(str(target))
    assert (target / "index.html").read_text() == "newer"


@pytest.mark.usefixtures("site")
def test_export_spares_someone_elses_page(tmp_path, capsys):
    (tmp_path / "index.html").write_text("my blog")
    with pytest.raises(FrostboardError, match="would be overwritten"):
        hosting.export(str(tmp_path))
    assert (tmp_path / "index.html").read_text() == "my blog"
    assert not (tmp_path / "assets").exists()
    assert main(["export", str(tmp_path / "index.html")]) == 2
    assert f"frostboard: {tmp_path / 'index.html'}" in capsys.readouterr().err
