"""Getting to `ready`, and what the page says when it cannot."""

import re

import pytest
from playwright.sync_api import expect

from tests.core.inputs import ICE
from tests.page.shell import button, output_text, visit
from tests.page.visitor import plain_link, wait_for_state

pytestmark = pytest.mark.cold

# All else, such as the guide, the gallery and the checker, waits until it is wanted.
AT_THE_START = {
    *("page.js", "page.css", "recordings"),
    *("zstd-worker.js", "worker.js", "pyodide.wasm", "stdlib.zip", "frostboard.zip"),
}
LOGIN_PAGE = {"content_type": "text/html", "body": "<!doctype html><h1>Please log in</h1>"}
BREAK_THE_ENGINE_ONCE = """() => {
  const Real = Worker;
  Worker = function (address, options) {
    if (options.name !== "engine") return new Real(address, options);
    Worker = Real;
    throw new RangeError("Out of memory");
  };
}"""


def damage(route):
    content = route.fetch().body()
    route.fulfill(body=content[:999] + bytes(9) + content[1008:])


def wait_out_the_stall(page):
    while not page.get_by_test_id("error").is_visible():
        page.clock.fast_forward(21_000)


def fetched(host):
    """The names of the assets asked for so far."""
    return set(re.findall(r"/assets/(.+)-\w+-\d+\.data", "\n".join(host.requests)))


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
        damage,
    ],
    ids=["missing", "login page", "damaged"],
)
def test_a_script_that_does_not_arrive_whole_is_explained(open_page, answer):
    page = open_page(
        state="error",
        viewport=(320, 560),
        before=lambda page: page.route("**/page.js-*", answer),
        allow_errors=["ERR_FAILED"],
    )
    expect(page.get_by_test_id("error")).to_contain_text("could not be loaded")
    expect(page.get_by_role("button", name="Try again")).to_be_in_viewport(ratio=1)


def test_a_stalled_script_is_explained_and_so_is_a_stalled_python(open_page, host):
    host.hold("page.js", after=50_000)
    page = open_page(state="loading", before=lambda page: page.clock.install())
    page.wait_for_function("document.getElementById('outline-wait').value > 0.1")
    wait_out_the_stall(page)
    host.release()
    host.hold("stdlib.zip", after=50_000)
    page.get_by_role("button", name="Try again").click()

    expect(page.get_by_test_id("loading")).to_contain_text(re.compile(r"· [23]\.\d / 4\.\d MB"))
    wait_out_the_stall(page)
    expect(page.get_by_test_id("error")).to_contain_text("download has stalled")
    before = host.bytes_sent
    host.release()
    button(page, "Try again").click()
    wait_for_state(page)
    assert host.bytes_sent - before < 3_000_000


def test_each_failure_to_load_python_is_explained_and_a_retry_goes_on_from_there(open_page, host):
    held = []
    first, *_, last = (piece.name for piece in host.assets("pyodide.wasm"))
    page = open_page(
        plain_link("ice", ICE, step=2),
        state="loading",
        before=lambda page: page.route(f"**/{last}", lambda route: held.append(route)),
        allow_errors=["404"],
    )
    expect(page.get_by_test_id("loading")).to_contain_text("Ice house (Luogu P3693)")
    expect(page.get_by_test_id("loading")).to_contain_text(re.compile(r"· [34]\.\d / 4\.\d MB"))

    def fail(answer, explanation, before_retry="0"):
        while not held:
            page.wait_for_timeout(20)
        answer(held.pop())
        expect(page.get_by_test_id("error")).to_contain_text(explanation)
        page.evaluate(before_retry)
        button(page, "Try again").click()

    fail(lambda route: route.fulfill(status=404), "not be downloaded (pyodide.wasm: HTTP 404)")
    fail(lambda route: route.fulfill(**LOGIN_PAGE), "If this network needs a login")
    fail(lambda route: route.fulfill(body=b"cut short"), "(pyodide.wasm: 9 of ")
    assert sum(path.endswith(first) for path in host.requests) == 1
    fail(damage, "could not be downloaded", before_retry=BREAK_THE_ENGINE_ONCE)

    expect(page.get_by_test_id("error")).to_contain_text("could not start Python")
    page.unroute(f"**/{last}")
    button(page, "Try again").click()
    wait_for_state(page)
    expect(page.get_by_test_id("timeline")).to_have_value("2")


def test_the_gallery_is_fetched_when_wanted_and_again_if_that_failed(open_page, host):
    page = open_page(plain_link("ice", ICE), allow_errors=["ERR_FAILED"])
    assert fetched(host) == AT_THE_START
    page.route("**/content.zip-*", lambda route: route.abort())
    visit(page, "#example=showpiece", state="error")
    expect(page.get_by_test_id("error")).to_contain_text("Check the connection")
    page.unroute("**/content.zip-*")
    visit(page, "#p=ice&example=showpiece")
    expect(page.get_by_test_id("input")).to_contain_text("PUT_ICE_BLOCK")
    assert "checker.zip" not in fetched(host)


def test_the_first_visit_is_light_and_a_dead_worker_is_replaced_without_the_network(
    open_page, host
):
    page = open_page(first_visit=True, allow_errors=["simulated crash"])
    assert fetched(host) == AT_THE_START
    assert host.bytes_sent <= 4_700_000
    visit(page, plain_link("ice", ICE, step=2))
    expect(page.get_by_test_id("timeline")).to_have_value("2")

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


CHANGE_SNAPSHOT = """async (change) => {
  const done = (request) => new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });
  const base = await done(indexedDB.open("frostboard-start"));
  const store = () => base.transaction("snapshots", "readwrite").objectStore("snapshots");
  const kept = await done(store().get("engine"));
  if (!kept || kept.version === "earlier") return false;
  const memory = new Uint8Array(await kept.memory.arrayBuffer());
  new Function("kept", "memory", change)(kept, memory);
  return done(store().put({ ...kept, memory: new Blob([memory]) }, "engine"));
}"""
# Changes a letter of an output line, which shows that Python started from this memory.
MARK_THE_MEMORY = """const text = new TextDecoder("latin1").decode(memory);
for (const { index } of text.matchAll(/CIRNO FREEZED/g)) memory[index] = "X".charCodeAt()"""


def change_snapshot(page, change):
    for _ in range(600):
        if page.evaluate(CHANGE_SNAPSHOT, change):
            return
        page.wait_for_timeout(100)
    pytest.fail("No snapshot was kept.")


def test_a_later_visit_resumes_python_unless_what_was_kept_is_old_or_damaged(open_page):
    page = open_page(plain_link("ice", "4 5 0 0 3 3 1 ICE_BARRAGE 3 0 6 2"))

    def output_after(change):
        change_snapshot(page, change)
        page.reload()
        wait_for_state(page)
        return output_text(page)

    right = output_text(page)
    assert right.startswith("CIRNO FREEZED")
    assert output_after("") == right
    assert output_after(MARK_THE_MEMORY).startswith("XIRNO FREEZED")
    assert output_after("kept.version = 'earlier'") == right
    assert output_after("memory.fill(0, 0, 64)") == right
