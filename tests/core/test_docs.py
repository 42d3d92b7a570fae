"""The manual's examples run, and its links lead somewhere."""

import doctest
import os
import re
import subprocess
import sys

import pytest

from builder.paths import ROOT
from frostboard import solve_chess, solve_ice
from frostboard.app.links import read_link

PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


def blocks(language):
    fence = re.compile(rf"^```{language}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [
        pytest.param(block, id=f"{page.name}-{number}")
        for page in sorted(PAGES)
        for number, block in enumerate(fence.findall(page.read_text("utf-8")))
    ]


@pytest.mark.parametrize("block", blocks("pycon"))
def test_python_examples(block):
    example = doctest.DocTestParser().get_doctest(block, {}, "manual", None, 0)
    result = doctest.DocTestRunner().run(example)
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize("block", blocks("console"))
def test_shell_examples(block, tmp_path):
    environment = {**os.environ, "PYTHONPATH": str(ROOT / "py")}
    for command, printed in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        line = re.sub(
            r"(^|\| )frostboard ", lambda m: f'{m[1]}"{sys.executable}" -m frostboard ', command
        )
        done = subprocess.run(
            line,
            shell=True,
            cwd=tmp_path,
            env=environment,
            capture_output=True,
            text=True,
            check=False,
        )
        assert (done.returncode, done.stdout) == (0, printed), done.stderr


def test_link_examples():
    links = [
        link
        for page in PAGES
        for link in re.findall(r"^#p=\S+", page.read_text("utf-8"), re.MULTILINE)
    ]
    assert links
    for state in map(read_link, links):
        assert {"ice": solve_ice, "chess": solve_chess}[state.problem](state.text).output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_lead_to_files(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
