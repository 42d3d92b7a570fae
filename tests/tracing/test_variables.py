"""What a record shows of each kind of variable, and of the line that last wrote it."""

from dataclasses import replace
from pathlib import Path

from frostboard.app.bridge import tracing
from frostboard.tracing.inspecting import Stride

PROGRAMS = Path(__file__).with_name("programs")
ANY_INPUT = "4 5 0 0 3 3 1 MAKE_ROOF"


def stop_at_the_end(compiled, name):
    """The moment that prints "done", and each variable's summary with the line that wrote it."""
    source = (PROGRAMS / name).read_text("utf-8")
    ((result, record),) = compiled(source)(["42\n"])
    rows = tracing.start(tracing.RecordedRun("ice", "", ANY_INPUT, result, record), {}).rows
    error, done = (row for row in rows if row.theirs)
    assert (error.kind.value, error.theirs) == ("error", "count is 42")

    def text_of(place):
        return place and source.splitlines()[place.line - 1].strip()

    assert "count is" in text_of(error.printed)
    moment = done.printed.moment
    variables = {
        name: (each.summary, text_of(tracing.last_write(each.address)))
        for name, each in shown(moment).items()
    }
    return moment, variables, text_of


def name_of(address):
    return address.name + "".join(address.parts)


def shown(moment, *opened, axis=None):
    scopes = tracing.look(0, moment, dict.fromkeys(opened, axis)).scopes
    return {name_of(each.address): each for scope in scopes for each in scope.variables}


def texts(sheet):
    return [" ".join(cell.text + "*" * cell.is_changed for cell in row) for row in sheet.rows]


def changes(moment, step=0):
    look = tracing.look(step, moment, {})
    return [(name_of(each.address), each.was, each.now) for each in look.changes]


def changes_by_line(last, text_of):
    found = {}
    for moment in range(last):
        found.setdefault(text_of(tracing.place(moment)), []).extend(changes(moment))
    return found


def test_cpp_variables(cpp):
    moment, variables, text_of = stop_at_the_end(cpp, "kinds.cpp")
    assert {name: summary for name, (summary, _) in variables.items()} == {
        "items": "[1, 2, 42]",
        "flags": "[[…], […]]",
        "letters": "{'a', 'b'}",
        "cells": "{(1, 2, 3)}",
        "totals": "{1: 1099511627776, 2: -1}",
        "names": "{(1, 2): 'a string too long to be kept in place'}",
        "halves": "{1: 0.5}",
        "seen": "{9}",
        "waiting": "[(598, 'x', 0.0), (599, 'x', 0.0)]",
        "linked": "[3, 4]",
        "pile": "[8]",
        "heap": "[3, 1]",
        "two": "[5, 6]",
        "bits": "[true, false, true, false]",
        "named": "(x=1, mark='#', weight=1.5, name='ice')",
        "count": "42",
        "word": "'MAKE'",
        "made": "7",
        "total": "-16",
        "grid": "[[…], […]]",
        "kind": "4",
        "calls": "1",
    }
    assert variables["count"][1].startswith("scanf")
    assert variables["items"][1].startswith("items.push_back")
    assert variables["made"][1] is None
    copied = tracing.last_write(shown(moment)["word"].address)
    assert [(name, now) for name, _, now in changes(copied.moment)] == [("word", "'MAKE'")]
    grid = shown(moment, ":grid")["grid"]
    assert texts(grid.grid.sheets[0]) == ["0 6 0", "-1 -1 -1"]
    filled = tracing.last_write(replace(grid.address, parts=("[1]", "[2]")))
    assert text_of(filled).startswith("memset")
    assert changes(filled.moment) == [(f"grid[1][{at}]", "0", "-1") for at in range(3)]

    at_the_end = tracing.look(0, None, {}).scopes[0].variables
    assert next(each.summary for each in at_the_end if each.key == "main:items") == "[1, 2, 42]"

    inside = tracing.last_write(shown(moment)["calls"].address)
    assert [call.function for call in inside.calls] == ["main", "twice"]
    innermost = tracing.look(0, inside.moment, {}).scopes[0].variables
    assert [each.summary for each in innermost] == ["[1, 2]", "(x=42, mark='p', weight=0.0)"]
    assert changes(inside.moment) == [("calls", "0", "1")]


def test_python_variables(python):
    moment, variables, text_of = stop_at_the_end(python, "kinds.py")
    del variables["house"]
    assert variables == {
        "items": ("[5, 1, 2]", "items += [calls]"),
        "waiting": ("['b', 'c', 'd']", 'push("d")'),
        "heap": ("[4]", "heapq.heappush(heap, 4)"),
        "columns": ("{(1, 2): […]}", "columns[1, 2].append("),
        "Tally": ("(made=8)", "Tally.made += 1"),
        "total": ("42", "total = int(input())"),
    }
    opened = shown(moment, "main:house", "main:house.grid", "main:house.blocks", "main:columns")
    assert texts(opened["house.grid"].grid.sheets[0]) == ["0 1 0", "0 0 9"]
    assert opened["house.blocks{(1, 2, 3)}"].summary == "(1, 2, 3)"
    assert opened["columns[(1, 2)]"].summary == "[2]"
    cell = replace(opened["house"].address, parts=(".grid", "[0]", "[1]"))
    written = tracing.last_write(cell)
    assert text_of(written) == "house.grid[0][1] += count(items)"
    removed = tracing.last_write(replace(cell, parts=(".blocks", "{(0, 0, 0)}")))
    assert text_of(removed) == "house.blocks -= {(0, 0, 0)}"
    assert "self.grid = " in text_of(tracing.last_write(cell, written.moment))


def test_each_line_shows_what_it_changed(python):
    moment, _, text_of = stop_at_the_end(python, "kinds.py")
    by_line = changes_by_line(moment, text_of)
    assert by_line["house.grid[1][2] = 9"] == [("house.grid[1][2]", "0", "9")]
    assert by_line["house.grid[1] = [0] * 3"] == []
    assert by_line["house.blocks -= {(0, 0, 0)}"] == [
        ("house.blocks{(0, 0, 0)}", "(0, 0, 0)", None)
    ]
    assert by_line["waiting.popleft()"] == [("waiting", "3", "2")]
    # Once each time, though both calls have a name for it.
    assert by_line["items += [calls]"] == [("items", "1", "2"), ("items", "2", "3")]
    assert by_line["total = int(input())"] == [("total", "None", "42")]


def test_a_large_array_is_cropped_to_what_is_in_use_and_shown_in_layers(python):
    source = (
        "cube = [[[0] * 20 for _ in range(20)] for _ in range(12)]\n"
        "cube[3][0][1] = 5\n"
        "cube[7][1][0] = 6\n"
        "ragged, wide = [[1], [2, 3]], list(range(1, 9000))\n"
        "print()\n"
    )
    ((result, record),) = python(source)([""])
    tracing.start(tracing.RecordedRun("ice", "", ANY_INPUT, result, record), {})
    moment = tracing.next_visit(3, 0).moment
    cube = shown(moment, ":cube")["cube"]
    assert (cube.sides, cube.grid.axis, cube.grid.is_cut_short) == ([12, 20, 20], 0, False)
    assert {sheet.layer: texts(sheet)[:2] for sheet in cube.grid.sheets} == {
        3: ["0 5 0 0", "0 0 0 0"],
        7: ["0 0 0 0", "6* 0 0 0"],
    }
    by_last = shown(moment, ":cube", axis=2)["cube"].grid
    assert [texts(sheet)[3] for sheet in by_last.sheets] == ["0 0 0 0", "5 0 0 0"]

    last = tracing.next_visit(5, 0).moment
    opened = shown(last, ":ragged", ":wide")
    assert (opened["ragged"].grid, opened["ragged[1]"].summary) == (None, "[2, 3]")
    assert opened["ragged"].sides == []
    assert opened["wide"].grid.is_cut_short
    assert tracing.look(0, last, {}).too_large == ["wide"]
    assert tracing.next_visit(99, 0) is None


def test_going_back_shows_what_going_forwards_did(python):
    moment, _, text_of = stop_at_the_end(python, "kinds.py")
    backwards = [tracing.look(0, at, {}) for at in reversed(range(moment + 1))]
    assert [tracing.look(0, at, {}) for at in range(moment + 1)] == backwards[::-1]

    def after(start, stride, forwards=True):
        start = next(at for at in range(moment) if text_of(tracing.place(at)) == start)
        return text_of(tracing.move(start, stride, forwards))

    call = "house.grid[0][1] += count(items)"
    assert after(call, Stride.INTO) == "calls += 1"
    assert after(call, Stride.OVER) == "house.grid[1] = [0] * 3"
    assert after("items += [calls]", Stride.OUT, forwards=False) == call
    assert tracing.move(0, Stride.INTO, forwards=False) is None
