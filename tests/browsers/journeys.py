"""The main journeys in other browsers: `python3 build.py browsers`. tests/page has the details."""

import os
from contextlib import suppress

import pytest

from builder.paths import DIST
from frostboard.app import registry
from tests.browsers.chrome109 import Chrome109
from tests.browsers.driver import DESKTOP, NARROW, SEARCH_SECONDS, by_id
from tests.browsers.firefox import Firefox
from tests.browsers.webkit import WebKit
from tests.checking.solutions import WRONG
from tests.core.inputs import CHESS, ICE
from tests.page.deployments import CONTROLLED, RUNNING_VERSION, UPDATE, prepare_release, unpack_zip
from tests.page.host import StaticHost
from tests.page.visitor import plain_link

BROWSERS = {"chrome109": Chrome109, "firefox": Firefox, "webkit": WebKit}
ONE_PAIR = "1 3\n1\n1 1 1 3\n0\n"
PROLONG_NEXT_WRITE = """() => {
  const { get } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.get = function (key) {
    const readAgain = () => { get.call(this, key).onsuccess = readAgain; };
    if (this.transaction.mode === "readwrite" && !window.isWriting) {
      window.isWriting = true;
      readAgain();
    }
    return get.call(this, key);
  };
}"""


@pytest.fixture(scope="module", params=os.environ["FROSTBOARD_BROWSERS"].split())
def running(request, tmp_path_factory):
    browser = BROWSERS[request.param](tmp_path_factory.mktemp(request.param))
    with request.config.pluginmanager.getplugin("capturemanager").global_and_fixture_disabled():
        print(f"\n{browser.version} ", end="")
    yield browser
    browser.close()


@pytest.fixture
def browser(running, tmp_path):
    """Leaves a picture of how the journey ended in pytest's temporary folder."""
    earlier = len(running.page_errors())
    running.resize(*DESKTOP)
    yield running
    (tmp_path / "end.png").write_bytes(running.screenshot())
    assert running.page_errors()[earlier:] == []
    running.navigate("about:blank")


@pytest.fixture
def host():
    """A new port is a new origin, with none of an earlier journey's drafts or caches."""
    with StaticHost() as server:
        yield server


def output(browser):
    browser.wait_for_state()
    return browser.download(lambda: browser.click(by_id("download-output"))).decode()


def wait_for_stop(browser, stop):
    browser.wait_until(lambda: browser.read("timeline", "value") == str(stop))
    browser.wait_for_state()


def running_version(browser):
    """None while the page reloads."""
    with suppress(browser.script_error):
        return browser.evaluate(RUNNING_VERSION)


def open_solution(browser, path, wrong_solution):
    path.write_text(WRONG[wrong_solution].source, "utf-8")
    browser.click_button("Find my bug")
    browser.wait_for(by_id("solution-file"))
    browser.choose_file(by_id("solution-file"), path)


def find_bug(browser):
    browser.click(by_id("score-solution"))
    browser.wait_for('[data-kind="wrong"][data-shrinking="false"]', SEARCH_SECONDS)
    browser.evaluate("document.querySelector('[data-testid=stop-run]')?.click()")
    browser.wait_for('[data-testid="results"][data-working="false"]')
    assert browser.read("expected").strip()
    assert browser.layout_faults() == []


def test_the_first_screen_plays_before_python(browser, host):
    host.hold("pyodide.wasm")
    browser.navigate(host.url)
    browser.wait_until(lambda: not browser.has(".loading-card") and browser.has(".running"))
    assert browser.layout_faults() == []
    browser.click_button("Watch and play")
    browser.wait_until(lambda: 1 < int(browser.read("timeline", "value")) < 100)
    browser.wait_for_state("loading")
    host.release()
    browser.wait_for_state()


@pytest.mark.parametrize("problem", registry.PROBLEMS)
def test_open_a_file_step_and_share(browser, host, tmp_path, problem):
    text = registry.find_problem(problem).welcome().text
    (tmp_path / "case.in").write_text(text, newline="\r\n")
    browser.open(host.url + plain_link("ice", ICE))
    browser.choose_file(by_id("open-file"), tmp_path / "case.in")
    browser.wait_until(lambda: output(browser) == registry.solve(problem, text).output)

    browser.evaluate("document.querySelector('[data-testid=timeline]').focus()")
    browser.press("Home", "ArrowRight", "ArrowRight")
    wait_for_stop(browser, 2)
    explanation = browser.read("step")
    browser.click_button("Share")
    link = browser.wait_until(lambda: browser.read("share-link", "value"))
    browser.click_button("Picture")
    assert browser.download(lambda: browser.click_button("Save as PNG")).startswith(b"\x89PNG")

    browser.open(link)
    wait_for_stop(browser, 2)
    assert browser.read("step") == explanation
    assert browser.layout_faults() == []


def test_a_typing_slip_is_marked_and_undone_and_the_draft_is_kept(browser, host):
    browser.open(host.url + plain_link("ice", ICE))
    browser.click('[data-testid="input"] .cm-line')
    browser.press("x")
    browser.wait_for_state("error")
    assert "Line" in browser.read("error")
    browser.click_button("Undo")
    assert output(browser) == registry.solve("ice", ICE).output
    browser.open(host.url)
    assert output(browser) == registry.solve("ice", ICE).output


def test_type_through_a_chinese_input_method(browser, host):
    browser.open(host.url + plain_link("ice", ICE, lang="zh"))
    browser.click_button("添加批注")
    browser.wait_for(".note-editor textarea:focus")
    # The Enter that confirms a word must not end the note.
    browser.compose("bing", "冰")
    browser.compose("wu", "屋")
    browser.press("Enter")
    assert browser.read("note") == "冰屋"

    # The last command's height, as a full-width digit.
    browser.click('[data-testid="input"] .cm-line:nth-child(13)')
    browser.press("End", "Backspace")
    browser.wait_for_state("error")
    browser.compose("1", "１")
    browser.wait_for_state()
    assert output(browser) == registry.solve("ice", ICE[:-2] + "1\n").output


def test_build_by_pointer_and_export_an_animation(browser, host):
    browser.open(host.url + plain_link("ice", "6 5 0 0 3 3 0"))
    browser.click(by_id("ice-put"))
    browser.click(by_id("stage"))
    wait_for_stop(browser, 1)
    assert "PUT_ICE_BLOCK" in browser.read("input")
    browser.click_button("Share")
    browser.click_button("Animation")
    browser.click_button("Make a GIF")
    assert browser.download(lambda: browser.click_button("Save as GIF")).startswith(b"GIF89a")


def test_play_by_keyboard_and_present(browser, host):
    browser.open(host.url + plain_link("chess", ONE_PAIR))
    browser.click(by_id("stage"))
    browser.wait_for(".board-prompt")
    browser.press("ArrowLeft", "ArrowRight")
    browser.expect_text("score", "1 / 1")
    browser.click_button("Present")
    assert browser.read("caption")
    browser.press("PageUp")
    wait_for_stop(browser, 0)
    browser.click_button("Stop presenting")


def test_build_and_step_by_touch_on_a_narrow_screen(browser, host):
    browser.resize(*NARROW)
    browser.open(host.url + plain_link("ice", "6 5 0 0 3 3 0"))
    browser.evaluate("addEventListener('pointerdown', (e) => { window.by = e.pointerType }, true)")
    browser.click(by_id("ice-put"), touch=True)
    browser.click(by_id("stage"), touch=True)
    wait_for_stop(browser, 1)
    browser.click_button("Previous step", touch=True)
    wait_for_stop(browser, 0)
    assert browser.evaluate("window.by") == "touch"
    assert browser.layout_faults() == []


def test_find_the_bug_in_a_python_solution(browser, host, tmp_path):
    browser.open(host.url + plain_link("ice", ICE))
    open_solution(browser, tmp_path / "ice.py", "ice-corners-never-seen")
    find_bug(browser)


def test_update_and_then_work_offline(browser, host, tmp_path):
    host.folder = prepare_release(tmp_path, "first0")
    browser.open(host.url)
    browser.wait_until(lambda: browser.evaluate(CONTROLLED))
    host.folder = prepare_release(tmp_path, "second0")
    # When a browser looks by itself is its own choice.
    assert browser.call(UPDATE) == "installed"
    browser.click_button("Update")
    browser.wait_until(lambda: running_version(browser) == "second0")

    host.go_offline()
    browser.open(host.url + plain_link("chess", CHESS))
    assert browser.evaluate(RUNNING_VERSION) == "second0"
    assert output(browser) == registry.solve("chess", CHESS).output
    browser.click_button("Examples")
    browser.wait_for("dialog[open] .card")


def test_a_page_left_in_the_middle_of_a_write_blocks_no_other(browser, host):
    browser.open(host.url + plain_link("ice", ICE))
    browser.call(PROLONG_NEXT_WRITE)
    browser.click_button("Next step")
    browser.wait_until(lambda: browser.evaluate("window.isWriting"))
    browser.open(host.url + plain_link("chess", CHESS))
    assert output(browser) == registry.solve("chess", CHESS).output


def test_the_single_file(browser):
    browser.open((DIST / "frostboard.html").as_uri() + plain_link("ice", ICE))
    assert output(browser) == registry.solve("ice", ICE).output
    browser.click_button("Examples")
    browser.wait_for("dialog[open] .card")


def test_find_the_bug_in_a_cpp_solution_from_the_zip(browser, tmp_path):
    browser.open(unpack_zip(tmp_path) + plain_link("ice", ICE))
    open_solution(browser, tmp_path / "ice.cpp", "cpp-ice-corners-never-seen")
    find_bug(browser)
