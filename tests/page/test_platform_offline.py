"""The site with no network, across deployments, and as one file on disk."""

import shutil

import pytest
from playwright.sync_api import expect

from builder.paths import DIST
from frostboard import solve_chess
from frostboard.app import registry
from tests.core.inputs import CHESS, ICE
from tests.page import bugs
from tests.page.deployments import CONTROLLED, RUNNING_VERSION, UPDATE, prepare_release, unpack_zip
from tests.page.shell import output_text, visit
from tests.page.visitor import plain_link, serious_violations, wait_for_state

pytestmark = pytest.mark.cold


def expect_the_gallery_and_the_guide(page):
    """Neither is among what the page starts with."""
    visit(page, "#example=showpiece")
    expect(page).to_have_title("Ice house · Frostboard")
    visit(page, "#p=ice&panel=guide")
    title = registry.find_statement("ice").topics[0].title.en
    expect(page.get_by_role("heading", name=title).first).to_be_visible()


def test_one_visit_is_enough_to_work_offline(open_page, host):
    page = open_page(plain_link("ice", ICE), service_worker=True)
    page.wait_for_function(CONTROLLED)
    expect(page.locator(".toast")).to_have_count(0)  # it would cover a lesson's note
    assert not [path for path in host.requests if "llvm" in path or "frostboard.html" in path]
    expect(page.get_by_test_id("update-notice")).to_have_count(0)

    host.go_offline()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    # Chat programs add a query to the links that they open.
    page.goto(f"{host.url}?from=chat{plain_link('chess', CHESS)}")
    wait_for_state(page)
    assert output_text(page) == solve_chess(CHESS).output
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_test_id("share-link")).to_be_visible()
    expect_the_gallery_and_the_guide(page)


def test_a_new_deployment_arrives_whole_and_only_when_it_is_welcome(open_page, host, tmp_path):
    host.folder = prepare_release(tmp_path, "first0")
    page = open_page(plain_link("ice", ICE, step=2), service_worker=True)
    page.wait_for_function(CONTROLLED)
    notice = page.get_by_test_id("update-notice")

    stale = prepare_release(tmp_path, "stale0")
    shutil.copy2(host.folder / "index.html", stale)
    host.folder = stale
    assert page.evaluate(UPDATE) == "redundant"
    partial = prepare_release(tmp_path, "partial0")
    (partial / "assets/page.js-partial0-0.data").write_text("// cut short")
    host.folder = partial
    assert page.evaluate(UPDATE) == "redundant"
    expect(notice).to_have_count(0)

    host.folder = prepare_release(tmp_path, "second0")
    assert page.evaluate(UPDATE) == "installed"
    expect(notice).to_contain_text("A new version is ready.")
    assert serious_violations(page) == []
    other_tab = page.context.new_page()
    other_tab.goto(host.url)
    notice.get_by_role("button", name="Update").click()
    expect(notice).to_contain_text("Close your other Frostboard tabs")
    assert [tab.evaluate(RUNNING_VERSION) for tab in (page, other_tab)] == ["first0", "first0"]

    other_tab.close()
    with page.expect_event("load"):
        notice.get_by_role("button", name="Update").click()
    wait_for_state(page)
    assert page.evaluate(RUNNING_VERSION) == "second0"
    expect(page.get_by_test_id("timeline")).to_have_value("2")

    # A plain reload is consent too, even once the network has gone.
    host.folder = prepare_release(tmp_path, "third0")
    assert page.evaluate(UPDATE) == "installed"
    host.go_offline()
    page.reload(wait_until="commit")
    page.wait_for_function(f"document.getElementById('manifest') && {RUNNING_VERSION} === 'third0'")
    wait_for_state(page)
    expect(page.get_by_test_id("timeline")).to_have_value("2")


def without_workers(page):
    """Python never starts, so whatever plays is the recording."""
    page.add_init_script("Worker = class extends EventTarget { postMessage() {} terminate() {} }")


def test_the_single_file_runs_alone_from_disk(open_page, tmp_path):
    copy = tmp_path / "U 盘" / "playground.html"
    copy.parent.mkdir()
    shutil.copy(DIST / "frostboard.html", copy)
    page = open_page(url=copy.as_uri(), state="loading", before=without_workers)
    expect(page.get_by_test_id("timeline")).not_to_have_value("0")
    page.get_by_test_id("timeline").press("Home")
    expect(page.get_by_test_id("timeline")).to_have_value("0")

    page = open_page(plain_link("chess", CHESS), url=copy.as_uri(), service_worker=True)
    assert output_text(page) == solve_chess(CHESS).output
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_test_id("link-reach")).to_be_visible()
    expect_the_gallery_and_the_guide(page)


def test_the_zip_compiles_cpp_from_disk(open_page, tmp_path):
    page = bugs.open_panel(open_page(plain_link("chess", CHESS), url=unpack_zip(tmp_path)))
    bugs.start(
        bugs.only_search(page),
        '#include <cstdio>\nint main() { printf("%d\\n", -6 * 7); return 0; }\n',
    )
    expect(bugs.shrunk_finding(page, "wrong")).to_contain_text("-42")
    expect_the_gallery_and_the_guide(page)
