"""From Ctrl+Enter after an edit of a long C++ program to its result, against g++."""

import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.bench.measure import report
from tests.checking.solutions import WRONG
from tests.page import bugs
from tests.page.visitor import visiting

LINES, EDITS = 600, 5
_TIME_A_RUN = """() => {
  const started = performance.now();
  const has = (selector) => document.querySelector(`[data-testid=results] ${selector}`);
  window.timed = new Promise((resolve) => {
    let compared;
    const observer = new MutationObserver(() => {
      if (has("[data-outdated]")) return;
      compared ??= performance.now() - started;
      if (!has("[data-testid=outcome]")) return;
      observer.disconnect();
      resolve([compared / 1000, (performance.now() - started) / 1000]);
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}"""


def long_program():
    """Several copies of one solution. Which of them runs is not known to a compiler."""
    head, body = WRONG["cpp-ice-corners-never-seen"].source.split("using namespace std;\n")
    copies = range(-(-LINES // body.count("\n")))
    parts = [f"namespace copy{each} {{{body}}}\n" for each in copies]
    cases = "".join(f"    if (chosen == {each}) return copy{each}::main();\n" for each in copies)
    main = f"volatile int chosen;\nint main() {{\n{cases}    return 1;\n}}\n"
    return f"{head}using namespace std;\n{''.join(parts)}{main}"


def gcc_seconds(source):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "long.cpp").write_text(source, "utf-8")
        started = time.perf_counter()
        subprocess.run(["g++", "-O2", "-w", "long.cpp"], cwd=folder, check=True)
        return time.perf_counter() - started


def run() -> None:
    source, rounds = long_program(), []
    with visiting() as visitor:
        page = visitor.open("#p=ice&panel=solution")
        bugs.paste(page, "solution", source)
        page.keyboard.press("ControlOrMeta+Enter")
        page.get_by_test_id("outcome").wait_for(**bugs.PATIENCE)
        for edit in range(EDITS):
            source += (added := f"int edit{edit};\n")
            page.keyboard.press("ControlOrMeta+End")
            page.keyboard.insert_text(added)
            page.locator("[data-testid=results] [data-outdated]").first.wait_for()
            page.evaluate(_TIME_A_RUN)
            page.keyboard.press("ControlOrMeta+Enter")
            rounds.append((*page.evaluate("timed"), gcc_seconds(source)))
    compared, traced, gcc = map(median, zip(*rounds, strict=True))
    report(f"g++ -O2 on {source.count(chr(10))} lines", gcc, "s")
    report("Ctrl+Enter to the compared output, over g++", compared / gcc, "x", at_most=1)
    report("Ctrl+Enter to its lines and variables too, over g++", traced / gcc, "x", at_most=1)
