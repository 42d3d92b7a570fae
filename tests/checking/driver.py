"""Drives an assessment to its end, with real processes or quickly inside this one."""

import io
import sys
import time
import traceback
from contextlib import redirect_stdout
from functools import cache
from itertools import tee
from unittest.mock import patch

from frostboard import checking
from frostboard.app import registry
from frostboard.app.commands.process import read_traceback, run_process
from frostboard.checking.assessment import Assessment, Submission
from frostboard.checking.runs import RunResult, Status

YARDSTICK_SECONDS = 0.5


def check(problem, text, output):
    return checking.check(registry.find_checker(problem), text, output)


def in_this_process(source):
    """For our own Python solutions that always end. Many times as fast as starting each run."""
    code = compile(source, "solution.py", "exec")

    def run(text, *_limits):
        output = io.StringIO()
        try:
            with patch.object(sys, "stdin", io.StringIO(text)), redirect_stdout(output):
                exec(code, {})
        except Exception as error:
            lines = traceback.format_exception(type(error), error, error.__traceback__.tb_next)
            message, calls = read_traceback("".join(lines))
            return RunResult(Status.CRASH, output.getvalue(), message, calls=calls)
        return RunResult(Status.FINISHED, output.getvalue())

    return run


def as_process(command):
    return lambda *request: run_process(command, *request)


@cache
def shared_checker(problem):
    """Every search tries the same inputs, so each is generated and solved once for all of them.

    Full-size boards take seconds, so its test set has none.
    """
    checker = registry.find_checker(problem)
    unread = cache(lambda seed: tee(checker.inputs(seed))[0])
    groups = [group for group in checker.groups() if not group.tests[0].large]
    return checker._replace(
        read=cache(checker.read), inputs=lambda seed: tee(unread(seed))[1], groups=lambda: groups
    )


def assess(problem, run, until=lambda _: False, goal="stress", clock=time.monotonic, **options):
    return drive(shared_checker(problem), Submission(problem, goal, **options), run, until, clock)


def drive(checker, submission, run, until, clock=time.monotonic):
    assessment = Assessment(checker, submission, clock)
    while assessment.jobs:
        job = assessment.jobs[0]
        if until(assessment):
            assessment.stop()
        elif job.program == "yardstick":
            assessment.resume([RunResult(Status.FINISHED, "", seconds=YARDSTICK_SECONDS)])
        else:
            assessment.resume([run(job.input, job.time_limit, job.output_cap)])
    return assessment


def faults(assessment):
    """The findings that fail now, without the other readings."""
    failing = (each for each in assessment.findings() if each.card)
    return [each for each in failing if each.test.fault.kind != "other-reading"]


def first_is_shrunk(assessment):
    return any(not each.card.is_shrinking for each in faults(assessment))


def size_of(finding):
    """Commands, or pairs."""
    return int(finding.test.size.en.split()[0].replace(",", ""))


def after(inputs):
    """Ends a search once it has tried this many inputs and has nothing left to shrink."""
    return lambda assessment: assessment.tried >= inputs and "Trying" in assessment.activity.en
