"""Lessons of several chapters: made, presented, sent, and set as homework."""

from playwright.sync_api import expect

from frostboard.app.bridge.lessons import read_link
from frostboard.app.examples import finished_run
from frostboard.app.links import make_lesson_link, read_lesson
from frostboard.app.state import Chapter, Lesson, State
from frostboard.core.messages import Text
from frostboard.core.run import Position
from frostboard.problems.chess.engine.moves import Move
from tests.core.inputs import ICE
from tests.page import shell
from tests.page.board import play_by_pointer
from tests.page.shell import button, expect_stop
from tests.page.visitor import plain_link, serious_violations, wait_for_state

BOARD = "1 3\n1\n1 1 1 3\n2\n1 1 L R\n1 2 L R\n"
FROST = "4\n5\n0 0 3 3\n2\nICE_BARRAGE 3 0 6 3\nMAKE_ICE_BLOCK\n"
WEEK = Lesson(
    Text("Week 1", "第一周"),
    (
        Chapter(State("chess", BOARD), Text("Looking", "看")),
        Chapter(State("ice", FROST, Position(step=2)), Text("Frost", "冷冻度")),
    ),
)


def shared(page, opening):
    shell.wait_until_idle(page)
    button(page, "Share").click()
    box = page.get_by_test_id("share-link")
    link = box.input_value()
    if page.get_by_label("It opens").input_value() != opening:
        page.get_by_label("It opens").select_option(opening)
        expect(box).not_to_have_value(link)
        link = box.input_value()
    page.keyboard.press("Escape")
    return link


def outline(link):
    lesson = read_lesson(link)
    return lesson.title.en, [
        (each.title.en, each.state.text, each.state.position.step) for each in lesson.chapters
    ]


def test_a_lesson_is_made_from_both_problems_and_travels_whole(open_page):
    page = open_page(plain_link("ice", ICE, step=3))
    bar = page.get_by_test_id("chapter")
    expect(bar).to_have_count(0)
    shell.open_menu_item(page, "Add to a lesson")
    page.get_by_label("Title of a new lesson").fill("Week <1>")
    page.keyboard.press("Enter")
    page.get_by_label("Name of chapter 1").fill("Walls")
    page.keyboard.press("Escape")
    expect(bar).to_contain_text("1 / 1 · Week <1>Walls")

    shell.open_file(page, BOARD, name="row.in")
    expect(bar).to_have_count(0)
    shell.open_menu_item(page, "Add to a lesson")
    page.get_by_role("button", name="Week <1> · 1 chapter").click()
    expect(page.get_by_label("Name of chapter 2")).to_have_value("row.in")
    assert serious_violations(page) == []
    button(page, "Move up").last.click()
    button(page, "Delete this chapter").last.click()
    expect(page.get_by_label("Name of chapter 2")).to_have_count(0)
    page.keyboard.press("ControlOrMeta+z")
    expect(page.get_by_label("Name of chapter 2")).to_have_value("Walls")
    page.keyboard.press("ControlOrMeta+y")
    expect(page.get_by_label("Name of chapter 2")).to_have_count(0)
    page.keyboard.press("ControlOrMeta+z")
    button(page, "Delete this chapter").last.click()
    button(page, "Bring it back").click()
    button(page, "Delete this chapter").first.click()
    page.keyboard.press("Escape")
    wait_for_state(page)
    page.reload()
    wait_for_state(page)
    expect(bar).to_contain_text("1 / 1")
    button(page, "Undo").click()
    expect(bar).to_contain_text("1 / 2 · Week <1>row.in")

    whole = ("Week <1>", [("row.in", BOARD, 0), ("Walls", ICE, 3)])
    button(page, "Following chapter").click()
    assert outline(shared(page, "start")) == whole
    assert read_lesson(shared(page, "start")).current == 0
    shell.go_to(page, 5)
    page.wait_for_url(lambda url: "#z=" in url and read_lesson(url).opened().position.step == 5)
    for link in (shared(page, "here"), page.url):
        assert (outline(link), read_lesson(link).opened().position.step) == (whole, 5)
    shell.retype_line(page, 4, "10\nMAKE_ICE_BLOCK")
    assert outline(shared(page, "start"))[1][1][2] == 4, "the start follows its command"
    button(page, "Undo").click()
    button(page, "Share").click()
    file = shell.downloaded(page, button(page, "Save as a file"))
    page.keyboard.press("Escape")
    shell.open_file(page, FROST)
    shell.open_file(page, file, name="week.frostboard")
    assert outline(shared(page, "start")) == whole

    # Two quick clicks across a turn both count, and the way back retraces them.
    button(page, "Present").click()
    for _ in range(4):
        page.keyboard.press("PageDown")
    expect(bar).to_contain_text("2 / 2")
    expect_stop(page, 4)
    for _ in range(3):
        page.keyboard.press("PageUp")
    expect(bar).to_contain_text("1 / 2")
    expect_stop(page, 1)


def answer(page, chapter, step, rightly):
    state = WEEK.chapters[chapter].state
    question = finished_run(state.problem, state.text).question(Position(step=step))
    choices = page.get_by_test_id("question").locator(".choice span")
    expect(choices).to_have_text([choice.en for choice in question.choices])
    choices.nth(question.answer if rightly else question.answer - 1).click()
    marking = page.get_by_test_id("marking")
    expect(marking).to_have_attribute("data-mark", "right" if rightly else "wrong")
    expect(marking).to_contain_text(question.choices[question.answer].en)


def test_homework_asks_through_the_chapters_and_ends_with_a_tally(open_page):
    page = open_page(make_lesson_link(WEEK, ""))
    link = shared(page, "homework")
    assert len(read_link(link).questions) == 3

    shell.paste(page, f"Homework for Monday: {link}, thanks")
    answer(page, 0, 1, rightly=False)
    button(page, "Previous step").click()
    button(page, "Next step").click()
    answer(page, 0, 1, rightly=True)
    expect(page.get_by_test_id("marking")).to_contain_text("Only the first try counts")
    page.wait_for_url(lambda url: "#z=3" in url)
    bookmark = "#" + page.url.partition("#")[2]
    button(page, "Previous step").click()
    play_by_pointer(page, Move(1, 2, "L", "R"))
    expect(page.get_by_test_id("homework-copy")).to_be_visible()
    button(page, "Back to homework").click()
    expect(page.get_by_test_id("chapter")).to_contain_text("1 of 3 done")
    shell.open_file(page, FROST)
    shell.visit(page, bookmark)
    page.reload()
    answer(page, 0, 2, rightly=True)
    expect(page.get_by_test_id("answered")).to_have_text("1 of 3 right")

    button(page, "Next question").click()
    expect(page.get_by_test_id("question")).to_contain_text("MAKE_ICE_BLOCK")
    assert serious_violations(page) == []
    button(page, "Reveal").click()
    button(page, "See your tally").click()
    tally = page.get_by_test_id("tally")
    expect(tally.get_by_role("heading")).to_have_text("1 of 3 right")
    expect(tally).to_contain_text("1 not answered.1. Looking1 of 2 right")
    button(page, "Step 1").click()
    expect(page.get_by_test_id("step")).to_contain_text("1 1 L R")
    expect_stop(page, 1)

    page.get_by_test_id("answered").click()
    button(page, "Clear and start again").click()
    expect(page.get_by_test_id("question")).to_contain_text("1 1 L R")
    page.keyboard.press("2")
    expect(page.get_by_test_id("answered")).to_have_text("1 of 3 right")
    expect(shell.recent(page).first).to_contain_text("Homework · 1 of 3 right")
    page.keyboard.press("Escape")

    button(page, "Present").click()
    button(page, "Next question").click()
    expect(page.get_by_test_id("caption").get_by_test_id("question")).to_be_visible()
    page.keyboard.press("b")
    expect(page.get_by_test_id("caption").get_by_test_id("marking")).to_contain_text("B. ")


def test_a_name_is_saved_while_it_is_typed_and_holds_in_both_languages(open_page):
    page = open_page("#p=chess&example=chess-course")
    bar = page.locator(".chapter-bar")
    bar.get_by_text("Replaying the moves").click()
    page.get_by_label("Name of chapter 1").fill("Warming up")
    expect(bar).to_contain_text("Warming up")
    wait_for_state(page)
    page.reload()
    button(page, "中文").click()
    expect(bar).to_contain_text("Warming up")


def test_examples_have_short_links_and_chat_links_open(open_page):
    page = open_page("#p=ice&from=qq")
    expect(page.get_by_test_id("error")).to_have_count(0)
    shell.paste(page, "看这个https://example.org/#p=chess&example=lesson&step=2。很好玩")
    expect(page.get_by_test_id("note")).to_contain_text("only the nearest piece counts")
    assert shared(page, "here").endswith("/#p=chess&example=lesson&step=2")
    assert shared(page, "homework").endswith("/#p=chess&example=lesson&guess=1")

    shell.visit(page, "#p=chess&example=lesson&track=algorithm&guess=1")
    asked = []
    for _ in range(9):
        question = page.get_by_test_id("question")
        expect(question.get_by_role("heading")).to_contain_text("Pair ")
        asked.append(question.get_by_role("heading").inner_text())
        button(page, "Reveal").click()
        button(page, "Next question").click()
    assert len(set(asked)) == len(asked)
    button(page, "Present").click()
    expect(page.get_by_test_id("caption").get_by_test_id("question")).to_be_visible()
    expect(page.get_by_role("region", name="This step")).to_be_hidden()
    button(page, "Reveal").click()
    expect(page.get_by_role("heading", name="Queue", exact=True)).to_be_visible()
    button(page, "Stop presenting").click()

    shell.paste(page, "see https://example.org/#p=ice&from=qq ok")
    expect(button(page, "Ice house")).to_have_attribute("aria-pressed", "true")
