"""Drives the Find my bug panel."""

from playwright.sync_api import expect

from tests.page.visitor import wait_for_state

# A first compilation on a busy machine.
PATIENCE = {"timeout": 200_000}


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
    if not page.get_by_test_id("solution").is_visible() and page.get_by_test_id("unfold").count():
        page.get_by_test_id("unfold").click()
    paste(page, "solution", source)
    page.get_by_test_id("score-solution").click()


def shrunk_finding(page, kind):
    finding = page.locator(f'[data-kind="{kind}"][data-shrinking="false"]').first
    finding.wait_for(**PATIENCE)
    return finding


def wait_for_inputs(page, count):
    """Until that many inputs have been tried, or the search has ended."""
    page.wait_for_function(
        """(count) => {
            const { dataset, textContent } = document.querySelector("[data-testid=stress]");
            return dataset.phase === "ended" || /(\\d+) tried/.exec(textContent)?.[1] >= count;
        }""",
        arg=count,
        **PATIENCE,
    )


def stop(page):
    # In one step, since the search may end by itself at any moment.
    page.evaluate("document.querySelector('[data-testid=stop-run]')?.click()")
    expect(page.get_by_test_id("stress")).to_have_attribute("data-phase", "ended")
    wait_for_state(page)


def expect_endings(page, lines):
    """Each kind of ending is found, shrunk, and traced to its line."""
    findings = {kind: shrunk_finding(page, kind) for kind in lines}
    stop(page)
    for kind, line in lines.items():
        findings[kind].get_by_role("button").first.click()
        expect(findings[kind].get_by_test_id("traceback")).to_contain_text(f"Line {line}")
        expect(findings[kind]).not_to_contain_text("Maximum call stack")


def expect_endless_loop(page, line):
    finding = page.locator('[data-kind="timeout"]')
    finding.wait_for(**PATIENCE)
    stop(page)
    expect(finding.get_by_test_id("traceback")).to_contain_text(f"Line {line}")


def judge_output(page):
    """The judge's output for the input on the stage."""
    with page.expect_download() as download:
        page.get_by_test_id("download-output").click()
    return download.value.path().read_text("utf-8")


def line_of(source, words):
    """The link that names the first line with these words."""
    return f"Line {source[: source.index(words)].count(chr(10)) + 1}"
