"""From a wrong program, through its line and a mend in the page, to "fixed"."""

import re

import pytest
from playwright.sync_api import expect

from tests.checking.solutions import CORRECT
from tests.page import bugs
from tests.page.visitor import plain_link, serious_violations

# Command 8 breaks a block, and only command 10 prints the stock.
HOUSE = "\n".join(
    [
        "4 5 0 0 3 3 11",
        *["ICE_BARRAGE 3 0 6 3"] * 4,
        "MAKE_ICE_BLOCK",
        "PUT_ICE_BLOCK 0 0 0",
        "PUT_ICE_BLOCK 0 0 1",
        "REMOVE_ICE_BLOCK 0 0 0",
        "ICE_BARRAGE 3 0 6 0",
        "MAKE_ICE_BLOCK",
        "MAKE_ROOF\n",
    ]
)
BOARD = "3 77\n2\n1 1 1 3\n3 1 3 3\n2\n1 2 L R\n3 2 L R\n"
SLIP = "stock += broken"
LANGUAGES = {
    "python": {
        "prefix": "",
        "locale": "en-US",
        "end": "",
        "debug": 'print("dbg", broken)',
        "error": 'print("fell", broken, file=sys.stderr)',
        "typo": ("if broken", "SyntaxError: expected ':'"),
        "drift": "After command 8 your stock is 4, and the stock is 3. Line {} wrote it.",
        "fixed": "Fixed",
        "slow": "for _ in range(300_000 * (c == 77)):\n    m += 0\n",
        "limit": "limit of 500,000 lines",
    },
    "cpp": {
        "prefix": "cpp-",
        "locale": "zh-CN",
        "end": ";",
        "debug": 'printf("dbg %d\\n", broken)',
        "error": 'cerr << "fell " << broken << endl',
        "typo": ("stock += brokn;", "brokn 没有声明，是不是想写 broken？"),
        "drift": "第 {} 行",
        "fixed": "已修复",
        "slow": "for (int i = 0; c == 77 && i < 600000; i++)\n    m += 0;\n",
        "limit": "500000 行",
    },
}


def number_of(source, words):
    return str(source[: source.index(words)].count("\n") + 1)


def run_file(page, source):
    """In one task, so that the click surely comes before the file is read."""
    page.get_by_test_id("solution-file").evaluate(
        """async (chooser, source) => {
            const chosen = new DataTransfer();
            chosen.items.add(new File([source], "main"));
            chooser.files = chosen.files;
            chooser.dispatchEvent(new Event("change"));
            await null;
            document.querySelector("[data-testid=run-solution]").click();
        }""",
        source,
    )
    return ended(page)


def ended(page):
    outcome = page.get_by_test_id("outcome")
    outcome.wait_for(**bugs.PATIENCE)
    return outcome


def data_of(page, test_id, *names):
    return [page.get_by_test_id(test_id).get_attribute(f"data-{name}") for name in names]


def retype_line(page, line):
    page.keyboard.press("End")
    page.keyboard.press("Shift+Home")
    page.keyboard.press("Delete")
    page.keyboard.insert_text(line)


@pytest.mark.parametrize("language", LANGUAGES)
def test_from_a_wrong_program_to_its_line_and_to_fixed(open_page, language):
    its = LANGUAGES[language]
    end = its["end"]
    right, call = CORRECT[its["prefix"] + "ice"], f"broken = drop_floating(){end}"
    wrong = right.edited(call, f"{call}\n    {SLIP}{end}").source
    noisy = wrong.replace(SLIP, f"{SLIP}{end}\n    {its['debug']}{end}\n    {its['error']}")
    line = number_of(wrong, SLIP)
    link = plain_link("ice", HOUSE, panel="solution")
    page = open_page(link, viewport=(1366, 625), locale=its["locale"], state=None)
    here, timeline = page.locator(".marked-here"), page.get_by_test_id("timeline")

    run_file(page, noisy)
    assert data_of(page, "first-drift", "step", "variable", "line") == ["8", "stock", line]
    assert data_of(page, "first-difference", "step", "line") == [
        "10",
        number_of(noisy, "CIRNO MADE"),
    ]
    expect(page.get_by_test_id("first-drift")).to_contain_text(its["drift"].format(line))
    expect(here).to_contain_text(SLIP)
    expect(timeline).to_have_value("8")
    expect(page.locator(".marked-ran").filter(has_text=call)).to_be_visible()
    page.get_by_role("button", name=re.compile("^Outputs|^输出对比")).click()
    rows = page.get_by_test_id("outputs")
    expect(rows.locator('[data-kind="debug"][data-step="8"]')).to_contain_text("dbg 1")
    expect(rows.locator('[data-kind="error"][data-step="8"]')).to_contain_text("fell 1")
    rows.locator('[data-standing="first"]').get_by_role("button").first.click()
    expect(here).to_contain_text("CIRNO MADE")
    expect(timeline).to_have_value("10")
    expect(page.get_by_test_id("calls").locator("code").last).to_have_text("make_blocks")
    assert serious_violations(page) == []

    # It follows an edit of the input: one more command comes before the fault.
    run_file(page, wrong)
    expect(rows.locator('[data-kind="debug"]')).to_have_count(0)
    timeline.fill("4")
    page.get_by_test_id("ice-get").click()
    page.get_by_role("button", name=re.compile("^Gather the squares|^收集冷冻度")).click()
    expect(page.get_by_test_id("first-drift")).to_have_attribute("data-step", "9")

    page.get_by_test_id("score-solution").click()
    finding = bugs.shrunk_finding(page, "wrong")
    page.get_by_test_id("run-solution").click()
    expect(page.get_by_test_id("first-drift")).to_have_attribute("data-line", line, **bugs.PATIENCE)
    # What is wrong, where, and what to do next, with no scrolling.
    for answer in (finding.locator("h3"), *map(page.get_by_test_id, ["first-drift", "next-step"])):
        expect(answer).to_be_in_viewport(ratio=1)
    page.get_by_test_id("first-drift").click()
    page.get_by_test_id("calls").get_by_role("button").last.click()

    typo, explanation = its["typo"]
    retype_line(page, typo)
    expect(finding).to_have_attribute("data-outdated", "true")
    page.keyboard.press("ControlOrMeta+Enter")
    expect(page.locator(".line-words")).to_contain_text(explanation, **bugs.PATIENCE)
    expect(page.locator(".marked-bad")).to_contain_text(typo)
    retype_line(page, "")
    page.keyboard.press("Tab")
    page.keyboard.press("ControlOrMeta+Enter")
    expect(ended(page)).to_have_attribute("data-tone", "good")
    expect(page.get_by_test_id("first-drift")).to_have_count(0)
    expect(finding).to_contain_text(its["fixed"], **bugs.PATIENCE)
    with page.expect_download() as saved:
        page.keyboard.press("ControlOrMeta+s")
    assert saved.value.path().read_text("utf-8") == wrong.replace(SLIP + end, "    ")
    page.keyboard.press("ControlOrMeta+f")
    page.keyboard.type("PERFECT")
    page.keyboard.press("Enter")
    expect(page.locator(".cm-searchMatch-selected")).to_have_text("PERFECT")

    page.evaluate("link => { location.hash = link }", plain_link("chess", BOARD, panel="solution"))
    expect(timeline).to_have_attribute("max", "2")
    board = CORRECT[its["prefix"] + "chess"]
    count = re.search(r"played(\+\+| \+= 1)", board.source)[0]
    doubled = board.edited(count, "played += 1 + played").source
    run_file(page, doubled)
    assert data_of(page, "first-difference", "line") == [
        number_of(doubled, "print(played" if language == "python" else "printf(")
    ]
    assert data_of(page, "first-drift", "step", "variable", "line") == [
        "2",
        "played",
        number_of(doubled, "1 + played"),
    ]

    # After the moves, since a loop before the first command costs the record next to nothing.
    replay = re.search(r"(int )?played = replay.*\n", board.source)[0]
    past_the_limit = run_file(page, board.edited(replay, replay + its["slow"]).source)
    expect(past_the_limit).to_have_attribute("data-tone", "good")
    expect(past_the_limit).to_contain_text(its["limit"])
    page.get_by_role("button", name=re.compile("^Outputs|^输出对比")).click()
    expect(rows).to_contain_text("2 2")
