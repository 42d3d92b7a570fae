"""A borrowed profile must keep nothing of its earlier use, and must still report faults."""

from tests.core.inputs import ICE
from tests.page import shell
from tests.page.host import BLANK
from tests.page.visitor import Visitor

STORED = """async () => [
  localStorage.length,
  (await indexedDB.databases()).filter(({ name }) => name !== "frostboard-start").length,
  (await navigator.permissions.query({ name: "clipboard-read" })).state,
]"""


def test_a_profile_comes_back_empty_and_its_faults_go_to_the_present_test(profiles, host):
    earlier, later = (Visitor(profiles.browser, host, profiles) for _ in range(2))
    used = earlier.open(permissions=["clipboard-read"])
    shell.open_file(used, ICE)
    assert used.evaluate(STORED)[1:] == [1, "granted"]
    earlier.close()

    page = later.open(url=host.origin + BLANK, state=None, first_visit=True)
    assert (page.context, used.is_closed()) == (used.context, True)
    assert page.evaluate(STORED) == [0, 0, "prompt"]
    page.evaluate("console.error('planted')")
    later.close()
    assert (earlier.faults, later.faults) == ([], ["planted"])
