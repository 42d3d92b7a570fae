"""Opens the page as a visitor would, and notes everything that should not have happened."""

from contextlib import contextmanager
from urllib.parse import quote, urlencode, urlsplit

from builder.paths import MODULES
from tests.page.chromium import launch_chromium
from tests.page.host import StaticHost

TIMEOUT_MILLISECONDS = 90_000
DESKTOP, LAPTOP, PHONE = (1440, 900), (1366, 768), (390, 844)
# Blank pages and sandboxed frames have no storage.
_HAS_VISITED = 'try { localStorage.setItem("frostboard-visited", "yes"); } catch {}'


def plain_link(problem, text, **fields):
    """The fragment that opens this input; `fields` may be step and lang."""
    return "#" + urlencode({"p": problem, "text": text, **fields}, quote_via=quote)


def wait_for_state(page, state="ready"):
    page.wait_for_selector(f'html[data-state="{state}"]', state="attached")


def serious_violations(page):
    """What axe-core finds serious or critical in the page as it now stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((MODULES / "axe-core/axe.min.js").read_text("utf-8"))
    found = page.evaluate("axe.run({ iframes: false, resultTypes: ['violations'] })")["violations"]
    return [
        f"{violation['id']}: {node['html'][:160]} {node['failureSummary']}"
        for violation in found
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]


class Visitor:
    """`faults` collects console errors, uncaught exceptions and requests to other hosts."""

    def __init__(self, browser, host):
        self.browser = browser
        self.host = host
        self.faults = []
        self._contexts = []

    def open(
        self,
        fragment="",
        *,
        url=None,
        viewport=DESKTOP,
        locale="en-US",
        theme="light",
        state="ready",
        before=None,
        allow_errors=(),
        service_worker=False,
        first_visit=False,
        **context_options,
    ):
        """A page in a fresh profile, once its data-state is `state` (None: do not wait).

        `before(page)` runs ahead of the visit, for routes and init scripts. Console errors that
        contain one of `allow_errors` are expected. Other options go to Playwright's new_context.
        Unless `first_visit`, the profile has been past the first screen.
        """
        address = (url or self.host.url) + fragment
        context = self.browser.new_context(
            viewport=dict(zip(("width", "height"), viewport, strict=True)),
            locale=locale,
            color_scheme=theme,
            **context_options,
        )
        self._contexts.append(context)
        context.set_default_timeout(TIMEOUT_MILLISECONDS)
        if not service_worker:
            # As on plain HTTP. Playwright's own way of blocking them throws in sandboxed frames.
            context.add_init_script("delete Navigator.prototype.serviceWorker")
        if not first_visit:
            context.add_init_script(_HAS_VISITED)
        self._watch(context, address, allow_errors)
        page = context.new_page()
        if before:
            before(page)
        page.goto(address)
        if state:
            wait_for_state(page, state)
        return page

    def close(self):
        while self._contexts:
            self._contexts.pop().close()

    def _watch(self, context, address, allow_errors):
        own_hosts = {"", urlsplit(address).netloc, urlsplit(self.host.url).netloc}

        def on_error(message):
            if not any(allowed in message for allowed in allow_errors):
                print("Page error:", message)
                self.faults.append(message)

        def on_request(request):
            if urlsplit(request.url).netloc not in own_hosts:
                self.faults.append(f"A request to another host: {request.url}")

        context.on("console", lambda message: message.type == "error" and on_error(message.text))
        context.on("weberror", lambda event: on_error(f"{event.error}\n{event.error.stack}"))
        context.on("request", on_request)


@contextmanager
def visiting():
    """A visitor with a browser and a host of its own, for benchmarks and screenshots."""
    with launch_chromium() as browser, StaticHost() as host:
        yield Visitor(browser, host)
