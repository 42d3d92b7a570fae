"""What a record shows of each kind of variable, and of the line that last wrote it."""

from pathlib import Path

from frostboard.app.bridge import tracing
from frostboard.tracing.inspecting import Address, Stride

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
        each.name: (
            each.summary,
            text_of(tracing.last_write(moment, Address(scope.call, each.name))),
        )
        for scope in tracing.stop_at(moment).scopes
        for each in scope.variables
    }
    return moment, variables, text_of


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
        "named": "(1, '#', 1.5, 'ice')",
        "count": "42",
        "made": "7",
        "total": "-16",
        "grid": "[[…], […]]",
        "kind": "4",
        "calls": "1",
    }
    assert variables["count"][1].startswith("scanf")
    assert variables["items"][1].startswith("items.push_back")
    assert variables["made"][1] is None
    assert tracing.open_value(moment, Address(None, "grid")).grid == [["0", "6", "0"], ["-1"] * 3]
    assert text_of(tracing.last_write(moment, Address(None, "grid", (1, 2)))).startswith("memset")

    inside = tracing.last_write(moment, Address(None, "calls"))
    assert [call.function for call in inside.calls] == ["main", "twice"]
    innermost = tracing.stop_at(inside.moment).scopes[0].variables
    assert [each.summary for each in innermost] == ["[1, 2]", "(42, 'p', 0.0)"]


def test_python_variables(python):
    moment, variables, text_of = stop_at_the_end(python, "kinds.py")
    del variables["house"]
    assert variables == {
        "items": ("[5, 1, 2]", "items += [calls]"),
        "waiting": ("['b', 'c', 'd']", 'push("d")'),
        "heap": ("[4]", "heapq.heappush(heap, 4)"),
        "columns": ("{(1, 2): […]}", "columns[1, 2].append("),
        "Tally": ("(8)", "Tally.made += 1"),
        "total": ("42", "total = int(input())"),
    }
    main = tracing.stop_at(moment).scopes[0].call

    def opened(name, *parts):
        return tracing.open_value(moment, Address(main, name, parts))

    assert opened("house", 0).grid == [["0", "1", "0"], ["0", "0", "9"]]
    assert [part.summary for part in opened("house", 1).parts] == ["(1, 2, 3)"]
    assert [part.summary for part in opened("columns", 0).parts] == ["2"]
    written = tracing.last_write(moment, Address(main, "house", (0, 0, 1)))
    assert text_of(written) == "house.grid[0][1] += count(items)"


def test_going_back_shows_what_going_forwards_did(python):
    moment, _, text_of = stop_at_the_end(python, "kinds.py")
    backwards = [tracing.stop_at(at) for at in reversed(range(moment + 1))]
    assert [tracing.stop_at(at) for at in range(moment + 1)] == backwards[::-1]

    def after(start, stride, forwards=True):
        start = next(each.place for each in backwards[::-1] if text_of(each.place) == start)
        return text_of(tracing.stop_at(tracing.move(start.moment, stride, forwards)).place)

    call = "house.grid[0][1] += count(items)"
    assert after(call, Stride.INTO) == "calls += 1"
    assert after(call, Stride.OVER) == "house.grid[1] = [0] * 3"
    assert after("items += [calls]", Stride.OUT, forwards=False) == call
    assert tracing.move(0, Stride.INTO, forwards=False) is None
