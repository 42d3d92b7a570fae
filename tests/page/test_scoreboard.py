"""The scoreboard, a class's table and the pack, in the page."""

import csv
from zipfile import ZipFile

from playwright.sync_api import expect

from tests.checking.solutions import CORRECT, WRONG
from tests.checking.solutions.ice import BARRAGES_ONLY
from tests.page.bugs import PATIENCE, in_hand, open_panel, start, stop


def grades(rows):
    return " ".join(rows.locator(".grade").all_inner_texts())


def test_one_press_scores_every_group_and_a_failing_row_opens_its_finding(open_page):
    page = open_panel(open_page())
    page.get_by_test_id("test-options").click()
    page.get_by_label("Memory, MB").fill("300")
    page.get_by_role("button", name="Set", exact=True).click()
    start(page, BARRAGES_ONLY.source)
    board = page.get_by_test_id("scoreboard")
    expect(board).to_have_attribute("data-ended", "true", **PATIENCE)
    assert grades(board.get_by_test_id("group")) == "AC WA WA WA WA WA"
    board.locator("summary").click()
    for words in ("20of 100", "Frostboard's own", "stricter than Luogu's", "300 MB"):
        expect(board).to_contain_text(words)

    row = board.get_by_role("button").nth(1)
    expect(row).to_be_enabled(**PATIENCE)
    stop(page)
    row.click()
    finding = in_hand(page)
    expect(finding).to_have_attribute("data-shrinking", "false")
    expect(page.get_by_test_id("input")).to_contain_text("PUT_ICE_BLOCK")

    page.get_by_test_id("test-options").click()
    with page.expect_download(**PATIENCE) as download:
        page.get_by_test_id("pack").click()
    assert {"config.yml", "ice001.in"} <= set(ZipFile(download.value.path()).namelist())


def test_several_files_make_a_class(open_page):
    sources = {
        "=b.py": WRONG["ice-no-refund"].source,
        "a.py": CORRECT["ice"].source,
        "c.py": "def f(:",
        "d.py": "import numpy",
        "notes.txt": "marks",
    }
    page = open_page()
    page.get_by_test_id("open-file").set_input_files(
        [
            {"name": name, "mimeType": "text/plain", "buffer": source.encode()}
            for name, source in sources.items()
        ]
    )
    expect(page.get_by_test_id("class")).to_have_attribute("data-running", "false", **PATIENCE)
    students = page.get_by_test_id("student")
    assert grades(students.first) == "AC AC AC WA AC WA"
    expect(students.nth(2)).to_contain_text("SyntaxError")
    expect(students.nth(3)).to_contain_text("only Python's standard library")
    expect(students.last).to_contain_text("Not a .cpp or .py file")
    assert page.get_by_test_id("class-csv").bounding_box()["height"] < 50
    asks_before_leaving = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert page.evaluate(asks_before_leaving)

    students.first.get_by_role("button", name="1", exact=True).click()
    expect(page.get_by_test_id("class-fault").get_by_test_id("expected")).to_be_visible()
    expect(page.get_by_test_id("note")).to_contain_text("Likely mistake")

    with page.expect_download() as download:
        page.get_by_test_id("class-csv").click()
    _, *rows = csv.reader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [row[:3] for row in rows] == [
        ["'=b.py", "70", "WA"],
        ["a.py", "100", "AC"],
        ["c.py", "0", "CE"],
        ["d.py", "", "?"],
        ["notes.txt", "", "?"],
    ]
    assert not page.evaluate(asks_before_leaving)
