"""Remakes the READMEs' pictures with the built page: `python -m tests.page.pictures`."""

from builder.paths import ROOT
from tests.page import shell
from tests.page.shell import button
from tests.page.visitor import visiting, wait_for_state

PICTURES = ROOT / "docs/pictures"
WORDS = {
    "en": ("Share", "Animation", "From step", "Make a GIF", "Save as GIF"),
    "zh": ("分享", "动图", "起始步", "生成 GIF", "保存为 GIF"),
}


def main():
    PICTURES.mkdir(exist_ok=True)
    with visiting() as visitor:
        for language, (share, animation, first, make, save) in WORDS.items():
            page = visitor.open(f"#lang={language}", viewport=(1440, 820))
            page.wait_for_timeout(500)
            page.screenshot(path=PICTURES / f"page-{language}.png")
            page.keyboard.press("End")
            wait_for_state(page)
            button(page, share).click()
            button(page, animation).click()
            page.get_by_label(first).fill(str(int(page.get_by_label(first).input_value()) + 2))
            button(page, make).click()
            gif = shell.downloaded(page, button(page, save))
            (PICTURES / f"house-{language}.gif").write_bytes(gif)


if __name__ == "__main__":
    main()
