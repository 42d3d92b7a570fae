"""What a journey does with a browser, on top of the few things that each browser's driver does."""

import json
import time
from abc import ABC, abstractmethod

from tests.page.layout import SURVEY, TARGETS

TIMEOUT_SECONDS = 120  # WebKitGTK starts Python several times slower than the others
SEARCH_SECONDS = 240  # for a first compilation, the tests and the shrinking
DESKTOP, NARROW = (1440, 900), (500, 800)  # Firefox's window gets no narrower

# Its middle, once a press there would reach it.
_POINT_OF = """(elements) => {
  for (const element of elements) {
    if (element.disabled || !element.getClientRects().length) continue;
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2].map(Math.round);
    if (element.contains(document.elementFromPoint(...point))) return point;
  }
}"""
_BUTTONS_NAMED = """(name) => [...document.querySelectorAll("button")].filter((button) =>
  [button.textContent.trim(), button.getAttribute("aria-label")]
    .some((words) => words?.startsWith(name)))"""


def by_id(test_id):
    return f'[data-testid="{test_id}"]'


class Browser(ABC):
    """A fresh profile in `folder`, in English, with reduced motion where that can be set."""

    version: str
    script_error: type[Exception]  # also of a script that a reload cut off

    @abstractmethod
    def close(self): ...

    @abstractmethod
    def navigate(self, url): ...

    @abstractmethod
    def evaluate(self, expression): ...

    @abstractmethod
    def resize(self, width, height): ...

    @abstractmethod
    def press_at(self, x, y, touch): ...

    @abstractmethod
    def press(self, *keys):
        """Each is a character or a key's name, perhaps after "Control+"."""

    @abstractmethod
    def compose(self, spelling, words):
        """An input method shows `spelling` letter by letter, and Enter turns it into `words`."""

    @abstractmethod
    def choose_file(self, selector, path): ...

    @abstractmethod
    def download(self, start):
        """The bytes of the file that `start()` saves."""

    @abstractmethod
    def screenshot(self): ...

    @abstractmethod
    def page_errors(self):
        """Uncaught errors of our scripts, since the browser started."""

    def open(self, url):
        self.navigate("about:blank")
        self.navigate(url)
        self.wait_for_state()

    def wait_until(self, condition, seconds=TIMEOUT_SECONDS):
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            assert time.monotonic() < deadline, f"Waited in vain, in {self.version}"
            time.sleep(0.2)
        return result

    def call(self, function, *arguments):
        return self.evaluate(f"({function})(...{json.dumps(arguments)})")

    def has(self, selector):
        return self.call("(selector) => !!document.querySelector(selector)", selector)

    def wait_for(self, selector, seconds=TIMEOUT_SECONDS):
        self.wait_until(lambda: self.has(selector), seconds)

    def wait_for_state(self, state="ready"):
        self.wait_for(f'html[data-state="{state}"]')

    def read(self, test_id, name="textContent"):
        self.wait_for(by_id(test_id))
        return self.call("(at, name) => document.querySelector(at)[name]", by_id(test_id), name)

    def expect_text(self, test_id, words):
        self.wait_until(lambda: words in self.read(test_id))

    def layout_faults(self):
        return self.call(SURVEY, TARGETS)

    def click(self, selector, touch=False):
        self._press_one_of(f"document.querySelectorAll({json.dumps(selector)})", touch)

    def click_button(self, name, touch=False):
        """The one within reach whose text or label starts so."""
        self._press_one_of(f"({_BUTTONS_NAMED})({json.dumps(name)})", touch)

    def _press_one_of(self, elements, touch):
        def resting_point():
            points = [self.evaluate(f"({_POINT_OF})({elements})") for _ in range(2)]
            return points[0] == points[1] and points[0]

        self.press_at(*self.wait_until(resting_point), touch)
