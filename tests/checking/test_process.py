import subprocess
import sys

import pytest

from frostboard.app.commands import process
from frostboard.app.commands.process import run_process
from frostboard.checking.runs import Status
from frostboard.core.errors import FrostboardError

# Holds a lock on a file for as long as it lives, and starts a child that shares the lock.
LINGERING = """
import fcntl, os, sys, time
lock = open(sys.argv[1], "w")
fcntl.flock(lock, fcntl.LOCK_EX)
if os.fork() == 0 or sys.argv[2] == "hang":
    time.sleep(600)
"""
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and signals")


def python(source, *arguments, text="", time_limit=60):
    return run_process([sys.executable, "-ISc", source, *arguments], text, time_limit, 10_000)


def assert_nothing_holds(lock):
    wait = "import fcntl, sys; fcntl.flock(open(sys.argv[1]), fcntl.LOCK_EX)"
    assert subprocess.run([sys.executable, "-ISc", wait, lock], timeout=30).returncode == 0


def test_input_goes_in_and_output_comes_out():
    result = python("print(input()[::-1])", text="1 2 3\n")
    assert (result.status, result.output.strip()) == (Status.FINISHED, "3 2 1")


def test_unread_input_and_floods_of_debugging_block_nothing():
    result = python("import sys; sys.stderr.write('x' * 10**7)", text="1" * 10**7)
    assert result.status is Status.FINISHED


def test_endless_output_is_cut_off():
    result = python("while True: print('x' * 100)")
    assert (result.status, len(result.output)) == (Status.OUTPUT_LIMIT, 10_001)


def test_an_endless_loop_is_stopped():
    assert python("while True: pass", time_limit=0.2).status is Status.TIMEOUT


def test_bytes_that_are_no_text_are_kept_as_a_wrong_output():
    assert python("import os; os.write(1, b'\\xff')").output == "\ufffd"


def test_crashes_are_told_apart():
    crashed = python("\n[][0]")
    assert (crashed.ending(), crashed.last_line) == ((Status.CRASH, "IndexError"), 2)
    assert python("def f(): f()\nf()").ending() == (Status.STACK_OVERFLOW, "")
    raised = python("import json\ndef f():\n    json.loads('')\nf()")
    assert (raised.ending()[1], raised.calls) == (
        "json.decoder.JSONDecodeError",
        (("<module>", 4), ("f", 3)),
    )
    assert python("raise SystemExit(3)").message == "exit status 3"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems may refuse")
def test_the_stack_is_as_deep_as_at_a_judge():
    result = python("import resource; print(resource.getrlimit(resource.RLIMIT_STACK)[0])")
    assert not 0 <= int(result.output) < 60 * 2**20


@posix
def test_a_signal_is_named():
    assert "Segmentation" in python("import os; os.kill(os.getpid(), 11)").message


@posix
@pytest.mark.parametrize(
    ("parent", "limit", "status"), [("exit", 10, Status.FINISHED), ("hang", 2, Status.TIMEOUT)]
)
def test_no_process_is_left_behind(tmp_path, monkeypatch, parent, limit, status):
    monkeypatch.setattr(process, "_IDLE_SECONDS", limit)
    lock = tmp_path / "lock"
    lock.touch()
    assert python(LINGERING, str(lock), parent).status is status
    assert_nothing_holds(lock)


@pytest.mark.parametrize("name", ["a.py", "a.cpp"])
def test_a_source_file_given_as_the_command(tmp_path, name):
    (tmp_path / name).touch()
    with pytest.raises(FrostboardError, match="--source"):
        run_process([str(tmp_path / name)], "", 1, 1)


def test_a_stall_is_not_counted_as_time():
    result = python("import time; time.sleep(0.6)", time_limit=0.5)
    assert result.status is Status.FINISHED


@posix
def test_the_time_of_a_child_counts():
    result = python("import os\nif os.fork(): os.wait()\nwhile True: pass", time_limit=0.2)
    assert (result.status, result.seconds > 0.2) == (Status.TIMEOUT, True)


@pytest.mark.parametrize(
    ("source", "status"),
    [
        ("a = []\nwhile True: a.append(b'x' * 2**20)", Status.MEMORY_LIMIT),
        ("import mmap; a = mmap.mmap(-1, 2**28)", Status.FINISHED),
    ],
)
def test_only_memory_that_the_program_touches_counts(source, status):
    """This process is itself larger than the limit."""
    assert run_process([sys.executable, "-ISc", source], "", 60, 1, 30 << 20).status is status
