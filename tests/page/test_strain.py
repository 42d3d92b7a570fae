from tests.page.strain import Monkey


def test_random_use_leaves_the_picture_matching_the_text(open_page):
    monkey, witness = Monkey(open_page(), seed=1), open_page()
    for _ in range(4):
        monkey.burst()
        monkey.check(witness)
