"""Tested changes outside the page: Python in this process, and C++ under Node."""

from frostboard.app.bridge import changes
from frostboard.checking.runs import RunResult, Status
from web.sandbox.changes.python.trials import answers


def changed_python(source):
    """A function from a job of the changed program to its result."""
    return lambda job: RunResult(
        Status.FINISHED, "".join(f"{answer}\n" for answer in answers(source, job.input))
    )


def changed_cpp(clang, source):
    """The same, given what `page_compiler` yields."""
    return lambda job: clang.run(source, job)


def experiment(request, leads, program, changed):
    """As the page does it, through the bridge. Returns the last progress."""
    progress = changes.start(request, [changes.LeadLine(it.kind, it.line) for it in leads])
    while progress.jobs:
        results = [
            changed(job) if job.program == "changed" else program(job.input)
            for job in progress.jobs
        ]
        progress = changes.resume(progress.handle, results)
    return progress
