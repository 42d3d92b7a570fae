"""The opening examples before Python has arrived, and Python taking them over."""

from playwright.sync_api import expect

from frostboard.app import registry
from tests.core.inputs import CHESS
from tests.page.host import PYTHON
from tests.page.replies import NEXT_FRAME
from tests.page.shell import expect_stop, output_text, paste, visit
from tests.page.visitor import wait_for_state

STOP = "document.querySelector('[data-testid=timeline]').valueAsNumber"
COLOURS_ON_STAGE = """() => {
  const canvas = document.querySelector("[data-testid=stage]");
  if (!canvas?.width || !canvas.height) return 0;
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}"""


def open_without_python(open_page, host, fragment="", **options):
    host.hold(*PYTHON)
    return open_page(fragment, state="loading", reduced_motion="reduce", **options)


def picture_at(page, stop):
    page.get_by_test_id("timeline").fill(str(stop))
    expect_stop(page, stop)
    return picture(page)


def picture(page):
    """Once it has stopped changing."""
    stage, seen = page.get_by_test_id("stage"), []
    while len(seen) < 4 or len(set(seen[-4:])) > 1:
        page.evaluate(NEXT_FRAME)
        seen.append(hash(stage.evaluate("(canvas) => canvas.toDataURL()")))
    return seen[-1]


def test_both_examples_play_before_python_which_takes_over_with_no_jump(open_page, host):
    page = open_without_python(open_page, host, "#p=chess")
    page.wait_for_function(f"({COLOURS_ON_STAGE})() > 100")
    assert host.bytes_sent <= 500_000
    assert picture_at(page, 2) != picture_at(page, 3)

    visit(page, "#p=ice", state="loading")
    expect(page).to_have_title("Ice house · Frostboard")
    timeline = page.get_by_test_id("timeline")
    expect(timeline).not_to_have_value("3")
    last = int(timeline.get_attribute("max"))
    picture_at(page, last - 1)
    page.keyboard.press("Space")
    expect_stop(page, last)
    recorded = {stop: picture_at(page, stop) for stop in (last - 3, 40, 90)}
    assert len(set(recorded.values())) == 3
    box = page.get_by_test_id("stage").bounding_box()

    host.release()
    wait_for_state(page)
    expect_stop(page, 90)
    assert (picture(page), page.get_by_test_id("stage").bounding_box()) == (recorded[90], box)
    assert {stop: picture_at(page, stop) for stop in recorded} == recorded


def test_the_first_screen_plays_without_python_though_asked_before_its_picture(open_page, host):
    held = []
    page = open_without_python(
        open_page,
        host,
        first_visit=True,
        before=lambda page: page.route("**/recordings-*", lambda route: held.append(route)),
    )
    page.get_by_role("button", name="Watch and play").click()
    while not held:
        page.wait_for_timeout(20)
    held.pop().continue_()
    page.wait_for_function(f"{STOP} > 1 && {STOP} < 100")
    expect(page.get_by_test_id("loading")).to_contain_text("Loading Python")


def test_the_rules_open_without_python(open_page, host):
    page = open_without_python(open_page, host, "#p=chess&panel=guide")
    title = registry.find_statement("chess").topics[0].title.en
    expect(page.get_by_role("heading", name=title).first).to_be_visible()


def test_what_is_asked_meanwhile_waits_its_turn(open_page, host):
    page = open_without_python(open_page, host)
    page.wait_for_function(f"({COLOURS_ON_STAGE})() > 100")
    paste(page, CHESS, state="loading")
    host.release()
    expect(page).to_have_title("Pair elimination · Frostboard")
    assert output_text(page) == registry.solve("chess", CHESS).output
