"""Getting to `ready`, and what the page says when it cannot."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.core.inputs import ICE
from tests.page.visitor import plain_link, wait_for_state

LOGIN_PAGE = {"content_type": "text/html", "body": "<!doctype html><h1>Please log in</h1>"}


def crash_engine(page):
    page.workers[-1].evaluate("setTimeout(() => { throw new Error('simulated crash') })")


def test_the_outline_needs_no_script_and_says_that_the_page_does(open_page):
    page = open_page(state=None, java_script_enabled=False)
    expect(page.locator("html")).to_have_attribute("data-state", "loading")
    # A class could collide with one of the page's own.
    expect(page.locator("#outline [class]")).to_have_count(0)
    assert "needs JavaScript" in page.locator("#outline").inner_text()
    assert "需要 JavaScript" in page.locator("#outline").inner_text()


def test_an_old_browser_is_told_so_and_spared_the_download(open_page, host):
    page = open_page(
        state="error", before=lambda page: page.add_init_script("delete DecompressionStream")
    )
    expect(page.get_by_test_id("error")).to_contain_text("too old")
    expect(page.get_by_test_id("error")).to_contain_text("版本过旧")
    assert not [path for path in host.requests if path.endswith(".data")]


@pytest.mark.parametrize(
    "answer",
    [
        lambda route: route.abort(),
        lambda route: route.fulfill(**LOGIN_PAGE),
        lambda route: route.fulfill(body=gzip.compress(b"throw new Error('broken script')")),
    ],
    ids=["missing", "login page", "broken"],
)
def test_a_script_that_does_not_arrive_or_run_is_explained(open_page, answer):
    page = open_page(
        state="error",
        viewport=(320, 560),
        before=lambda page: page.route("**/page.js-*", answer),
        allow_errors=["ERR_FAILED", "broken script"],
    )
    expect(page.get_by_test_id("error")).to_contain_text("could not be loaded")
    expect(page.get_by_role("button", name="Try again")).to_be_in_viewport(ratio=1)


def test_a_stalled_script_is_explained(open_page, host):
    host.hold("page.js", after=50_000)
    page = open_page(state="loading", before=lambda page: page.clock.install())
    page.wait_for_function("document.getElementById('outline-wait').value > 0.1")
    while not page.get_by_test_id("error").is_visible():
        page.clock.fast_forward(21_000)
    expect(page.get_by_role("button", name="Try again")).to_be_visible()


def test_each_failure_to_load_python_is_explained_and_a_retry_keeps_the_link(open_page):
    held = []
    page = open_page(
        plain_link("ice", ICE, step=2),
        state="loading",
        before=lambda page: page.route("**/pyodide.wasm-*", lambda route: held.append(route)),
        allow_errors=["404"],
    )
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_test_id("timeline")).to_be_visible()

    failures = [
        ({"status": 404}, "could not be downloaded (pyodide.wasm: HTTP 404)"),
        (LOGIN_PAGE, "If this network needs a login"),
        ({"body": gzip.compress(b"cut short" * 99)[:-12]}, "could not be downloaded"),
        ({"body": gzip.compress(b"not WebAssembly")}, "could not start Python"),
    ]
    for answer, explanation in failures:
        while not held:
            page.wait_for_timeout(20)
        held.pop().fulfill(**answer)
        wait_for_state(page, "error")
        expect(page.get_by_test_id("error")).to_contain_text(explanation)
        if "could not start" in explanation:
            page.unroute("**/pyodide.wasm-*")
        page.get_by_role("button", name="Try again").click()
    wait_for_state(page)
    expect(page.get_by_test_id("timeline")).to_have_value("2")


def test_the_first_visit_is_light_and_a_dead_worker_is_replaced_without_the_network(
    open_page, host
):
    page = open_page(plain_link("ice", ICE, step=2), allow_errors=["simulated crash"])
    assert host.megabytes_fetched() <= 6

    host.go_offline()
    with page.expect_worker():
        crash_engine(page)
    wait_for_state(page)
    expect(page.get_by_test_id("timeline")).to_have_value("2")
    page.get_by_test_id("timeline").press("ArrowLeft")
    # A crash in the middle of a request would rightly stop the run instead.
    wait_for_state(page)
    expect(page.get_by_test_id("timeline")).to_have_value("1")
    expect(page.get_by_test_id("input")).to_contain_text("ICE_BARRAGE 3 3 2 3")

    with page.expect_worker():
        crash_engine(page)
    wait_for_state(page)
    crash_engine(page)
    expect(page.get_by_test_id("error")).to_contain_text("Python keeps stopping")
