"""What a record shows of each kind of variable, and of the line that last wrote it."""

from dataclasses import replace
from pathlib import Path

from frostboard.tracing.cursor import Cursor, Stride
from tests.tracing.recording import recorded_alone

PROGRAMS = Path(__file__).with_name("programs")


def stop_at_the_end(compiled, name, text="42\n", rounds=0):
    """The run, the moment that prints "done", and each variable with the line that wrote it."""
    run = recorded_alone(compiled((PROGRAMS / name).read_text("utf-8")), text, rounds)
    error, done = (row for row in run.report.rows if row.theirs)
    assert (error.kind.value, error.theirs) == ("error", "count is 42")
    assert "count is" in run.text_of(error.printed)
    moment = done.printed.moment
    variables = {
        name: (each.summary, run.text_of(run.last_write(each.address)))
        for name, each in shown(run, moment).items()
    }
    return run, moment, variables


def look(run, moment, opened=()):
    return run.look(Cursor(0, moment), dict(opened)).look


def name_of(address):
    return address.name + "".join(address.parts)


def shown(run, moment, *opened, axis=None):
    scopes = look(run, moment, dict.fromkeys(opened, axis)).scopes
    return {name_of(each.address): each for scope in scopes for each in scope.variables}


def atom_at(run, moment, name, *parts):
    address = replace(shown(run, moment)[name].address, parts=parts)
    return address.value(run._run().lined_up.record).atom()


def texts(sheet):
    return [" ".join(cell.text + "*" * cell.is_changed for cell in row) for row in sheet.rows]


def changes(run, moment):
    return [(name_of(each.address), each.was, each.now) for each in look(run, moment).changes]


def changes_by_line(run, last):
    found = {}
    for moment in range(last):
        found.setdefault(run.text_of(run.visit(moment)), []).extend(changes(run, moment))
    return found


def test_cpp_variables(cpp):
    run, moment, variables = stop_at_the_end(cpp, "kinds.cpp")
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
    copied = run.last_write(shown(run, moment)["word"].address)
    assert [(name, now) for name, _, now in changes(run, copied.moment)] == [("word", "'MAKE'")]
    grid = shown(run, moment, ":grid")["grid"]
    assert texts(grid.grid.sheets[0]) == ["0 6 0", "-1 -1 -1"]
    filled = run.last_write(replace(grid.address, parts=("[1]", "[2]")))
    assert run.text_of(filled).startswith("memset")
    assert changes(run, filled.moment) == [(f"grid[1][{at}]", "0", "-1") for at in range(3)]

    at_the_end = look(run, None).scopes[0].variables
    assert next(each.summary for each in at_the_end if each.key == "main:items") == "[1, 2, 42]"

    inside = run.last_write(shown(run, moment)["calls"].address)
    assert [call.function for call in inside.calls] == ["main", "twice"]
    innermost = look(run, inside.moment).scopes[0].variables
    assert [each.summary for each in innermost] == ["[1, 2]", "(x=42, mark='p', weight=0.0)"]
    assert changes(run, inside.moment) == [("calls", "0", "1")]


def test_python_variables(python):
    run, moment, variables = stop_at_the_end(python, "kinds.py")
    del variables["house"]
    assert variables == {
        "items": ("[5, 1, 2]", "items += [calls]"),
        "waiting": ("['b', 'c', 'd']", 'push("d")'),
        "heap": ("[4]", "heapq.heappush(heap, 4)"),
        "columns": ("{(1, 2): […]}", "columns[1, 2].append("),
        "Tally": ("(made=8)", "Tally.made += 1"),
        "total": ("42", "total = int(input())"),
    }
    opened = shown(
        run, moment, "main:house", "main:house.grid", "main:house.blocks", "main:columns"
    )
    assert texts(opened["house.grid"].grid.sheets[0]) == ["0 1 0", "0 0 9"]
    assert opened["house.blocks{(1, 2, 3)}"].summary == "(1, 2, 3)"
    assert opened["columns[(1, 2)]"].summary == "[2]"
    cell = replace(opened["house"].address, parts=(".grid", "[0]", "[1]"))
    written = run.last_write(cell)
    assert run.text_of(written) == "house.grid[0][1] += count(items)"
    removed = run.last_write(replace(cell, parts=(".blocks", "{(0, 0, 0)}")))
    assert run.text_of(removed) == "house.blocks -= {(0, 0, 0)}"
    assert "self.grid = " in run.text_of(run.last_write(cell, written.moment))


def test_cpp_set_up_is_cheap_and_its_values_and_lines_are_true(cpp):
    run, moment, variables = stop_at_the_end(cpp, "habits.cpp", "", rounds=100)
    assert (run.report.moments < 1500, variables["large"][0]) == (
        True,
        "[-1, -1, -1, -1, -1, -1, …]",
    )
    assert variables["large"][1] == "memset(large, -1, sizeof large);"
    # These two share a page with the large array.
    assert variables["before"][1].startswith("before = 2")
    assert variables["after"] == ("13", "after = sum(round + 5, 7);")
    assert (variables["__third"][0], variables["nothing"][0]) == (str(-1 / 3), "0.0")
    assert [name for name in variables if name.startswith("__")] == ["__third"]
    assert atom_at(run, moment, "cube", "[69]", "[69]", "[69]") == 1
    assert atom_at(run, moment, "cells", "[29999]", ".mark") == 9

    ran = {run.text_of(run.visit(at)): at for at in range(moment)}
    assert "} else if (round == 2) {" not in ran
    adding = ran["int __total = left + right;"]
    assert run.text_of(run.visit(adding - 1)) == "after = sum(round + 5, 7);"
    assert changes(run, adding) == [("__total", None, "13")]
    assert shown(run, adding)["left"].summary == "6"

    full, *_ = stop_at_the_end(cpp, "habits.cpp", "1 2 3", rounds=100)
    assert "limit of data" in full.report.notes[0].en


def test_python_set_up_is_cheap_and_changes_are_found_however_they_are_made(python):
    run, moment, variables = stop_at_the_end(python, "habits.py", rounds=100)
    assert (run.report.moments < 1500, atom_at(run, moment, "large", "[999]", "[49]")) == (True, 1)
    del variables["large"]
    assert variables.pop("Cell")[0] == "(_Cell__made=5000)"
    assert variables == {
        "word": ("'PUT'", "case [word, *rest]:"),
        "rest": ("[5, 4]", "operator.setitem(rest, 0, 5)"),
        "frost": ("{(1, 2): 0}", "is_full = frost[1, 2] == 4"),
        "is_full": ("false", "is_full = frost[1, 2] == 4"),
        "letters": ("{'a': 1, 'b': 1}", 'letters.subtract("a")'),
        "__flags": ("[0, 7, 0, 0, 0, 0, …]", "__flags[1] = 7"),
        "nested": ("[[…]]", "nested = [[1]]"),
        "made_up": ("1", 'globals()["made_up"] = 1'),
    }
    assert atom_at(run, moment, "nested", "[0]", "[1]") == 2


def test_each_line_shows_what_it_changed(python):
    run, moment, _ = stop_at_the_end(python, "kinds.py")
    by_line = changes_by_line(run, moment)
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
    run = recorded_alone(python(source), "")
    moment = run.next_visit(Cursor(0), 3).moment
    cube = shown(run, moment, ":cube")["cube"]
    assert (cube.sides, cube.grid.axis, cube.grid.is_cut_short) == ([12, 20, 20], 0, False)
    assert {sheet.layer: texts(sheet)[:2] for sheet in cube.grid.sheets} == {
        3: ["0 5 0 0", "0 0 0 0"],
        7: ["0 0 0 0", "6* 0 0 0"],
    }
    by_last = shown(run, moment, ":cube", axis=2)["cube"].grid
    assert [texts(sheet)[3] for sheet in by_last.sheets] == ["0 0 0 0", "5 0 0 0"]

    last = run.next_visit(Cursor(0), 5).moment
    opened = shown(run, last, ":ragged", ":wide")
    assert (opened["ragged"].grid, opened["ragged[1]"].summary) == (None, "[2, 3]")
    assert opened["ragged"].sides == []
    assert opened["wide"].grid.is_cut_short
    assert look(run, last).too_large == ["wide"]
    assert run.next_visit(Cursor(0), 99) is None


def test_going_back_shows_what_going_forwards_did(python):
    run, moment, _ = stop_at_the_end(python, "kinds.py")
    backwards = [look(run, at) for at in reversed(range(moment + 1))]
    assert [look(run, at) for at in range(moment + 1)] == backwards[::-1]

    def after(start, stride, forwards=True):
        start = next(at for at in range(moment) if run.text_of(run.visit(at)) == start)
        return run.text_of(run.move(Cursor(0, start), stride, forwards))

    call = "house.grid[0][1] += count(items)"
    assert after(call, Stride.INTO) == "calls += 1"
    assert after(call, Stride.OVER) == "house.grid[1] = [0] * 3"
    assert after("items += [calls]", Stride.OUT, forwards=False) == call
    assert run.move(Cursor(0, 0), Stride.INTO, forwards=False) is None
