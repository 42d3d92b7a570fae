"""An installed Firefox, through Marionette, its own protocol, with no other program."""

import os
import shutil
import socket

from marionette_driver import By
from marionette_driver.errors import JavascriptException
from marionette_driver.marionette import Marionette

from tests.browsers.actions import key_actions, pointer_actions
from tests.browsers.driver import Browser

PLACES = [
    "firefox",
    "firefox-esr",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    os.path.expandvars(r"%ProgramFiles%\Mozilla Firefox\firefox.exe"),
]
# The interface by which Firefox's own input methods type.
_COMPOSE = """const [spelling, words] = arguments;
const method = Cc["@mozilla.org/text-input-processor;1"].createInstance(Ci.nsITextInputProcessor);
method.beginInputTransactionForTests(window);
const key = (code) => new KeyboardEvent("", { key: "Process", code, keyCode: 229 });
for (let length = 1; length <= spelling.length; length++) {
  method.setPendingCompositionString(spelling.slice(0, length));
  method.appendClauseToPendingComposition(length, method.ATTR_RAW_CLAUSE);
  method.setCaretInPendingComposition(length);
  method.flushPendingComposition(key("KeyA"));
}
method.commitCompositionWith(words, new KeyboardEvent("", { key: "Enter", code: "Enter" }));"""


class Firefox(Browser):
    script_error = JavascriptException

    def __init__(self, folder):
        found = filter(None, map(shutil.which, PLACES))
        program = os.environ.get("FROSTBOARD_FIREFOX") or next(found, None)
        assert program, "Install Firefox, or set FROSTBOARD_FIREFOX to it."
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self._downloads = folder / "downloads"
        self._downloads.mkdir()
        self._log = folder / "firefox.log"
        self._driver = Marionette(
            app="fxdesktop",
            bin=program,
            port=port,
            headless=True,
            workspace=str(folder),
            gecko_log=str(self._log),
            prefs={
                "browser.download.folderList": 2,
                "browser.download.dir": str(self._downloads),
                "browser.download.alwaysOpenPanel": False,
                "devtools.console.stdout.content": True,
                "intl.accept_languages": "en-US",
                # Without a GPU, animations take much of the processor.
                "ui.prefersReducedMotion": 1,
            },
        )
        session = self._driver.start_session({"strictFileInteractability": False})
        self.version = f"Firefox {session['browserVersion']}"

    def close(self):
        self._driver.quit(in_app=False)
        self._driver.cleanup()

    def navigate(self, url):
        self._driver.navigate(url)

    def evaluate(self, expression):
        return self._driver.execute_script(f"return {expression}", sandbox=None)

    def resize(self, width, height):
        self._driver.set_window_rect(width=width, height=height)

    def press_at(self, x, y, touch):
        self._driver.actions.perform(pointer_actions(x, y, "touch" if touch else "mouse"))

    def press(self, *keys):
        self._driver.actions.perform(key_actions(keys))

    def compose(self, spelling, words):
        with self._driver.using_context("chrome"):
            self._driver.execute_script(_COMPOSE, [spelling, words])

    def choose_file(self, selector, path):
        self._driver.find_element(By.CSS_SELECTOR, selector).send_keys(str(path))

    def download(self, start):
        start()

        def finished():
            files = list(self._downloads.iterdir())
            return len(files) == 1 and files[0].suffix != ".part" and files[0].stat().st_size

        self.wait_until(finished)
        (path,) = self._downloads.iterdir()
        content = path.read_bytes()
        path.unlink()
        return content

    def screenshot(self):
        return self._driver.screenshot(format="binary", full=False)

    def page_errors(self):
        """The log also has the errors of the browser itself."""
        ours = tuple(f"JavaScript error: {scheme}" for scheme in ("http:", "file:", "blob:"))
        return [line for line in self._log.read_text("utf-8").splitlines() if line.startswith(ours)]
