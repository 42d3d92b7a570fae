"""What the page does around the documents that tests/web checks without a browser."""

from playwright.sync_api import expect

from frostboard.app.links import read_link
from frostboard.problems.ice.content.lesson import lesson
from tests.core.inputs import CHESS, ICE
from tests.page import bugs, shell
from tests.page.ice_stage import IceStage
from tests.page.shell import button, input_text, new_tab, recent, reload
from tests.page.visitor import plain_link, wait_for_state

OTHER_ICE = "6\n5\n1 1 3 3\n1\nMAKE_ICE_BLOCK\n"
SOURCE = "import sys\nwords = sys.stdin.read().split()\nprint(len(words), words[0])\n"
WATCH_PERSISTENCE = "navigator.storage.persist = async () => (window.askedToPersist = true)"


def state_in_link(page):
    wait_for_state(page)
    return read_link(shell.shared_link(page))


def test_opening_takes_nothing_along_and_the_library_keeps_all(open_page):
    page = open_page(
        "#p=ice&example=lesson", before=lambda page: page.add_init_script(WATCH_PERSISTENCE)
    )
    bugs.paste(page, "input", ICE)
    assert (state_in_link(page).text, len(state_in_link(page).notes)) == (ICE, 0)
    shell.add_note(page, "Mine")
    shell.editor(page).press("Control+a")
    page.keyboard.press("Delete")
    shell.paste(page, OTHER_ICE)
    assert not state_in_link(page).notes
    shell.visit(page, plain_link("chess", CHESS))

    cards = recent(page)
    expect(cards.locator("code")).to_have_text(
        [CHESS, OTHER_ICE, ICE, lesson().text[:200]], use_inner_text=False
    )
    expect(cards.nth(2)).to_contain_text("1 note")
    expect(cards.nth(3)).to_contain_text(lesson().title.en)
    expect(cards.nth(3)).to_contain_text(f"{len(lesson().notes)} notes")
    expect(cards.nth(2).locator("canvas")).to_be_visible()
    assert page.evaluate("window.askedToPersist")

    button(page, "Rename").nth(2).click()
    page.keyboard.insert_text("周一")
    page.keyboard.press("Enter")
    expect(cards.nth(2)).to_contain_text("周一")
    backup = shell.downloaded(page, button(page, "Back up everything"))
    dialog = page.get_by_role("dialog")
    button(dialog, "Delete").nth(2).click()
    expect(cards).to_have_count(3)
    button(dialog, "Undo").click()
    expect(cards).to_have_count(4)

    elsewhere = open_page()
    shell.open_file(elsewhere, backup, name="backup.json")
    expect(recent(elsewhere)).to_have_count(4)
    elsewhere.get_by_text("周一").click()
    expect(elsewhere.get_by_test_id("note")).to_have_text("Mine")
    shell.retype_line(elsewhere, 11, "MAKE_ICE_BLOCK")
    expect(recent(elsewhere)).to_have_count(4)


def test_undo_outlasts_a_reload_and_returns_to_the_step_and_view(open_page):
    page = open_page(plain_link("ice", ICE, step=7), reduced_motion="reduce")
    page.get_by_role("button", name="Zoom in").click()
    before = state_in_link(page)
    page.get_by_test_id("ice-house").click()
    button(page, "Redraw the house plan").click()
    IceStage(page).drag((1, 1, 0), (3, 3, 0))
    page.get_by_role("button", name="Zoom in").click()
    assert state_in_link(page).text == ICE.replace("0 0 3 3", "1 1 3 3")
    reload(page)
    page.keyboard.press("Control+z")
    assert state_in_link(page) == before

    shell.retype_line(page, 11, "PUT", state="error")
    faulty = input_text(page)
    page.get_by_test_id("ice-house").click()
    button(page, "Start a new field…").click()
    button(page, "Start building").click()
    expect(page.get_by_test_id("step")).to_contain_text("The field is 8 × 8")
    wait_for_state(page)
    page.go_back()
    wait_for_state(page, "error")
    assert input_text(page) == faulty


def test_code_outlasts_reload_undo_and_a_second_tab(open_page, host):
    def code(tab):
        return bugs.open_panel(tab).get_by_test_id("solution").get_by_role("textbox")

    def expect_code(tab, text):
        expect(code(tab).locator(".cm-line")).to_have_text(text.split("\n"))

    def append(tab, words):
        code(tab).press("Control+End")
        tab.keyboard.insert_text(words)
        wait_for_state(tab)

    first = bugs.open_panel(open_page())
    bugs.paste(first, "solution", SOURCE)
    append(first, "# undone")
    reload(first)
    expect_code(first, SOURCE + "# undone")
    for _ in range(3):
        code(first).press("Control+z")
    expect_code(first, SOURCE)
    wait_for_state(first)

    second = new_tab(first, host.url)
    expect_code(second, SOURCE)
    append(first, "# first")
    append(second, "# second")
    reload(first)
    expect_code(first, SOURCE + "# first")
    cards = recent(first)
    button(first, "Code and outputs").click()
    expect(cards.locator("code")).to_have_text([SOURCE + "# first", SOURCE + "# second"])


def test_a_checked_plan_never_replaces_the_inputs_moves(open_page):
    board = "1 3\n1\n1 1 1 3\n1\n1 2 L R\n"
    page = bugs.open_panel(open_page(plain_link("chess", board)))
    verdict = page.get_by_test_id("verdict")
    button(page, "Check an output").click()

    def check_right_plan():
        page.get_by_test_id("own-output").get_by_role("textbox").press("Control+a")
        page.keyboard.press("Delete")
        expect(verdict).to_have_count(0)
        bugs.paste(page, "own-output", "1\n1\n1 2 L R\n")
        expect(verdict).to_have_attribute("data-verdict", "right")
        wait_for_state(page)

    bugs.paste(page, "own-output", "1\n1\n1 2 U R\n")
    expect(page.get_by_test_id("step")).to_contain_text("1 2 U R")
    check_right_plan()
    button(page, "Watch your plan").click()
    wait_for_state(page)
    check_right_plan()
    assert state_in_link(page).text == board
