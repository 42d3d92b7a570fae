"""Getting to `ready`, and what the page says when it cannot."""

import gzip

from playwright.sync_api import expect

from tests.core.inputs import ICE
from tests.page.visitor import plain_link, wait_for_state


def crash_engine(page):
    page.workers[-1].evaluate("setTimeout(() => { throw new Error('simulated crash') })")


def test_the_outline_needs_no_script_and_says_that_the_page_does(open_page):
    page = open_page(state=None, java_script_enabled=False)
    expect(page.locator("html")).to_have_attribute("data-state", "loading")
    expect(page.locator("#outline .side")).to_have_count(2)
    assert "needs JavaScript" in page.locator("#outline").inner_text()
    assert "需要 JavaScript" in page.locator("#outline").inner_text()


def test_an_old_browser_is_told_so_and_spared_the_download(open_page, host):
    page = open_page(
        state="error", before=lambda page: page.add_init_script("delete DecompressionStream")
    )
    expect(page.get_by_test_id("error")).to_contain_text("too old")
    expect(page.get_by_test_id("error")).to_contain_text("版本过旧")
    assert not [path for path in host.requests if path.endswith(".data")]


def test_a_missing_script_is_explained(open_page):
    page = open_page(
        state="error",
        before=lambda page: page.route("**/page-*.js", lambda route: route.abort()),
        allow_errors=["ERR_FAILED"],
    )
    expect(page.get_by_test_id("error")).to_contain_text("could not be loaded")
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
