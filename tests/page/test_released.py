"""What each release sent and saved, judged only by what a user sees of it."""

import html
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.page import bugs, shell
from tests.page.shell import button, expect_stop
from tests.page.visitor import wait_for_state
from tests.released.frozen import RELEASES, lesson_of, load, read, state_of

EMBEDDED = {
    "1.0": "notes on the start and on a substep",
    "1.1": "notes on the start and on a command",
}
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
# An editor draws only the lines in view, so its whole text is read by copying.
COPIES = """([editor, text]) => {
    const clipboardData = new DataTransfer();
    editor.dispatchEvent(new ClipboardEvent("copy", { clipboardData, bubbles: true }));
    return clipboardData.getData("text/plain") === text;
}"""


def expect_shown(page, frozen):
    wait_for_state(page)
    expect_stop(page, frozen["stop"])
    if frozen["note"]:
        expect(page.get_by_test_id("note")).to_have_text(frozen["note"])
    link = shell.shared_link(page)
    if "lesson" in frozen:
        assert words_of(lesson_of(link)) == words_of(frozen["lesson"])
    # Share opens a longer lesson at its start, wherever one stands.
    if len(lesson_of(link)["chapters"]) == 1:
        assert state_of(link) == frozen["state"]


def words_of(lesson):
    parts = ("title", "problem", "text", "notes")
    return lesson["title"], [[each[part] for part in parts] for each in lesson["chapters"]]


def test_links_files_and_embedded_players_open_whole(open_page, host):
    page = open_page("#p=chess&lang=zh", reduced_motion="reduce")
    expect(button(page, "消棋子")).to_have_attribute("aria-pressed", "true")
    shell.visit(page, "#p=ice&lang=en")
    expect(button(page, "Ice house")).to_have_attribute("aria-pressed", "true")
    for release in RELEASES:
        for frozen in load(release, "links.json").values():
            shell.visit(page, frozen["link"])
            if "example=" in frozen["link"]:
                # An example may be improved, so only the place in it is promised.
                expect_stop(page, frozen["stop"])
            else:
                expect_shown(page, frozen)
            expect(button(page, "Reveal")).to_have_count(int("guess" in frozen["state"]["view"]))

    shell.open_file(page, read("1.0", "chess.frostboard"), name="chess.frostboard")
    expect_stop(page, 345)
    expect(page.get_by_test_id("note")).to_have_text("Halfway")
    assert shell.input_text(page) == read("1.0", "chess.in")
    shell.open_file(page, read("1.1", "lesson.frostboard"), name="lesson.frostboard")
    lesson = load("1.1", "links.json")["a lesson at its second chapter"]["lesson"]
    assert lesson_of(shell.shared_link(page)) == {**lesson, "current": 0}

    for release, name in EMBEDDED.items():
        snippet = read(release, "embed.html")
        page.goto("about:blank")
        page.goto(host.url + html.unescape(re.search(r'src="[^#]*(#[^"]*)"', snippet)[1]))
        button(page, "Start the player").click()
        wait_for_state(page)
        note = load(release, "links.json")[name]["note"]
        expect(page.get_by_test_id("caption")).to_contain_text(note)
        expect(page.get_by_test_id("input")).to_have_count(0)


@pytest.mark.parametrize("release", RELEASES)
def test_drafts_solutions_and_preferences_come_back(open_page, host, release):
    frozen = load(release, "browser.json")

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
            editor = page.get_by_test_id(box).get_by_role("textbox")
            text = frozen["solutions"][problem][kind]
            expect(editor).to_contain_text(text.partition("\n")[0])
            editor.press("ControlOrMeta+a")
            page.wait_for_function(COPIES, arg=[editor.element_handle(), text])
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
    page.get_by_role("dialog").get_by_text("PUT_ICE_BLOCK 0 0 0").click()
    expect_shown(page, earlier_house)
    if release == "1.1":
        bugs.open_panel(page)
        button(page, "Test a solution").click()
        tests = page.get_by_test_id("finding")
        expect(tests).to_have_count(7)
        standings = tests.evaluate_all("(all) => all.map((each) => each.dataset.standing)")
        assert Counter(standings) == {"failing": 4, "fixed": 1, "passing": 2}
        button(page, "Back to the input").click()
        shell.visit(page, frozen["answers"]["link"])
        button(page, "Reveal").click()
        expect(page.get_by_test_id("answered")).to_have_text(frozen["answers"]["tally"])
