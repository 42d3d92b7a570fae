"""Drives an installed Firefox through Marionette, its own protocol, with no other program."""

import os
import shutil
import socket

from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette

PLACES = [
    "firefox",
    "firefox-esr",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    os.path.expandvars(r"%ProgramFiles%\Mozilla Firefox\firefox.exe"),
]
TIMEOUT_SECONDS = 300


class Firefox:
    """A fresh profile in `folder`. Elements are named by their data-testid."""

    def __init__(self, folder):
        found = filter(None, map(shutil.which, PLACES))
        program = os.environ.get("FROSTBOARD_FIREFOX") or next(found, None)
        assert program, "Install Firefox, or set FROSTBOARD_FIREFOX to it."
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.downloads = folder / "downloads"
        self.downloads.mkdir()
        self.log = folder / "firefox.log"
        self.driver = Marionette(
            app="fxdesktop",
            bin=program,
            port=port,
            headless=True,
            workspace=str(folder),
            gecko_log=str(self.log),
            prefs={
                "browser.download.folderList": 2,
                "browser.download.dir": str(self.downloads),
                "browser.download.alwaysOpenPanel": False,
                "devtools.console.stdout.content": True,
                "intl.accept_languages": "en-US",
                # Without a GPU, animations take much of the processor.
                "ui.prefersReducedMotion": 1,
            },
        )
        self.driver.start_session({"strictFileInteractability": False})
        self.driver.timeout.implicit = TIMEOUT_SECONDS
        self.driver.set_window_rect(width=1440, height=1000)

    def close(self):
        self.driver.quit(in_app=False)
        self.driver.cleanup()

    def open(self, url):
        self.driver.navigate("about:blank")
        self.driver.navigate(url)
        self.wait_for_state()

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}", sandbox=None)

    def wait_until(self, condition):
        return Wait(self.driver, TIMEOUT_SECONDS).until(lambda _: condition())

    def wait_for_state(self, state="ready"):
        self.select(f'html[data-state="{state}"]')

    def select(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def find(self, test_id):
        return self.select(f'[data-testid="{test_id}"]')

    def click(self, name):
        """Click the visible button with this text or label, in the open dialog if there is one."""
        inside = (
            "//dialog[@open]" if self.evaluate("!!document.querySelector('dialog[open]')") else ""
        )
        named = f'starts-with(normalize-space(), "{name}") or starts-with(@aria-label, "{name}")'
        path = f"{inside}//button[not(@disabled)][{named}]"
        next(b for b in self.driver.find_elements(By.XPATH, path) if b.is_displayed()).click()

    def press(self, *keys):
        self.driver.get_active_element().send_keys(*keys)

    def download(self, start):
        """The bytes of the file that `start()` saves."""
        start()

        def finished():
            files = list(self.downloads.iterdir())
            return len(files) == 1 and files[0].suffix != ".part" and files[0].stat().st_size

        self.wait_until(finished)
        (path,) = self.downloads.iterdir()
        content = path.read_bytes()
        path.unlink()
        return content

    def page_errors(self):
        """Uncaught errors of our scripts. The log also has those of the browser itself."""
        ours = tuple(f"JavaScript error: {scheme}" for scheme in ("http:", "file:", "blob:"))
        return [line for line in self.log.read_text("utf-8").splitlines() if line.startswith(ours)]
