"""The main journeys in Firefox: `python3 build.py firefox`. The details are tested in Chromium."""

import pytest
from marionette_driver.keys import Keys

from builder.paths import DIST
from frostboard.app import registry
from tests.checking.solutions import WRONG
from tests.core.inputs import CHESS, ICE
from tests.firefox.driver import Firefox
from tests.page.deployments import CONTROLLED, RUNNING_VERSION, prepare_release, unpack_zip
from tests.page.host import StaticHost
from tests.page.visitor import plain_link


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    running = Firefox(tmp_path_factory.mktemp("firefox"))
    yield running
    running.close()


@pytest.fixture
def firefox(browser, tmp_path):
    """Leaves a picture of how the journey ended in pytest's temporary folder."""
    earlier = len(browser.page_errors())
    yield browser
    (tmp_path / "end.png").write_bytes(browser.driver.screenshot(format="binary", full=False))
    assert browser.page_errors()[earlier:] == []


@pytest.fixture
def host():
    """A new port is a new origin, with none of an earlier journey's drafts or caches."""
    with StaticHost() as server:
        yield server


def output(firefox):
    firefox.wait_for_state()
    return firefox.download(firefox.find("download-output").click).decode()


def wait_for_stop(firefox, stop):
    firefox.wait_until(lambda: firefox.find("timeline").get_property("value") == str(stop))
    firefox.wait_for_state()


def find_bug(firefox, folder, name, wrong_solution):
    (folder / name).write_text(WRONG[wrong_solution].source, "utf-8")
    firefox.click("Find my bug")
    firefox.find("solution-file").send_keys(str(folder / name))
    firefox.wait_until(firefox.find("start-stress").is_enabled)
    firefox.find("start-stress").click()
    firefox.select('[data-kind="wrong"][data-shrinking="false"]')
    firefox.evaluate("document.querySelector('[data-testid=stop-stress]')?.click()")
    firefox.select('[data-testid="stress"][data-phase="ended"]')
    assert firefox.find("expected").text.strip() in output(firefox)


@pytest.mark.parametrize("problem", registry.PROBLEMS)
def test_open_a_file_step_and_share(firefox, host, tmp_path, problem):
    text = registry.find_problem(problem).welcome().text
    (tmp_path / "case.in").write_text(text, newline="\r\n")
    firefox.open(host.url + plain_link("ice", ICE))
    firefox.find("open-file").send_keys(str(tmp_path / "case.in"))
    firefox.wait_until(lambda: output(firefox) == registry.solve(problem, text).output)

    firefox.find("timeline").send_keys(Keys.HOME, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT)
    wait_for_stop(firefox, 2)
    explanation = firefox.find("step").text
    firefox.click("Share")
    link = firefox.wait_until(lambda: firefox.find("share-link").get_property("value"))
    firefox.click("Picture")
    assert firefox.download(lambda: firefox.click("Save as PNG")).startswith(b"\x89PNG")

    firefox.open(link)
    wait_for_stop(firefox, 2)
    assert firefox.find("step").text == explanation


def test_a_typing_slip_is_marked_and_undone_and_the_draft_is_kept(firefox, host):
    firefox.open(host.url + plain_link("ice", ICE))
    editor = firefox.select('[data-testid="input"] [role="textbox"]')
    editor.send_keys("x")
    firefox.wait_for_state("error")
    assert "Line" in firefox.find("error").text
    firefox.click("Undo")
    assert output(firefox) == registry.solve("ice", ICE).output
    firefox.open(host.url)
    assert output(firefox) == registry.solve("ice", ICE).output


def test_build_by_pointer_and_export_an_animation(firefox, host):
    firefox.open(host.url + plain_link("ice", "6 5 0 0 3 3 0"))
    firefox.find("ice-put").click()
    firefox.find("stage").click()
    wait_for_stop(firefox, 1)
    assert "PUT_ICE_BLOCK" in firefox.find("input").text
    firefox.click("Share")
    firefox.click("Animation")
    firefox.click("Make a GIF")
    assert firefox.download(lambda: firefox.click("Save as GIF")).startswith(b"GIF89a")


def test_play_by_keyboard_and_present(firefox, host):
    firefox.open(host.url + plain_link("chess", "1 3\n1\n1 1 1 3\n0\n"))
    firefox.find("stage").click()
    firefox.select(".board-prompt")
    firefox.press(Keys.ARROW_LEFT, Keys.ARROW_RIGHT)
    firefox.wait_until(lambda: "1 / 1" in firefox.find("score").text)
    firefox.click("Present")
    assert firefox.find("caption").text
    firefox.press(Keys.PAGE_UP)
    wait_for_stop(firefox, 0)
    firefox.click("Stop presenting")


def test_find_the_bug_in_a_python_solution(firefox, host, tmp_path):
    firefox.open(host.url + plain_link("ice", ICE))
    find_bug(firefox, tmp_path, "ice.py", "ice-corners-never-seen")


def test_update_and_then_work_offline(firefox, host, tmp_path):
    host.folder = prepare_release(tmp_path, "first0")
    firefox.open(host.url)
    firefox.wait_until(lambda: firefox.evaluate(CONTROLLED))
    host.folder = prepare_release(tmp_path, "second0")
    firefox.open(host.url)
    firefox.click("Update")
    firefox.select('script[src$="page-second0.js"]')

    host.go_offline()
    firefox.open(host.url + plain_link("chess", CHESS))
    assert firefox.evaluate(RUNNING_VERSION) == "second0"
    assert output(firefox) == registry.solve("chess", CHESS).output


def test_the_single_file(firefox):
    firefox.open((DIST / "frostboard.html").as_uri() + plain_link("ice", ICE))
    assert output(firefox) == registry.solve("ice", ICE).output


def test_find_the_bug_in_a_cpp_solution_from_the_zip(firefox, tmp_path):
    firefox.open(unpack_zip(tmp_path) + plain_link("ice", ICE))
    find_bug(firefox, tmp_path, "ice.cpp", "cpp-ice-corners-never-seen")
