"""Notes as they are written, and when their steps go away."""

from playwright.sync_api import expect

from frostboard.app.links import read_link
from tests.core.inputs import CHESS, ICE
from tests.page import shell
from tests.page.replies import HeldReplies
from tests.page.shell import button
from tests.page.visitor import plain_link, wait_for_state


def notes_in_link(page):
    wait_for_state(page)
    return read_link(shell.shared_link(page)).notes


def test_the_lessons_notes_survive_cutting_translation_and_a_failing_roof(open_page):
    page = open_page("#p=ice&example=lesson", permissions=["clipboard-read", "clipboard-write"])
    note, waiting = page.get_by_test_id("note"), page.get_by_test_id("waiting-notes")
    before, text = notes_in_link(page), shell.input_text(page)

    shell.editor(page).focus()
    page.keyboard.press("Control+a")
    page.keyboard.press("Control+x")
    wait_for_state(page, "error")
    page.keyboard.press("Control+v")
    expect(waiting).to_have_count(0)
    after = notes_in_link(page)
    assert [(n.start, n.end, n.text) for n in after] == [(n.start, n.end, n.text) for n in before]

    shell.go_to(page, 0)
    button(page, "Edit the note").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text("Welcome")
    page.keyboard.press("Enter")
    first = notes_in_link(page)[0].text
    assert (first.en, first.zh) == ("Welcome", before[0].text.zh)

    # A house as large as the field: no roof can be paid for.
    size = text.split()[0]
    shell.retype_line(page, 3, f"0 0 {size} {size}")
    shell.leave_editor(page)
    page.keyboard.press("End")
    expect(page.get_by_test_id("step")).to_contain_text("Stage 1 of 8")
    expect(waiting).to_contain_text(before[-1].text.en.replace("`", ""))
    expect(note.filter(has_text=before[-1].text.en)).to_have_count(0)


def test_a_note_is_saved_as_typed_and_waits_when_its_command_goes(open_page):
    page = open_page(plain_link("ice", ICE, step=7))
    note, waiting = page.get_by_test_id("note"), page.get_by_test_id("waiting-notes")
    button(page, "Add a note").click()
    page.keyboard.type("Half")
    wait_for_state(page)
    page.reload()
    expect(note).to_have_text("Half")

    button(page, "Edit the note").click()
    page.keyboard.type("way")
    page.keyboard.press("Escape")
    expect(note).to_have_text("Half")

    shell.retype_line(page, 4, str(int(ICE.split()[6]) - 1), state="error")
    shell.choose_line(page, 11)
    page.keyboard.press("Control+Shift+k")
    expect(waiting).to_contain_text(ICE.splitlines()[10])
    wait_for_state(page)
    page.reload()
    expect(waiting).to_contain_text("Half")
    wait_for_state(page)
    shell.go_to(page, 2)
    button(page, "Put it on this step").click()
    expect(waiting).to_have_count(0)
    expect(note).to_have_text("Half")

    shell.visit(page, plain_link("chess", CHESS))
    for track in ("Best plan", "Algorithm"):
        button(page, track).click()
        shell.go_to(page, 1)
        expect(note).to_have_count(0)
        shell.add_note(page, track)
    fresh = open_page("#" + shell.shared_link(page).partition("#")[2])
    expect(fresh.get_by_test_id("note")).to_have_text("Algorithm")
    button(fresh, "Best plan").click()
    button(fresh, "Next notable step").click()
    expect(fresh.get_by_test_id("note")).to_have_text("Best plan")

    # A jump that is asked for before Python has placed a new note still stops at it.
    shell.go_to(fresh, 2)
    replies = HeldReplies(fresh)
    button(fresh, "Add a note").click()
    fresh.keyboard.insert_text("Later")
    for name in ("Previous step", "Next notable step"):
        button(fresh, name).click()
    replies.release_all()
    wait_for_state(fresh)
    expect(fresh.get_by_test_id("note")).to_have_text("Later")
