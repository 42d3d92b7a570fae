import json
from pathlib import Path

from playwright.sync_api import expect

from frostboard.app.links import read_link
from frostboard.app.registry import generate
from tests.core.inputs import CHESS, ICE, ICE_OUTPUT
from tests.page import bugs, shell
from tests.page.shell import button, expect_stop, input_text, new_tab, recent, reload
from tests.page.visitor import plain_link, wait_for_state

FROZEN = json.loads((Path(__file__).parent / "frozen_drafts.json").read_text("utf-8"))

# Each wait for storage now lasts until playback has saved its next step, which the address shows,
# so that such a save comes between any two.
SLOW_STORAGE = """() => new Promise((resolve) => {
    indexedDB.open("frostboard").onsuccess = ({ target }) => {
        const hold = () => {
            const store = target.result.transaction("saved", "readwrite").objectStore("saved");
            const address = location.href;
            const wait = () => {
                const playing = document.querySelector('[aria-label="Pause"]');
                if (playing && location.href === address) store.count().onsuccess = wait;
                else if (!window.quickAgain) hold();
            };
            store.count().onsuccess = wait;
        };
        resolve(hold());
    };
})"""
STALLED_STORAGE = """() => new Promise((resolve) => {
    indexedDB.open("frostboard").onsuccess = ({ target }) => {
        const store = target.result.transaction("saved", "readwrite").objectStore("saved");
        const wait = () => { store.count().onsuccess = wait; };
        resolve(wait());
    };
})"""
TYPE_AND_RELOAD = """(milliseconds) => {
    document.execCommand("insertText", false, " ");
    setTimeout(() => location.reload(), milliseconds);
}"""


def test_neither_a_link_nor_an_example_nor_another_tab_destroys_a_draft(open_page, host):
    first = open_page()
    shell.open_file(first, ICE)
    second = new_tab(first, host.url)
    assert input_text(second) == ICE
    shell.retype_line(second, 11, "PUT_ICE_BLOCK 1 1 0")
    shell.retype_line(first, 11, "PUT_ICE_BLOCK 3 3 0")
    for tab, cell in ((first, "3 3 0"), (second, "1 1 0")):
        reload(tab)
        assert input_text(tab) == ICE.replace("2 2 3", cell)
    second.close()

    first.goto(host.url + plain_link("ice", "4 5 0 0 3 3 0"))
    wait_for_state(first)
    assert input_text(first) == "4 5 0 0 3 3 0"
    button(first, "Examples").click()
    first.locator(".card").last.click()
    cards = recent(first)
    # The example, the link, and each tab's version of the file.
    expect(cards).to_have_count(4)
    cards.nth(2).click()
    wait_for_state(first)
    assert input_text(first) == ICE.replace("2 2 3", "3 3 0")

    recent(first)
    button(first, "Delete all drafts").click()
    button(first, "Delete them").click()
    expect(first.locator(".welcome")).to_be_visible()
    recent(first)
    expect(first.get_by_text("There are no drafts yet.")).to_be_visible()


def test_a_draft_deleted_while_it_plays_stays_deleted(open_page):
    page = open_page()
    shell.open_file(page, generate("ice", "house", None, 1))
    button(page, "Play").click()
    expect(recent(page)).to_have_count(1)
    button(page, "Delete all drafts").click()
    expect(page.get_by_label("Pause", exact=True)).to_be_attached()
    page.evaluate(SLOW_STORAGE)
    button(page, "Delete them").click()
    expect(page.locator(".welcome")).to_be_visible()
    page.evaluate("window.quickAgain = true")
    recent(page)
    expect(page.get_by_text("There are no drafts yet.")).to_be_visible()


def test_a_tab_with_an_older_text_leaves_the_newer_texts_step_alone(open_page, host):
    first = open_page()
    shell.open_file(first, ICE)
    second = new_tab(first, host.url)
    shell.retype_line(first, 11, "PUT_ICE_BLOCK 3 3 0")
    expect_stop(first, 7)
    # A step is stored a moment after it is reached, along with the address.
    first.wait_for_url(lambda url: "#z=" in url and read_link(url).position.step == 7)
    first.close()
    address = second.url
    shell.go_to(second, 2)
    second.wait_for_url(lambda url: url != address)
    expect_stop(new_tab(second, host.url), 7)


def test_each_problem_keeps_its_draft_even_a_full_board(open_page):
    full = generate("chess", "random", 100_000, 1)
    page = open_page()
    shell.open_file(page, ICE)
    shell.open_file(page, full)
    shell.go_to(page, 54321)
    reload(page)
    assert input_text(page) == full
    expect_stop(page, 54321)
    button(page, "Ice house").click()
    assert shell.output_text(page) == ICE_OUTPUT


def test_frozen_drafts_of_version_1_open_whole(open_page, host):
    page = open_page()
    page.evaluate(
        """(records) => new Promise((resolve) => {
            indexedDB.open("frostboard").onsuccess = ({ target }) => {
                const change = target.result.transaction("saved", "readwrite");
                const store = change.objectStore("saved");
                for (const [key, value] of Object.entries(records)) store.put(value, key);
                change.oncomplete = resolve;
            };
        })""",
        FROZEN,
    )
    tab = new_tab(page, host.url)
    assert input_text(tab) == FROZEN["draft:1-2"]["text"]
    expect_stop(tab, 2)
    expect(tab.get_by_test_id("note")).to_have_text("The inner pair goes first")


def test_blocked_storage_is_said_and_stops_nothing(open_page):
    block = """for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(
        window, name, { get() { throw new DOMException("Denied", "SecurityError"); } });"""
    page = open_page(before=lambda page: page.add_init_script(block))
    shell.open_file(page, ICE)
    shell.open_file(page, CHESS)
    expect(page.get_by_test_id("cannot-save")).to_be_visible()
    recent(page).last.click()
    assert shell.output_text(page) == ICE_OUTPUT
    bugs.open_panel(page)
    expect(page.locator(".side-panel").get_by_test_id("cannot-save")).to_be_visible()
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    asked.value.accept()


def test_a_reload_on_a_slow_host_or_in_the_instant_of_a_key_loses_nothing(open_page, host):
    page = open_page(plain_link("ice", ICE))
    page.wait_for_url(lambda url: "#z=" in url)
    host.page_delay = 0.7
    shell.choose_line(page, 11)
    page.keyboard.press("End")
    with page.expect_event("load"):
        page.evaluate(TYPE_AND_RELOAD, 250)
    wait_for_state(page)
    assert input_text(page) == ICE.replace("2 2 3", "2 2 3 ")

    host.page_delay = 0
    shell.choose_line(page, 11)
    page.keyboard.press("End")
    page.evaluate(STALLED_STORAGE)
    with page.expect_event("load"):
        page.evaluate(TYPE_AND_RELOAD, 0)
    wait_for_state(page)
    assert input_text(page) == ICE.replace("2 2 3", "2 2 3  ")
    for _ in range(2):
        button(page, "Undo").click()
    assert input_text(page) == ICE
    expect(recent(page)).to_have_count(1)


def test_full_storage_is_said_until_there_is_room_again(open_page):
    page = open_page()
    page.evaluate(
        """() => { window.put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = () => {
                throw new DOMException("Full", "QuotaExceededError");
            };
        }"""
    )
    shell.open_file(page, ICE)
    expect(page.get_by_test_id("cannot-save")).to_be_visible()
    page.evaluate("() => { IDBObjectStore.prototype.put = window.put; }")
    shell.retype_line(page, 11, "MAKE_ICE_BLOCK")
    expect(page.get_by_test_id("cannot-save")).to_be_hidden()
