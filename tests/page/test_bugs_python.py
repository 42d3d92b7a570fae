import re
from pathlib import Path

from playwright.sync_api import expect

from frostboard.app.links import read_link
from frostboard.core.programs import edited
from frostboard.problems.chess.content.course import MODEL
from tests.checking.solutions import CORRECT, OTHER_READINGS, WRONG
from tests.page import bugs
from tests.page.visitor import plain_link, serious_violations, wait_for_state

PROGRAMS = Path(__file__).parent.parent / "sandbox" / "programs"
BOARD = plain_link("chess", "1 3\n1\n1 1 1 3\n0\n")


def shared(page, finding):
    finding.get_by_role("button", name="Share this finding").click()
    state = read_link(page.get_by_test_id("share-link").input_value())
    page.keyboard.press("Escape")
    return state


def test_from_a_pasted_wrong_solution_to_the_picture(open_page, host):
    page = open_page()
    bugs.paste(page, "input", WRONG["ice-corners-never-seen"].source + "# my-own-words\n")
    expect(page.get_by_test_id("offered")).to_be_visible()
    assert not [path for path in host.requests if "python-worker" in path]
    assert page.locator("iframe").count() == 0

    page.get_by_test_id("score-solution").click()
    finding = bugs.shrunk_finding(page, "wrong")
    expect(finding).to_contain_text("Likely mistake")
    expect(finding).to_contain_text("Choose the door")
    expected, found = (finding.get_by_test_id(name).inner_text() for name in ("expected", "found"))
    output = bugs.judge_output(page).splitlines()
    assert expected in output
    assert found not in output
    assert len(output) < 80
    expect(page.get_by_test_id("step")).to_contain_text("The door goes at")
    assert serious_violations(page) == []
    # One sandbox has served the search and the run on the finding. Tested changes have their own.
    assert page.locator("iframe").count() <= 2
    assert not [path for path in host.requests if "llvm" in path]

    (note,) = shared(page, finding).notes
    assert f"Expected: {expected}\nThe program: {found}\nLikely mistake" in note.text.en

    page.get_by_role("button", name="Check an output").click()
    verdict = page.get_by_test_id("verdict")
    bugs.paste(page, "own-output", " \r\n".join(output))
    expect(verdict).to_have_attribute("data-verdict", "right")
    bugs.paste(page, "own-output", "\n".join(output).replace("FREEZED", "FREESED"))
    expect(verdict.get_by_test_id("found").locator("mark")).to_have_text("S")
    expect(page.get_by_test_id("step")).to_contain_text(output[0])
    assert ["FREESED" in note.text.en for note in shared(page, verdict).notes].count(True) == 1
    as_powershell_saves = "\r\n".join([*output, "请按任意键继续. . . "]).encode("utf-16")
    page.get_by_test_id("own-output-file").set_input_files(
        {"name": "my.out", "mimeType": "text/plain", "buffer": as_powershell_saves}
    )
    expect(verdict).to_have_attribute("data-verdict", "right")
    bugs.paste(page, "own-output", "\n".join(output[:-1]))
    expect(verdict).to_contain_text(f"Output line {len(output)} is missing")
    page.get_by_role("button", name="Test a solution").click()

    page.get_by_role("button", name="Back to the input").click()
    expect(page.get_by_test_id("input")).not_to_contain_text("import")
    bugs.open_panel(page)
    expect(finding).to_be_visible()

    assert "my-own-words" not in page.url
    page.reload()
    wait_for_state(page)
    solution = bugs.open_panel(page).get_by_test_id("solution")
    expect(solution).to_contain_text("import sys")
    solution.get_by_role("textbox").press("ControlOrMeta+End")
    expect(solution).to_contain_text("my-own-words")
    expect(page.get_by_test_id("scoreboard")).to_have_count(0)


def test_another_reading_is_shared_as_a_reading(open_page):
    page = bugs.open_panel(open_page())
    bugs.only_search(page)
    bugs.start(page, OTHER_READINGS["ice-cheapest-door"].source)
    finding = bugs.shrunk_finding(page, "other-reading")
    (note,) = shared(page, finding).notes
    ours, theirs = (
        finding.get_by_test_id(name).inner_text().splitlines()[0] for name in ("expected", "found")
    )
    assert ours != theirs
    assert note.text.en.splitlines()[1:] == [f"Our reading: {ours}", f"The program: {theirs}"]


def test_a_tested_change_is_applied_and_undone(open_page):
    page = bugs.open_panel(open_page(plain_link("chess", "3 3 1 1 1 1 3 1 1 2 L R")))
    source = edited(MODEL.python, "if (x, y) in colour:", "if (x, y) not in colour:")
    bugs.paste(page, "solution", source)
    page.get_by_test_id("run-solution").click()
    page.get_by_test_id("pin-test").click(**bugs.PATIENCE)
    page.get_by_test_id("tested-change").first.wait_for(**bugs.PATIENCE)
    bugs.wait_until_idle(page)
    first = page.get_by_test_id("leads").get_by_role("listitem").first
    expect(first).to_contain_text(bugs.line_of(source, "not in colour"))
    expect(first.get_by_test_id("apply-change")).to_be_hidden()

    first.get_by_text("Show the change").click()
    first.get_by_test_id("apply-change").click()
    expect(bugs.in_hand(page)).to_have_attribute("data-standing", "fixed", **bugs.PATIENCE)
    page.get_by_test_id("solution").get_by_role("textbox").press("ControlOrMeta+z")
    expect(page.get_by_test_id("solution")).to_contain_text("not in colour")

    page.keyboard.press("ControlOrMeta+End")
    page.keyboard.type("colo")
    page.get_by_role("option", name="colour", exact=True).click()
    page.keyboard.insert_text(" + 1" * 100)
    last = page.get_by_test_id("solution").locator(".cm-line").last
    expect(last).to_contain_text("colour + 1")
    assert last.bounding_box()["width"] < page.get_by_test_id("solution").bounding_box()["width"]


def test_a_plan_and_the_demonstration(open_page):
    page = bugs.open_panel(open_page(BOARD))
    bugs.only_search(page)
    page.get_by_role("button", name="Check an output").click()
    bugs.paste(page, "own-output", "0\n1\n1 2 U R\n")
    expect(page.get_by_test_id("step")).to_contain_text("1 2 U R")
    bugs.paste(page, "own-output", "0\n1\n1 2 L R\n")
    expect(page.get_by_test_id("verdict")).to_have_attribute("data-verdict", "right")
    page.get_by_role("button", name="Watch your plan").click()
    expect(page.get_by_test_id("timeline")).to_have_attribute("max", "1")
    wait_for_state(page)
    assert bugs.judge_output(page) == "1 1\n"
    expect(page.get_by_test_id("verdict")).to_have_attribute("data-verdict", "right")

    page.get_by_role("button", name="Test a solution").click()
    bugs.paste(page, "solution", WRONG["chess-one-sweep"].source)

    page.get_by_test_id("demo").click()
    finding = bugs.shrunk_finding(page, "wrong")
    assert (
        bugs.judge_output(page).split()[:2]
        == finding.get_by_test_id("expected").inner_text().split()
    )

    page.get_by_test_id("close-demo").click()
    page.get_by_test_id("score-solution").click()
    finding = bugs.shrunk_finding(page, "wrong")
    ours, theirs = (finding.get_by_test_id(name).inner_text() for name in ("expected", "found"))
    state = shared(page, finding)
    assert state.position.track == "plan"
    words = state.notes[0].text.en
    assert f"Expected: {ours}\nThe program: {theirs}\nThe best play removes" in words


def test_ordinary_contest_code_runs_and_a_stopped_search_claims_nothing(open_page):
    page = bugs.open_panel(open_page())
    source = (PROGRAMS / "streams.py").read_text("utf-8")
    bugs.start(page, source.replace('SOLUTION = ""', f"SOLUTION = {CORRECT['ice'].source!r}"))
    expect(page.get_by_test_id("scoreboard")).to_have_attribute(
        "data-ended", "true", **bugs.PATIENCE
    )
    bugs.stop(page)
    expect(page.get_by_test_id("scoreboard")).to_have_attribute("data-score", "100")
    # Unless so fast a machine has finished it meanwhile.
    expect(page.get_by_test_id("report")).to_contain_text(
        re.compile(r"^No verdict: the search was stopped|^No mistake found in 1,000 inputs")
    )


def test_errors_and_runaway_programs_end_only_their_run(open_page):
    page = bugs.open_panel(open_page(BOARD))
    bugs.only_search(page)
    bugs.start(page, "n = 1\nif n\n    pass\n")
    expect(page.get_by_test_id("remarks-error")).to_contain_text(
        "Line 2SyntaxError", **bugs.PATIENCE
    )
    expect(page.locator(".marked-bad")).to_have_text("if n")

    source = """import resource, sys
sys.setrecursionlimit(10**9); resource.setrlimit(resource.RLIMIT_STACK, (-1, -1))
def descend(): descend()
way = sum(map(int, input().split())) % 3
while way == 1: print("again" * 999)
if way == 2: descend()
[][0]
try: pass
except OSError, ValueError: pass
"""
    bugs.start(page, source)
    bugs.expect_endings(page, {"output-limit": 5, "stack-overflow": 3, "crash": 7})
    expect(page.get_by_test_id("remarks-refused")).to_contain_text("Line 9Luogu has Python 3.13")
    crash = bugs.take(page, "crash")
    crash.get_by_test_id("traceback").get_by_role("button", name="Line 7").click()
    expect(page.get_by_test_id("solution").get_by_role("textbox")).to_be_focused()
    (note,) = shared(page, crash).notes
    expect(crash).to_contain_text("IndexError: list index out of range")
    assert "list index" not in note.text.en
    assert "no steps at all" in note.text.en

    bugs.start(page, "n = 0\nwhile True: n += 1\n")
    bugs.expect_endless_loop(page, line=2)

    bugs.start(page, "hoard = bytearray(300 << 20)\n")
    expect(page.locator('[data-kind="memory-limit"]').first).to_be_visible(**bugs.PATIENCE)
    bugs.stop(page)


def test_a_gbk_file_keeps_its_bytes_and_runs_as_python_would_run_it(open_page):
    page = bugs.open_panel(open_page(BOARD))
    source = """import os  # 冰雪小屋
open("chess.in").read()
os.system("ls")
"""

    def saved():
        with page.expect_download() as download:
            page.keyboard.press("ControlOrMeta+s")
        return download.value.path().read_bytes()

    page.get_by_test_id("solution-file").set_input_files(
        {"name": "a.py", "mimeType": "text/plain", "buffer": source.encode("gbk")}
    )
    page.get_by_test_id("run-solution").click()
    expect(page.get_by_test_id("remarks-error")).to_contain_text("Line 1Python", **bugs.PATIENCE)
    assert saved() == source.encode("gbk")
    page.get_by_test_id("reopen-as-gbk").click()
    expect(page.get_by_test_id("solution")).to_contain_text("冰雪小屋")
    assert saved() == source.encode()
    page.get_by_test_id("run-solution").click()
    expect(page.get_by_test_id("remarks-judge")).to_contain_text("Line 2", **bugs.PATIENCE)
    expect(page.get_by_test_id("remarks-unjudged")).to_contain_text("Line 3")
    expect(page.get_by_test_id("use-files")).to_contain_text("chess.in")
    # The offer is for that program, and must not fail the next.
    bugs.only_search(page).get_by_test_id("use-files").click()
    bugs.stop(page)
    bugs.paste(page, "solution", "print(0, 1)\n")
    page.keyboard.press("ControlOrMeta+Enter")
    expect(page.get_by_test_id("outcome")).to_have_attribute("data-tone", "good", **bugs.PATIENCE)


def test_a_solution_has_no_network_and_no_storage_and_can_be_terminated(open_page, host):
    page = bugs.open_panel(open_page(allow_errors=["from-solution"]))
    bugs.only_search(page)
    target = f"{host.url}from-solution"
    source = f"""import js
def xhr():
    request = js.XMLHttpRequest.new()
    request.open("GET", "{target}-xhr", False)
    request.send()
def nested():
    script = js.Blob.new(js.Array.of("fetch('{target}-nested').catch(() => 0)"))
    js.Worker.new(js.URL.createObjectURL(script))
attempts = [
    xhr,
    nested,
    lambda: js.fetch("{target}-fetch").catch(lambda _: 0),
    lambda: js.EventSource.new("{target}-events"),
    lambda: js.WebSocket.new("{target.replace("http", "ws")}-socket"),
]
if not hasattr(js, "attempted"):
    js.attempted = True
    for attempt in attempts:
        try: attempt()
        except Exception: pass
try: js.indexedDB.open("frostboard")
except Exception as error: print(len(attempts), "attempts from", js.origin, error.name)
"""
    bugs.start(page, source)
    finding = bugs.shrunk_finding(page, "wrong")
    expect(finding.get_by_test_id("found")).to_have_text("5 attempts from null SecurityError")

    # One call into C never polls for signals, so only terminating the worker ends it.
    bugs.start(page, "import itertools\nsum(itertools.count())\n")
    expect(page.locator('[data-kind="timeout"]')).to_be_visible(**bugs.PATIENCE)
    bugs.stop(page)
    bugs.paste(page, "solution", "print('another program')\n")
    expect(page.locator("iframe")).to_have_count(0)

    page.evaluate("url => fetch(url)", f"{host.url}index.html?from-page")
    assert [path for path in host.requests if "from-page" in path]
    assert [path for path in host.requests if "from-solution" in path] == []
