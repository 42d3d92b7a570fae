import re

import pytest
from playwright.sync_api import expect

from tests.page import shell
from tests.page.visitor import PHONE, serious_violations, wait_for_state

WORDS = {
    "en-US": "Examples|Guide|Share|Picture|Animation|Embed|Find my bug|"
    "More|Recent work and reset|Pair elimination",
    "zh-CN": "示例|指南|分享|图片|动图|嵌入|帮我找错|更多|最近的草稿与重置|消棋子",
}
# Two lower-case English words in a row; the judges' lines and the keys' names are not such.
ENGLISH = re.compile(r"\b[a-z]{2,} [a-z]{2,}\b")
CHINESE = re.compile(r"[\u4e00-\u9fff]{3,}")
EVERYTHING_SAID = """() => [document.body.innerText, ...[...document.querySelectorAll("#app *")]
    .flatMap((each) => ["aria-label", "title", "placeholder"].map((n) => each.getAttribute(n)))
].join("\\n")"""


def tour(page, locale):
    """Puts the page into each of its modes in turn."""
    names = WORDS[locale].split("|")
    examples, guide, share, *share_tabs, bugs, more, recent, board = (
        shell.button(page, n) for n in names
    )

    def press(key):
        shell.leave_editor(page)
        page.keyboard.press(key)

    def dialog(content):
        expect(page.get_by_role("dialog").locator(content).first).to_be_visible()
        yield f"the dialog with {content}"
        page.keyboard.press("Escape")

    for problem in ("ice", "chess"):
        yield f"{problem} on a first visit"
        press("End")
        yield f"{problem} at the end"
        press("Shift+P")
        yield f"{problem} presented"
        press("Escape")
        board.click()
        wait_for_state(page)
    examples.click()
    yield from dialog(".card")
    guide.click()
    expect(page.locator(".guide-section").first).to_be_visible()
    yield "the guide"
    guide.click()
    press("?")
    yield from dialog("kbd")
    more.click()
    yield "the menu"
    recent.click()
    yield from dialog(".row")
    share.click()
    expect(page.get_by_test_id("share-link")).to_be_visible()
    yield "sharing a link"
    for tab in share_tabs:
        tab.click()
        yield "another way to share"
    page.keyboard.press("Escape")
    bugs.click()
    expect(page.locator(".side-panel h2")).to_be_visible()
    yield "finding a bug"
    bugs.click()
    press("Home")
    press("Shift+G")
    yield "guessing"
    shell.retype_line(page, 2, "?", "error")
    yield "an error"
    page.set_viewport_size(dict(zip(("width", "height"), PHONE, strict=True)))
    yield "a phone"
    page.goto(page.url.partition("#")[0] + "#p=chess&embed=chess&text=1+3+1+1+1+1+3+0")
    page.reload()
    expect(page.locator(".poster")).to_be_visible()
    yield "an embed's poster"
    page.locator(".poster button").click()
    wait_for_state(page)
    yield "an embedded player"


def violations_in_both_themes(page):
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        yield from (f"{theme}: {each}" for each in serious_violations(page))


@pytest.mark.parametrize("locale", WORDS)
def test_every_mode_is_accessible_and_in_one_language(open_page, locale):
    page = open_page(locale=locale, reduced_motion="reduce")
    foreign = ENGLISH if locale == "zh-CN" else CHINESE
    found = {}
    for mode in tour(page, locale):
        shell.wait_until_idle(page)
        strays = foreign.findall(page.evaluate(EVERYTHING_SAID))
        if faults := [*violations_in_both_themes(page), *strays]:
            found[mode] = faults
    assert found == {}
