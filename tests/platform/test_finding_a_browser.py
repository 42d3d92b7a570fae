"""The order in which a browser is looked for and installed, with stand-ins for the installers."""

from types import SimpleNamespace

import pytest

from tests.page import chromium

PLAYWRIGHT = SimpleNamespace(chromium=SimpleNamespace(executable_path="not-downloaded"))


@pytest.fixture
def computer(monkeypatch):
    """Has apt and no browser, and cannot reach Playwright's downloads."""
    state = SimpleNamespace(programs={"apt-get": "apt-get"}, commands=[], user=0)

    def call(command, **_):
        state.commands.append(" ".join(command))
        if command[:2] == ["apt-get", "install"]:
            state.programs["chromium"] = "debian-chromium"

    monkeypatch.delenv("FROSTBOARD_CHROMIUM", raising=False)
    monkeypatch.setattr(chromium.shutil, "which", state.programs.get)
    monkeypatch.setattr(chromium.subprocess, "call", call)
    monkeypatch.setattr(chromium.os, "geteuid", lambda: state.user, raising=False)
    monkeypatch.setattr(chromium, "_starts", lambda _: True)
    return state


def test_an_installed_browser_is_used(computer):
    computer.programs["google-chrome"] = "installed-chrome"
    assert chromium.find_or_install(PLAYWRIGHT) == "installed-chrome"
    assert computer.commands == []


def test_root_falls_back_on_apt_and_says_so(computer, capsys):
    assert chromium.find_or_install(PLAYWRIGHT) == "debian-chromium"
    assert "playwright install" in computer.commands[0]
    assert computer.commands[-1].endswith("chromium fonts-noto-cjk")
    assert "Installing Debian's" in capsys.readouterr().out


def test_anyone_else_is_told_what_to_install(computer):
    computer.user = 1000
    with pytest.raises(RuntimeError, match="need Chrome or Chromium"):
        chromium.find_or_install(PLAYWRIGHT)
    assert len(computer.commands) == 1
