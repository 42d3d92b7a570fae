"""Drives a stress session to its end, with real processes or quickly inside this one."""

import io
import sys
import traceback
from contextlib import redirect_stdout
from unittest.mock import patch

from frostboard.app import registry
from frostboard.app.commands.process import run_process
from frostboard.checking.runs import RunResult, Status
from frostboard.checking.stress import Session


def in_this_process(source):
    """For our own Python solutions that always end. Many times as fast as starting each run."""
    code = compile(source, "solution.py", "exec")

    def run(text, *_limits):
        output = io.StringIO()
        try:
            with patch.object(sys, "stdin", io.StringIO(text)), redirect_stdout(output):
                exec(code, {})
        except Exception:
            return RunResult(Status.CRASH, output.getvalue(), traceback.format_exc())
        return RunResult(Status.FINISHED, output.getvalue())

    return run


def as_process(command):
    return lambda *request: run_process(command, *request)


def stress(problem, run, until=lambda progress: False, seconds=None, **options):
    """The last progress."""
    session = Session(registry.find_checker(problem), seconds, **options)
    while not (progress := session.progress()).report:
        if until(progress):
            session.stop()
        else:
            session.resume([run(progress.inputs[0], progress.time_limit, progress.output_cap)])
    return progress


def faults(progress):
    return [each for each in progress.findings if each.kind != "other-reading"]


def first_is_shrunk(progress):
    return any(not each.shrinking for each in faults(progress))


def size_of(finding):
    """Commands, or pairs."""
    return int(finding.size.en.split()[0].replace(",", ""))


def after(inputs):
    """Ends a session once it has tried this many inputs and has nothing left to shrink."""
    return lambda progress: progress.tried >= inputs and "Trying" in progress.activity.en
