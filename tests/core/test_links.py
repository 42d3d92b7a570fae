import json
import re
import zlib
from base64 import b32encode
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frostboard.app import links
from frostboard.app.identify import identify
from frostboard.app.links import make_link, read_link
from frostboard.app.state import Note, State
from frostboard.core.errors import LinkError
from frostboard.core.messages import Text
from frostboard.core.run import Position
from tests.core.inputs import ICE

FROZEN = json.loads((Path(__file__).parent / "frozen_links.json").read_text("utf-8"))
FULL = State(
    "ice", ICE, Position("input", 7, 2), {"turn": 1, "zoom": 1.5}, (Note(4, 9, 0, Text("a", "甲")),)
)
# The same characters as the default, which Hypothesis finds by encoding each code point in turn.
any_text = st.text(st.characters(exclude_categories=["Cs"]))


def packed(content, version=1):
    data = zlib.compress(content, wbits=-15) + zlib.crc32(content).to_bytes(4)
    return f"#z={version}-" + b32encode(data).decode().rstrip("=").lower()


def refusal(link):
    with pytest.raises(LinkError) as raised:
        read_link(link)
    return raised.value.message


@given(st.sampled_from(["ice", "chess"]), any_text, st.integers(0, 10**6), any_text)
def test_a_link_round_trips_and_survives_chat_programs(problem, text, step, words):
    note = Note(0, len(text), 0, Text(words, words))
    state = State(problem, text, Position("plan", step), {"x": 0.5, "top": True}, (note,))
    link = make_link(state, "https://example.org/a/#old")
    assert re.fullmatch(r"https://example.org/a/#[A-Za-z0-9=&-]*[A-Za-z0-9]", link)
    assert read_link(link) == state


@pytest.mark.parametrize("frozen", FROZEN, ids=lambda frozen: frozen["name"])
def test_frozen_links_of_version_1_open_whole(frozen):
    state = read_link(frozen["link"])
    assert (state.problem, state.text, state.view) == (
        frozen["problem"],
        frozen["text"],
        frozen["view"],
    )
    assert state.position == Position(
        *(frozen["position"][name] for name in ("track", "step", "stage"))
    )
    assert [[n.start, n.end, n.substep, n.text.en, n.text.zh] for n in state.notes] == frozen[
        "notes"
    ]


def test_every_truncation_is_refused():
    link = make_link(FULL, "")
    assert {refusal(link[:end]) for end in range(1, len(link))} == {links.DAMAGED}


def test_a_changed_character_never_opens_another_input():
    link = make_link(FULL, "")
    for at in range(len("#z=1-"), len(link)):
        for other in "a7":
            try:
                opened = read_link(link[:at] + other + link[at + 1 :])
            except LinkError:
                continue
            assert opened == FULL


@pytest.mark.parametrize("tail", ["。", ").", "%E3%80%82", "&lang=zh", "\r\n"])
def test_what_chat_programs_glue_on_is_ignored(tail):
    assert read_link(make_link(FULL) + tail) == FULL


@pytest.mark.parametrize(
    "message",
    [
        "Look at this: {} and tell me why MAKE_ROOF fails.",
        "老师发的{}第 3 步看不懂",
        "小明 2026/3/1 12:30:05\n看这个：{}。\n\n[图片]",
        "[{0}]({0})",
        "(see {}).",
        '<a href="{}">here</a>',
        "“{}”",
        "#1 is **{}**!",
    ],
)
@pytest.mark.parametrize(
    "fragment", [make_link(FULL, ""), "#p=chess&text=1%203%0A0%0A0", "#p=ice&example=frost&step=2"]
)
def test_a_link_is_found_among_words(message, fragment):
    pasted = message.format(f"https://example.org/f/{fragment}")
    assert identify(pasted, "ice").kind == "link"
    assert read_link(pasted) == read_link(fragment)


def test_a_link_in_a_program_or_above_an_input_does_not_take_its_place():
    link = make_link(FULL)
    assert identify(f"// {link}\n#include <cstdio>\nint main() {{}}").kind == "source"
    assert identify(f"{link}\n{ICE}") == ("input", "ice")


def test_of_two_links_neither_is_guessed():
    assert refusal(f"{make_link(FULL)} or {make_link(State('ice', '4'))}") == links.SEVERAL


def test_a_link_alone_keeps_all_its_characters():
    assert read_link("#p=ice&text=f(1)[2].").text == "f(1)[2]."


@pytest.mark.parametrize("problem", ["ice", "chess"])
def test_unknown_parameters_beside_a_problem_are_ignored(problem):
    state = read_link(f"#p={problem}&from=qq")
    assert state == read_link(f"#p={problem}")
    assert identify(state.text) == ("input", problem)


def test_a_newer_version_says_so():
    assert refusal("#z=4-abc") == links.NEWER


def test_a_link_that_unpacks_past_the_limit_says_so():
    assert refusal(packed(b'{"problem":"ice"}\n' + b" " * (66 * 2**20))) == links.PAST_LIMIT


def test_unknown_fields_leave_room_to_grow():
    assert read_link(packed(b'{"problem":"ice","later":[1]}\n4')) == State("ice", "4")


@pytest.mark.parametrize(
    "fields",
    [
        "[]",
        "{}",
        '{"problem":1}',
        '{"problem":"ice","position":{"step":"1"}}',
        '{"problem":"ice","view":{"zoom":NaN}}',
        '{"problem":"ice","view":{"zoom":1e999}}',
        '{"problem":"ice","view":{"zoom":[]}}',
        '{"problem":"ice","notes":[{"start":2,"end":1,"stage":0,"text":{"en":"","zh":""}}]}',
        "[" * 5000,
    ],
    ids=lambda fields: fields[:50],
)
def test_malformed_fields_are_damage(fields):
    assert refusal(packed(fields.encode() + b"\n4 5")) == links.DAMAGED


@pytest.mark.parametrize("text", ["4%205%0A6", "4+5%0a6"])
def test_the_plain_form(text):
    assert read_link(f"#p=chess&text={text}") == State("chess", "4 5\n6")
    assert read_link(f"#lang=zh&step=3&p=ice&text={text}").position == Position(step=3)


@pytest.mark.parametrize(
    ("link", "cause"),
    [("#p=go&text=1", '"go"'), ("#p=ice&text=1&step=x", "step"), ("#p=ice&text=%E4", "damaged")],
)
def test_a_faulty_plain_link_names_the_cause(link, cause):
    assert cause in refusal(link).en


def test_every_shared_ice_case_fits_in_2000_characters(shared):
    cases = [
        json.loads(line)
        for path in (shared / "cases/ice").glob("*.jsonl")
        for line in path.read_text("utf-8").splitlines()
    ]
    assert (
        max(len(make_link(State("ice", c["input"], FULL.position, FULL.view))) for c in cases)
        <= 2000
    )
