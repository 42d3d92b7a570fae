"""The judge's full size in the page."""

from playwright.sync_api import expect

from frostboard.problems.chess import solve
from frostboard.problems.chess.checker.game import Game
from frostboard.problems.chess.content.generators import generate
from frostboard.problems.chess.engine.history import OutcomeKind
from frostboard.problems.chess.engine.parsing import parse
from tests.page.board import camera, click_cell, expect_score, point_of
from tests.page.shell import button, go_to, open_file, output_text, stage_pixels
from tests.page.visitor import plain_link, wait_for_state

FAR_APART = "100000 100000\n2\n1 1 100000 99999\n50000 1 50000 100000\n0\n"
# From inside the page, since the whole run may take less time than a click from outside.
CANCEL_WHEN_RUNNING = """() => new MutationObserver((_, observer) => {
  const running = document.querySelector("[data-testid=running]");
  if (!running?.textContent.includes("Running the input")) return;
  observer.disconnect();
  running.querySelector("button").click();
}).observe(document.body, { subtree: true, childList: true, characterData: true })"""


def is_in_view(page, cell):
    box, (left, top) = page.get_by_test_id("stage").bounding_box(), point_of(page, *cell)
    return 0 < left - box["x"] < box["width"] and 0 < top - box["y"] < box["height"]


def switch_on(page, option):
    button(page, "Display").click()
    page.get_by_label(option).check()
    page.keyboard.press("Escape")


def test_a_full_size_input(open_page):
    text = generate("random", 100_000, 1)
    puzzle, answer = parse(text), solve(text).output
    score, best = map(int, answer.split())
    page = open_page(plain_link("chess", FAR_APART))

    switch_on(page, "Squeeze out")
    click_cell(page, 3, 2)  # the slots of row 50000 and of the empty columns from 2
    expect(page.locator(".board-prompt")).to_be_visible()
    for key in "lr":
        page.keyboard.press(key)
    expect(page.get_by_test_id("input")).to_contain_text("50000 2 L R")
    expect_score(page, 1, 2)

    page.evaluate(CANCEL_WHEN_RUNNING)
    open_file(page, text, state="error")
    button(page, "Run again").click()
    assert output_text(page) == answer
    at_start = stage_pixels(page)
    go_to(page, 100_000)
    expect_score(page, score, best)
    assert stage_pixels(page) != at_start
    go_to(page, 0)
    assert stage_pixels(page) == at_start

    button(page, "Go to").click()
    page.get_by_label("Colour", exact=True).fill("77777")
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("story")).to_contain_text("77777")
    assert all(is_in_view(page, cell) for cell in puzzle.layout.pair(77_777))
    x, y = puzzle.layout.cell(2 * 4321)
    button(page, "Go to").click()
    page.get_by_label("Row", exact=True).fill(str(x))
    page.get_by_label("Column", exact=True).fill(str(y))
    page.keyboard.press("Enter")
    assert camera(page)[2] > 40
    click_cell(page, x, y)
    expect(page.get_by_test_id("story")).to_contain_text("4321")

    switch_on(page, "Follow the current move")
    step, outcome = next(
        (step, each)
        for step, each in enumerate(map(Game(puzzle).outcome, range(1, len(puzzle.moves) + 1)), 1)
        if each.result is OutcomeKind.REMOVED
    )
    go_to(page, step)
    assert all(is_in_view(page, ray.end) for ray in outcome.rays)

    button(page, "Best plan").click()
    wait_for_state(page)
    assert output_text(page) == solve(text, plan=True).output
