"""A test is quick unless it uses one of the slow fixtures, so no list of them has to be kept."""

import shutil
import subprocess
from functools import partialmethod
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from builder.paths import DIST
from frostboard.checking.assessment import Assessment
from tests.sandbox.page_compiler import page_compiler

SLOW_FIXTURES = {"built_site", "compiler", "clang", "gcc"}
COMPILERS = {"g++", "gcc", "c++", "clang", "clang++"}

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "quick: needs no browser, compiler or build (automatic)")
    config.addinivalue_line("markers", "cold: loads the page in a new profile, with no shortcuts")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.isdisjoint(item.fixturenames):
            item.add_marker("quick")
    # The short ones go last, so that no core waits at the end for another's long test.
    items.sort(key=lambda item: SLOW_FIXTURES.isdisjoint(item.fixturenames))


@pytest.fixture(autouse=True)
def _quick_tests_do_not_compile(request):
    class Guarded(subprocess.Popen):
        def __init__(self, args, *rest, **options):
            program = args if isinstance(args, str | Path) else args[0]
            assert Path(program).stem not in COMPILERS, "Use the `compiler` fixture."
            super().__init__(args, *rest, **options)

    with pytest.MonkeyPatch.context() as patch:
        if request.node.get_closest_marker("quick"):
            patch.setattr(subprocess, "Popen", Guarded)
        yield


@pytest.fixture(scope="session")
def built_site():
    assert (DIST / "index.html").exists(), "Build the site first: python3 build.py"
    return DIST


@pytest.fixture(scope="session")
def compiler():
    if not shutil.which("g++"):
        pytest.skip("needs g++")


@pytest.fixture(scope="session")
def clang(tmp_path_factory):
    """The page's compiler. There is one for all tests, since it is slow to start."""
    with page_compiler(tmp_path_factory.mktemp("clang")) as run:
        yield run


@pytest.fixture
def counted_time(monkeypatch):
    """A stress's second is twenty runs of the program, however busy the machine is."""
    runs = 0
    resume, start = Assessment.resume, Assessment.__init__

    def counting(assessment, results):
        nonlocal runs
        runs += len(results)
        resume(assessment, results)

    monkeypatch.setattr(Assessment, "resume", counting)
    monkeypatch.setattr(Assessment, "__init__", partialmethod(start, clock=lambda: runs / 20))


@pytest.fixture(scope="session")
def shared():
    """The optional folder of reference cases beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "cases").is_dir():
        pytest.skip("the reference cases in ../shared are absent")
    return folder
