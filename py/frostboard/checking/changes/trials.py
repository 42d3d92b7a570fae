"""What is asked of a solution that was compiled with all its small changes (web/sandbox/changes).

A job's input is a `Trial` in JSON. Its output is a line of JSON for each run, an `Outcome`.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple

from frostboard.checking.runs import MEMORY_LIMIT, Job, Work

# The step limit ends endless loops. This is for slow work in one step, such as a huge power.
_SECONDS = 20.0
_OUTPUT_BYTES = 32 << 20
_RUNS_PER_JOB = 100
_MOST_LOST_RUNS = 3


class Respelling(NamedTuple):
    """A misspelt line of output: `wrong` should be `right`."""

    before: str
    wrong: str
    right: str
    after: str


# How likely a slip of each kind is, against the others.
LIKELIHOOD = {
    "spelling": 9, "operator": 8, "twin": 7, "number": 6, "removal": 5,
    "exchange": 4, "offset": 3, "branch": 3, "variable": 2,
}  # fmt: skip


class Change(NamedTuple):
    kind: str
    line: int  # from 1
    after: str  # the whole line, as changed


class Trial(NamedTuple):
    respelling: Respelling | None  # if there is one, no other change is made
    input: str | None = None  # None asks for the list of changes, which are numbered from 0
    chosen: Sequence[int | None] = ()  # one run for each. None runs the solution as it is
    watched: Sequence[int] = ()
    steps: int | None = None  # after which a run is cut off. None leaves it to the sandbox
    start: str = ""  # a run whose output begins otherwise is cut off too

    def job(self) -> Job:
        return Job(json.dumps(self._asdict()), _SECONDS, _OUTPUT_BYTES, MEMORY_LIMIT, "changed")


class Outcome(NamedTuple):
    output: str | None  # None if the run failed, or was cut off
    steps: int
    altering: Sequence[int]  # includes each watched change that would have altered a value


class UntestableError(Exception):
    """The changed solution cannot be built, or does not run as the solution does."""


def list_changes(respelling: Respelling | None) -> Work[list[Change]]:
    (result,) = yield [Trial(respelling).job()]
    if not result.output.endswith("\n"):
        raise UntestableError
    return [Change(**each) for each in json.loads(result.output)]


def batches(numbers: Sequence[int]) -> list[Sequence[int]]:
    return [numbers[at : at + _RUNS_PER_JOB] for at in range(0, len(numbers), _RUNS_PER_JOB)]


def run(trial: Trial) -> Work[list[Outcome]]:
    """One for each that is chosen. A run that ends the whole job counts as failed."""
    outcomes: list[Outcome] = []
    for _ in range(_MOST_LOST_RUNS):
        (result,) = yield [trial._replace(chosen=trial.chosen[len(outcomes) :]).job()]
        outcomes += [Outcome(*json.loads(line)) for line in result.output.split("\n")[:-1]]
        if len(outcomes) < len(trial.chosen):
            outcomes.append(Outcome(None, 0, ()))
        if len(outcomes) == len(trial.chosen):
            return outcomes
    raise UntestableError
