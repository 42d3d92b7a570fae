"""Looking at the ice house: picking, what is drawn, and the roof laid open."""

from random import Random

import pytest
from playwright.sync_api import expect

from frostboard.problems.ice.content.examples import gallery
from frostboard.problems.ice.content.generators import generate
from frostboard.problems.ice.engine.house import Footprint
from frostboard.problems.ice.engine.input import Site
from frostboard.problems.ice.engine.world import World
from frostboard.problems.ice.live.composer import Composer
from tests.ice.model import Model
from tests.page.ice_stage import IceStage
from tests.page.shell import button, downloaded
from tests.page.visitor import plain_link, serious_violations

EXAMPLES = {example.id: example for example in gallery()}


def test_picking_is_right_in_all_four_turns_and_after_zooming(open_page):
    composer = Composer(World(Site(7, 6, Footprint(1, 1, 5, 5))))
    composer.stock_up(9)
    composer.put([(2, 4, 0), (2, 4, 1), (2, 4, 2)])
    link = plain_link("ice", str(composer.finish(roof=False)), step=len(composer.commands))
    page = open_page(link, reduced_motion="reduce")
    stage = IceStage(page)

    def points_at(place, words):
        page.mouse.move(*place)
        expect(stage.hint.locator("code")).to_have_text(words)

    for sides in ([(1, 0), (0, 1)], [(0, 1), (-1, 0)], [(-1, 0), (0, -1)], [(0, -1), (1, 0)]):
        page.get_by_test_id("ice-look").click()
        points_at(stage.face((1, 0, 0)), "(1, 0, 0)")
        points_at(stage.face((6, 4, 0)), "(6, 4, 0)")
        points_at(stage.face((2, 4, 1), (*sides[0], 0)), "(2, 4, 1)")
        page.get_by_test_id("ice-put").click()
        points_at(stage.face((2, 4, 2), (0, 0, 1)), "PUT_ICE_BLOCK 2 4 3")
        for down, across in sides:
            place = stage.face((2, 4, 1), (down, across, 0))
            points_at(place, f"PUT_ICE_BLOCK {2 + down} {4 + across} 1")
        page.get_by_role("button", name="Turn left").click()
        stage.look()

    page.get_by_test_id("ice-look").click()
    fitted, anchor = stage.camera, stage.face((5, 2, 0))
    page.mouse.move(*anchor)
    page.mouse.wheel(0, -250)
    stage.look()
    assert stage.camera["scale"] > fitted["scale"]
    assert stage.face((5, 2, 0)) == pytest.approx(anchor, abs=1)
    target = stage.face((4, 2, 0))
    stage.drag((5, 2, 0), (4, 2, 0))
    assert stage.face((5, 2, 0)) == pytest.approx(target, abs=2)
    points_at(stage.face((2, 4, 0), (1, 0, 0)), "(2, 4, 0)")
    stage.press("0")
    assert stage.camera == fitted

    points_at(stage.face((2, 4, 2), (0, 0, 1)), "(2, 4, 2)")
    stage.press("[")
    expect(stage.hint).to_have_count(0)


def test_the_blocks_drawn_after_any_step_are_the_engines(open_page):
    """From the top, every block shows its upper face when the layers above it are cut away."""
    text = str(generate("collapses", 5, 3))
    history = Model(text).history
    page = open_page(plain_link("ice", text), reduced_motion="reduce")
    stage = IceStage(page)
    stage.canvas.focus()
    stage.press("t")
    squares = [(row, column) for row in range(5) for column in range(5)]
    # Notes the middle of each opaque face that is stamped on the stage.
    stage.canvas.evaluate("""(canvas) => {
      const context = canvas.getContext("2d");
      const { drawImage } = context;
      context.drawImage = (image, x, y, width, height) => {
        const pixel = image.getContext("2d").getImageData(image.width / 2, image.height / 2, 1, 1);
        // The backdrop and the shadows start at the origin, and come before the blocks.
        if (x <= 0) canvas.stamped = [];
        else if (pixel.data[3] === 255) canvas.stamped.push([x + width / 2, y + height / 2]);
        drawImage.call(context, image, x, y, width, height);
      };
    }""")

    def drawn_squares():
        stamped = stage.canvas.evaluate("(canvas) => canvas.stamped")
        centres = {
            square: stage.on_canvas(square[0] + 0.5, square[1] + 0.5, 0) for square in squares
        }
        return sorted(
            square
            for x, y in stamped
            for square, (cx, cy) in centres.items()
            if abs(x - cx) + abs(y - cy) < 4
        )

    for step in sorted(Random(1).sample(range(10, len(history) + 1), 6)):
        blocks = history[step - 1][0]
        page.get_by_test_id("timeline").fill(str(step))
        stage.canvas.focus()
        stage.look()
        height = max((h + 1 for _, _, h in blocks), default=0)
        for layers in range(height, 0, -1):
            tops = [
                (r, c)
                for r, c, h in blocks
                if h == layers - 1 or (h < layers and (r, c, h + 1) not in blocks)
            ]
            assert drawn_squares() == sorted(tops), (step, layers)
            stage.press("[")
        stage.press("] " * height)


def test_the_roof_closes_in_on_a_small_house_and_its_strays(open_page):
    composer = Composer(World(Site(16, 6, Footprint(1, 10, 3, 4))))
    composer.stock_up(20)
    composer.put([(1, 10, 0), (1, 10, 1), (6, 15, 0)])
    steps = len(composer.commands)
    link = plain_link("ice", str(composer.finish(roof=True)), step=steps)
    page = open_page(link, reduced_motion="reduce")
    stage = IceStage(page)
    whole_field = stage.camera
    stage.canvas.focus()
    stage.press("+ + + PageDown")
    for _ in range(4):
        assert stage.camera["scale"] > 2 * whole_field["scale"]
        for corner in [(1, 10, 3), (1, 14, 3), (4, 10, 0), (7, 16, 0), (7, 16, 1)]:
            x, y = stage.on_canvas(*corner)
            assert 0 < x < stage.box["width"]
            assert 0 < y < stage.box["height"]
        stage.press("q")
    page.mouse.move(*stage.face((6, 15, 0), (0, 0, 1)))
    expect(stage.hint.locator("code")).to_have_text("(6, 15, 0)")
    stage.press("PageUp")
    assert stage.camera == whole_field


def test_a_gif_drops_the_fields_zoom_where_the_roof_closes_in(open_page):
    composer = Composer(World(Site(16, 6, Footprint(1, 10, 3, 4))))
    composer.stock_up(20)
    composer.put([(1, 10, 0), (1, 10, 1)])
    steps = len(composer.commands)
    page = open_page(plain_link("ice", str(composer.finish(roof=True)), step=steps))

    def gif_from(step):
        button(page, "Share").click()
        button(page, "Animation").click()
        page.get_by_label("From step").fill(str(step))
        page.get_by_label("To step", exact=True).fill(str(step))
        button(page, "Make a GIF").click()
        gif = downloaded(page, button(page, "Save as GIF"))
        page.keyboard.press("Escape")
        return gif

    field, roof = gif_from(steps), gif_from(steps + 1)
    button(page, "Zoom in (+)").click()
    assert gif_from(steps) != field
    assert gif_from(steps + 1) == roof


def test_the_roof_is_laid_open(open_page):
    example = EXAMPLES["biggest-or-cheapest"]
    page = open_page(plain_link("ice", example.text, step=example.position.step))
    stage = IceStage(page)
    expect(page.get_by_test_id("ice-checklist")).to_contain_text("No: no holes in the wall")
    page.get_by_test_id("ice-account").get_by_role("button", name="Choose the door").click()
    expect(page.get_by_test_id("step")).to_contain_text("The door goes at (4, 2)")
    rows = page.get_by_test_id("ice-doors").get_by_role("row")
    expect(rows.nth(1).get_by_role("cell")).to_have_text(["(4, 2)", "2", "2", "3", "chosen"])
    expect(rows.nth(2).get_by_role("cell")).to_have_text(["(3, 5)", "1", "0", "2", "fewer gaps"])
    expect(page.get_by_test_id("ice-other-reading")).to_contain_text("HOUSE HAS NO DOOR")
    page.get_by_test_id("ice-layers").click()
    page.get_by_label("See through the walls").check()
    assert serious_violations(page) == []

    page.keyboard.press("Escape")
    page.get_by_test_id("ice-flood").click()
    expect(page.get_by_test_id("ice-flood-state")).to_contain_text("every block was reached")
    stage.press("PageDown")
    expect(page.get_by_test_id("ice-flood-state")).to_have_count(0)

    # The cursor must not outlive a field that is typed smaller.
    stage.canvas.focus()
    stage.press("Enter " + "ArrowDown " * 5)
    expect(stage.hint).to_contain_text("(6, 1, 0)")
    page.get_by_test_id("input").get_by_role("textbox").focus()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text("2 2 0 0 1 1 0")
    expect(page.get_by_test_id("step")).to_contain_text("The field is 2 × 2")
    expect(stage.hint).to_have_count(0)
