"""What release 1.0 sent and saved, judged only by what a user sees of it."""

import html
import re

from playwright.sync_api import expect

from tests.page import bugs, shell
from tests.page.shell import button, expect_stop
from tests.page.visitor import wait_for_state
from tests.released.frozen import FOLDER, load, state_of

BLANK_PAGE = '<link rel="icon" href="data:,">'
RESTORE_STORAGE = """async ({ localStorage: settings, databases }) => {
    Object.assign(localStorage, settings);
    for (const { name, version, stores } of databases) {
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
            for (const [name, records] of Object.entries(stores)) {
                const store = opening.result.createObjectStore(name);
                for (const [key, value] of Object.entries(records)) store.put(value, key);
            }
        };
        await new Promise((resolve) => { opening.onsuccess = resolve; });
        opening.result.close();
    }
}"""


def expect_shown(page, frozen):
    wait_for_state(page)
    expect_stop(page, frozen["stop"])
    if frozen["note"]:
        expect(page.get_by_test_id("note")).to_have_text(frozen["note"])
    assert state_of(shell.shared_link(page)) == frozen["state"]


def test_links_files_and_embedded_players_open_whole(open_page, host):
    page = open_page("#p=chess&lang=zh", reduced_motion="reduce")
    expect(button(page, "消棋子")).to_have_attribute("aria-pressed", "true")
    shell.visit(page, "#p=ice&lang=en")
    expect(button(page, "Ice house")).to_have_attribute("aria-pressed", "true")
    links = load("links.json")
    for frozen in links.values():
        shell.visit(page, frozen["link"])
        expect_shown(page, frozen)
        expect(button(page, "Reveal")).to_have_count(int("guess" in frozen["state"]["view"]))

    file = (FOLDER / "chess.frostboard").read_text("utf-8")
    shell.open_file(page, file, name="chess.frostboard")
    expect_stop(page, 345)
    expect(page.get_by_test_id("note")).to_have_text("Halfway")
    assert shell.input_text(page) == (FOLDER / "chess.in").read_text("utf-8")

    snippet = (FOLDER / "embed.html").read_text("utf-8")
    page.goto("about:blank")
    page.goto(host.url + html.unescape(re.search(r'src="[^#]*(#[^"]*)"', snippet)[1]))
    button(page, "Start the player").click()
    wait_for_state(page)
    embedded = links["notes on the start and on a substep"]
    expect(page.get_by_test_id("caption")).to_contain_text(embedded["note"])
    expect(page.get_by_test_id("input")).to_have_count(0)


def test_drafts_solutions_and_preferences_come_back(open_page, host):
    frozen = load("browser.json")

    def restore(page):
        blank = host.origin + "/blank"
        page.route(blank, lambda route: route.fulfill(body=BLANK_PAGE, content_type="text/html"))
        page.goto(blank)
        page.evaluate(RESTORE_STORAGE, frozen["storage"])

    def expect_solution(problem):
        bugs.open_panel(page)
        for tab, box, kind in (
            ("Test a solution", "solution", "solution"),
            ("Check an output", "own-output", "output"),
        ):
            button(page, tab).click()
            lines = page.get_by_test_id(box).locator(".cm-line")
            expect(lines).to_have_text(frozen["solutions"][problem][kind].split("\n"))
        button(page, "Back to the input").click()

    page = open_page(before=restore, reduced_motion="reduce")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    button(page, "English").click()
    assert shell.shared_link(page).startswith("https://example.org/frost/#")

    board, latest_house, earlier_house = frozen["drafts"]
    expect_shown(page, board)
    expect_solution("chess")
    button(page, "Ice house").click()
    expect_shown(page, latest_house)
    expect_solution("ice")
    shell.open_menu_item(page, "Recent work and reset")
    page.get_by_role("dialog").get_by_text("ICE_BARRAGE 3 0 6 3").click()
    expect_shown(page, earlier_house)
