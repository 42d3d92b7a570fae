import struct

import pytest
from playwright.sync_api import expect

from frostboard.app.links import read_link
from tests.core.inputs import ICE
from tests.page import shell
from tests.page.board import click_cell
from tests.page.replies import HeldReplies
from tests.page.shell import button, expect_stop
from tests.page.visitor import plain_link, wait_for_state

COMMAND = "PUT_ICE_BLOCK 2 2 3"


def noted_commands(page):
    wait_for_state(page)
    state = read_link(shell.shared_link(page))
    return [(state.text[note.start : note.end], note.text.en) for note in state.notes]


def test_a_note_stays_with_its_command_through_edits(open_page):
    page = open_page(plain_link("ice", ICE, step=7))
    shell.add_note(page, "In mid-air")
    assert shell.input_text(page) == ICE

    shell.retype_line(page, 4, "10\nMAKE_ICE_BLOCK")
    assert noted_commands(page) == [(COMMAND, "In mid-air")]
    shell.choose_line(page, 11)
    page.keyboard.press("Alt+ArrowDown")
    assert noted_commands(page) == [(COMMAND, "In mid-air")]
    shell.retype_line(page, 11, "PUT_ICE_BLOCK 1 1 1")
    assert noted_commands(page) == [("PUT_ICE_BLOCK 1 1 1", "In mid-air")]

    for _ in range(3):
        button(page, "Undo").click()
    assert (shell.input_text(page), noted_commands(page)) == (ICE, [(COMMAND, "In mid-air")])
    button(page, "Undo").click()
    assert noted_commands(page) == []
    button(page, "Redo").click()
    assert noted_commands(page) == [(COMMAND, "In mid-air")]


def test_presenting_with_a_clicker_and_a_guessing_class(open_page):
    page = open_page(plain_link("ice", ICE, step=5))
    caption = page.get_by_test_id("caption")
    button(page, "Present").click()
    page.wait_for_function("document.fullscreenElement")
    expect(page.get_by_test_id("input")).to_be_hidden()
    page.keyboard.press("PageDown")
    expect(caption).to_contain_text("NOW SHE HAS 3")

    button(page, "Guess").click()
    expect(caption).to_contain_text(COMMAND)
    expect(caption).not_to_contain_text("BAKA")
    expect_stop(page, 6)
    expect(page.locator("button:focus")).to_have_count(0)
    page.keyboard.press("PageDown")
    expect(caption).to_contain_text("BAKA CIRNO,CAN'T PUT HERE")

    page.keyboard.press("b")
    expect(caption).to_contain_text("REMOVE_ICE_BLOCK 0 0 0")
    expect(caption).not_to_contain_text("BROKEN")
    page.keyboard.press("Escape")
    expect(page.get_by_test_id("output")).not_to_contain_text("BROKEN")
    button(page, "Reveal").click()
    expect(page.get_by_test_id("output")).to_contain_text("BROKEN")


def test_the_clicker_works_from_the_timelines_boxes_and_a_long_note_is_whole(open_page):
    page = open_page(plain_link("ice", ICE, step=7), viewport=(1024, 768))
    shell.add_note(page, "A block needs a neighbour to hold it up. " * 25)
    button(page, "Share").click()
    button(page, "Picture").click()
    png = shell.downloaded(page, button(page, "Save as PNG"))
    assert struct.unpack(">I", png[20:24])[0] > 2 * (500 + 15 * 24), "ten lines and more are kept"
    page.keyboard.press("Escape")

    button(page, "Present").click()
    caption = page.get_by_test_id("caption")
    expect(caption).to_contain_text("A block needs")
    assert caption.evaluate("(box) => box.scrollHeight - box.clientHeight") == 0

    page.get_by_label("Go to step").fill("2")
    page.keyboard.press("PageDown")
    expect_stop(page, 3)
    for key, stop in (("PageDown", 4), ("ArrowDown", 5), ("PageUp", 4), ("Shift+B", 7)):
        page.get_by_label("Speed").focus()
        page.keyboard.press(key)
        expect_stop(page, stop)
    expect(page.get_by_label("Speed")).to_have_value("1")
    page.keyboard.press("Home")
    page.get_by_test_id("stage").focus()
    page.keyboard.press("B")
    expect_stop(page, 7)


def test_a_question_can_be_shared_without_its_answer(open_page):
    page = open_page(plain_link("ice", ICE, step=6))
    button(page, "Guess").click()
    expect(button(page, "Reveal")).to_be_visible()
    friend = open_page("#" + shell.shared_link(page).partition("#")[2])
    expect(friend.get_by_test_id("step")).to_contain_text(f"What happens next?{COMMAND}")
    expect(friend.get_by_test_id("input").locator(".current-line")).to_have_text(COMMAND)
    expect(friend.get_by_test_id("output")).not_to_contain_text("BAKA")
    button(friend, "Reveal").click()
    expect(friend.get_by_test_id("output")).to_contain_text("BAKA")


def open_lesson(page, problem):
    """Returns the words of its notes."""
    button(page, problem).click()
    wait_for_state(page)
    button(page, "Examples").click()
    page.locator("[data-example=lesson]").click()
    return [words for _, words in noted_commands(page)]


def test_a_presented_board_tells_why_a_pair_is_stuck_and_shows_the_queue(open_page):
    page = open_page()
    open_lesson(page, "Pair elimination")
    button(page, "Present").click()
    click_cell(page, 6, 1)
    expect(page.get_by_test_id("caption")).to_contain_text("block each other in a ring")
    button(page, "Algorithm").click()
    page.set_viewport_size({"width": 1366, "height": 625})
    code = page.get_by_role("list", name="Pseudocode")
    expect(code.locator("[aria-current]")).to_contain_text("index pieces")
    assert marked_line_in_picture(page) == 0
    shell.go_to(page, 1)
    expect(code.locator(".caller")).to_have_text("for each pair p: try(p)")
    expect(code).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("heading", name="Queue", exact=True)).to_be_in_viewport(ratio=1)
    expect(page.locator(".board-line").last).to_be_in_viewport(ratio=1)
    shown = code.locator("li").evaluate_all("(lines) => lines.findIndex((li) => li.ariaCurrent)")
    assert marked_line_in_picture(page) == shown > 0


def marked_line_in_picture(page):
    """Leaves Present to export a PNG, and finds the line of its pseudocode that is darkest."""
    page.keyboard.press("Escape")
    button(page, "Share").click()
    button(page, "Picture").click()
    line = (
        page.get_by_role("dialog")
        .locator("img")
        .evaluate(
            """async (image) => {
            await image.decode();
            const context = new OffscreenCanvas(800, 500).getContext("2d");
            context.drawImage(image, 0, 0, 1600, 1000, 0, 0, 800, 500);
            const reds = [...Array(9).keys()].map(
                (line) => context.getImageData(788, 28 + 25 * line, 1, 1).data[0]);
            return Math.min(...reds) < 100 ? reds.indexOf(Math.min(...reds)) : -1;
        }"""
        )
    )
    page.keyboard.press("Escape")
    button(page, "Present").click()
    return line


def test_each_problem_has_a_lesson_that_runs_from_note_to_note(open_page):
    page = open_page()
    for problem in ("Ice house", "Pair elimination"):
        notes = open_lesson(page, problem)
        assert len(notes) >= 10
        for words in notes:
            expect(page.get_by_test_id("note")).to_have_text(words)
            button(page, "Next notable step").click()


@pytest.mark.parametrize("viewport", [(1024, 768), (1366, 768)])
def test_every_caption_of_the_lessons_fits_a_projector(open_page, viewport):
    page = open_page(viewport=viewport, reduced_motion="reduce")
    caption = page.get_by_test_id("caption")
    for problem in ("Ice house", "Pair elimination"):
        notes = open_lesson(page, problem)
        button(page, "Present").click()
        for words in notes:
            expect(caption).to_contain_text(words)
            assert caption.evaluate("(box) => box.scrollHeight - box.clientHeight") == 0, words
            button(page, "Next notable step").click()
        button(page, "Stop presenting").click()


def test_a_picture_and_an_animation_are_exported(open_page):
    page = open_page(
        plain_link("ice", ICE, step=6), permissions=["clipboard-read", "clipboard-write"]
    )
    button(page, "Share").click()
    button(page, "Picture").click()
    png = shell.downloaded(page, button(page, "Save as PNG"))
    width, height = struct.unpack(">II", png[16:24])
    assert (png[1:4], width) == (b"PNG", 1600)
    assert height > 1100, "the caption comes with the picture"
    button(page, "Copy the picture").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    assert page.evaluate("async () => (await navigator.clipboard.read())[0].types") == ["image/png"]

    button(page, "Animation").click()
    wait_for_state(page)
    replies = HeldReplies(page)  # or the GIF may be done before the click on Cancel
    button(page, "Make a GIF").click()
    button(page, "Cancel").click()
    replies.release_all()
    expect(button(page, "Make a GIF")).to_be_enabled()
    expect(button(page, "Save as GIF")).to_have_count(0)
    page.get_by_label("From step").fill("7")
    button(page, "Make a GIF").click()
    button(page, "Link").click()
    button(page, "Animation").click()
    gif = shell.downloaded(page, button(page, "Save as GIF"))
    frames, background = page.evaluate(
        """async (bytes) => {
            const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
            await decoder.tracks.ready;
            await decoder.completed;
            const { frameCount } = decoder.tracks.selectedTrack;
            const { image } = await decoder.decode({ frameIndex: frameCount - 1 });
            const context = new OffscreenCanvas(800, image.displayHeight).getContext("2d");
            context.drawImage(image, 0, 0);
            const caption = new Uint32Array(context.getImageData(0, 530, 800, 100).data.buffer);
            const counts = Map.groupBy(caption, (pixel) => pixel);
            return [frameCount, [...counts].sort((a, b) => b[1].length - a[1].length)[0][0]];
        }""",
        list(gif),
    )
    assert frames == 1 + 2 * 5
    assert background == 0xFFFFFFFF, "the caption's background stays exactly white"
