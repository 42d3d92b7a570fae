import re

import pytest
from playwright.sync_api import expect

from frostboard.app.links import make_link, read_link
from frostboard.app.registry import generate
from frostboard.app.state import State
from frostboard.problems.ice.content.lesson import lesson
from tests.core.inputs import CHESS, CHESS_OUTPUT, ICE, ICE_OUTPUT
from tests.core.test_links import FROZEN
from tests.page import shell
from tests.page.shell import button, expect_stop, input_text, output_text, visit
from tests.page.visitor import plain_link, wait_for_state

MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>'
ROOFED = lesson().text


@pytest.mark.parametrize(
    ("problem", "text"), [("ice", ROOFED), ("chess", CHESS)], ids=["ice", "chess"]
)
def test_a_link_shows_a_friend_the_same_moment(open_page, problem, text):
    page = open_page(plain_link(problem, text), reduced_motion="reduce")
    if problem == "ice":
        shell.go_to(page, int(page.get_by_test_id("timeline").get_attribute("max")) - 3)
    else:
        page.get_by_role("group", name="What to play").get_by_role("button").nth(1).click()
        shell.go_to(page, 2)
    page.get_by_role("button", name="Zoom in").click()
    link = shell.shared_link(page)
    state = read_link(link)
    assert state.view
    assert state.position.substep == 5 if problem == "ice" else state.position.track == "plan"

    friend = open_page(url=link, reduced_motion="reduce")
    assert input_text(friend) == text
    assert friend.get_by_test_id("step").inner_text() == page.get_by_test_id("step").inner_text()
    assert read_link(shell.shared_link(friend)) == state
    assert shell.stage_pixels(friend) == shell.stage_pixels(page)


def test_frozen_links_open_and_faulty_ones_say_why(open_page):
    page = open_page()
    for frozen in FROZEN:
        visit(page, frozen["link"])
        assert input_text(page) == frozen["text"]
        expect(page.get_by_label("Go to step")).to_have_value(str(frozen["position"]["step"]))
        assert read_link(shell.shared_link(page)) == read_link(frozen["link"])
    visit(page, FROZEN[0]["link"])
    expect(page.get_by_test_id("note")).to_have_text("Nothing holds it <b>up</b>")

    whole = FROZEN[1]["link"]
    for end in range(len("#z"), len(whole)):
        visit(page, whole[:end], "error")
        assert "cut short" in page.get_by_test_id("error").inner_text()
    assert input_text(page) == ""
    visit(page, "#z=4-abc", "error")
    expect(page.get_by_test_id("error")).to_contain_text("newer version")


def test_markup_in_an_input_or_a_note_shows_as_text(open_page):
    page = open_page(plain_link("ice", MARKUP), state="error")
    expect(shell.editor(page)).to_have_text(MARKUP)
    expect(page.get_by_test_id("error")).to_contain_text("<img")
    shell.open_file(page, ICE)
    shell.add_note(page, MARKUP)
    button(page, "Present").click()
    expect(page.get_by_test_id("caption")).to_contain_text(MARKUP)
    expect(page.locator("#app img[src=x], #app .caption b")).to_have_count(0)


def test_back_forward_reload_and_a_second_link(open_page):
    page = open_page(plain_link("ice", ICE, step=3))
    expect_stop(page, 3)
    shell.retype_line(page, 11, "MAKE_ICE_BLOCK")
    edited = input_text(page)
    page.wait_for_url(lambda url: "#z=" in url and read_link(url).text == edited)
    visit(page, plain_link("chess", CHESS))
    assert output_text(page) == CHESS_OUTPUT

    page.go_back()
    wait_for_state(page)
    assert input_text(page) == edited
    page.keyboard.press("Control+z")
    assert output_text(page) == ICE_OUTPUT
    page.keyboard.press("Control+y")
    wait_for_state(page)
    page.go_forward()
    assert output_text(page) == CHESS_OUTPUT
    page.go_back()
    wait_for_state(page)
    shell.go_to(page, 5)
    page.reload()
    wait_for_state(page)
    assert input_text(page) == edited
    expect_stop(page, 5)


def test_a_local_link_is_flagged_until_a_public_address_is_set(open_page):
    page = open_page(plain_link("chess", CHESS), permissions=["clipboard-read", "clipboard-write"])
    button(page, "Share").click()
    expect(page.get_by_test_id("link-reach")).to_contain_text("only on this computer")
    expect(page.get_by_role("button", name="QR code")).to_have_count(0)
    page.get_by_label("Public address").fill("example.org/frost/#old")
    expect(page.get_by_role("button", name="QR code")).to_be_visible()

    # As on plain HTTP, which has no clipboard API.
    page.evaluate("window.reader = navigator.clipboard; delete Navigator.prototype.clipboard")
    button(page, "Copy the link").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    assert page.evaluate("reader.readText()") == make_link(
        State("chess", CHESS), "https://example.org/frost/"
    )


def test_a_link_too_long_to_send_becomes_a_file(open_page):
    large = generate("chess", "random", 2000, 1)
    page = open_page()
    shell.open_file(page, large)
    shell.go_to(page, 1234)
    button(page, "Share").click()
    expect(page.get_by_test_id("link-too-long")).to_be_visible()
    file = shell.downloaded(page, button(page, "Save as a file"))
    page.keyboard.press("Escape")
    shell.open_file(page, ICE)
    shell.open_file(page, file, name="chess.frostboard")
    assert input_text(page) == large
    expect_stop(page, 1234)


def test_the_embedded_player_loads_python_only_when_started(open_page, host):
    page = open_page(plain_link("ice", ICE, step=5))
    button(page, "Share").click()
    button(page, "Embed").click()
    snippet = page.get_by_test_id("embed-snippet").input_value()
    page.goto("about:blank")
    host.requests.clear()

    blog = host.origin + "/blog"

    def serve_blog(page):
        page.route(blog, lambda route: route.fulfill(body=snippet, content_type="text/html"))

    reader = open_page(
        url=blog, state=None, before=serve_blog, permissions=["local-network-access"]
    )
    player = reader.frame_locator("iframe")
    expect(button(player, "Start the player")).to_be_visible()
    assert not any("wasm" in path for path in host.requests)
    button(player, "Start the player").click()
    expect(player.locator("html")).to_have_attribute("data-state", "ready", timeout=90_000)
    button(player, "Next step").click()
    expect(player.get_by_test_id("caption")).to_contain_text("PUT_ICE_BLOCK 0 0 0")
    expect(player.get_by_test_id("input")).to_have_count(0)
    expect(player.locator("html")).to_have_attribute("data-state", "ready")
    onward = player.get_by_role("link").get_attribute("href")
    assert re.fullmatch(r"#z=1-\w+&lang=en", onward)
    assert (read_link(onward).text, read_link(onward).position.step) == (ICE, 6)
