import pytest
from playwright.sync_api import expect

from builder.paths import DIST
from tests.page.chromium import launch_chromium
from tests.page.host import StaticHost
from tests.page.visitor import TIMEOUT_MILLISECONDS, Visitor

expect.set_options(timeout=TIMEOUT_MILLISECONDS / 3)


@pytest.fixture(scope="session")
def browser():
    assert (DIST / "index.html").exists(), "Build the site first: python3 build.py"
    with launch_chromium() as chromium:
        yield chromium


@pytest.fixture
def host():
    with StaticHost() as server:
        yield server


@pytest.fixture
def open_page(browser, host):
    """`Visitor.open`. The test fails on any console error or request to another host."""
    visitor = Visitor(browser, host)
    yield visitor.open
    visitor.close()
    assert visitor.faults == []
