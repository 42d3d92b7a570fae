import json
from array import array
from dataclasses import dataclass

import pytest

from frostboard.app import bridge
from frostboard.app.bridge.encoding import apply, encode
from frostboard.app.registry import PROBLEMS
from frostboard.app.state import Note, State
from frostboard.checking.runs import RunResult, Status
from frostboard.core.messages import Text
from frostboard.core.run import Position, Tone
from tests.core.inputs import CHESS, ICE


def call(method, *arguments):
    return json.loads(bridge.call(method, json.dumps(arguments))[0])


def test_records_cross_with_camel_case_keys_and_arrays_beside_them():
    @dataclass
    class Record:
        size_name: Text
        tone: Tone
        cells: array
        flags: bytes

    text, arrays = encode(Record(Text("a", "甲"), Tone.GOOD, array("i", [-1, 2]), b"\x03"))
    assert json.loads(text) == {
        "sizeName": {"en": "a", "zh": "甲"},
        "tone": 1,
        "cells": {"$array": 0},
        "flags": {"$array": 1},
    }
    assert arrays == [array("i", [-1, 2]), array("B", [3])]


def test_arguments_arrive_as_their_annotated_types():
    def echo(
        given: str,
        state: State,
        results: list[RunResult],
        at: Position | None,
        cell: tuple[int, int],
    ):
        return given, state, results, at, cell

    note = Note(0, 4, 2, Text("a", "甲"))
    state = State("ice", "text", Position("plan", 3, 1), {"zoom": 1.5, "guess": True}, (note,))
    sent = (state, [RunResult(Status.CRASH, "", "line 3", 0.5)], None, (1, 2))
    assert apply(echo, json.loads(encode(sent)[0]), "given") == ("given", *sent)


def test_a_wrong_count_is_refused_with_its_place_and_its_fix():
    refusal = call("live.load", "ice", ICE.replace("\n9\n", "\n12\n"), {}, None)["refusal"]
    assert refusal["span"] == [12, 14]
    assert refusal["fix"] == {"start": 12, "end": 14, "insert": "9"}


@pytest.mark.parametrize(
    ("text", "kind", "problem"),
    [
        (ICE, "input", "ice"),
        (ICE.lower().replace("\n", " "), "input", "ice"),
        ("8\n10\n1 1 4 4\n0\n", "input", "ice"),
        ("输入 #1\n" + CHESS, "input", "chess"),
        (CHESS, "input", "chess"),
        ("2 2\n1\n1 1 2 2\n0\n", "input", "chess"),
        ("hello", "input", None),
        ('#include <cstdio>\nint main() { puts("MAKE_ROOF"); }', "source", None),
        ("n = int(input())\nprint(n)", "source", None),
        ("https://example.org/f/#z=1-abc\n", "link", None),
        ("#p=ice&text=4", "link", None),
    ],
)
def test_pasted_text_is_told_apart(text, kind, problem):
    assert call("documents.identify", text)["value"] == {"kind": kind, "problem": problem}


@pytest.mark.parametrize("problem", PROBLEMS)
def test_every_example_opens_at_a_real_position(problem):
    catalogue = call("library.catalogue", problem)["value"]
    ids = [card["id"] for card in catalogue["examples"]]
    assert len(set(ids)) == len(ids)
    for example in ids:
        for chapter in call("library.example", problem, example)["value"]["chapters"]:
            state = chapter["state"]
            update = call("live.load", problem, state["text"], state["position"], None)["value"]
            while update["progress"] < 1:
                update = call("live.advance", state["position"], None)["value"]
            assert update["frame"]["position"] == state["position"], example
