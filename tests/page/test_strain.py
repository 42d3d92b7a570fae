from tests.page.shell import button
from tests.page.strain import Monkey
from tests.page.visitor import wait_for_state


def test_random_use_leaves_the_picture_matching_the_text(open_page):
    monkey, witness = Monkey(open_page(), seed=1), open_page()
    for _ in range(4):
        monkey.burst()
        monkey.check(witness)


def test_a_drag_ends_with_the_problem_that_it_began_on(open_page):
    page = open_page()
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
