"""`frostboard check` and `frostboard stress`, with real programs."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import frostboard
from frostboard.app.cli import main
from frostboard.app.links import read_link
from tests.checking.solutions import CORRECT, WRONG
from tests.checking.test_process import LINGERING, assert_nothing_holds, posix

ENVIRONMENT = {**os.environ, "PYTHONPATH": str(Path(frostboard.__file__).parents[1])}


@pytest.fixture
def check(tmp_path):
    def run(text, output, *options):
        paths = tmp_path / "in", tmp_path / "out"
        paths[0].write_text(text)
        paths[1].write_bytes(output)
        return main(["check", "chess", *map(str, paths), *options])

    return run


@pytest.mark.parametrize(
    ("output", "status", "said"),
    [(b"0 1\r\n", 0, "Right."), (b"1 1", 0, "Another reading."), (b"0 0", 1, "Wrong.")],
)
def test_check_gives_three_verdicts(check, capsys, output, status, said):
    assert check("1 4 1 1 2 1 4 1 1 1 R R", output) == status
    assert capsys.readouterr().out.startswith(said)


def test_check_links_to_the_replay_of_a_plan(check, capsys):
    assert check("1 3 1 1 1 1 3 0", b"0\n1\n1 2 U R\n", "--lang", "zh") == 1
    printed = capsys.readouterr().out
    assert "方案的第 1 次操作失败" in printed
    assert read_link(printed.split()[-1]).text.endswith("1\n1 2 U R\n")


def test_check_underlines_just_what_differs(check, capsys):
    assert check("1 3 1 1 1 1 3 0", "😀 1".encode()) == 1
    assert capsys.readouterr().out.splitlines()[2:4] == ["  found:    😀 1", "            ^^"]


@pytest.mark.parametrize("encoding", ["utf-16", "gbk"])
def test_check_takes_an_output_as_windows_saves_it(check, encoding):
    assert check("1 3 1 1 1 1 3 0", "0 1请按任意键继续. . . \r\n".encode(encoding)) == 0


def frostboard_in(folder, line):
    """The status of a shell's line whose output nobody reads, and its messages."""
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        f'"{sys.executable}" -m frostboard {line}',
        shell=True,
        cwd=folder,
        env=ENVIRONMENT,
        stdout=writer,
        stderr=subprocess.PIPE,
        text=True,
    )
    os.close(writer)
    assert "Traceback" not in done.stderr
    return done.returncode, done.stderr


@posix
@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("check chess in out", 1),
        ("check chess in out >&- 2>&-", 1),
        ("chess in", 0),
        ("chess in >&-", 0),
        ("chess <&-", 2),
    ],
)
def test_a_closed_stream_changes_no_status(tmp_path, line, status):
    (tmp_path / "in").write_text("1 3 1 1 1 1 3 0")
    (tmp_path / "out").write_text("0 0")
    ended, messages = frostboard_in(tmp_path, line)
    assert (ended, bool(messages)) == (status, status == 2)


@posix
def test_stress_saves_its_input_though_nobody_reads(tmp_path):
    assert frostboard_in(tmp_path, "stress chess --seconds 0.1 --out small -- echo 9 2>&1")[0] == 1
    assert main(["chess", str(tmp_path / "small")]) == 0


@pytest.mark.usefixtures("counted_time")
@pytest.mark.parametrize(
    ("source", "said"), [("print(", "SyntaxError"), ("print(99, 99)", "answer is too high")]
)
def test_stress_builds_a_source(tmp_path, capsys, source, said):
    (tmp_path / "my code.py").write_text(source)
    assert main(["stress", "chess", "--seconds", "0.1", "--source", f"{tmp_path}/my code.py"]) == 1
    printed, messages = capsys.readouterr()
    assert (said in printed, "Nothing is sandboxed" in messages) == (True, True)


def assert_stress_saves_and_links(solution, tmp_path, capsys):
    out = tmp_path / "small.in"
    options = ["--seconds", "2", "--out", str(out)]
    assert main(["stress", solution.problem, *options, "--", *solution.command(tmp_path)]) == 1
    printed = capsys.readouterr().out
    state = read_link(printed.split()[-1])
    assert (state.text, state.position.step > 0) == (out.read_text(), True)
    assert "Likely mistake" in printed


@pytest.mark.usefixtures("counted_time")
def test_stress_saves_the_first_input_and_ends_with_its_link(tmp_path, capsys):
    assert_stress_saves_and_links(WRONG["chess-one-sweep"], tmp_path, capsys)


@pytest.mark.usefixtures("counted_time", "compiler")
def test_stress_does_so_for_a_compiled_program(tmp_path, capsys):
    assert_stress_saves_and_links(WRONG["cpp-ice-corners-never-seen"], tmp_path, capsys)


@pytest.mark.usefixtures("counted_time", "compiler")
@pytest.mark.parametrize("name", ["cpp-ice", "cpp-chess"])
def test_a_short_stress_of_a_correct_program_claims_nothing(tmp_path, capsys, name):
    solution, out = CORRECT[name], tmp_path / "small.in"
    options = ["--seconds", "1", "--out", str(out)]
    assert main(["stress", solution.problem, *options, "--", *solution.command(tmp_path)]) == 0
    assert "No verdict: the search ended after" in capsys.readouterr().out
    assert not out.exists()


@pytest.mark.parametrize("arguments", [["--", "./absent"], ["--out", "absent/x", "--", "true"]])
def test_stress_refuses_bad_usage(capsys, arguments):
    assert main(["stress", "ice", *arguments]) == 2
    assert "absent" in capsys.readouterr().err


@posix
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_stress_leaves_nothing_running(tmp_path, number):
    lock = tmp_path / "lock"
    solution = [sys.executable, "-ISc", LINGERING, str(lock), "hang"]
    with subprocess.Popen(
        [sys.executable, "-m", "frostboard", "stress", "ice", "--", *solution],
        env=ENVIRONMENT,
        stderr=subprocess.PIPE,
        # A shell's background job would hand down an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not lock.exists() and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(number)
        assert b"Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 130
    assert_nothing_holds(lock)
