"""What the probes show of a program: where its commands begin, and where it keeps its world."""

from collections.abc import Sequence
from typing import NamedTuple

from frostboard.checking.lines import split_lines
from frostboard.tracing.alignment.lined_up import LinedUp
from frostboard.tracing.alignment.steps import Probed, Steps, command_line
from frostboard.tracing.record.moments import OUTPUT, Record
from frostboard.tracing.truth import Truth

from .scoring import Match, Trial, match


class Calibration(NamedTuple):
    command_line: int | None
    matches: dict[str, Match]  # by quantity


def calibrate(probes: Sequence[tuple[Truth, Record]]) -> Calibration:
    runs = [(truth, record, _answers(truth, record)) for truth, record in probes]
    line = command_line(
        [
            Probed(record, truth.commands, len(answers) >= len(truth.expected(answers)))
            for truth, record, answers in runs
        ]
    )
    trials: dict[str, list[Trial]] = {}
    for truth, record, answers in runs:
        run = LinedUp(record, Steps(record, line, truth.commands))
        steps = max(len(series.changes) for series in truth.series)
        tables = {
            at_end: run.all_tables(at_end=at_end, steps=steps)
            for at_end in {series.quantity.at_end for series in truth.series}
        }
        for series in truth.series:
            quantity = series.quantity
            if own := tables[quantity.at_end]:
                told = truth.told(quantity, answers)
                trial = Trial(series, own, truth.bears_out(quantity, answers), told)
                trials.setdefault(quantity.id, []).append(trial)
    matches = {name: match(each[0].series.quantity, each) for name, each in trials.items()}
    return Calibration(line, matches)


def _answers(truth: Truth, record: Record) -> list[str]:
    lines = split_lines("".join(text for _, stream, text in record.prints if stream == OUTPUT))
    return [lines[place] for place in truth.answers_among(lines)]
