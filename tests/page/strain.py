"""A seeded, random user. After each burst, the page must still agree with its own text."""

import random
import tempfile
from dataclasses import replace
from pathlib import Path

from frostboard import FrostboardError
from frostboard.app.homework import settle_questions
from frostboard.app.links import make_lesson_link, read_lesson
from frostboard.app.registry import PROBLEMS, find_checker, generate, solve
from frostboard.app.state import Chapter, Lesson, State
from frostboard.core.messages import Text
from tests.core.inputs import CHESS, ICE
from tests.page import shell
from tests.page.shell import button

NAMES = {"ice": "Ice house", "chess": "Pair elimination"}
KEYS = [
    "ArrowRight",
    "ArrowRight",
    "ArrowLeft",
    "ArrowUp",
    "ArrowDown",
    "Home",
    "End",
    "Space",
    "Enter",
    "Delete",
    "Escape",
    "Shift+ArrowRight",
    "Shift+G",
    "Control+z",
    "Control+z",
    "Control+y",
]
ACTIONS_IN_A_BURST = 25
SETTLED = 'html[data-state="ready"], html[data-state="error"]'
# Playwright's own way holds on to the element, and with it a whole closed panel.
_CHOOSE_FILES = """(chooser, sources) => {
  const chosen = new DataTransfer();
  sources.forEach((source, number) => chosen.items.add(new File([source], `${number}.py`)));
  chooser.files = chosen.files;
  chooser.dispatchEvent(new Event("change", { bubbles: true }));
}"""


class Monkey:
    def __init__(self, page, seed):
        self.page = page
        self.dice = random.Random(seed)

    def burst(self):
        weights = {self.click: 8, self.drag: 2, self.key: 6, self.tool: 4, self.scrub: 2}
        weights |= dict.fromkeys([self.type, self.paste, self.switch, self.read, self.solve], 1)
        weights |= {self.inspect: 2, self.mark_a_class: 0.3, self.do_homework: 0.3}
        for action in self.dice.choices([*weights], [*weights.values()], k=ACTIONS_IN_A_BURST):
            action()

    def spot(self):
        box = self.page.locator(".stage-panel").bounding_box()
        across, down = self.dice.uniform(0.2, 0.8), self.dice.uniform(0.35, 0.8)
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def click(self):
        self.page.mouse.click(*self.spot())

    def drag(self):
        self.page.mouse.move(*self.spot())
        self.page.mouse.down()
        self.page.mouse.move(*self.spot(), steps=3)
        self.page.mouse.up()
        # d3-zoom swallows clicks until its next timer. No hand is that quick, but a script can be.
        self.page.evaluate("new Promise((resolve) => setTimeout(resolve))")

    def key(self):
        self.page.get_by_test_id("stage").focus()
        self.page.keyboard.press(self.dice.choice(KEYS))

    def tool(self):
        self.press_any(".stage-holder button, .timeline button")

    def read(self):
        self.show_panel("Guide").get_by_test_id("guide").wait_for()
        self.press_any(".guide figure button")

    def solve(self):
        self.open_solutions(1)
        action = self.dice.choice(["run-solution", "run-solution", "score-solution"])
        self.press_any(f"[data-testid={action}]")

    def mark_a_class(self):
        self.open_solutions(2)
        self.press_any("[data-testid=student] button")

    def open_solutions(self, count):
        demos = self.dice.sample(find_checker(self.problem()).demos(), count)
        self.show_panel("Find my bug").locator(".bug-modes button").first.dispatch_event("click")
        self.press_any("[data-testid=close-demo]")
        sources = [demo.sources.python for demo in demos]
        self.page.get_by_test_id("solution-file").evaluate(_CHOOSE_FILES, sources)

    def do_homework(self):
        problem = self.problem()
        state = State(problem, ICE if problem == "ice" else CHESS)
        lesson = Lesson(Text("Homework", "作业"), (Chapter(state, Text("One", "一")),))
        lesson = replace(lesson, questions=tuple(settle_questions(lesson))[:5])
        self.show_input()
        shell.visit(self.page, make_lesson_link(lesson, ""))
        for _ in range(6):
            self.press_any(".choices button, .onward button")
            self.dice.choice([self.click, self.key, self.scrub, self.inspect])()
        self.paste()

    def inspect(self):
        self.press_any("[data-testid=results] button")

    def show_panel(self, name, shown=True):
        control = button(self.page.get_by_role("banner"), name)
        if (control.get_attribute("aria-pressed") == "true") != shown:
            control.dispatch_event("click")
        return self.page

    def show_input(self):
        for name in ("Guide", "Find my bug"):
            self.show_panel(name, shown=False)

    def problem(self):
        pressed = button(self.page, NAMES["ice"]).get_attribute("aria-pressed")
        return "ice" if pressed == "true" else "chess"

    def press_any(self, selector):
        self.page.evaluate(
            """([selector, share]) => {
                const all = document.querySelectorAll(selector);
                all[Math.floor(share * all.length)]?.click();
            }""",
            [selector, self.dice.random()],
        )
        if self.page.locator("dialog[open]").count():
            self.page.keyboard.press("Escape")

    def scrub(self):
        box = self.page.get_by_test_id("timeline").bounding_box()
        self.page.mouse.click(
            box["x"] + self.dice.random() * box["width"], box["y"] + box["height"] / 2
        )

    def type(self):
        self.show_input()
        box = self.page.get_by_test_id("input").bounding_box()
        if not box:  # hidden while it would give an answer away
            return
        self.page.mouse.click(box["x"] + box["width"] - 30, box["y"] + self.dice.uniform(10, 300))
        self.page.keyboard.press(self.dice.choice(["Backspace", "Space", "Enter", "1"]))
        self.page.keyboard.press(self.dice.choice(["Control+z", "Control+z", "0"]))

    def paste(self):
        shell.leave_editor(self.page)
        text = generate(self.dice.choice(list(PROBLEMS)), None, None, self.dice.randrange(1000))
        shell.paste(self.page, text, state=None)

    def switch(self):
        button(self.page, self.dice.choice(list(NAMES.values()))).dispatch_event("click")

    def come_to_rest(self):
        page = self.page
        self.show_input()
        page.wait_for_selector(SETTLED, state="attached")
        page.evaluate(
            """() => document.querySelectorAll(
                '[aria-label=Pause], .step-panel > .panel-head [aria-pressed=true]'
            ).forEach((control) => control.click())"""
        )
        page.get_by_test_id("stage").focus()
        for _ in range(3):
            page.keyboard.press("Escape")
        shell.leave_editor(page)
        page.mouse.move(0, 0)
        page.wait_for_selector(SETTLED, state="attached")

    def check(self, witness):
        """Compare with CPython, and with `witness`: a calm page that is given only the link."""
        page = self.page
        self.come_to_rest()
        output, refusal = None, None
        try:
            output = solve(self.problem(), shell.input_text(page)).output
        except FrostboardError as error:
            refusal = str(error)
        if refusal:
            assert page.get_by_test_id("error").text_content() == refusal
            self.paste()
            return
        fragment = "#" + shell.shared_link(page, at_this_step=True).partition("#")[2]
        if read_lesson(fragment).questions:
            # A link to homework starts it afresh, so the comparison is made after leaving it.
            self.paste()
            self.check(witness)
            return
        shell.visit(witness, fragment)
        steps = [each.get_by_test_id("step").inner_text() for each in (page, witness)]
        assert steps[0] == steps[1], f"{fragment} has two steps: {steps}"
        assert shell.output_text(page) == shell.output_text(witness)
        used, calm = exported_picture(page), exported_picture(witness)
        assert used == calm, f"{fragment} has two pictures: see {kept(used=used, calm=calm)}"
        tracks = page.locator(".tracks button")
        if tracks.count():
            tracks.first.click()
        assert shell.output_text(page) == output


def exported_picture(page):
    """The stage's picture without the passing marks of the pointer and the tools."""
    button(page, "Share").click()
    button(page, "Picture").click()
    png = shell.downloaded(page, button(page, "Save as PNG"))
    page.keyboard.press("Escape")
    return png


def kept(**pictures):
    """Timing steers a random session, so a failure may not come again."""
    folder = Path(tempfile.mkdtemp(prefix="frostboard-strain-"))
    for name, png in pictures.items():
        (folder / f"{name}.png").write_bytes(png)
    return folder
