"""Measures the page as it stands, for whatever is covered, cut, out of reach or too small."""

SMALLEST_TARGET = 24  # WCAG 2.2, 2.5.8
SMALLEST_BAR_TARGET = 34
TARGETS = [SMALLEST_TARGET, SMALLEST_BAR_TARGET]

SURVEY = """async ([smallest, smallestInBars]) => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const faults = [];
    const all = (selector) => [...document.querySelectorAll(selector)].filter(
        (each) => each.getClientRects().length && getComputedStyle(each).visibility === "visible");
    const box = (each) => each.getBoundingClientRect();
    const name = (each) =>
        (each.ariaLabel || each.textContent || each.getAttribute("class") || each.tagName)
            .slice(0, 40);
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const within = (a, b) => a.left > b.left - 1 && a.right < b.right + 1
        && a.top > b.top - 1 && a.bottom < b.bottom + 1;
    const width = document.documentElement.clientWidth;
    const page = { left: 0, right: width, top: -Infinity, bottom: Infinity };
    if (document.documentElement.scrollWidth > width) faults.push("the page scrolls sideways");

    const [canvas] = all('[data-testid="stage"]');
    const scene = box(canvas);
    if (scene.height < 150 || scene.width < 260) faults.push("the scene is tiny");
    const isUpright = width < 600 && width < innerHeight;
    if (isUpright && scene.width < width) faults.push("the scene is narrow");
    const bars = all(".stage-head, .stage-foot, .timeline");
    for (const each of all("#app *:not(svg *, .cm-editor *, .step-panel *, .side-panel *)")) {
        if (each.contains(canvas) || each.matches(".stage-status, .visually-hidden")) continue;
        if (overlap(box(each), scene)) faults.push(`${name(each)} covers the scene`);
    }
    for (const each of all(".toast, .popover, .stage-menu")) {
        const covers = bars.some((bar) => overlap(box(each), box(bar)));
        if (covers) faults.push(`${name(each)} covers a bar`);
    }

    const HOLDERS = ".stage-menu, .popover, .stage-head, .stage-foot, .timeline, .header, .tab-row,"
        + " .first-screen, .introduction, .panel-head, .side-panel > .segmented";
    const CONTROLS = "button, a, select, input:not([type=checkbox]), .check";
    const controls = all(`:is(${HOLDERS}) :is(${CONTROLS})`);
    for (const each of controls) {
        const [own, holder] = [box(each), each.closest(HOLDERS)];
        const least = holder.matches(".stage-head, .stage-foot") ? smallestInBars : smallest;
        if (Math.min(own.width, own.height) < least) faults.push(`${name(each)} is too small`);
        if (!within(own, page)) faults.push(`${name(each)} is off the page`);
        const panel = holder.closest(".panel");
        const sides = panel && { ...page, left: box(panel).left, right: box(panel).right };
        if (sides && !holder.matches(".stage-menu, .popover") && !within(own, sides)) {
            faults.push(`${name(each)} sticks out of its panel`);
        }
        const isOverlapped = controls.some((other) =>
            other !== each && other.closest(HOLDERS) === holder && overlap(own, box(other)));
        if (isOverlapped) faults.push(`${name(each)} is overlapped`);
    }

    for (const holder of all(HOLDERS)) {
        const texts = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
        while (texts.nextNode()) {
            const parent = texts.currentNode.parentElement;
            if (!texts.currentNode.data.trim() || parent.closest(HOLDERS) !== holder) continue;
            if (parent.closest(".brand, .ice-stock-name, h2.visually-hidden")) continue;
            const range = new Range();
            range.selectNode(texts.currentNode);
            if (!range.getClientRects().length) continue;
            const room = parent.closest(".button, .stage-prompt") ?? holder;
            const scrolls = room.scrollHeight > room.clientHeight
                && room.matches(".stage-menu, .popover");
            // A line's box may be a little taller than its line.
            const { left, right, top, bottom } = box(range);
            const words = { left, right, top: top + 2, bottom: bottom - 2 };
            if (box(parent).width <= 1 || !(scrolls || within(words, box(room)))) {
                faults.push(`"${texts.currentNode.data}" is cut`);
            }
        }
    }
    for (const item of all(":is(.stage-menu, .popover) > .button")) {
        if (!item.innerText.trim()) faults.push("a menu's item has no words");
    }
    return [...new Set(faults)];
}"""


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_function("([w, h]) => innerWidth === w && innerHeight === h", arg=[width, height])


def layout_faults(page):
    return page.evaluate(SURVEY, TARGETS)
