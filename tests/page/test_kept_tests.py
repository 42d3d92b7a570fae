"""Findings that stay as tests, and what a search says of the lines."""

from playwright.sync_api import expect

from tests.checking.solutions import ice
from tests.page.bugs import PATIENCE, line_of, open_panel, paste, start, stop
from tests.page.visitor import plain_link, serious_violations, wait_for_state

PINNED = "4 5\n0 0 3 3\n2\nICE_BARRAGE 3 0 6 2\nMAKE_ICE_BLOCK\n"
NEVER_CALLED = ("def around(", "def unused():\n    return 'never'\ndef around(")
FROST = ice.TRAPPED["frost-kept"]
RUBBLE = ice.UNTRAPPED["broken-blocks-recovered"]
RUBBLE_LINE = "stock += broken"
MISCOUNT = ("    count = 0\n", "    count = int(n == 4)\n")


def mend(page, source):
    paste(page, "solution", source)
    page.keyboard.press("ControlOrMeta+Enter")


def test_findings_stay_through_edits_and_a_reload(open_page):
    page = open_panel(open_page(plain_link("ice", PINNED)))
    cards, tally = page.get_by_test_id("finding"), page.get_by_test_id("tally")
    source = ice.edit(*NEVER_CALLED, *FROST, *RUBBLE).source
    paste(page, "solution", source)
    page.get_by_test_id("results").get_by_text("Tests", exact=True).click()
    page.get_by_test_id("pin-test").click()
    expect(cards).to_have_attribute("data-standing", "passes", **PATIENCE)

    start(page, source)
    page.get_by_test_id("survey").wait_for(**PATIENCE)
    expect(tally).to_have_text("2 new · 1 passing")
    expect(page.get_by_test_id("blamed")).to_have_text(line_of(source, RUBBLE_LINE) + RUBBLE_LINE)
    cards.last.get_by_role("button").first.click()
    assert len(set(page.get_by_test_id("hint").all_inner_texts())) == 2
    expect(page.get_by_test_id("unreached")).to_contain_text(line_of(source, "return 'never'"))
    expect(page.get_by_test_id("suspect").first).to_contain_text("failing inputs")
    assert serious_violations(page) == []

    source = "# Two\n# lines\n" + ice.edit(*NEVER_CALLED, *RUBBLE).source
    mend(page, source)
    expect(tally).to_have_text("1 fixed · 1 still failing · 1 passing", **PATIENCE)
    wait_for_state(page)
    page.reload()
    open_panel(page)
    expect(tally).to_have_text("1 fixed · 1 still failing · 1 passing", **PATIENCE)
    source = "# A third\n" + source
    paste(page, "solution", source)
    expect(page.get_by_test_id("blamed")).to_have_text(line_of(source, RUBBLE_LINE) + RUBBLE_LINE)

    mend(page, ice.edit(*NEVER_CALLED, *MISCOUNT).source)
    expect(cards.filter(has_text="Pinned input 1")).to_have_attribute(
        "data-standing", "new", **PATIENCE
    )
    mend(page, ice.edit(*NEVER_CALLED).source)
    expect(tally).to_contain_text("3 fixed", **PATIENCE)
    tally.get_by_role("button", name="Look for more faults").click()
    page.get_by_test_id("scoreboard").wait_for(**PATIENCE)
    stop(page)
    expect(page.locator('[data-verdict="right"]')).to_have_count(0)
