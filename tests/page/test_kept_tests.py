"""Findings that stay as tests."""

from playwright.sync_api import expect

from tests.checking.solutions import ice
from tests.page.bugs import (
    PATIENCE,
    in_hand,
    line_of,
    open_panel,
    paste,
    start,
    stop,
    take,
    wait_until_idle,
)
from tests.page.visitor import plain_link, serious_violations

PINNED = "4 5\n0 0 3 3\n2\nICE_BARRAGE 3 0 6 2\nMAKE_ICE_BLOCK\n"
FROST = ice.TRAPPED["frost-kept"]
RUBBLE = ice.UNTRAPPED["broken-blocks-recovered"]
RUBBLE_LINE = "stock += broken"
MISCOUNT = ("    count = 0\n", "    count = int(n == 4)\n")


def mend(page, source):
    paste(page, "solution", source)
    page.keyboard.press("ControlOrMeta+Enter")


def expect_standings(page, **counts):
    wait_until_idle(page)
    for standing, count in counts.items():
        current = f'[data-testid="finding"][data-standing="{standing}"]:not([data-outdated])'
        expect(page.locator(current)).to_have_count(count, **PATIENCE)


def test_findings_stay_through_edits_and_a_reload(open_page):
    page = open_panel(open_page(plain_link("ice", PINNED)))
    cards, next_step = page.get_by_test_id("finding"), page.get_by_test_id("next-step")
    source = ice.edit(*FROST, *RUBBLE).source
    mend(page, source)
    page.get_by_test_id("pin-test").click(**PATIENCE)
    expect_standings(page, passing=1)

    start(page, source)
    page.get_by_test_id("report").wait_for(**PATIENCE)
    expect_standings(page, failing=2, passing=1)
    assert len(set(cards.all_inner_texts())) == 3
    assert serious_violations(page) == []

    source = "# Two\n# lines\n" + ice.edit(*RUBBLE).source
    paste(page, "solution", source)
    expect(page.locator('[data-testid="finding"][data-outdated]')).to_have_count(3)
    expect(page.get_by_test_id("scoreboard")).to_have_attribute("data-outdated", "true")
    next_step.get_by_role("button", name="Run again").click()
    expect_standings(page, fixed=1, failing=1, passing=1)
    page.reload()
    open_panel(page)
    expect_standings(page, fixed=1, failing=1, passing=1)
    take(page, "wrong")
    page.keyboard.press("ControlOrMeta+Enter")
    drift = in_hand(page).get_by_test_id("first-drift")
    expect(drift).to_contain_text(line_of(source, RUBBLE_LINE), **PATIENCE)
    expect(page.get_by_test_id("fixed").get_by_test_id("finding")).to_be_hidden()

    mend(page, ice.edit(*MISCOUNT).source)
    anew = cards.filter(has_text="New").and_(page.locator(":not([data-outdated])"))
    expect(anew).to_have_count(2, **PATIENCE)  # the pinned input, and the one that was fixed
    mend(page, ice.edit().source)
    expect_standings(page, fixed=3)
    next_step.get_by_role("button", name="Score it").click()
    expect(page.get_by_test_id("scoreboard")).to_be_visible(**PATIENCE)
    stop(page)
    expect(page.locator('[data-verdict="right"]')).to_have_count(0)
