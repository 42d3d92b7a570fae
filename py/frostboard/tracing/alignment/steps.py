"""Which moments of a run belong to which command.

Programs read and print at any time, but each has a line that runs once for each command.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from frostboard.core.run import INPUT_TRACK, Position
from frostboard.tracing.record.moments import Record

_LEAST_RUNS = 2


class Probed(NamedTuple):
    record: Record
    commands: int
    is_whole: bool  # as far as its output tells: it did not crash on the way


def command_line(runs: Sequence[Probed]) -> int | None:
    """The line on which each command begins."""

    def visited(run: Probed, least: int) -> set[int]:
        counts = range(least, run.commands + 2)
        return {line for line, moments in run.record.arrivals.items() if len(moments) in counts}

    fitting = [(run.record, visited(run, run.commands)) for run in runs]
    fitted = set().union(*(lines for _, lines in fitting))
    votes = Counter(
        line for run in runs for line in fitted & visited(run, run.commands if run.is_whole else 1)
    )
    most = max(votes.values(), default=0)
    if most < _LEAST_RUNS:
        return None
    agreed = {line for line, count in votes.items() if count == most}
    record, lines = max(fitting, key=lambda each: len(each[1] & agreed))
    visits = {line: record.arrivals[line] for line in sorted(lines & agreed)}
    # Take the first line of the longest-running loop: the others only read or print.
    busiest = max(visits.values(), key=lambda moments: moments[-1] - moments[0])
    in_loop = [line for line, moments in visits.items() if moments[1] > busiest[0]]
    return min(in_loop, key=lambda line: visits[line][0])


class Steps:
    """`starts[k]` is the moment at which k commands are done. Empty if that cannot be told."""

    def __init__(self, record: Record, line: int | None, commands: int) -> None:
        starts = list(record.arrivals.get(line or 0, ()))
        if len(starts) > commands + 1:
            starts = []
        if len(starts) == commands > 1 and record.frames[starts[-1]] != record.frames[starts[-2]]:
            returned = record.ends[record.frames[starts[-1]]] + 1  # one call for each command
            if returned < len(record):
                starts.append(returned)
        self.starts = starts
        self._commands, self._length = commands, len(record)

    def step_of(self, moment: int) -> int:
        """What follows the last command counts as part of it."""
        return min(bisect_right(self.starts, moment), self._commands)

    def step_at(self, position: Position) -> int:
        """Another track than the input's shows work that is done after the last command."""
        return position.step if position.track == INPUT_TRACK else self._commands

    def moments_of(self, step: int) -> range:
        bounds = [0, *self.starts[: self._commands], self._length]
        return range(*bounds[step : step + 2]) if step + 1 < len(bounds) else range(0)
