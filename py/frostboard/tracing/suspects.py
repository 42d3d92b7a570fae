"""What many runs say of a program's lines: which never ran, and which ran mostly when it failed."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from frostboard.checking.checker import Case
from frostboard.checking.judgement import Verdict
from frostboard.checking.runs import RunResult, Status

LONGEST_INPUT = 5000  # characters: a long run reaches nearly every line, and so says little
_MOST_SUSPECTS = 5
# By how much the share of failing runs that reach a suspect exceeds that of passing runs.
_LEAST_EXCESS = 0.3
_HAS_CODE = re.compile(r"\w")
_ONLY_ELSE = re.compile(r"\W*else\W*")


class Suspect(NamedTuple):
    """The first of some lines that always ran together, and the inputs on which they did."""

    line: int
    failing: int
    passing: int


class Survey(NamedTuple):
    failing: int  # inputs
    passing: int
    unreached: list[int]
    suspects: list[Suspect]  # the likeliest first


def has_failed(case: Case, result: RunResult) -> bool:
    is_wrong = any(each.verdict is Verdict.WRONG for each in case.compare(result.output))
    return is_wrong or result.status is not Status.FINISHED


def survey(source: str, runs: Sequence[tuple[str, bool]]) -> Survey:
    """Each run has its record of coverage, and whether it failed."""
    text = source.split("\n")
    runnable: set[int] = set()
    counts: dict[bool, Counter[int]] = {True: Counter(), False: Counter()}
    for record, failed in runs:
        coverage = json.loads(record)
        runnable.update(coverage["runnable"])
        counts[failed].update(coverage["reached"])
    lines = [
        line
        for line in sorted(runnable)
        if line <= len(text)
        and _HAS_CODE.search(text[line - 1])
        and not _ONLY_ELSE.fullmatch(text[line - 1])
    ]
    failing = sum(failed for _, failed in runs)
    passing = len(runs) - failing
    tallies = [Suspect(line, counts[True][line], counts[False][line]) for line in lines]
    suspects = [
        each
        for each, before in zip(tallies, [None, *tallies], strict=False)
        if each.failing * passing - each.passing * failing > _LEAST_EXCESS * failing * passing
        and (before is None or each[1:] != before[1:])
    ]
    # Ochiai's measure.
    suspects.sort(key=lambda each: -each.failing / sqrt(each.failing + each.passing))
    unreached = [each.line for each in tallies if not each.failing + each.passing]
    return Survey(failing, passing, unreached, suspects[:_MOST_SUSPECTS])
