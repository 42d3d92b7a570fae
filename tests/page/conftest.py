import socket

import pytest
from playwright.sync_api import expect

from tests.page.host import StaticHost
from tests.page.visitor import TIMEOUT_MILLISECONDS, Visitor
from tests.page.warm import warm_profiles

expect.set_options(timeout=TIMEOUT_MILLISECONDS / 3)


@pytest.fixture(scope="session")
def profiles(built_site):
    with warm_profiles() as warm:
        yield warm


@pytest.fixture(scope="session")
def listener():
    """One for all tests, since a warm profile keeps Python's snapshot for one origin.

    It is held all along, or another connection could take it between two tests.
    """
    with socket.create_server(("127.0.0.1", 0), backlog=64) as held:
        yield held


@pytest.fixture
def host(built_site, listener, request):
    is_warm = not request.node.get_closest_marker("cold")
    with StaticHost(built_site, listener if is_warm else None) as server:
        yield server


@pytest.fixture
def open_page(request, profiles, host):
    """`Visitor.open`. The test fails on any console error or request to another host.

    Pages open in a warm profile (warm.py), which later tests use too: give init scripts to the
    page, through `before`, never to its context. Mark a test `cold` if it is about loading itself,
    as one is that damages a download or takes the host offline.
    """
    is_cold = request.node.get_closest_marker("cold")
    visitor = Visitor(profiles.browser, host, warm=None if is_cold else profiles)
    yield visitor.open
    visitor.close()
    assert visitor.faults == []
