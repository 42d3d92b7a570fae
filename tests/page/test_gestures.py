"""Every gesture does what it showed, also when gestures come faster than Python answers."""

from contextlib import contextmanager

from playwright.sync_api import expect

from frostboard.problems.chess.content.generators import generate
from frostboard.problems.chess.content.setups import drawn_input
from frostboard.problems.ice.content.examples import gallery
from tests.page.board import camera, expect_score, point_of
from tests.page.ice_stage import IceStage
from tests.page.replies import HeldReplies
from tests.page.shell import button, editor, expect_stop, go_to, input_text, open_file
from tests.page.visitor import plain_link, wait_for_state

STOCK = ["ICE_BARRAGE 5 0 6 5"] * 4 + ["MAKE_ICE_BLOCK"]
PILLAR = [*STOCK, *(f"PUT_ICE_BLOCK 2 2 {height}" for height in range(5))]
TOP, FRONT = (0, 0, 1), (1, 0, 0)


def field(commands):
    return "\n".join(["6", "5", "1 1 3 3", str(len(commands)), *commands, ""])


@contextmanager
def python_held(page):
    wait_for_state(page)
    replies = HeldReplies(page)
    yield
    replies.release_all()
    wait_for_state(page)


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=2)
    page.mouse.up()


def choose(page, menu, item):
    button(page, menu).click()
    button(page, item).click()


def test_board_gestures_faster_than_python_keep_their_order_and_their_mode(open_page):
    page = open_page(plain_link("chess", "4 5\n1\n4 1 4 5\n0\n"), reduced_motion="reduce")
    stage = page.get_by_test_id("stage")
    at = {(x, y): point_of(page, x, y) for x in range(1, 5) for y in range(1, 6)}
    fitted = camera(page)
    with python_held(page):
        page.mouse.click(*at[2, 2])
        stage.press("e")
        drag(page, at[4, 5], at[4, 4])
        for cell in [(1, 1), (1, 3), (2, 1), (2, 3), (3, 1), (3, 3), (3, 4), (3, 5)]:
            page.mouse.click(*at[cell])
        stage.press("Control+z")
        page.mouse.move(*at[1, 1])
        stage.press("Delete")
        drag(page, at[3, 3], at[3, 5])
        stage.press("e")
        page.mouse.click(*at[2, 1], button="right")
        for key in ("l", "r", "Home"):
            stage.press(key)
    assert input_text(page) == "4 5\n3\n4 1 4 4\n2 1 2 3\n3 1 3 5\n1\n2 1 L R\n"
    expect_stop(page, 0)
    assert camera(page) == fitted

    with python_held(page):
        page.mouse.click(*at[2, 2])
        for key in "lr":
            stage.press(key)
        page.get_by_test_id("timeline").fill("1")
        button(page, "Previous step").click()
        drag(page, at[3, 1], (at[3, 1][0] + 40, at[3, 1][1]))
    expect_stop(page, 0)
    assert input_text(page).endswith("3 1 3 5\n2\n2 2 L R\n2 1 L R\n")
    assert round(camera(page)[0] - fitted[0]) == 40

    choose(page, "New", "Finish it for me")
    expect_score(page, 3, 3)
    assert "\n4\n2 2 L R\n2 1 L R\n" in input_text(page)
    go_to(page, 1)
    choose(page, "New", "Delete the moves after this step")
    assert input_text(page).endswith("3 1 3 5\n1\n2 2 L R\n")
    expect(page.locator(".board-details")).to_contain_text("Still to go")
    button(page, "Mark on the board").click()
    expect(page.locator(".board-key")).to_have_text("2 still to go after the last move")
    expect(page.get_by_text("missed")).to_have_count(0)


def test_ice_gestures_faster_than_python_keep_their_order_and_their_tool(open_page):
    page = open_page(plain_link("ice", field(STOCK), step=5), reduced_motion="reduce")
    stage = IceStage(page)
    fitted, gathered = stage.camera, [*STOCK, "MAKE_ICE_BLOCK"]
    row = [f"PUT_ICE_BLOCK 1 {column} 0" for column in (1, 2, 3)]
    with python_held(page):
        for key in "gp":
            stage.canvas.press(key)
        drag(page, stage.face((1, 1, 0)), stage.face((1, 3, 0)))
        page.mouse.dblclick(*stage.face((3, 1, 0)))
        page.mouse.click(*stage.face((3, 3, 0)))
        for key in ("Control+z", "ArrowLeft", "Escape", "Home", "ArrowRight"):
            stage.canvas.press(key)
    stage.look()
    built = field([*gathered, *row, "PUT_ICE_BLOCK 3 1 0"])
    assert input_text(page) == built
    expect_stop(page, 1)
    assert stage.camera == fitted

    stage.canvas.press("b")
    with python_held(page):
        for key in "gl":
            stage.canvas.press(key)
        button(page, "Undo").click()
        x, y = stage.face((4, 4, 0))
        drag(page, (x, y), (x + 40, y))
        stage.canvas.press("Space")
    button(page, "Pause").click()
    stage.look()
    assert input_text(page) == built
    assert round(stage.camera["x"] - fitted["x"]) == 40


def test_ice_gestures_say_all_that_they_do(open_page):
    link = plain_link("ice", field(PILLAR), step=10)
    page = open_page(link, reduced_motion="reduce", has_touch=True)
    stage = IceStage(page)
    stage.canvas.press("p")
    stage.look()
    page.mouse.click(*stage.face((2, 2, 4), TOP))
    expect(page.locator(".toast")).to_contain_text("Too high: HM is 5")

    stage.canvas.press("x")
    page.mouse.move(*stage.face((2, 2, 0), FRONT))
    page.mouse.down()
    page.mouse.move(*stage.face((2, 2, 1), FRONT), steps=2)
    whole = "2 blocks back to stock, and a collapse: 3 more broken"
    expect(stage.hint).to_contain_text(whole)
    page.mouse.up()
    expect(page.locator(".toast")).to_contain_text(whole)
    commands = [*PILLAR, "REMOVE_ICE_BLOCK 2 2 1", "REMOVE_ICE_BLOCK 2 2 0"]
    assert input_text(page) == field(commands)

    go_to(page, 0)
    stage.canvas.press("r")
    assert input_text(page) == field([*commands, "MAKE_ROOF"])
    go_to(page, 10)
    choose(page, "House", "Delete the commands after this step")
    assert input_text(page) == field(PILLAR)
    page.get_by_test_id("ice-house").click()
    expect(button(page, "Delete the commands after this step")).to_be_disabled()
    page.keyboard.press("Escape")

    # On one line, which the editor has to scroll within. A console error fails the test.
    house = next(each for each in gallery() if "MAKE_ROOF" in each.text)
    open_file(page, " ".join(house.text.split()) + " " * 4000)
    stage.canvas.press("x")
    stage.press("End")
    expect(page.get_by_test_id("ice-look")).to_have_attribute("aria-pressed", "true")
    expect(editor(page).locator(".current-words")).to_be_in_viewport()
    page.touchscreen.tap(*stage.face((2, 2, 0)))
    expect(stage.hint).to_contain_text("(")
    expect(page.locator(".ice-steps")).to_be_visible()
    stage.press("ArrowLeft")
    expect(stage.hint).to_have_count(0)
    expect(page.locator(".ice-steps")).to_be_visible()


def test_the_board_shows_what_was_asked_for(open_page):
    page = open_page(plain_link("chess", drawn_input("abab ....")), reduced_motion="reduce")
    expect(page.locator(".board-details")).to_contain_text("Can never go")

    open_file(page, generate("chain", 400, 1))
    button(page, "Algorithm").click()
    expect(page.get_by_test_id("step")).to_contain_text("up to 60 pairs")
    button(page, "Best plan").click()
    button(page, "Play").click()
    button(page, "Hint").click()
    expect(page.get_by_test_id("story")).to_contain_text("Can go now")
    expect(button(page, "Play")).to_be_visible()

    before = camera(page)
    button(page, "Go to").click()
    page.locator(".stage-menu").get_by_label("Step", exact=True).fill("300")
    page.keyboard.press("Enter")
    expect(page.locator(".stage-menu")).to_have_count(0)
    expect_stop(page, 300)
    wait_for_state(page)
    assert camera(page) != before
    move = page.get_by_test_id("step").locator(".command").inner_text().split()
    x, y = point_of(page, int(move[0]), int(move[1]))
    box = page.get_by_test_id("stage").bounding_box()
    assert 0 < x - box["x"] < box["width"]
    assert 0 < y - box["y"] < box["height"]

    for seed in ("4321", None):
        button(page, "Examples").click()
        page.get_by_text("Generate a random input").click()
        if seed:
            page.get_by_label("Seed", exact=True).fill(seed)
            button(page, "Generate").click()
            wait_for_state(page)
    expect(page.get_by_label("Seed", exact=True)).to_have_value("4321")
