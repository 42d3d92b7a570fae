"""Finds which variable holds each quantity, by trying them all on the problem's probes.

A variable that differs from the truth in a run with the right output cannot be the quantity, so it
is dropped. So is a single number that is neither the true one nor the one that the program prints.
Of the rest, the one that follows the truth best is taken, if it does so well enough.
A variable that is wrong in every probe is matched by the values that the program prints, or, for
a table, by the cells that change at each step.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, permutations, product
from math import prod
from operator import sub
from typing import NamedTuple

from frostboard.tracing.alignment.bindings import (
    Binding,
    Form,
    Layout,
    Predicate,
    Source,
    changed_keys,
    compare,
)
from frostboard.tracing.alignment.tables import Key, Table
from frostboard.tracing.truth import Cell, Quantity, Series

_LEAST_CHANGES = 3  # that a variable must follow exactly, from the start of a run
_MANY_CHANGES = 10  # after this many exact changes, it matches even if later ones differ
_LEAST_TOLD = 3  # different totals
_LEAST_SHARE = 1 / 4  # of all changes
_LEAST_TOGETHER = 30  # changes in the right place, by whatever amount
_TOGETHER_SHARE = 1 / 2
_TRIED_LAYOUTS, _TRIED_NUMBERS = 2, 4


class Trial(NamedTuple):
    """One quantity in one probe."""

    series: Series
    tables: Mapping[Source, Sequence[Table]]
    is_borne_out: bool
    told: Mapping[int, int]  # its total after some steps, according to the output


class Match(NamedTuple):
    binding: Binding | None  # None where none is certain
    drifts: bool  # in a probe, whose output is then wrong


class _Score(NamedTuple):
    is_certain: bool
    share: float
    drifts: bool


def match(quantity: Quantity, trials: Sequence[Trial]) -> Match:
    scored: list[tuple[_Score, Binding]] = []
    for source in dict.fromkeys(source for trial in trials for source in trial.tables):
        for form in _forms(quantity, source):
            runs: Runs = [
                (trial, [form.of(table) for table in trial.tables[source]])
                if source in trial.tables
                else (trial, [{}] * len(trial.series.changes))
                for trial in trials
            ]
            bindings = _bindings(quantity, source._replace(form=form), runs)
            if found := [(_score(binding, runs), binding) for binding in bindings]:
                scored.append(max(found, key=lambda each: each[0][:2]))
    certain = [(score, binding) for score, binding in scored if score.is_certain]
    if not certain:
        return Match(None, False)
    # Of two that follow the truth equally well, the plainer is the one that its author would name.
    score, best = max(certain, key=lambda each: (each[0].share, each[1].source.form is Form.PLAIN))
    return Match(best, score.drifts)


def _plain_layouts(axes: int) -> list[Layout]:
    """Every order of the axes, each counted from 0 or from 1."""
    units = [tuple(int(place == axis) for place in range(axes)) for axis in range(axes)]
    origins = sorted(product((0, 1), repeat=axes), key=lambda origin: len(set(origin)))
    return [Layout(origin, strides) for origin in origins for strides in permutations(units)]


def _flat_layouts(extent: tuple[int, ...]) -> list[Layout]:
    """Of an array with one index, and with just enough room."""
    return [
        Layout(
            (0,),
            tuple((prod(extent[each] for each in order[: order.index(axis)]),) for axis in axes),
        )
        for axes in [range(len(extent))]
        for order in permutations(axes)
    ]


def _forms(quantity: Quantity, source: Source) -> list[Form]:
    axes, own = len(quantity.axes), source.path.axes
    forms = [Form.PLAIN] if own or not axes else []
    if quantity.most == 1 and own == axes - 1 and "{}" not in source.path.steps:
        forms.append(Form.BITS)
    if quantity.most == 1 and axes == 1 and own and "{}" not in source.path.steps:
        forms.append(Form.VALUES)
    return forms


Runs = Sequence[tuple[Trial, Sequence[Table]]]


def _bindings(quantity: Quantity, source: Source, runs: Runs) -> Iterator[Binding]:
    steps = [
        (changes, changed_keys(before, after), after)
        for trial, tables in runs
        for changes, (before, after) in zip(
            trial.series.changes, pairwise([{}, *tables]), strict=False
        )
        if changes
    ]
    axes = len(quantity.axes)
    layouts = _plain_layouts(axes) if source.form.axes(source.path) == axes else []
    if source.form.axes(source.path) == 1 < axes:
        layouts = _flat_layouts(runs[0][0].series.extent)
    if source.form is Form.VALUES:  # a list's zeros are not seen, so it could not count from 0
        counts_from_0 = any((0,) in table for _, tables in runs for table in tables)
        layouts = layouts[not counts_from_0 :]
    singles = [(*changes, *keys) for changes, keys, _ in steps if len(changes) == len(keys) == 1]
    if source.form is not Form.VALUES:
        layouts += _learned(dict(singles), axes)  # type: ignore[arg-type]
    # Few changes are enough to tell a layout, and the first of each step are the cheapest.
    samples = [(cell, keys) for changes, keys, _ in steps for cell in list(changes)[:2]]
    hits = {each: sum(each.key(cell) in keys for cell, keys in samples) for each in layouts}
    for layout in sorted(hits, key=hits.__getitem__, reverse=True)[:_TRIED_LAYOUTS]:
        if not (hits[layout] or quantity.at_end):
            continue
        tests: list[Predicate | None] = [None]
        if quantity.most == 1:
            numbers = Counter(number for _, _, table in steps[:2] for number in table.values())
            numbers.update(table.get(layout.key(min(changes)), 0) for changes, _, table in steps)
            common = dict.fromkeys([0, *dict(numbers.most_common(_TRIED_NUMBERS))])
            tests = [Predicate(number, equals) for number in common for equals in (False, True)]
        for test, skips_hidden in product(tests, {False, bool(runs[0][0].series.hidden)}):
            yield Binding(source, layout, test, skips_hidden)


def _learned(keys: Mapping[Cell, Key], axes: int) -> list[Layout]:
    """Layouts inferred from one-cell changes: flat arrays, wide borders, layers of an array."""
    strides = []
    for axis in range(axes):
        following = {cell: (*cell[:axis], cell[axis] + 1, *cell[axis + 1 :]) for cell in keys}
        moves = Counter(
            tuple(map(sub, keys[to], keys[cell])) for cell, to in following.items() if to in keys
        )
        # An index that runs backwards is a mistake to show, not a layout.
        if not moves or not any(stride := moves.most_common(1)[0][0]) or min(stride) < 0:
            return []
        strides.append(stride)
    origins = Counter(
        tuple(map(sub, key, Layout((0,) * len(key), tuple(strides)).key(cell)))
        for cell, key in keys.items()
    )
    return [Layout(origin, tuple(strides)) for origin, _ in origins.most_common(1)]


def _score(binding: Binding, runs: Runs) -> _Score:
    alike = unlike = together = followed = 0
    drifts = is_refuted = False
    totals: set[tuple[int, int]] = set()  # as told, and as held
    for trial, tables in runs:
        has_parted = False
        for step, comparison in enumerate(compare(binding, trial.series, tables)):
            has_parted |= bool(comparison.differing)
            alike, unlike = alike + comparison.alike, unlike + comparison.unlike
            together += comparison.together
            followed += 0 if has_parted else comparison.alike
            if step in trial.told:
                totals.add((trial.told[step], comparison.total))
                is_refuted |= () in comparison.differing and trial.told[step] != comparison.total
            if (
                has_parted
                and step == 0
                and trial.series.extent
                and not trial.series.quantity.at_end
            ):
                return _Score(False, 0, False)
        drifts |= has_parted
        is_refuted |= has_parted and trial.is_borne_out
    share = alike / (alike + unlike or 1)
    follows = followed >= (_LEAST_CHANGES if share >= _LEAST_SHARE else _MANY_CHANGES)
    is_as_told = bool(totals) and all(told == held for told, held in totals)
    if runs[0][0].series.quantity.at_end:  # seen once in each run, so chance is likelier
        follows &= is_as_told or not drifts
    elif not runs[0][0].series.extent:
        follows |= is_as_told and len(totals) >= _LEAST_TOLD
    else:
        follows |= together >= max(_LEAST_TOGETHER, _TOGETHER_SHARE * unlike)
    is_certain = follows and not is_refuted
    # Skipping cells can only help a score, so it must not decide between two certain bindings.
    return _Score(is_certain, share - binding.skips_hidden * (1 - _LEAST_SHARE) / 2, drifts)
