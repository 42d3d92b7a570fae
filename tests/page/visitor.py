"""Opens the page as a visitor would, and notes everything that should not have happened."""

from contextlib import ExitStack, contextmanager
from urllib.parse import quote, urlencode, urlsplit

from builder.paths import MODULES
from tests.page.chromium import launch_chromium
from tests.page.host import StaticHost

TIMEOUT_MILLISECONDS = 90_000
POLLING_MILLISECONDS = 25
DESKTOP, LAPTOP, PHONE = (1440, 900), (1366, 768), (390, 844)
_OPTIONS_WHEN_WARM = {"has_touch", "permissions", "reduced_motion"}
# Blank pages and sandboxed frames have no storage.
_HAS_VISITED = 'try { localStorage.setItem("frostboard-visited", "yes"); } catch {}'


def plain_link(problem, text, **fields):
    """The fragment that opens this input; `fields` may be step and lang."""
    return "#" + urlencode({"p": problem, "text": text, **fields}, quote_via=quote)


def wait_for_state(page, state="ready"):
    # A selector would be looked for only twice a second.
    is_reached = f"document.documentElement?.dataset.state === '{state}'"
    page.wait_for_function(is_reached, polling=POLLING_MILLISECONDS)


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
    """`faults` collects console errors, uncaught exceptions and requests to other hosts.

    With `warm`, a `WarmProfiles`, it borrows a profile wherever the options allow.
    """

    def __init__(self, browser, host, warm=None):
        self.browser = browser
        self.host = host
        self.faults = []
        self._warm = warm
        self._opened = ExitStack()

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
        """A page with empty storage, once its data-state is `state` (None: do not wait).

        `before(page)` runs ahead of the visit, for routes and init scripts. Console errors that
        contain one of `allow_errors` are expected. Other options go to Playwright's new_context.
        Unless `first_visit`, the profile has been past the first screen.
        """
        address = (url or self.host.url) + fragment
        size = dict(zip(("width", "height"), viewport, strict=True))
        is_usual = not service_worker and context_options.keys() <= _OPTIONS_WHEN_WARM
        if self._warm and is_usual and address.startswith(self.host.url):
            has_touch = context_options.get("has_touch", False)
            context = self._opened.enter_context(self._warm.lend(self.host, locale, has_touch))
            if permissions := context_options.get("permissions"):
                context.grant_permissions(permissions)
        else:
            context = self.browser.new_context(viewport=size, locale=locale, **context_options)
            self._opened.enter_context(context)
        context.set_default_timeout(TIMEOUT_MILLISECONDS)
        if not service_worker:
            # As on plain HTTP. Playwright's own way of blocking them throws in sandboxed frames.
            self._add_init_script(context, "delete Navigator.prototype.serviceWorker")
        if not first_visit:
            self._add_init_script(context, _HAS_VISITED)
        self._watch(context, address, allow_errors)
        page = context.new_page()
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=theme, reduced_motion=context_options.get("reduced_motion"))
        if before:
            before(page)
        page.goto(address)
        if state:
            wait_for_state(page, state)
        return page

    def close(self):
        self._opened.close()

    def _add_init_script(self, context, script):
        self._opened.enter_context(context.add_init_script(script))

    def _watch(self, context, address, allow_errors):
        own_hosts = {"", urlsplit(address).netloc, urlsplit(self.host.url).netloc}

        def on_error(message):
            if not any(allowed in message for allowed in allow_errors):
                print("Page error:", message)
                self.faults.append(message)

        def on_request(request):
            if urlsplit(request.url).netloc not in own_hosts:
                self.faults.append(f"A request to another host: {request.url}")

        listeners = {
            "console": lambda message: message.type == "error" and on_error(message.text),
            "weberror": lambda event: on_error(f"{event.error}\n{event.error.stack}"),
            "request": on_request,
        }
        for event, listener in listeners.items():
            context.on(event, listener)
            self._opened.callback(context.remove_listener, event, listener)


@contextmanager
def visiting():
    """A visitor with a browser and a host of its own, for benchmarks and screenshots."""
    with launch_chromium() as browser, StaticHost() as host:
        yield Visitor(browser, host)
