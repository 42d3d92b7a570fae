"""What stands beside an input is that input's, or says that it is not."""

from playwright.sync_api import expect

from tests.page import bugs, shell
from tests.page.host import PYTHON
from tests.page.replies import HeldReplies
from tests.page.shell import button
from tests.page.visitor import plain_link, wait_for_state

BOARD = "1 3\n1\n1 1 1 3\n1\n1 2 L R\n"
RESULTS = (".stage-holder", ".step-panel", ".output-panel")
DROP = """(target, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "case.in"));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def ice_house(size):
    return f"{size} 5 0 0 3 3\n2\nPUT_ICE_BLOCK 0 0 0\nMAKE_ROOF\n"


def expect_outdated(page):
    for result in RESULTS:
        expect(page.locator(result).get_by_test_id("outdated-label")).to_be_visible()
    expect(page.get_by_test_id("download-output")).to_be_disabled()


def expect_current(page):
    wait_for_state(page)
    expect(page.locator("[data-outdated], [data-testid=outdated-label]")).to_have_count(0)


def test_an_input_pasted_while_python_loads_outdates_the_first_picture(open_page, host):
    host.hold(*PYTHON)
    page = open_page(state="loading")
    expect(page.get_by_test_id("step")).to_be_visible()
    shell.paste(page, ice_house(9), state=None)
    expect_outdated(page)
    host.release()
    expect_current(page)


def test_a_cancelled_input_leaves_nothing_green(open_page):
    page = open_page(plain_link("chess", BOARD, step=1))
    tick = page.get_by_test_id("step").locator("h3 svg")
    green = tick.evaluate("(icon) => getComputedStyle(icon).color")
    HeldReplies(page)
    shell.editor(page).fill(BOARD.replace("L R", "U R"))
    button(page, "Cancel").click()
    wait_for_state(page, "error")
    expect_outdated(page)
    expect(tick).not_to_have_css("color", green)
    button(page, "Run again").click()
    expect_current(page)


def test_a_replay_goes_with_the_panel_and_is_never_called_the_input(open_page):
    page = bugs.open_panel(open_page(plain_link("chess", BOARD)))
    title, text = page.locator("#input-title"), page.get_by_test_id("input")
    button(page, "Check an output").click()
    bugs.paste(page, "own-output", "1\n1\n1 2 U R\n")
    expect(page.get_by_test_id("step")).to_contain_text("1 2 U R")
    button(page, "Back to the input").click()
    expect(text).to_contain_text("1 2 L R")
    expect(title).to_have_text("Input")

    wait_for_state(page)
    page.go_back()
    expect(text).to_contain_text("1 2 U R")
    expect(title).to_have_text("Replay")
    button(page, "Open my input again").click()
    expect(title).to_have_text("Input")
    assert shell.input_text(page) == BOARD


def test_a_paste_or_a_drop_is_taken_wherever_the_focus_is(open_page):
    page = open_page(
        plain_link("ice", ice_house(6)), permissions=["clipboard-read", "clipboard-write"]
    )
    first_line = page.get_by_test_id("input").locator(".cm-line").first
    places = [
        page.get_by_test_id("output").locator(".cm-line").first,
        page.get_by_label("Speed"),
        page.get_by_label("Go to step"),
    ]
    for size, place in zip((7, 9, 11), places, strict=True):
        first_line.click()
        place.click()
        page.keyboard.press("Escape")  # closes the list of speeds
        page.evaluate("(text) => navigator.clipboard.writeText(text)", ice_house(size))
        page.keyboard.press("ControlOrMeta+v")
        expect(first_line).to_have_text(f"{size} 5 0 0 3 3")
        wait_for_state(page)
        place.evaluate(DROP, ice_house(size + 1))
        expect(first_line).to_have_text(f"{size + 1} 5 0 0 3 3")
        wait_for_state(page)
