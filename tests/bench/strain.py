"""A long random session: does the page stay right, and does its memory level off?"""

from tests.bench.measure import report
from tests.page import shell
from tests.page.strain import ACTIONS_IN_A_BURST, SETTLED, Monkey
from tests.page.visitor import visiting, wait_for_state

WARM_UP_BURSTS, BURSTS = 20, 80
COUNT_GROWTH = """() => {
  const grow = WebAssembly.Memory.prototype.grow;
  self.grownPages = 0;
  WebAssembly.Memory.prototype.grow = function (pages) {
    self.grownPages += pages;
    return grow.call(this, pages);
  };
}"""


def footprint(page):
    """The JavaScript heap, DOM nodes and listeners, with both problems on their first example."""
    for problem in ("Pair elimination", "Ice house"):
        shell.button(page, problem).click()
        page.wait_for_selector(SETTLED, state="attached")
        shell.open_menu_item(page, "Recent work and reset")
        shell.button(page, "Reset to the first example").click()
        wait_for_state(page)
    page.wait_for_timeout(1000)
    session = page.context.new_cdp_session(page)
    for _ in range(2):
        session.send("HeapProfiler.collectGarbage")
    counts = session.send("Memory.getDOMCounters")
    return (
        session.send("Runtime.getHeapUsage")["usedSize"],
        counts["nodes"],
        counts["jsEventListeners"],
    )


def run() -> None:
    with visiting() as visitor:
        page, witness = visitor.open(), visitor.open()
        monkey = Monkey(page, seed=2)
        for burst in range(1, BURSTS + 1):
            monkey.burst()
            if burst % 2 == 0:
                monkey.check(witness)
            if burst == WARM_UP_BURSTS:
                warm = footprint(page)
                page.workers[0].evaluate(COUNT_GROWTH)
        final = footprint(page)
        early, late = (bursts * ACTIONS_IN_A_BURST for bursts in (WARM_UP_BURSTS, BURSTS))
        print(f"After {late} random actions, against after {early}:")
        for label, before, after in zip(
            ("JavaScript heap", "DOM nodes", "Listeners"), warm, final, strict=True
        ):
            report(f"{label} ({before:,} to {after:,})", after / before, "x")
        report(
            "Growth of Python's memory",
            page.workers[0].evaluate("grownPages") / 16,
            "MB",
            at_most=0,
        )
        report("Console errors", len(visitor.faults), at_most=0)
