"""Building the ice house by hand."""

from playwright.sync_api import expect

from frostboard.problems.ice.content.examples import gallery
from tests.page.ice_stage import IceStage
from tests.page.shell import button, open_file
from tests.page.visitor import PHONE, plain_link, serious_violations

EXAMPLES = {example.id: example for example in gallery()}


def test_a_perfect_house_by_pointer_alone(open_page):
    page = open_page(reduced_motion="reduce")
    stage = IceStage(page)
    page.get_by_test_id("ice-house").click()
    page.get_by_role("button", name="Start a new field").click()
    page.get_by_role("button", name="Start building").click()
    expect(stage.hint).to_contain_text("Drag from one corner")
    stage.look()
    stage.drag((1, 1, 0), (4, 5, 0))
    expect(page.get_by_test_id("step")).to_contain_text("4 × 5 plot")

    page.get_by_test_id("ice-barrage").click()
    for _ in range(4):
        stage.drag((7, 0, 0), (7, 5, 0))
    expect(stage.command()).to_have_text("ICE_BARRAGE 7 0 6 5")
    for choice in ("Gather the squares", "Freeze and gather 20", "Freeze and gather 20"):
        page.get_by_test_id("ice-get").click()
        page.get_by_role("button", name=choice).click()
    expect(page.get_by_test_id("ice-stock")).to_have_text("46")

    page.get_by_test_id("ice-put").click()
    # From the back, or a nearer block's edge would run right through the spot that is aimed at.
    rows = [
        ((1, 1), (1, 5)),
        ((2, 1), (4, 1)),
        ((4, 2), (4, 2)),
        ((4, 4), (4, 4)),
        ((2, 5), (4, 5)),
    ]
    for start, end in rows:
        for height in (0, 1):
            stage.drag((*start, height), (*end, height))
    page.get_by_test_id("ice-house").click()
    page.get_by_role("button", name="Put the roof on").click()
    expect(page.get_by_test_id("step")).to_contain_text("CIRNO IS PERFECT!")
    expect(page.get_by_test_id("ice-checklist").locator("[data-met]")).to_have_count(6)


def test_a_perfect_house_by_keyboard_alone(open_page):
    page = open_page(plain_link("ice", "6 5 0 0 1 1 0"), reduced_motion="reduce")
    stage = IceStage(page)
    page.get_by_role("button", name="Get blocks").focus()
    stage.press("Tab")
    expect(stage.canvas).to_be_focused()
    right, down, left, up = (f"Shift+Arrow{way} " for way in ("Right", "Down", "Left", "Up"))

    stage.press("h Enter " + 3 * right + 2 * down + "Enter")
    expect(page.get_by_test_id("ice-put")).to_have_attribute("aria-pressed", "true")
    stage.press("b ArrowDown " + 3 * left + 4 * "Enter " + "g m m")
    expect(page.get_by_test_id("ice-stock")).to_have_text("44")

    stage.press("p ArrowUp")
    # Round the ring from (2, 0), leaving (2, 1) open.
    layer = f"{2 * up} Enter {3 * right} Enter {2 * down} Enter {left} Enter ArrowLeft ArrowLeft "
    stage.press(layer + "w " + layer + "r")
    expect(page.get_by_test_id("step")).to_contain_text("CIRNO IS PERFECT!")

    stage.press("ArrowLeft")
    expect(page.get_by_test_id("step")).to_contain_text("The corners are whole")


def test_enter_starts_the_new_field_and_the_old_one_is_said_to_be_kept(open_page):
    page = open_page()
    open_file(page, EXAMPLES["floating"].text)
    page.get_by_test_id("stage").press("g")
    IceStage(page).look()
    page.get_by_test_id("ice-house").click()
    page.get_by_role("button", name="Start a new field").click()
    expect(page.get_by_label("Field size N")).to_be_focused()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".toast")).to_contain_text("Your earlier input is kept")
    expect(page.get_by_test_id("step")).to_contain_text("The field is 9 × 9")


def test_ghosts_undo_and_finishing_from_the_middle(open_page):
    example = EXAMPLES["falling-loop"]
    page = open_page(plain_link("ice", example.text, step=example.position.step - 1))
    stage = IceStage(page)
    timeline = page.get_by_test_id("timeline")
    steps = example.position.step

    page.mouse.click(*stage.face((4, 2, 0), (1, 0, 0)))
    expect(stage.hint).to_contain_text("(4, 2, 0)Wall · blocks at heights 0–3")
    expect(timeline).to_have_attribute("max", str(steps))

    page.get_by_test_id("ice-remove").click()
    page.mouse.move(*stage.face((4, 2, 0), (1, 0, 0)))
    expect(stage.hint).to_contain_text("Collapse: 8 blocks broken")
    page.mouse.click(*stage.face((4, 4, 3), (0, 0, 1)))
    expect(stage.command()).to_have_text("REMOVE_ICE_BLOCK 4 4 3")
    expect(timeline).to_have_attribute("max", str(steps + 1))

    page.get_by_test_id("ice-put").click()
    page.keyboard.down("Shift")
    page.mouse.click(*stage.face((4, 3, 3), (1, 0, 0)))
    page.keyboard.up("Shift")
    expect(stage.command()).to_have_text("PUT_ICE_BLOCK 4 3 2")

    stage.press("f")
    expect(page.get_by_test_id("step")).to_contain_text("CIRNO IS PERFECT!")
    stage.press("Control+z")
    expect(timeline).to_have_attribute("max", str(steps + 2))
    stage.press("Control+z Control+z")
    expect(timeline).to_have_attribute("max", str(steps))


def test_touch_builds_with_one_finger_and_zooms_with_two(open_page):
    example = EXAMPLES["floating"]
    link = plain_link("ice", example.text, step=example.position.step)
    page = open_page(link, viewport=PHONE, has_touch=True, locale="zh-CN", theme="dark")
    stage = IceStage(page)
    session = page.context.new_cdp_session(page)

    def swipe(starts, ends):
        for kind, points in (("touchStart", starts), ("touchMove", ends), ("touchEnd", [])):
            touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        stage.look()

    page.get_by_test_id("ice-put").tap()
    page.touchscreen.tap(*stage.face((4, 2, 1), (0, 1, 0)))
    expect(stage.command()).to_have_text("PUT_ICE_BLOCK 4 3 1")
    page.get_by_test_id("ice-barrage").tap()
    swipe([stage.face((6, 1, 0))], [stage.face((6, 5, 0))])
    expect(stage.command()).to_have_text("ICE_BARRAGE 6 1 6 4")

    scale, (x, y) = stage.camera["scale"], stage.face((3, 3, 0))
    swipe([(x - 30, y), (x + 30, y)], [(x - 60, y), (x + 60, y)])
    assert 1.9 < stage.camera["scale"] / scale < 2.1
    expect(stage.command()).to_have_text("ICE_BARRAGE 6 1 6 4")
    assert serious_violations(page) == []
    expect(button(page, "撤销")).to_be_in_viewport()
    button(page, "撤销").tap()
    expect(stage.command()).not_to_have_text("ICE_BARRAGE 6 1 6 4")
