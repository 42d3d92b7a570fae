"""How to solve it: from the guide to the stage, the editor and the scoreboard, and back."""

from playwright.sync_api import expect

from frostboard.app.registry import find_course
from tests.page import bugs, shell
from tests.page.visitor import serious_violations, wait_for_state

OWN_CODE = "import sys\nprint('all my own work')\n"


def test_a_student_works_through_a_chapter(open_page):
    page = open_page("#p=ice&example=ice-course&panel=solution")
    bugs.paste(page, "solution", OWN_CODE)
    editor = page.get_by_test_id("solution")
    chapter = page.get_by_test_id("course-chapter").nth(2)

    def back_to_the_guide():
        page.get_by_role("button", name="Guide", exact=True).click()

    back_to_the_guide()
    page.get_by_text("How to solve it").click()
    page.get_by_test_id("guide").get_by_text("Python", exact=True).click()
    expect(chapter).to_contain_text("def show_state")
    expect(page.get_by_test_id("guide")).not_to_contain_text("def remove_block")

    chapter.get_by_role("button", name="Open on the stage").click()
    expect(page.get_by_test_id("note")).to_contain_text("An arch of five blocks")
    chapter.get_by_role("button", name="3 blocks will break").click()
    expect(chapter.get_by_role("status")).to_contain_text("Not quite. The answer: Nothing breaks")

    chapter.get_by_text("Show one way to write it").click()
    expect(chapter).to_contain_text("def remove_block")
    assert not serious_violations(page)
    chapter.get_by_role("button", name="Score it").click()
    scoreboard = page.get_by_test_id("scoreboard")
    expect(scoreboard).to_have_attribute("data-ended", "true", **bugs.PATIENCE)
    expect(scoreboard).to_have_attribute("data-score", "50")
    expect(page.get_by_test_id("goal-met")).to_contain_text("chapter 3")
    expect(page.get_by_test_id("finding")).to_have_count(0)

    back_to_the_guide()
    expect(chapter.get_by_test_id("course-task")).to_have_attribute("data-score", "50")
    chapter.get_by_test_id("course-write").click()
    expect(editor).to_contain_text("all my own work")

    back_to_the_guide()
    page.get_by_test_id("starter").click()
    expect(editor).to_contain_text("def barrage")
    wait_for_state(page)
    page.reload()
    expect(editor).to_contain_text("def barrage")

    # The student's own chapter 1 is greeted, and the course goes on from there after a reload.
    back_to_the_guide()
    page.get_by_test_id("course-write").first.click()
    expect(page.get_by_test_id("chapter-goal")).to_contain_text("Chapter 1: pass the first")
    bugs.start(page, find_course("ice").chapters[0].program.python)
    expect(page.get_by_test_id("goal-met")).to_contain_text("chapter 1", **bugs.PATIENCE)
    page.get_by_role("button", name="Read on").click()
    wait_for_state(page)
    page.reload()
    expect(page.get_by_test_id("course-chapter").nth(1).locator("h3")).to_be_in_viewport()
    expect(page.get_by_test_id("course-task").first).to_have_attribute("data-done", "true")
    page.get_by_role("button", name="Go on with my code").click()

    page.get_by_test_id("more-demos").click()
    page.get_by_role("button", name="A stock that is silently wrong").click()
    drift, difference = (page.get_by_test_id(f"first-{each}") for each in ("drift", "difference"))
    expect(drift).to_have_attribute("data-variable", "stock", **bugs.PATIENCE)
    assert int(drift.get_attribute("data-step")) + 5 < int(difference.get_attribute("data-step"))

    cards = shell.recent(page)
    shell.button(page, "Code and outputs").click()
    cards.filter(has_text="all my own work").click()
    expect(editor).to_contain_text("all my own work")
