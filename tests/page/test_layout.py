"""One page is resized through every screen, in every state that changes what is on it."""

import pytest
from playwright.sync_api import expect

from tests.page import shell
from tests.page.layout import layout_faults, resize
from tests.page.shell import button
from tests.page.visitor import plain_link, wait_for_state

# The tightest and the roomiest screen of each arrangement, and last a usual phone.
SCREENS = [(1920, 1080), (860, 560), (780, 360), (560, 320), (768, 1000), (320, 560), (390, 720)]
ROOF_STAGES = 8
BOARD = "1 5\n2\n1 1 1 5\n1 2 1 4\n1\n1 3 L R\n"


def menus(page, selector):
    for opener in page.locator(f"{selector} [aria-expanded]").all():
        opener.click()
        expect(page.locator(".stage-menu, .popover")).to_be_visible()
        yield f"the menu {opener.get_attribute('title')}"
        page.keyboard.press("Escape")


def states(page):
    """Puts the page into each of them in turn."""
    problems = page.locator(".header .segmented button")
    tools = page.locator(".stage-head > .toolbar > button")
    yield "the first screen"
    shell.visit(page, "#p=ice&example=showpiece")
    yield "a link's introduction"
    page.get_by_test_id("introduction").get_by_role("button").last.click()
    yield from menus(page, ":is(.header, .stage-frame)")
    for tool in reversed(tools.all()[1:]):
        tool.click()
        page.mouse.move(0, 0)
        yield f"the tool {tool.inner_text()}"
    tools.first.click()
    last = int(page.get_by_test_id("timeline").get_attribute("max"))
    for stage in range(1, ROOF_STAGES + 1):
        shell.go_to(page, last - ROOF_STAGES + stage)
        expect(page.locator(".ice-steps")).to_contain_text(f"{stage}. ")
        yield f"roof stage {stage}"

    problems.last.click()
    wait_for_state(page)
    yield "the board"
    yield from menus(page, ".stage-frame")
    tools.nth(1).click()
    expect(page.locator(".board-size")).to_be_visible()
    yield "editing the board"
    tools.first.click()
    shell.visit(page, "#p=chess&example=welcome&panel=solution")
    expect(page.get_by_test_id("solution")).to_be_visible()
    yield "a side panel"


@pytest.mark.parametrize("locale", ["en-US", "zh-CN"])
def test_nothing_is_covered_cut_or_too_small_on_any_screen(open_page, locale):
    page = open_page(locale=locale, first_visit=True, has_touch=True, reduced_motion="reduce")
    found = {}
    for state in states(page):
        for screen in SCREENS:
            resize(page, *screen)
            for fault in layout_faults(page):
                found.setdefault(fault, []).append((state, screen))
    assert not found, "\n".join(f"{fault}: {places[:6]}" for fault, places in found.items())


def test_a_stranger_has_three_ways_on_and_comes_back_to_the_panels_as_left(open_page):
    page = open_page(first_visit=True, viewport=(1366, 625), reduced_motion="reduce")
    ways = page.locator(".first-screen").get_by_role("button")
    expect(ways).to_contain_text(["Watch and play", "Learn the problem", "Check my program"])
    expect(page.get_by_test_id("input")).not_to_be_in_viewport()
    reader = open_page(first_visit=True, state=None)
    reader.get_by_role("button", name="Learn the problem").click()
    expect(reader.get_by_test_id("guide")).to_contain_text("Your task")
    reader.close()
    ways.first.click()
    button(page, "Pause").click()
    expect(page.get_by_test_id("input")).to_be_visible()
    expect(page.get_by_label("Speed")).to_have_value("1")

    last = int(page.get_by_test_id("timeline").get_attribute("max"))
    shell.go_to(page, last - 3)
    expect(page.get_by_test_id("ice-doors").locator("table").first).to_be_in_viewport(ratio=1)
    assert layout_faults(page) == []

    def width():
        return page.locator(".input-panel").bounding_box()["width"]

    before = width()
    page.get_by_role("separator", name="Width of the left panels").hover()
    page.mouse.down()
    page.mouse.move(before + 15 + 120, 300)
    page.mouse.up()
    button(page, "Fold the explanation").click()
    page.goto("about:blank")
    page.go_back()
    wait_for_state(page)
    expect(page.locator(".first-screen")).to_have_count(0)
    expect(page.get_by_test_id("step")).to_be_hidden()
    assert width() == before + 120

    button(page, "Copy the output").click()
    expect(page.locator(".toast")).to_be_visible()
    assert layout_faults(page) == []


def test_a_link_on_a_phone_says_what_this_is_and_keeps_words_with_the_picture(open_page):
    page = open_page(
        plain_link("chess", BOARD), first_visit=True, viewport=(360, 640), has_touch=True
    )
    stage, step = page.get_by_test_id("stage"), page.get_by_test_id("step")
    introduction = page.get_by_test_id("introduction")
    expect(introduction).to_contain_text("Luogu P3341")
    for part in (introduction, stage, step.locator("h3")):
        expect(part).to_be_in_viewport(ratio=1)
    page.locator(".stage-head [aria-expanded]").click()
    expect(page.locator(".timeline .play")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
    button(page, "Read the rules").click()
    expect(page.get_by_test_id("guide")).to_be_in_viewport()
    button(page, "Close the guide").click()
    button(page, "Dismiss").click()

    page.get_by_role("combobox", name="What to play").select_option(label="Algorithm")
    shell.go_to(page, 1)
    queue = page.locator(".board-list", has_text="Queue")
    for part in (stage, step.locator("h3"), queue):
        expect(part).to_be_in_viewport(ratio=1)

    page.get_by_role("combobox", name="What to play").select_option(label="Moves")
    shell.go_to(page, 1)
    shell.add_note(page, "Look here")
    button(page, "Input").click()
    shell.editor(page).press("Control+End")
    for key in ("Shift+ArrowUp", "Shift+ArrowUp", "0"):
        page.keyboard.press(key)
    button(page, "Show the notes that lost their steps").click()
    expect(page.get_by_test_id("waiting-notes")).to_be_in_viewport()

    button(page, "Output").click()
    button(page, "Examples").click()
    page.get_by_role("dialog").locator(".card").first.click()
    expect(step.locator("h3")).to_be_in_viewport()

    shell.visit(page, plain_link("chess", BOARD, panel="solution"))
    expect(page.get_by_test_id("solution")).to_be_in_viewport()
    button(page, "Input").click()
    expect(shell.editor(page)).to_be_visible()
    button(page, "Find my bug").click()
    expect(page.get_by_test_id("solution")).to_be_visible()
