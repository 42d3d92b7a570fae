from playwright.sync_api import expect

from frostboard.core.limits import MAX_LINES
from tests.core.inputs import BY_PROBLEM, CHESS, CHESS_OUTPUT, ICE, ICE_OUTPUT
from tests.page import shell
from tests.page.shell import button, expect_stop, input_text, output_text
from tests.page.visitor import PHONE, plain_link, wait_for_state


def test_the_official_samples_give_the_official_output(open_page, shared):
    page = open_page()
    for problem in ("chess", "ice"):
        folder = shared / "cases" / problem
        shell.open_file(page, (folder / "official-sample.in").read_bytes())
        assert output_text(page) == (folder / "official-sample.out").read_text()


def test_input_output_timeline_and_picture_stay_in_step(open_page):
    page = open_page(plain_link("ice", ICE), reduced_motion="reduce")
    current_input = page.get_by_test_id("input").locator(".current-line")
    current_output = page.get_by_test_id("output").locator(".current-line")
    expect_stop(page, 0)
    for _ in range(7):
        page.keyboard.press("ArrowRight")
    wait_for_state(page)
    expect(current_input).to_have_text("PUT_ICE_BLOCK 2 2 3")
    expect(current_output).to_have_text("BAKA CIRNO,CAN'T PUT HERE")
    expect(page.get_by_test_id("announcement")).to_contain_text("Step 7. PUT_ICE_BLOCK 2 2 3")

    shell.choose_line(page, 5, "output")
    wait_for_state(page)
    expect(current_input).to_have_text("MAKE_ICE_BLOCK")
    shell.choose_line(page, 10)
    expect_stop(page, 6)
    page.get_by_label("Go to step").fill("２")
    page.keyboard.press("Enter")
    expect_stop(page, 2)

    page.get_by_label("Speed").select_option("16")
    button(page, "Play").click()
    expect_stop(page, 9)
    expect(button(page, "Play")).to_be_visible()

    for text, _ in BY_PROBLEM.values():
        shell.open_file(page, text)
        stops = range(int(page.get_by_test_id("timeline").get_attribute("max")) + 1)
        forwards = [shell.go_to(page, stop) or shell.stage_pixels(page) for stop in stops]
        backwards = [shell.go_to(page, stop) or shell.stage_pixels(page) for stop in stops[::-1]]
        assert forwards == backwards[::-1]
        assert len(set(forwards)) == len(stops)


def test_the_current_lines_stay_in_sight_on_resizing_and_on_stepping_back(open_page):
    page = open_page()
    page.set_viewport_size({"width": 1280, "height": 720})
    for panel in ("input", "output"):
        expect(page.get_by_test_id(panel).locator(".current-line")).to_be_in_viewport(ratio=0.95)

    page.set_viewport_size({"width": 1366, "height": 768})
    shell.go_to(page, int(page.get_by_test_id("timeline").get_attribute("max")) - 2)
    printed = page.get_by_test_id("output").locator(".current-line")
    expect(printed).to_have_count(3)
    for line in printed.all():
        expect(line).to_be_in_viewport(ratio=0.95)


def test_results_follow_typing_and_errors_are_marked_in_place(open_page):
    page = open_page(plain_link("ice", ICE))
    error = page.get_by_test_id("error")
    shell.retype_line(page, 11, "PUT_ICE_BLOK 2 2 0", "error")
    expect(error).to_contain_text("Line 11, column 1")
    expect(error).to_contain_text("PUT_ICE_BLOCK")
    expect(page.locator(".faulty-words")).to_have_text("PUT_ICE_BLOK")
    expect(page.get_by_text("The picture is outdated")).to_be_visible()

    shell.retype_line(page, 11, "MAKE_ICE_BLOCK MAKE_ICE_BLOCK", "error")
    button(page, "Change it to 10").click()
    assert output_text(page).count("CIRNO MADE") == 3
    while button(page, "Undo").is_enabled():
        button(page, "Undo").click()
        shell.wait_until_idle(page)
    assert (input_text(page), output_text(page)) == (ICE, ICE_OUTPUT)


def test_pasted_opened_and_dropped_text_goes_where_it_belongs(open_page):
    page = open_page()
    shell.paste(page, CHESS)
    expect(button(page, "Pair elimination")).to_have_attribute("aria-pressed", "true")
    assert output_text(page) == CHESS_OUTPUT

    shell.choose_line(page, 3)
    shell.paste(page, ICE, "error")
    button(page, "Open only what I pasted").click()
    assert output_text(page) == ICE_OUTPUT

    shell.open_file(page, (ICE + "样例").encode("gbk"), "error")
    expect(page.get_by_test_id("error")).to_contain_text("Line 14, column 1: expected UTF-8")
    assert input_text(page) == ICE
    shell.open_file(page, CHESS.encode("utf-16"))
    assert input_text(page) == CHESS
    shell.open_file(page, ICE.encode())

    dropped = page.evaluate_handle(
        "(text) => { const d = new DataTransfer(); d.items.add(new File([text], 'a')); return d; }",
        "\ufeff" + CHESS.lower().replace("\n", "\u3000\r\n"),
    )
    page.get_by_test_id("stage").dispatch_event("drop", {"dataTransfer": dropped})
    assert output_text(page) == CHESS_OUTPUT

    shell.go_to(page, 2)
    shell.open_file(page, "oops", "error")
    expect(page.get_by_text("The picture is outdated")).to_be_visible()
    expect_stop(page, 2)

    shell.open_file(page, "1 3 1  1 1 1 3  1  1 2 L L")
    expect(page.get_by_test_id("notice-open")).to_be_visible()


def test_neither_a_key_after_a_paste_nor_a_paste_past_the_limit_erases_anything(open_page):
    page = open_page()
    shell.editor(page).press("ControlOrMeta+a")
    shell.paste(page, ICE)
    page.keyboard.press("Space")
    assert shell.input_text(page) == " " + ICE

    shell.paste(page, CHESS + "\r" * MAX_LINES)
    expect(page.get_by_text("Nothing was pasted")).to_be_visible()
    assert shell.input_text(page) == " " + ICE


def test_the_gallery_and_the_generators_open_inputs(open_page):
    page = open_page()
    for problem in ("Ice house", "Pair elimination"):
        button(page, problem).click()
        seen = {output_text(page) + input_text(page)}
        button(page, "Examples").click()
        page.wait_for_function(
            """() => { const canvas = document.querySelector(".card canvas");
                const size = [0, 0, canvas?.width, canvas?.height];
                const pixels = canvas?.getContext("2d").getImageData(...size).data;
                return new Set(pixels).size > 50; }"""
        )
        page.locator(".card").last.click()
        seen.add(output_text(page) + input_text(page))
        button(page, "Examples").click()
        page.get_by_text("Generate a random input").click()
        page.get_by_label("Seed", exact=True).fill("7")
        button(page, "Generate").click()
        seen.add(output_text(page) + input_text(page))
        assert len(seen) == 3


def test_a_phone_gets_the_stage_first_and_the_panels_as_tabs(open_page):
    page = open_page(plain_link("ice", ICE), viewport=PHONE, has_touch=True, locale="zh-CN")
    expect(page.get_by_test_id("stage")).to_be_in_viewport(ratio=1)
    expect(page.get_by_test_id("timeline")).to_be_in_viewport(ratio=1)
    button(page, "下一步").tap()
    button(page, "输出").tap()
    expect(page.get_by_test_id("output").locator(".current-line")).to_contain_text("FREEZED 4")
    expect(page.get_by_test_id("input")).to_be_hidden()

    # 1280 x 720 at 200% zoom, and the narrowest phones.
    for width, height in (PHONE, (640, 360), (320, 568)):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function("document.documentElement.scrollWidth <= innerWidth")
    page.set_viewport_size(dict(zip(("width", "height"), PHONE, strict=True)))
    button(page, "更多").tap()
    button(page, "帮我找错").tap()
    expect(page.get_by_test_id("score-solution")).to_be_in_viewport()
    button(page, "更多").tap()
    button(page, "English").tap()
    wait_for_state(page)
    expect(page.locator("html")).to_have_attribute("lang", "en")
