from frostboard.app.registry import generate
from tests.page.replies import HeldReplies
from tests.page.shell import button, expect_stop
from tests.page.strain import Monkey
from tests.page.visitor import plain_link, wait_for_state


def test_random_use_leaves_the_picture_matching_the_text(open_page):
    monkey, witness = Monkey(open_page(), seed=1), open_page()
    for _ in range(4):
        monkey.burst()
        monkey.check(witness)


def test_a_drag_ends_with_the_problem_that_it_began_on(open_page):
    # The camera may otherwise still be gliding into place when it is first read.
    page = open_page(reduced_motion="reduce")
    for other in ("Pair elimination", "Ice house"):
        page.mouse.move(600, 400)
        page.mouse.down()
        page.mouse.move(620, 420)
        button(page, other).dispatch_event("click")
        wait_for_state(page)
        before = page.get_by_test_id("stage").get_attribute("data-camera")
        page.mouse.move(700, 480, steps=3)
        page.mouse.up()
        assert page.get_by_test_id("stage").get_attribute("data-camera") == before


def test_keys_that_wait_their_turn_end_with_the_board_that_they_were_for(open_page):
    page = open_page(plain_link("ice", generate("ice", None, None, 1), step=3))
    button(page, "Pair elimination").click()
    wait_for_state(page)
    replies = HeldReplies(page)
    for key in ("Enter", "Enter", "Enter", "Enter", "e"):
        page.get_by_test_id("stage").press(key)
    button(page, "Ice house").dispatch_event("click")
    replies.release_all()
    wait_for_state(page)
    expect_stop(page, 3)


def test_the_page_is_not_ready_while_keys_wait_their_turn(open_page):
    page = open_page(plain_link("chess", "1 3\n1\n1 1 1 3\n0\n"))
    stage = page.get_by_test_id("stage")
    stage.press("Enter")
    replies = HeldReplies(page)
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        stage.press(key)
    wait_for_state(page, "busy")
    while page.locator("html").get_attribute("data-state") == "busy":
        replies.release_one()
    assert page.get_by_test_id("story").count() == 1
