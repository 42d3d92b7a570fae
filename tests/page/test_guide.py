"""Reading the statement beside the stage, and on a phone."""

from playwright.sync_api import expect

from frostboard.app import registry
from frostboard.problems.ice.engine.lines import LineKind
from frostboard.problems.ice.guide.figures import CORNER_SEEN
from tests.core.test_statements import figures
from tests.page.layout import resize
from tests.page.shell import button, input_text, open_menu_item
from tests.page.visitor import plain_link, wait_for_state

OWN_INPUT = "4\n5\n0 0 3 3\n1\nMAKE_ICE_BLOCK\n"
IS_DRAWN = """(canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size > 30;
}"""


def read_through(page, problem):
    guide = page.get_by_test_id("guide")
    source = registry.find_statement(problem).source
    expect(guide.locator(f'a[href="{source}"]')).to_be_visible()
    canvases = guide.locator(".guide-topic canvas:visible")
    expect(canvases).to_have_count(len(figures(problem)))
    for canvas in canvases.element_handles():
        canvas.evaluate("(canvas) => canvas.scrollIntoView({ block: 'nearest' })")
        page.wait_for_function(IS_DRAWN, arg=canvas)
    too_wide = "(all) => all.filter((each) => each.scrollWidth > each.clientWidth).length"
    assert page.locator("html, .guide-page, .guide-contents").evaluate_all(too_wide) == 0


def test_the_statement_is_read_copied_and_opened_on_the_stage(open_page):
    asked = []
    page = open_page(
        plain_link("ice", OWN_INPUT),
        viewport=(1366, 625),
        permissions=["clipboard-read", "clipboard-write"],
        before=lambda page: page.on("request", lambda request: asked.append(request.url)),
    )
    guide = page.get_by_test_id("guide")
    assert not any("guide" in url.lower().rpartition("/")[2] for url in asked)
    button(page, "Guide").click()
    read_through(page, "ice")

    button(guide, "Formats").click()
    expect(guide.get_by_role("heading", name="Input and bounds")).to_be_in_viewport()
    button(guide.locator('[data-section="lines"]'), "Copy").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.splitlines() == [kind.value.replace("{}", "%d") for kind in LineKind]

    figure = guide.get_by_role("button", name=CORNER_SEEN.caption.en)
    figure.click()
    expect(page.locator(".step-panel")).to_contain_text("Choose the door")
    expect(figure).to_be_in_viewport()
    page.go_back()
    expect(page.locator(".step-panel")).not_to_contain_text("Choose the door")
    wait_for_state(page)
    button(page, "Close the guide").click()
    assert input_text(page) == OWN_INPUT

    button(page, "Pair elimination").click()
    resize(page, 360, 640)
    open_menu_item(page, "Guide")
    read_through(page, "chess")
    figure = guide.get_by_role("button", name="1 waits for 2")
    figure.scroll_into_view_if_needed()
    expect(figure).to_be_in_viewport()
    figure.click()
    expect(page.get_by_test_id("stage")).to_be_in_viewport(ratio=1)
    expect(page.locator(".step-panel")).to_contain_text("ring")
    button(page.locator(".tabs"), "Guide").click()
    expect(figure).to_be_in_viewport()
