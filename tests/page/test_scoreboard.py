"""The scoreboard, a class's table and the pack, in the page."""

import csv
from zipfile import ZipFile, ZipInfo

from playwright.sync_api import expect

from tests.checking.solutions.ice import BARRAGES_ONLY
from tests.page.bugs import PATIENCE, in_hand, open_panel, start, stop
from tests.page.shell import downloaded, open_menu_item
from tests.page.visitor import wait_for_state
from tests.released.frozen import load, read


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


def drop(page, *paths):
    """As from a file manager, which a script cannot imitate for a folder."""
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 900, "y": 300, "data": data})


def marks(text):
    """The words that head a fault's column may improve."""
    header, *rows = csv.reader(text.splitlines())
    return header[:-1], rows


def test_a_class_is_marked_kept_and_corrected(open_page, tmp_path):
    (tmp_path / "3班").mkdir()
    for name, source in load("1.1", "class.json").items():
        (tmp_path / "3班" / name).write_text(source, "utf-8")
    page = open_page("#p=ice")
    drop(page, tmp_path / "3班")
    table, students = page.get_by_test_id("class"), page.get_by_test_id("student")
    expect(students.first).to_contain_text("70", **PATIENCE)
    wait_for_state(page)
    page.reload()
    expect(students).to_have_count(5, **PATIENCE)
    assert grades(students.first) == "AC AC AC WA AC WA"

    page.get_by_test_id("run-class").click()
    students.get_by_role("button", name="c.py").click()
    expect(page.get_by_test_id("solution")).to_contain_text("def f(:")
    page.get_by_text("Class", exact=True).click()
    expect(table).to_have_attribute("data-running", "false", **PATIENCE)
    expect(students.nth(2)).to_contain_text("Line 1: ")
    expect(students.nth(2)).to_contain_text("SyntaxError")
    expect(students.nth(3)).to_contain_text("numpy")
    expect(students.last).to_contain_text("Not a .cpp or .py file")

    students.first.get_by_role("button", name="#1", exact=True).click()
    expect(page.get_by_test_id("class-fault").get_by_test_id("expected")).to_be_visible()
    expect(page.get_by_test_id("note")).to_contain_text("The program: CIRNO")

    # Release 1.1 left a missing score blank, which a spreadsheet takes for 0. It is now "?".
    frozen = read("1.1", "class.csv").replace(",,?", ",?,?")
    assert marks(downloaded(page, page.get_by_test_id("class-csv")).decode()) == marks(frozen)

    late = tmp_path / "late.zip"
    with ZipFile(late, "w") as archive:
        archive.writestr("c.py", "print('CIRNO', 1 // 0)")
        from_windows = ZipInfo("NAME/ice.py")
        from_windows.create_system = 0
        archive.writestr(from_windows, "def f(:")
    late.write_bytes(late.read_bytes().replace(b"NAME", "李四".encode("gbk")))
    page.get_by_test_id("solution-file").set_input_files(late)
    expect(page.get_by_test_id("class-notice")).to_contain_text("Replaced: c.py. Added: 李四.")
    expect(students.filter(has_text="c.py")).to_contain_text("ZeroDivisionError", **PATIENCE)
    assert grades(students.first) == "AC AC AC WA AC WA"

    page.get_by_test_id("test-options").click()
    page.get_by_role("button", name="Close this class").click()
    expect(table).to_have_count(0)
    open_menu_item(page, "Recent work and reset")
    page.get_by_text("Code and outputs").click()
    page.get_by_role("button", name="3班").click()
    expect(students).to_have_count(6)
