from pathlib import Path

from playwright.sync_api import expect

from tests.checking.solutions import WRONG
from tests.page import bugs
from tests.page.visitor import plain_link

HABITS = (Path(__file__).parent.parent / "sandbox/programs/habits.cpp").read_text("utf-8")
RUNAWAY = """#include <cstdio>
#include <cassert>
int deeper(int calls) { return calls + 1; }
int descend(int calls) { return descend(deeper(calls)) % 7; }
main() {
    int r, c;
    scanf("%d%d", &r, &c);
    int way = (r + c) % 3;
    while (way == 1) printf("%999d", r);
    if (way == 2) return descend(0);
    assert(way != 0);
}
"""
# Counts the compilations of the solution, and can have the compiler's worker die without a word.
WATCH = """{
    window.compilations = 0;
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (message, ...rest) {
        const isCompile = message?.path?.[0] === "compile";
        const isOwn = isCompile && !message.argumentList[1].value.original; // not with changes
        if (isOwn && message.argumentList[0].value.includes("habits();")) compilations++;
        if (isCompile && window.killsCompiler) {
            killsCompiler = false;
            for (const frame of document.querySelectorAll("iframe")) frame.srcdoc = "";
        }
        return post.call(this, message, ...rest);
    };
}"""


def test_from_a_wrong_cpp_solution_to_the_picture(open_page, host):
    """One journey, since the compiler takes long to start."""
    link = plain_link("chess", "1 3\n1\n1 1 1 3\n0\n")
    page = bugs.open_panel(open_page(link, before=lambda page: page.add_init_script(WATCH)))
    source = WRONG["cpp-chess-one-corner"].source.replace(
        "());\n    return 0;", "());\n    exit(0);"
    )
    source = source.replace("int main() {", f"{HABITS}\nint main() {{\n    habits(); // 初始化")
    source = source.replace('scanf("%d", &m);', "cin >> m;")
    saved = source.replace("\n", "\r\n").encode("gbk")
    page.get_by_test_id("solution-file").set_input_files(
        {"name": "chess.cpp", "mimeType": "text/plain", "buffer": saved}
    )
    expect(page.get_by_text("C++ needs a compiler of 17 MB")).to_be_visible()
    assert not [path for path in host.requests if "llvm" in path]

    # Stopping a download leaves no error behind, and the next press starts afresh.
    page.get_by_test_id("score-solution").click()
    expect(page.get_by_test_id("activity")).to_contain_text("C++ compiler")
    bugs.stop(page)
    page.get_by_test_id("score-solution").click()
    finding = bugs.shrunk_finding(page, "wrong")
    page.get_by_test_id("run-solution").click()
    expect(finding.get_by_test_id("first-difference")).to_be_visible(**bugs.PATIENCE)
    assert page.evaluate("compilations") == 1
    fetched = len([path for path in host.requests if "llvm.core.wasm" in path])
    expect(page.locator('[data-kind]:not([data-kind="wrong"])[data-testid]')).to_have_count(0)
    assert (
        bugs.judge_output(page).split()[:2]
        == finding.get_by_test_id("expected").inner_text().split()
    )
    for kind, places in {
        "refused": ["<windows.h>", "#pragma", "int y0", "int y0", "int y0"],
        "undefined": ["seen[0][4]"],
        "judge": ["unguarded.out", "int forgetful"],
    }.items():
        lines = page.get_by_test_id(f"remarks-{kind}").get_by_role("button", name="Line")
        expect(lines).to_have_text([bugs.line_of(source, words) for words in places])
    expect(page.get_by_test_id("remarks-undefined")).to_contain_text("Index 4 is out of bounds")

    bugs.start(page, "#include <cstdio>\nint main() {\n    typo = 1;\n}\n")
    errors = page.get_by_test_id("remarks-error")
    expect(errors).to_contain_text("Line 3use of undeclared identifier 'typo'", **bugs.PATIENCE)

    bugs.start(bugs.only_search(page), RUNAWAY)
    bugs.expect_endings(page, {"output-limit": 9, "stack-overflow": 4, "crash": 11})
    bugs.start(page, "int main() {\n    for (;;) {}\n}\n")
    bugs.expect_endless_loop(page, line=2)
    pieces = [path for path in host.requests if "llvm.core.wasm" in path]
    assert len(set(pieces)) == len(host.assets("llvm.core.wasm"))
    assert len(pieces) == fetched

    page.evaluate("killsCompiler = true")
    bugs.start(page, "int main() {\n    revived = 1;\n}\n")
    expect(errors).to_contain_text("'revived'", **bugs.PATIENCE)


def test_no_file_of_the_site_is_over_25_megabytes(built_site):
    assert max(path.stat().st_size for path in built_site.rglob("*")) <= 25e6


def test_a_contest_with_files_does_not_define_online_judge(open_page):
    page = bugs.only_search(bugs.open_panel(open_page(plain_link("chess", "1 3\n1\n1 1 1 3\n0\n"))))
    in_cpp = """#include <cstdio>
int main() {
#ifndef ONLINE_JUDGE
    freopen("chess.out", "w", stdout);
#endif
    puts("0 1");
}"""
    in_python = """import os, sys
if "ONLINE_JUDGE" not in os.environ:
    sys.stdout = open("chess.out", "w")
print(0, 1)"""
    for source, files in [(in_cpp, ""), (in_cpp, "chess"), (in_python, "chess")]:
        page.get_by_test_id("test-options").click()
        page.get_by_label("Files: NAME.in, NAME.out").fill(files)
        page.get_by_role("button", name="Set", exact=True).click()
        page.keyboard.press("Escape")
        bugs.paste(page, "solution", source)
        page.get_by_test_id("run-solution").click()
        bugs.wait_until_idle(page)
        expect(page.get_by_test_id("outcome")).to_have_attribute("data-tone", "good")
        expect(page.get_by_test_id("remarks-judge")).to_have_count(0)
