"""Remakes the manual's pictures with the built page: `python -m tests.page.pictures`."""

from base64 import b64decode, b64encode

from playwright.sync_api import expect

from builder.paths import MODULES, ROOT
from frostboard.app.registry import find_checker
from tests.checking.solutions.ice import BARRAGES_ONLY, CORRECT, WRONG
from tests.page import shell
from tests.page.bugs import PATIENCE, open_panel
from tests.page.shell import button
from tests.page.visitor import plain_link, visiting, wait_for_state

PICTURES = ROOT / "docs/pictures"
WORDS = {
    "en": ("Share", "Animation", "From step", "Make a GIF", "Save as GIF"),
    "zh": ("分享", "动图", "起始步", "生成 GIF", "保存为 GIF"),
}
DEMO, SLIP = "flood-never-descends", "if (step[2] >= 0) "
NEAR_START = {"x": 100, "y": 8}  # a click in the middle of a long line would scroll it
STILL = (1366, 700)
ENCODE = """async ([library, frames]) => {
  const { GIFEncoder, quantize, applyPalette } = await import(library);
  const gif = GIFEncoder();
  for (const [png, delay] of frames) {
    const image = await createImageBitmap(await (await fetch(png)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data, width, height } = context.getImageData(0, 0, image.width, image.height);
    const palette = quantize(data, 256);
    gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay });
  }
  gif.finish();
  return btoa(Array.from(gif.bytes(), (byte) => String.fromCharCode(byte)).join(""));
}"""


def data_url(kind, data):
    return f"data:{kind};base64,{b64encode(data).decode()}"


def from_program_to_line(visitor, language):
    """Screenshots of a wrong program being run, traced to its line and mended."""
    demo = next(each for each in find_checker("ice").demos() if each.id == DEMO)
    link = plain_link("ice", demo.text, lang=language, panel="solution", step=14)
    page, frames = visitor.open(link, viewport=(1366, 700)), []

    def hold(milliseconds):
        wait_for_state(page)
        page.wait_for_timeout(1500)
        frames.append((data_url("image/png", page.screenshot()), milliseconds))

    page.get_by_test_id("introduction").get_by_role("button").last.click()
    source = {"name": "main.cpp", "mimeType": "text/plain", "buffer": demo.sources.cpp.encode()}
    page.get_by_test_id("solution-file").set_input_files(source)
    for step in range(15, 19):
        shell.go_to(page, step)
        hold(500)
    page.get_by_test_id("run-solution").click()
    page.get_by_test_id("first-drift").wait_for(**PATIENCE)
    hold(3500)
    expect(page.get_by_test_id("leads")).to_have_attribute("data-working", "false", **PATIENCE)
    hold(3500)
    page.get_by_test_id("solution").locator(".cm-line", has_text=SLIP).click(position=NEAR_START)
    page.keyboard.press("Home")
    for _ in SLIP:
        page.keyboard.press("Shift+ArrowRight")
    hold(2000)
    page.keyboard.press("Delete")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_test_id("first-drift")).to_have_count(0, **PATIENCE)
    expect(page.get_by_test_id("stop-run")).to_have_count(0, **PATIENCE)
    hold(3500)
    library = data_url("text/javascript", (MODULES / "gifenc/dist/gifenc.esm.js").read_bytes())
    return b64decode(page.context.new_page().evaluate(ENCODE, [library, frames]))


def finishing_the_house(visitor, language):
    share, animation, first, make, save = WORDS[language]
    page = visitor.open(f"#lang={language}", viewport=(1440, 820))
    page.keyboard.press("End")
    wait_for_state(page)
    button(page, share).click()
    button(page, animation).click()
    page.get_by_label(first).fill(str(int(page.get_by_label(first).input_value()) + 2))
    button(page, make).click()
    return shell.downloaded(page, button(page, save))


def the_page(visitor):
    page = visitor.open("#p=ice&example=lesson", viewport=STILL)
    page.keyboard.press("End")
    return page


def a_board(visitor):
    return visitor.open("#p=chess&example=lesson&step=2", viewport=STILL)


def a_class(visitor):
    page = open_panel(visitor.open("#p=ice", viewport=STILL))
    solutions = [CORRECT["ice"], WRONG["ice-corners-never-seen"], WRONG["ice-no-refund"]]
    files = [
        {"name": f"pupil{number}.py", "mimeType": "text/plain", "buffer": each.source.encode()}
        for number, each in enumerate([*solutions, BARRAGES_ONLY], 1)
    ]
    page.get_by_test_id("solution-file").set_input_files(files)
    page.get_by_test_id("student").last.locator(".grade").first.wait_for(**PATIENCE)
    expect(page.get_by_test_id("class")).to_have_attribute("data-running", "false", **PATIENCE)
    return page


def take_stills(visitor):
    for name, show in (("page", the_page), ("board", a_board), ("class", a_class)):
        page = show(visitor)
        wait_for_state(page)
        page.wait_for_timeout(1500)  # for the step's animation
        page.screenshot(path=PICTURES / f"{name}.png")
        visitor.close()


def main():
    with visiting() as visitor:
        take_stills(visitor)
        for language in WORDS:
            for name, make in (("line", from_program_to_line), ("house", finishing_the_house)):
                (PICTURES / f"{name}-{language}.gif").write_bytes(make(visitor, language))
                visitor.close()


if __name__ == "__main__":
    main()
