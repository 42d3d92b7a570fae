"""Drives the Find my bug panel."""

from playwright.sync_api import expect

from tests.page.visitor import wait_for_state

# A first compilation on a busy machine.
PATIENCE = {"timeout": 200_000}
_ONLY_SEARCH = """() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
        const [method, json] = message?.argumentList ?? [];
        if (method?.value === "changes.start") return;
        if (method?.value === "assessing.start")
            json.value = json.value.replace('"goal":"search"', '"goal":"stress"');
        return post.call(this, message, ...rest);
    };
}"""


def only_search(page):
    """For journeys that are about neither: leaves out the test set and the tested changes.

    The board's full-size tests alone take most of a minute.
    """
    page.evaluate(_ONLY_SEARCH)
    return page


def open_panel(page):
    """It is open already if it was before a reload."""
    button = page.get_by_role("button", name="Find my bug")
    if button.get_attribute("aria-pressed") != "true":
        button.click()
    return page


def paste(page, test_id, text):
    editor = page.get_by_test_id(test_id).get_by_role("textbox")
    editor.press("ControlOrMeta+a")
    editor.evaluate(
        """(editor, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            const options = { clipboardData, bubbles: true, cancelable: true };
            editor.dispatchEvent(new ClipboardEvent("paste", options));
        }""",
        text,
    )


def start(page, source):
    paste(page, "solution", source)
    page.get_by_test_id("score-solution").click()


def in_hand(page):
    return page.locator('[data-testid="finding"][aria-current]')


def shrunk_finding(page, kind):
    """Waits for such a finding, stops the search, and takes the finding in hand."""
    wait_for_findings(page, kind)
    return take(page, kind)


def wait_for_findings(page, *kinds):
    for kind in kinds:
        current = f'[data-kind="{kind}"][data-shrinking="false"]:not([data-outdated])'
        page.locator(current).first.wait_for(**PATIENCE)
    stop(page)


def take(page, kind):
    if not in_hand(page).count() or in_hand(page).get_attribute("data-kind") != kind:
        page.locator(f'li[data-kind="{kind}"]').first.get_by_role("button").click()
    expect(in_hand(page)).to_have_attribute("data-kind", kind)
    wait_for_state(page)
    return in_hand(page)


def wait_until_idle(page):
    expect(page.get_by_test_id("results")).to_have_attribute("data-working", "false", **PATIENCE)
    wait_for_state(page)


def stop(page):
    # Work may end by itself at any moment, and a finding that opens starts a run of its own.
    page.wait_for_function(
        """() => {
            document.querySelector("[data-testid=stop-run]")?.click();
            return document.querySelector("[data-testid=results][data-working=false]")
                && document.documentElement.dataset.state === "ready";
        }"""
    )


def expect_endings(page, lines):
    """Each kind of ending is found, shrunk, and traced to its line."""
    wait_for_findings(page, *lines)
    for kind, line in lines.items():
        finding = take(page, kind)
        expect(finding.get_by_test_id("traceback")).to_contain_text(f"Line {line}")
        expect(finding).not_to_contain_text("Maximum call stack")


def expect_endless_loop(page, line):
    page.locator('[data-kind="timeout"]:not([data-outdated])').first.wait_for(**PATIENCE)
    stop(page)
    expect(take(page, "timeout").get_by_test_id("traceback")).to_contain_text(f"Line {line}")


def judge_output(page):
    """The judge's output for the input on the stage."""
    with page.expect_download() as download:
        page.get_by_test_id("download-output").click()
    return download.value.path().read_text("utf-8")


def line_of(source, words):
    """The link that names the first line with these words."""
    return f"Line {source[: source.index(words)].count(chr(10)) + 1}"
