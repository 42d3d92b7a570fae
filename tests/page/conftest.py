import pytest
from playwright.sync_api import expect

from tests.page.chromium import launch_chromium
from tests.page.host import StaticHost
from tests.page.visitor import TIMEOUT_MILLISECONDS, Visitor

expect.set_options(timeout=TIMEOUT_MILLISECONDS / 3)


@pytest.fixture(scope="session")
def browser(built_site):
    with launch_chromium() as chromium:
        yield chromium


@pytest.fixture
def host(built_site):
    with StaticHost(built_site) as server:
        yield server


@pytest.fixture
def open_page(browser, host):
    """`Visitor.open`. The test fails on any console error or request to another host."""
    visitor = Visitor(browser, host)
    yield visitor.open
    visitor.close()
    assert visitor.faults == []
