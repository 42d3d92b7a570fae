"""A program's world on the stage, and its lines and variables beside it."""

from playwright.sync_api import expect

from frostboard import solve_ice
from tests.page import bugs, shell
from tests.page.shell import button
from tests.page.visitor import plain_link, serious_violations, wait_for_state
from tests.tracing.styles import STYLES
from tests.tracing.test_drift import HOUSE, trap

# Above the legend and the caption, which have the colour at every step.
COUNT_PROGRAM_PIXELS = """async ([bytes, type]) => {
    const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type });
    await decoder.tracks.ready;
    await decoder.completed;
    const frameIndex = decoder.tracks.selectedTrack.frameCount - 1;
    const { image } = await decoder.decode({ frameIndex });
    const [width, height] = [image.displayWidth, Math.round(0.7 * image.displayHeight)];
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0);
    image.close();
    const { data } = context.getImageData(0, 0, width, height);
    const isAt = (at) => [184, 31, 124].every((part, by) => Math.abs(data[at + by] - part) < 20);
    return data.filter((_, at) => at % 4 === 0 && isAt(at)).length;
}"""


def is_marked(page, picture=None, kind="image/png"):
    wait_for_state(page)
    picture = picture or page.get_by_test_id("stage").screenshot()
    return page.evaluate(COUNT_PROGRAM_PIXELS, [list(picture), kind]) > 100


def run(page, style, *edits):
    """Returns once the run's variables are in view."""
    source = STYLES[style].edited(*edits).source
    file = {"name": style, "mimeType": "text/plain", "buffer": source.encode()}
    page.get_by_test_id("solution-file").set_input_files(file)
    page.get_by_test_id("run-solution").click()
    page.get_by_test_id("outcome").wait_for(state="detached")
    page.get_by_test_id("outcome").wait_for(**bugs.PATIENCE)
    page.locator(".results-tabs").get_by_role("button").nth(2).click()


def bare_field(size):
    return f"{size}\n5\n0 0 3 3\n1\nMAKE_ROOF\n"


def variable(page, name):
    return page.locator(f'[data-name="{name}"]').first


def test_through_the_lines_and_variables_of_an_ice_house(open_page):
    page = open_page(plain_link("ice", HOUSE, panel="solution"), viewport=(1366, 625))
    by_id, here = page.get_by_test_id, page.locator(".marked-here")
    changes, drift, timeline = by_id("changes"), by_id("first-drift"), by_id("timeline")

    run(page, "ice_objects.py", "self.n + c] = 0", "self.n + c] += 1")
    expect(changes).to_contain_text("self.chill[7] 3 → 4")
    expect(by_id("held-frost")).to_have_attribute("data-differing", "1")
    buttons_were = by_id("step-back").bounding_box()
    by_id("step-back").click()
    page.keyboard.press("Shift+F10")
    expect(changes).to_contain_text("self.purse 2 → 1")
    assert by_id("step-back").bounding_box() == buttons_were
    for key in ("F10", "F10", "F10", "F11"):
        page.keyboard.press(key)
    expect(by_id("calls")).to_contain_text("edges")
    page.keyboard.press("Shift+F11")
    expect(here).to_contain_text("if self.edges(r, c) < 0:")

    for name in ("self", "self.chill"):
        variable(page, name).get_by_role("button").first.click()
    variable(page, "self.chill").get_by_title("self.chill[5] = 3").click()
    expect(here).to_contain_text("self.chill = [level % 4")
    expect(timeline).to_have_value("5")
    assert serious_violations(page) == []

    run(page, "ice_objects.py", "for cell in loose:", "for cell in ():")
    expect(drift).to_contain_text("(1, 2, 1)")
    assert drift.get_attribute("data-line") is None
    expect(page.locator(".marked-ran").filter(has_text="self.drop()")).to_be_in_viewport()
    assert is_marked(page)
    timeline.fill("7")
    expect(by_id("held-blocks")).to_have_attribute("data-differing", "0")
    assert not is_marked(page)
    timeline.fill("8")
    button(page, "Share").click()
    button(page, "Picture").click()
    assert is_marked(page, shell.downloaded(page, button(page, "Save as PNG")))
    button(page, "Animation").click()
    page.get_by_label("From step").fill("7")
    page.get_by_label("To step", exact=True).fill("8")
    button(page, "Make a GIF").click()
    assert is_marked(page, shell.downloaded(page, button(page, "Save as GIF")), "image/gif")


def test_the_move_and_the_pair_that_a_board_solution_gets_wrong(open_page):
    link = plain_link("chess", trap("chess", "standing-on-a-piece"), panel="solution")
    page = open_page(link, locale="zh-CN")
    by_id, here = page.get_by_test_id, page.locator(".marked-here")
    drift = by_id("first-drift")

    run(page, "chess_flags.cpp", " || hang[x].count(y)", "", "q.push(other)", "")
    expect(drift).to_have_attribute("data-step", "1")
    expect(by_id("held-gone")).to_have_attribute("data-differing", "1")
    expect(variable(page, "a")).to_have_text("a'L'")
    assert is_marked(page)

    shell.open_file(page, trap("chess", "two-sweeps"))
    expect(drift).to_contain_text("颜色 1")
    drift.click()
    expect(by_id("held-cleared")).to_have_attribute("data-differing", "1")
    expect(variable(page, "ans")).to_contain_text("ans2")
    assert is_marked(page)
    # The plan stays on the stage while the lines that worked it out are gone through.
    variable(page, "ans").get_by_role("button").click()
    expect(here).to_contain_text("ans++")
    page.keyboard.press("Shift+F10")
    expect(by_id("changes")).to_contain_text("used[3] false → true")
    expect(button(page, "最优方案")).to_have_attribute("aria-pressed", "true")


def test_a_stopped_run_leaves_nothing_green_and_the_input_still_runs(open_page):
    page = open_page(plain_link("ice", bare_field(4), panel="solution"))
    by_id = page.get_by_test_id
    outcome, green = by_id("outcome"), page.locator('.outcome-card[data-tone="good"]')
    by_id("test-options").click()
    page.get_by_label("Seconds a test").fill("60")  # so that only Stop ends a run that hangs
    button(page, "Set").click()

    def hanging_on(size):
        answer = solve_ice(bare_field(4)).output
        return f"size = int(input().split()[0])\nwhile size == {size}: pass\nprint({answer!r})\n"

    def stop_and_see_it_outdated():
        expect(green).to_have_count(0)
        by_id("stop-run").click()
        expect(outcome).to_have_attribute("data-tone", "outdated")
        expect(by_id("run-outdated")).to_be_visible()

    bugs.paste(page, "solution", hanging_on(9))
    by_id("run-solution").click()
    expect(outcome).to_have_attribute("data-tone", "good", **bugs.PATIENCE)

    shell.open_file(page, bare_field(9))
    stop_and_see_it_outdated()
    shell.open_file(page, bare_field(5))
    expect(outcome).to_have_attribute("data-tone", "good", **bugs.PATIENCE)

    bugs.paste(page, "solution", hanging_on(5))
    by_id("run-solution").click()
    stop_and_see_it_outdated()
    shell.open_file(page, bare_field(6))
    expect(outcome).to_have_attribute("data-tone", "good", **bugs.PATIENCE)


def test_a_time_out_and_the_margin_lead_to_the_line_that_they_name(open_page):
    page = open_page(plain_link("ice", bare_field(4), panel="solution"))
    by_id = page.get_by_test_id
    editor, said = by_id("solution"), page.locator('[data-status="timeout"]')
    caret_line = editor.locator(".cm-lineNumbers .cm-activeLineGutter")
    # Only this input hangs, since the probes are longer.
    source = "def roof():\n    while True: pass\n\nwords = open(0).read().split()\n"
    bugs.paste(page, "solution", f"{source}if len(words) < 9:\n    roof()\n")
    by_id("run-solution").click()
    by_id("outcome").wait_for(**bugs.PATIENCE)
    expect(said).to_contain_text("It was at line 2.")

    editor.get_by_role("textbox").press("ControlOrMeta+Home")
    page.keyboard.press("Enter")
    expect(said).to_contain_text("It was at line 3.")
    said.click()
    wait_for_state(page)
    expect(caret_line).to_have_text("3")

    page.keyboard.press("ControlOrMeta+Enter")
    by_id("outcome").and_(page.locator('[data-tone="bad"]')).wait_for(**bugs.PATIENCE)
    editor.locator(".cm-lineNumbers").get_by_text("5", exact=True).click()
    expect(page.locator(".marked-here")).to_contain_text("words = open(0)")
