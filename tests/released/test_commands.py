"""Commands and flags of each release. Messages may improve, and a seed may give another input."""

import io
import sys
from unittest.mock import Mock

import pytest

from frostboard.app import hosting
from frostboard.app.cli import main
from tests.released.frozen import RELEASES, load, state_of

FROZEN = {release: load(release, "commands.json") for release in RELEASES}


def for_each(part):
    """Runs a test with each record of that part, among the files of its own release."""
    cases = [
        pytest.param(release, frozen, id=f"{release} {frozen['command']}")
        for release in RELEASES
        for frozen in FROZEN[release][part]
    ]
    return pytest.mark.parametrize(("release", "frozen"), cases)


@pytest.fixture
def release():
    return RELEASES[0]


@pytest.fixture
def frostboard(release, tmp_path, monkeypatch, capsys):
    """Runs a command line among the frozen files, for its status, output and messages."""
    monkeypatch.chdir(tmp_path)
    files = FROZEN[release]["files"]
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8", newline="\n")

    def run(line, *more):
        command, _, piped = line.partition(" < ")
        given = files[piped] if piped else ""
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given.encode())))
        try:
            status = main([*command.split(), *more])
        except SystemExit as ending:
            status = ending.code
        return status, *capsys.readouterr()

    return run


@for_each("runs")
def test_the_status_and_the_judges_output(frostboard, frozen):
    status, output, messages = frostboard(frozen["command"])
    assert status == frozen["status"]
    assert output == frozen["output"] if "output" in frozen else output
    assert messages or status != 2


@for_each("links")
def test_link(frostboard, frozen):
    status, output, _ = frostboard(frozen["command"])
    (link,) = output.splitlines()
    assert (status, link.partition("-")[0]) == (0, frozen["link"].partition("-")[0])
    assert state_of(link) == state_of(frozen["link"])


@pytest.mark.parametrize("problem", ["ice", "chess"])
def test_every_family_still_generates(frostboard, tmp_path, problem):
    recipes = {
        f"--family {family} --size {size} --seed 3 --lang zh"
        for frozen in FROZEN.values()
        for family, (smallest, largest) in frozen["families"][problem].items()
        for size in (smallest, min(largest, 50))
    }
    for recipe in ["", *sorted(recipes)]:
        status, text, _ = frostboard(f"generate {problem} {recipe}")
        (tmp_path / "generated.in").write_text(text)
        assert (status, frostboard(f"{problem} generated.in")[0]) == (0, 0), recipe


@pytest.mark.usefixtures("counted_time")
def test_stress_saves_an_input_that_the_program_gets_wrong(frostboard):
    program = sys.executable, "-ISc", "print(0, 0)"
    assert frostboard("stress chess --seconds 0.5 --out small.in --lang zh --", *program)[0] == 1
    assert frostboard("check chess small.in zeros.out")[0] == 1


@pytest.mark.parametrize(
    ("command", "arguments"),
    [
        ("serve", (8000, False)),
        ("serve --port 8123 --lan --lang zh", (8123, True)),
        ("export site --lang zh", ("site",)),
    ],
)
def test_hosting_takes_its_flags(frostboard, monkeypatch, command, arguments):
    """tests/platform runs both for real."""
    monkeypatch.setattr(hosting, command.split()[0], function := Mock())
    assert frostboard(command)[0] == 0
    function.assert_called_once_with(*arguments)
