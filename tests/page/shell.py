"""What a user does with, and reads from, the page around the stage."""

from playwright.sync_api import expect

from tests.page.visitor import POLLING_MILLISECONDS, wait_for_state


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def wait_until_idle(page):
    """A gesture that Python has yet to answer would overtake whatever is done or read next."""
    is_idle = "document.documentElement.dataset.state !== 'busy'"
    page.wait_for_function(is_idle, polling=POLLING_MILLISECONDS)


def editor(page):
    return page.get_by_test_id("input").get_by_role("textbox")


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path().read_bytes()


def input_text(page):
    wait_until_idle(page)
    button(page, "More for the input").click()
    return downloaded(page, button(page, "Download the input")).decode()


def output_text(page):
    wait_for_state(page)
    return downloaded(page, page.get_by_test_id("download-output")).decode()


def open_file(page, content, state="ready", name="case.in"):
    data = content.encode() if isinstance(content, str) else content
    file = {"name": name, "mimeType": "text/plain", "buffer": data}
    page.get_by_test_id("open-file").set_input_files(file)
    wait_for_state(page, state)


def paste(page, text, state="ready"):
    page.evaluate(
        """(text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            const options = { clipboardData, bubbles: true, cancelable: true };
            document.activeElement.dispatchEvent(new ClipboardEvent("paste", options));
        }""",
        text,
    )
    if state:
        wait_for_state(page, state)


def visit(page, fragment, state="ready"):
    """Follow another link in the same tab."""
    page.evaluate("(fragment) => { location.hash = fragment; }", fragment)
    wait_for_state(page, state)


def choose_line(page, number, panel="input"):
    wait_until_idle(page)
    page.get_by_test_id(panel).locator(".cm-line").nth(number - 1).click()


def retype_line(page, number, text, state="ready"):
    choose_line(page, number)
    page.keyboard.press("End")
    page.keyboard.press("Shift+Home")
    page.keyboard.insert_text(text)
    wait_for_state(page, state)


def leave_editor(page):
    page.evaluate("document.activeElement.blur()")


def go_to(page, stop):
    wait_until_idle(page)
    page.get_by_test_id("timeline").fill(str(stop))
    wait_for_state(page)


def expect_stop(page, stop):
    expect(page.get_by_test_id("timeline")).to_have_value(str(stop))


def shared_link(page, *, at_this_step=False):
    """A lesson is shared from its start, unless `at_this_step`."""
    wait_until_idle(page)
    button(page, "Share").click()
    page.get_by_test_id("share-link").wait_for()
    if at_this_step and (choice := page.get_by_label("It opens")).count():
        choice.select_option("here")
    link = page.get_by_test_id("share-link").input_value()
    page.keyboard.press("Escape")
    return link


def add_note(page, words):
    button(page, "Add a note").click()
    page.keyboard.insert_text(words)
    page.keyboard.press("Enter")
    wait_for_state(page)


def stage_pixels(page):
    wait_for_state(page)
    return page.get_by_test_id("stage").evaluate("(canvas) => canvas.toDataURL()")


def open_menu_item(page, name):
    button(page, "More").click()
    button(page, name).click()


def new_tab(page, address):
    tab = page.context.new_page()
    tab.goto(address)
    wait_for_state(tab)
    return tab


def reload(page):
    page.reload()
    wait_for_state(page)


def recent(page):
    open_menu_item(page, "Recent work and reset")
    return page.locator(".drafts .card")
