"""Spares each test the work that every page load would repeat: compiling wasm.

A test still gets a new tab, empty storage and a new Python, resumed from its snapshot. But it
borrows a browser profile from earlier tests. All tabs of a profile share one process, where the
browser reuses a compiled module for as long as any tab holds it, so one tab stays open to hold
Python's and the C++ compiler's.
"""

from collections import defaultdict
from contextlib import contextmanager

from tests.page.chromium import launch_chromium
from tests.page.host import BLANK

# Each would give a tab, or its sandbox, a process of its own.
SEPARATING_FEATURES = ["IsolateSandboxedIframes", "OriginKeyedProcessesByDefault"]
_STORES = "cookies,local_storage,cache_storage,service_workers,file_systems"
_TAB = {"width": 1440, "height": 900}

_HOLD_COMPILED = """async (address) => {
  window[address] ??= await WebAssembly.compile(await (await fetch(address)).arrayBuffer());
}"""

# All but that of web/engine/snapshot.js, which holds nothing of a visitor's.
_DELETE_DATABASES = """async () => {
  for (const { name } of await indexedDB.databases()) {
    if (name === "frostboard-start") continue;
    await new Promise((onsuccess, onerror) =>
      Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }));
  }
}"""


class WarmProfiles:
    def __init__(self, browser):
        self.browser = browser
        self._idle_holders = defaultdict(list)

    @contextmanager
    def lend(self, host, locale, has_touch):
        """A profile with nothing stored, for visits to `host`."""
        idle = self._idle_holders[locale, has_touch]
        holder = idle.pop() if idle else self._new_holder(host, locale=locale, has_touch=has_touch)
        profile = holder.context
        yield profile
        # Before the test's tabs close, which would free what they have compiled.
        for address in host.unpacked_wasm.copy():
            holder.evaluate(_HOLD_COMPILED, address)
        for tab in profile.pages:
            if tab != holder:
                tab.close()
        profile.unroute_all()
        profile.clear_permissions()
        session = profile.new_cdp_session(holder)
        session.send("Storage.clearDataForOrigin", {"origin": host.origin, "storageTypes": _STORES})
        holder.evaluate(_DELETE_DATABASES)
        session.send("Network.clearBrowserCache")
        session.detach()
        idle.append(holder)

    def _new_holder(self, host, **options):
        holder = self.browser.new_context(viewport=_TAB, **options).new_page()
        holder.goto(host.origin + BLANK)
        return holder


@contextmanager
def warm_profiles():
    with launch_chromium(["--process-per-site"], SEPARATING_FEATURES) as browser:
        yield WarmProfiles(browser)
