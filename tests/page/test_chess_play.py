"""Playing and editing the board, by pointer, by touch and by keyboard."""

from playwright.sync_api import expect

from frostboard.problems.chess.content.generators import generate
from frostboard.problems.chess.content.setups import drawn_input
from frostboard.problems.chess.engine.moves import Move
from frostboard.problems.chess.engine.parsing import parse
from frostboard.problems.chess.engine.rules import Board
from frostboard.problems.chess.engine.solver import Plan
from tests.page.board import camera, click_cell, expect_score, play_by_pointer, point_of
from tests.page.shell import (
    button,
    expect_stop,
    go_to,
    input_text,
    open_file,
    output_text,
    retype_line,
)
from tests.page.visitor import PHONE, plain_link, serious_violations, wait_for_state

PUZZLE = generate("clearable", 5, 3)
PLAN = list(Plan.best(Board(parse(PUZZLE).layout)).moves())
ARROWS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight"}


def with_moves(text, moves):
    return text.removesuffix("0\n") + "".join(f"{line}\n" for line in [len(moves), *moves])


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_clearing_a_puzzle_by_pointer(open_page):
    page = open_page(plain_link("chess", PUZZLE))
    miss = next(
        move
        for move in (PLAN[0]._replace(second=way) for way in "UDLR")
        if move.second not in PLAN[0][2:]
    )
    play_by_pointer(page, miss)
    expect_stop(page, 1)
    expect_score(page, 0, 5)
    button(page, "Undo").click()
    expect_stop(page, 0)
    for count, move in enumerate(PLAN[:-1], 1):
        play_by_pointer(page, move)
        expect_score(page, count, 5)
    button(page, "Hint").click()
    button(page, "Make this move").click()
    expect(page.get_by_test_id("score")).to_contain_text("the best possible")
    assert input_text(page) == with_moves(PUZZLE, PLAN)
    assert output_text(page) == "5 5\n"
    button(page, "Next puzzle").click()
    expect_score(page, 0, 9)

    retype_line(page, 1, "oops", "error")
    button(page, "Hint").click()
    expect(page.locator(".toast")).to_contain_text("The input has not run")
    button(page, "New").click()
    button(page, "Small puzzle").click()
    expect_score(page, 0, 8)


def test_clearing_and_editing_by_keyboard(open_page):
    page = open_page(plain_link("chess", PUZZLE))
    page.get_by_test_id("stage").focus()
    press(page, "Enter")
    x = y = 1
    for count, move in enumerate(PLAN, 1):
        press(page, *["ArrowDown"] * (move.x - x), *["ArrowUp"] * (x - move.x))
        press(page, *["ArrowRight"] * (move.y - y), *["ArrowLeft"] * (y - move.y))
        x, y = move.x, move.y
        if count % 2:
            press(page, "Enter", ARROWS[move.first], ARROWS[move.second])
        else:
            press(page, move.first.lower(), move.second.lower())
        expect_score(page, count, 5)
    press(page, "Escape", "ArrowLeft")
    expect_stop(page, 4)
    assert input_text(page) == with_moves(PUZZLE, PLAN)

    open_file(page, drawn_input("a.a ..."))
    page.get_by_test_id("stage").focus()
    press(page, "e", "Enter", "Enter", "Delete")
    expect(page.get_by_test_id("input")).not_to_contain_text("1 1 1 3")
    wait_for_state(page)
    press(page, "Enter", "ArrowDown", "ArrowRight", "Enter")
    expect(page.get_by_test_id("input")).to_contain_text("1 1 2 2")


def test_editing_by_pointer_and_asking_why(open_page):
    page = open_page(plain_link("chess", drawn_input("a.a. ....")))
    button(page, "Edit").click()
    page.get_by_label("Rows").fill("3")
    press(page, "Enter")
    expect(page.get_by_test_id("input")).to_contain_text("3 4")
    wait_for_state(page)
    click_cell(page, 1, 2)
    click_cell(page, 3, 4)
    expect(page.get_by_test_id("input")).to_contain_text("1 2 3 4")
    wait_for_state(page)
    page.mouse.move(*point_of(page, 3, 4))
    page.mouse.down()
    page.mouse.move(*point_of(page, 1, 4), steps=4)
    page.mouse.up()
    expect(page.get_by_test_id("input")).to_contain_text("1 2 1 4")
    assert serious_violations(page) == []
    button(page, "Done").click()
    assert input_text(page) == drawn_input("abab .... ....")

    click_cell(page, 1, 1)
    expect(page.get_by_test_id("story")).to_contain_text("Pairs 1 and 2 block each other in a ring")
    assert serious_violations(page) == []
    page.mouse.click(*point_of(page, 1, 2), button="right")
    expect(page.locator(".board-prompt")).to_have_text("Choose two directions")
    press(page, "l", "r")
    expect(page.get_by_test_id("step")).to_contain_text("The cell is occupied")

    button(page, "Edit").click()
    expect_stop(page, 0)
    click_cell(page, 1, 2)
    button(page, "Delete this pair").click()
    button(page, "Done").click()
    go_to(page, 1)
    expect(page.get_by_test_id("step")).to_contain_text("Pair 1 goes")

    button(page, "Algorithm").click()
    go_to(page, 1)
    expect(page.locator(".board-line .found")).to_have_count(2)
    assert serious_violations(page) == []


def test_touch_plays_pans_and_pinches(open_page):
    link = plain_link("chess", drawn_input("a...a ..... b...b"))
    page = open_page(link, viewport=PHONE, has_touch=True, is_mobile=True, device_scale_factor=2)
    play_by_pointer(page, Move(1, 3, "L", "R"), page.touchscreen.tap)
    expect_score(page, 1, 2)

    left, top, scale = camera(page)
    x, y = point_of(page, 2, 3)
    session = page.context.new_cdp_session(page)

    def gesture(*frames):
        kinds = ["touchStart"] + ["touchMove"] * (len(frames) - 1) + ["touchEnd"]
        for kind, offsets in zip(kinds, [*frames, []], strict=True):
            points = [{"x": x + offset, "y": y, "id": at} for at, offset in enumerate(offsets)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    gesture([0], [20], [40])
    assert [round(a - b) for a, b in zip(camera(page), (left, top, scale), strict=True)] == [
        40,
        0,
        0,
    ]
    gesture([-30, 30], [-45, 45], [-60, 60])
    assert round(camera(page)[2] / scale, 1) == 2
    expect(page.locator(".board-prompt")).to_have_count(0)


def test_a_long_press_stands_on_a_piece(open_page):
    page = open_page(plain_link("chess", "1 3\n1\n1 1 1 3\n0\n"), viewport=PHONE, has_touch=True)
    x, y = point_of(page, 1, 1)
    touch = page.context.new_cdp_session(page)
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    expect(page.locator(".board-prompt")).to_have_text("Choose two directions")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    wait_for_state(page)
    expect(page.locator(".board-prompt")).to_have_text("Choose two directions")


def test_a_small_arrow_a_far_step_and_a_faulty_board(open_page):
    page = open_page(plain_link("chess", "16 16\n1\n8 7 8 9\n0\n"), viewport=(360, 640))
    # With a piece on either side, the arrows are drawn inside the cell itself.
    left, top = point_of(page, 8, 8)
    tucked = 0.33 * camera(page)[2]
    for offset in (0, -tucked, tucked):
        page.mouse.click(left + offset, top)
        wait_for_state(page)
    expect_score(page, 1, 1)

    button(page, "Edit").click()
    open_file(page, "900 900\n2\n1 1 1 3\n900 898 900 900\n2\n1 2 L R\n900 899 L R\n")
    expect(button(page, "Edit")).to_be_visible()
    go_to(page, 0)
    stage = page.get_by_test_id("stage")
    for _ in range(4):
        stage.press("+")
    for cell in ((1, 2), (900, 899)):
        button(page, "Next step").click()
        wait_for_state(page)
        (left, top), box = point_of(page, *cell), stage.bounding_box()
        assert 0 < left - box["x"] < box["width"]
        assert 0 < top - box["y"] < box["height"]

    page.evaluate("link => { location.hash = link }", plain_link("chess", "3 3\noops\n"))
    wait_for_state(page, "error")
    button(page, "New").click()
    button(page, "Small puzzle").click()
    expect_score(page, 0, 8)
