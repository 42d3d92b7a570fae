from tests.page.strain import Monkey
from tests.page.visitor import wait_for_state


def test_random_use_leaves_the_picture_matching_the_text(open_page):
    monkey, witness = Monkey(open_page(), seed=1), open_page()
    for _ in range(4):
        monkey.burst()
        monkey.check(witness)


def test_a_new_worker_takes_over_with_the_text_intact(open_page):
    page = open_page()
    before = page.get_by_test_id("step").inner_text()
    with page.expect_worker():
        page.workers[0].evaluate("setTimeout(() => { throw new Error('simulated crash'); })")
    wait_for_state(page)
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowRight")
    wait_for_state(page)
    assert page.get_by_test_id("step").inner_text() == before
