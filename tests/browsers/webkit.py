"""Safari's engine, as WebKitGTK's MiniBrowser on a virtual screen, through Selenium. Linux only."""

import os
import shutil
import subprocess
from base64 import b64decode
from pathlib import Path

from selenium.common import WebDriverException
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.command import Command

from tests.browsers.actions import key_actions, pointer_actions
from tests.browsers.driver import Browser

# MiniBrowser asks where to save in a dialog that WebDriver cannot reach.
_CATCH_DOWNLOAD = """() => {
  window.saved = null;
  HTMLAnchorElement.prototype.click = async function () {
    const reader = new FileReader();
    reader.onload = () => { window.saved = reader.result.split(",")[1]; };
    reader.readAsDataURL(await (await fetch(this.href)).blob());
  };
}"""
# WebDriver has no input method. These are the events as Safari orders them: the confirming Enter
# comes after composing has ended, and only its key code tells.
_COMPOSE = """(spelling, words) => {
  const target = document.activeElement;
  const send = (Kind, type, fields) =>
    target.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, ...fields }));
  send(CompositionEvent, "compositionstart", { data: "" });
  [...spelling].forEach((key, at) => {
    send(CompositionEvent, "compositionupdate", { data: spelling.slice(0, at + 1) });
    send(KeyboardEvent, "keydown", { key, keyCode: 229, isComposing: true });
  });
  document.execCommand("insertText", false, words);
  send(CompositionEvent, "compositionend", { data: words });
  send(KeyboardEvent, "keydown", { key: "Enter", keyCode: 229 });
}"""

# This build has no touch screen: its driver turns a touch into a click of the mouse.
_TAP = """(clientX, clientY) => {
  const target = document.elementFromPoint(clientX, clientY);
  const finger = { pointerType: "touch", isPrimary: true, pointerId: 2, clientX, clientY };
  const send = (type, buttons) => target.dispatchEvent(
    new PointerEvent(type, { bubbles: true, cancelable: true, ...finger, buttons }));
  // Only a real pointer can be captured.
  target.setPointerCapture = () => {};
  send("pointerdown", 1);
  for (const type of ["pointerup", "pointerleave", "click"]) send(type, 0);
  delete target.setPointerCapture;
}"""


class WebKit(Browser):
    script_error = WebDriverException

    def __init__(self, folder):
        program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
        needs = program and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")
        assert needs, "Install Debian's or Ubuntu's webkit2gtk-driver and xvfb."
        self._screen = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24"], stdout=subprocess.PIPE
        )
        display = f":{int(self._screen.stdout.readline())}"
        options = WebKitGTKOptions()
        options.binary_location = str(program)
        options.add_argument("--automation")
        options.add_argument("--enable-write-console-messages-to-stdout=true")
        self._log = folder / "webkit.log"
        environment = {**os.environ, "DISPLAY": display, "LC_ALL": "C.UTF-8", "HOME": str(folder)}
        service = WebKitGTKService(log_output=str(self._log), env=environment)
        try:
            self._driver = WebKitGTK(options, service)
        except Exception:
            self._screen.terminate()
            raise
        self.version = f"WebKitGTK {self._driver.capabilities['browserVersion']}"

    def close(self):
        self._driver.quit()
        self._screen.terminate()

    def navigate(self, url):
        self._driver.get(url)

    def evaluate(self, expression):
        return self._driver.execute_script(f"return {expression}")

    def resize(self, width, height):
        self._driver.set_window_size(width, height)

    def press_at(self, x, y, touch):
        if touch:
            self.call(_TAP, x, y)
        else:
            self._perform(pointer_actions(x, y, "mouse"))

    def press(self, *keys):
        self._perform(key_actions(keys))

    def _perform(self, actions):
        self._driver.execute(Command.W3C_ACTIONS, {"actions": actions})

    def compose(self, spelling, words):
        self.call(_COMPOSE, spelling, words)

    def choose_file(self, selector, path):
        self._driver.find_element(By.CSS_SELECTOR, selector).send_keys(str(path))

    def download(self, start):
        self.call(_CATCH_DOWNLOAD)
        start()
        return b64decode(self.wait_until(lambda: self.evaluate("window.saved")))

    def screenshot(self):
        return self._driver.get_screenshot_as_png()

    def page_errors(self):
        return [line for line in self._log.read_text("utf-8").splitlines() if "JS ERROR" in line]
