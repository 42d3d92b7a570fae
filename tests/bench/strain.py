"""A long random session: does the page stay right, and does its memory level off?"""

import json
from collections import Counter

from tests.bench.measure import report
from tests.page import shell
from tests.page.strain import ACTIONS_IN_A_BURST, SETTLED, Monkey
from tests.page.visitor import visiting, wait_for_state

WARM_UP_BURSTS, BURSTS = 40, 160
NOT_THE_PAGES = {"code", "native", "synthetic", "hidden"}
COUNT_GROWTH = """() => {
  const grow = WebAssembly.Memory.prototype.grow;
  self.grownPages = 0;
  WebAssembly.Memory.prototype.grow = function (pages) {
    self.grownPages += pages;
    return grow.call(this, pages);
  };
}"""


def heap_by_type(session):
    chunks = []
    session.on("HeapProfiler.addHeapSnapshotChunk", lambda event: chunks.append(event["chunk"]))
    session.send("HeapProfiler.takeHeapSnapshot")
    heap = json.loads("".join(chunks))
    meta, nodes = heap["snapshot"]["meta"], heap["nodes"]
    fields = meta["node_fields"]
    types, sizes = (nodes[fields.index(name) :: len(fields)] for name in ("type", "self_size"))
    totals = Counter()
    for kind, size in zip(types, sizes, strict=True):
        totals[meta["node_types"][0][kind]] += size
    return totals


def footprint(page):
    """What the page holds, with both problems on their first example."""
    for problem in ("Pair elimination", "Ice house"):
        shell.button(page, problem).click()
        page.wait_for_selector(SETTLED, state="attached")
        shell.open_menu_item(page, "Recent work and reset")
        shell.button(page, "Reset to the first example").click()
        wait_for_state(page)
    page.wait_for_timeout(1000)
    session = page.context.new_cdp_session(page)
    heap = heap_by_type(session)
    counts = session.send("Memory.getDOMCounters")
    return {
        "JavaScript data": sum(size for kind, size in heap.items() if kind not in NOT_THE_PAGES),
        "Compiled code": heap["code"],
        "Buffers and browser objects": heap["native"],
        "Elements in the page": page.locator("*").count(),
        "Nodes, with detached ones": counts["nodes"],
        "Listeners": counts["jsEventListeners"],
    }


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
        for label, before in warm.items():
            report(f"{label} ({before:,} to {final[label]:,})", final[label] / before, "x")
        report(
            "Growth of Python's memory",
            page.workers[0].evaluate("grownPages") / 16,
            "MB",
            at_most=0,
        )
        report("Console errors", len(visitor.faults), at_most=0)
