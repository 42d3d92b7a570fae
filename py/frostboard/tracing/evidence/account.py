"""A number's changes inside the last command, each with its line, beside our own account."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from frostboard.core.messages import Text
from frostboard.tracing.alignment.bindings import Binding
from frostboard.tracing.alignment.lined_up import LinedUp
from frostboard.tracing.alignment.visits import Visit, visit_at
from frostboard.tracing.truth import Entry, Quantity


class Write(NamedTuple):
    """One line's changes, one after another, to a number."""

    visit: Visit
    change: int
    value: int


class Account(NamedTuple):
    """A number inside the last command, whose work programs order as they like."""

    name: Text
    variable: str
    start: int
    ours: list[Entry]
    theirs: list[Write]


def account(
    run: LinedUp, moments: range, quantity: Quantity, binding: Binding, ours: Sequence[Entry]
) -> Account | None:
    record, source = run.record, binding.source
    if not (moments and record.complete):
        return None

    def value_at(moment: int) -> int | None:
        table = run.table(source, moment)
        return None if table is None else binding.value(table, binding.layout.origin)

    owners = [
        call for call, _ in record.stack(moments.start) if record.function(call) == source.function
    ]
    last = record.ends[owners[0]] if owners else moments[-1]
    variable = record.variables(last).get((source.function, source.variable))
    if variable is None:
        return None
    for field in source.path.steps.split(".")[1:]:
        variable = next((part for name, part in variable.parts() if name == field), variable)
    written = sorted(set(takewhile(lambda moment: moment >= moments.start, variable.writes())))

    start = value = value_at(moments.start) or 0
    theirs: list[Write] = []
    for moment in written:
        if (new := value_at(moment + 1)) is None or new == value:
            continue
        if theirs and theirs[-1].visit.line == record.lines[moment]:
            theirs[-1] = Write(theirs[-1].visit, theirs[-1].change + new - value, new)
        else:
            theirs.append(Write(visit_at(run, moment), new - value, new))
        value = new
    return Account(quantity.name, source.name, start, list(ours), theirs)
