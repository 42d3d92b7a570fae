"""Correct solutions in many styles, mistakes planted in them, and what is known of each mistake.

The lines of a solution that end in DUMP print its world after each command. They are the oracle
for the first drift, and are blanked in the program that is traced.
"""

import random
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

from frostboard.app.registry import find_checker, find_tracer
from frostboard.checking.judgement import Verdict
from frostboard.checking.runs import Status
from tests.checking.solutions.solution import Solution
from tests.tracing.recording import Traced, small_inputs

STYLES = {
    path.name: Solution(
        path.stem.split("_")[0],
        "cpp" if path.suffix == ".cpp" else "python",
        path.read_text("utf-8"),
    )
    for path in sorted(Path(__file__).with_name("styles").glob("*_*.*"))
}
# The variables that hold the stock, frost and blocks, or the score and the pairs gone and cleared.
WORLDS = {
    "chess_flags.cpp": ["ans", "used", "used"],
    "chess_links.py": ["board.taken", None, None],
    "chess_sets.py": [None, "alive", "alive"],
    "ice_dicts.py": ["wallet", "cold", "placed"],
    "ice_from_one.cpp": ["bag", "cold", "a"],
    "ice_lists.py": ["kucun", "dong", "zhuan"],
    "ice_objects.py": ["field.purse", "field.chill", "field.pillars"],
    "ice_sets.cpp": ["spare", "rime", "cubes"],
    "ice_structs.cpp": ["lake.bag", "lake.tile.chill", "lake.tile.pillar"],
    "ice_vectors.cpp": ["have", "leng", "bing"],
}
_DUMP = re.compile(r"^.*DUMP$", re.MULTILINE)
# What stands in strings and comments, and then each slip with what it puts in place.
_SKIPPED = r"\"(?:\\.|[^\"\\])*\"|'.'|(?://|#).*"
_SLIPS = {
    " < ": " <= ", " <= ": " < ", " > ": " >= ", " >= ": " > ", " == ": " != ", " != ": " == ",
    " + ": " - ", " - ": " + ", " += ": " -= ", " -= ": " += ", " && ": " || ", " || ": " && ",
    " and ": " or ", " or ": " and ", " not ": " ", "++;": ";", "--;": ";", " 0": " 1", " 1": " 0",
    " 2": " 3", " 4": " 3", "true": "false", "false": "true", "True": "False", "False": "True",
}  # fmt: skip
_SLIP = re.compile(f"{_SKIPPED}|({'|'.join(map(re.escape, _SLIPS))})")
_PRINTS = re.compile(r"print|puts|cout|write|<<")
_ASSIGNMENT = re.compile(r"^( {8,})[\w.]+(\[.*\])* [-+|^]?= [^{]*?(;?)$", re.MULTILINE)


class Mistake(NamedTuple):
    line: int
    solution: Solution


class Outcome(NamedTuple):
    """None where the question does not arise."""

    prints_right: bool | None
    true_drift: tuple | None  # the step, and the quantities that differ after it
    claimed_drift: tuple | None  # the step and the quantity
    is_led_to: bool
    drifting_variable: str | None

    @property
    def has_right_drift(self):
        if not self.true_drift:
            return None
        (step, quantities), claim = self.true_drift, self.claimed_drift
        return bool(claim) and claim[0] == step and claim[1] in quantities

    @property
    def has_false_drift(self):
        return bool(self.claimed_drift) and not self.has_right_drift


def without_dump(solution):
    return _DUMP.sub("", solution.source)


def mistakes(solution, seed):
    """One slip each, in a seeded order."""
    source = solution.source
    edits = [(*found.span(), _SLIPS[found[1]]) for found in _SLIP.finditer(source) if found[1]]
    edits += [
        (*found.span(), found[1] + (found[3] or "pass")) for found in _ASSIGNMENT.finditer(source)
    ]
    random.Random(seed).shuffle(edits)
    for start, stop, new in edits:
        line = source.count("\n", 0, start) + 1
        if not _DUMP.match(source.splitlines()[line - 1]):
            changed = source[:start] + new + source[stop:]
            yield Mistake(line, Solution(solution.problem, solution.language, changed))


def examine(mistake, program, folder):
    """As the page would: on the shortest failing input. None if no small input shows it."""
    problem, source = mistake.solution.problem, without_dump(mistake.solution)
    read = find_checker(problem).read

    def fails(text):
        result = program(text)
        is_wrong = any(each.verdict is Verdict.WRONG for each in read(text).compare(result.output))
        return is_wrong or result.status is not Status.FINISHED

    if (text := next(filter(fails, small_inputs(problem)), None)) is None:
        return None
    report = Traced(problem, program, text).report
    drift = report.drift
    at_end = drift and drift.position.track != "input"
    return Outcome(
        _prints_right(report, source),
        _true_drift(mistake.solution, text, folder),
        # The oracle first looks after command 1, so it sees there what was wrong from the start.
        None if at_end else drift and (max(drift.position.step, 1), drift.quantity),
        any(abs(lead.line - mistake.line) <= 3 for lead in report.leads),
        drift and drift.variable,
    )


def _prints_right(report, source):
    """Whether each output line's words stand on the line said to have made it, or a caller."""
    lines = source.splitlines()
    rows = [row for row in report.rows if row.printed and re.search("[A-Z]{3}", row.theirs)]
    for row in rows:
        calls = [*row.printed.calls, *(row.made.calls if row.made else ())]
        literals = re.findall(r"[A-Z_]{2,}", " ".join(_statement(lines, each) for each in calls))
        if not set(literals) & set(re.findall(r"[A-Z_]{2,}", row.theirs)):
            return False
    placed = [row.printed for row in report.rows if row.printed]
    return all(_PRINTS.search(_statement(lines, each)) for each in placed) if placed else None


def _statement(lines, visit):
    """A line, with those that close its brackets."""
    text = lines[visit.line - 1]
    for line in lines[visit.line :]:
        if text.count("(") <= text.count(")"):
            break
        text += line
    return text


def _true_drift(solution, text, folder):
    command = solution.command(folder)
    try:
        dump = subprocess.run(command, input=text.encode(), capture_output=True, timeout=5).stderr
    except subprocess.TimeoutExpired as expired:
        dump = expired.stderr or b""
    states = [
        line.split()
        for line in dump.decode(errors="replace").splitlines()
        if re.match("stock,|score,", line)
    ]
    all_series = [
        each
        for each in find_tracer(solution.problem)(text).series
        if f"{each.quantity.id}," in " ".join(_DUMP.findall(solution.source))
    ]
    if not all_series:
        return None
    ours = {series.quantity.id: {} for series in all_series}
    for step, state in enumerate(states[: len(all_series[0].changes) - 1], 1):
        theirs = {name: {} for name in ours}
        for name, *numbers in (entry.split(",") for entry in state):
            *cell, value = map(int, numbers)
            theirs[name][tuple(cell)] = value
        differing = set()
        for series in all_series:
            name = series.quantity.id
            ours[name] |= series.changes[step]
            if _set(ours[name]) != _set(theirs[name]):
                differing.add(name)
        if differing:
            return step, differing
    return None


def _set(values):
    return {cell: value for cell, value in values.items() if value}
