"""A recorded run, lined up with the steps of its input."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from frostboard.tracing.record.moments import OUTPUT, Record
from frostboard.tracing.truth import Series

from .bindings import Source
from .steps import Steps
from .tables import Path, Table, TooLargeError, tables_of

_LONGEST_FUNCTIONS = 4
_DEEPEST_WORK = 2


class LinedUp:
    def __init__(self, record: Record, steps: Steps) -> None:
        self.record, self.steps = record, steps

    def moments(self, series: Series, after: str) -> list[int]:
        """Those at which each change of the series should have been made."""
        if series.quantity.at_end:
            return [self.endings[after]] if after in self.endings else []
        return self.steps.starts[: len(series.changes)]

    @cached_property
    def endings(self) -> dict[str, int]:
        """When the work may be done: at the last print (""), or after a function's longest call."""
        record = self.record
        printing = [moment for moment, stream, _ in record.prints if stream == OUTPUT]
        if not (record.complete and printing):
            return {}
        calls = [call for call in record.ends if 0 < record.depths[call] <= _DEEPEST_WORK]
        calls.sort(key=lambda call: record.ends[call] - record.called_at(call), reverse=True)
        endings = {"": printing[-1]}
        for call in calls:
            endings.setdefault(record.function(call), record.ends[call])
        return endings

    def table(self, source: Source, moment: int) -> Table | None:
        """None if the variable does not exist then, or cannot be read."""
        variable = self.record.variables(moment).get((source.function, source.variable))
        if variable is not None:
            with suppress(TooLargeError):
                return source.form.of(tables_of(variable).get(source.path, {}))
        return None

    def tables(self, source: Source, series: Series) -> Iterator[Table]:
        for moment in self.moments(series, source.after):
            if (table := self.table(source, moment)) is None:
                return
            yield table

    def all_tables(self, *, at_end: bool, steps: int) -> dict[Source, list[Table]]:
        """Of every variable that exists throughout."""
        if not at_end:
            return self._all_tables(self.steps.starts[:steps], "")
        endings = list(self.endings.items())[: 1 + _LONGEST_FUNCTIONS]
        found: dict[Source, list[Table]] = {}
        for after, moment in endings:
            found |= self._all_tables([moment], after)
        return found

    def _all_tables(self, moments: list[int], after: str) -> dict[Source, list[Table]]:
        seen: dict[tuple[str, str], list[dict[Path, Table]]] = defaultdict(list)
        for index, moment in enumerate(moments):
            for name, variable in self.record.variables(moment).items():
                if len(seen[name]) == index:
                    with suppress(TooLargeError):
                        seen[name].append(tables_of(variable))
        return {
            Source(*name, path, after=after): [each.get(path, {}) for each in states]
            for name, states in seen.items()
            if len(states) == len(moments)
            for path in dict.fromkeys(path for each in states for path in each)
        }
