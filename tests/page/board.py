"""What a user does with, and reads from, the board."""

from playwright.sync_api import expect

from tests.page.visitor import wait_for_state

_SETTLED_CAMERA = """async (canvas) => {
  for (let before = null; before !== canvas.dataset.camera; ) {
    before = canvas.dataset.camera;
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  }
  return canvas.dataset.camera.split(" ").map(Number);
}"""


def camera(page):
    """The board's left and top on the canvas, and a cell's side, once they have stopped moving."""
    return page.get_by_test_id("stage").evaluate(_SETTLED_CAMERA)


def point_of(page, x, y):
    left, top, scale = camera(page)
    box = page.get_by_test_id("stage").bounding_box()
    return box["x"] + left + (y - 0.5) * scale, box["y"] + top + (x - 0.5) * scale


def click_cell(page, x, y):
    page.mouse.click(*point_of(page, x, y))


def play_by_pointer(page, move, press=None):
    """Choose the cell, then the arrow for each direction."""
    press = press or page.mouse.click
    left, top = point_of(page, move.x, move.y)
    reach = max(26, 0.44 * camera(page)[2])
    arrows = {"U": (0, -reach), "D": (0, reach), "L": (-reach, 0), "R": (reach, 0)}
    press(left, top)
    expect(page.locator(".board-prompt")).to_be_visible()
    for direction in (move.first, move.second):
        press(left + arrows[direction][0], top + arrows[direction][1])
    wait_for_state(page)


def expect_score(page, removed, best):
    expect(page.get_by_test_id("score")).to_contain_text(f"{removed:,} / {best:,}")
