"""Finds a Chrome or Chromium for the tests, or installs one. Run as a script, it does only that."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from builder.paths import CACHE

os.environ.setdefault("PLAYWRIGHT_BROWSERS_PATH", str(CACHE / "browsers"))
# It tries five times, which should not take minutes on a network that silently drops it.
os.environ.setdefault("PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT", "10000")

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
PLACES = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
]
# Each profile would draw an address bar that nobody sees, for a fifth of the cost of a page load.
UNSEEN_FEATURES = [
    "InitialWebUI",
    "PreloadTopChromeWebUI",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "WebUIOmniboxPopup",
    "WebUIReloadButton",
]


def find_or_install(playwright):
    """The path of the browser's program."""
    if chosen := os.environ.get("FROSTBOARD_CHROMIUM"):
        return chosen
    own = playwright.chromium.executable_path
    for candidate in [*NAMES, *map(os.path.expandvars, PLACES), own]:
        if (path := shutil.which(candidate)) and _starts(path):
            return path

    print("No Chrome or Chromium found. Installing Playwright's into .cache/...", flush=True)
    subprocess.call([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])
    if Path(own).exists() and _starts(own):
        return own

    if shutil.which("apt-get") and os.geteuid() == 0:
        print("That did not work. Installing Debian's, with a CJK font, by apt...", flush=True)
        quiet = {"env": {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}}
        subprocess.call(["apt-get", "update", "-qq"], **quiet)
        install = ["apt-get", "install", "-qq", "--no-install-recommends"]
        subprocess.call(
            [*install, "chromium", "fonts-noto-cjk"], stdout=subprocess.DEVNULL, **quiet
        )
        if path := shutil.which("chromium"):
            return path
    raise RuntimeError(
        "The page's tests need Chrome or Chromium. Install one, or set FROSTBOARD_CHROMIUM to it."
    )


def _starts(path):
    """On Linux, a browser may lack its libraries, or be only a stub that names a snap."""
    if sys.platform != "linux":
        return True
    return subprocess.run([path, "--version"], capture_output=True).returncode == 0


def _disabled_features(launch):
    with launch() as browser:
        command = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    return re.findall(r"--disable-features=(\S+)", command)[-1:]


@contextmanager
def launch_chromium(flags=(), without_features=()):
    with sync_playwright() as playwright:
        launch = partial(playwright.chromium.launch, executable_path=find_or_install(playwright))
        # Only the last such flag counts, so ours must repeat Playwright's own.
        features = [*_disabled_features(launch), *UNSEEN_FEATURES, *without_features]
        browser = launch(args=[*flags, f"--disable-features={','.join(features)}"])
        yield browser
        browser.close()


if __name__ == "__main__":
    with sync_playwright() as driver:
        print(f"Browser: {find_or_install(driver)}")
