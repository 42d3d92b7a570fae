import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frostboard.app.bridge.encoding import encode
from frostboard.core.errors import InputError
from frostboard.core.run import Position
from frostboard.problems.ice import parse, solve
from frostboard.problems.ice.content.examples import gallery
from frostboard.problems.ice.engine.input import Input
from frostboard.problems.ice.live.run import IceRun
from tests.ice.inputs import any_input, cells_of, loaded, marks_of

EXAMPLES = {example.id: example for example in gallery()}


def stops(run):
    (track,) = run.summary().tracks
    return [
        Position(step=step, substep=substep)
        for step in range(len(track.tones) + 1)
        for substep in (*range(1, track.inner_stops.get(step, 0) + 1), 0)
    ]


def seen(frame):
    """A frame without the order of its blocks, which means nothing."""
    picture = frame.picture
    return vars(frame) | {"picture": vars(picture) | {"blocks": cells_of(picture.blocks)}}


def opened(name):
    return loaded(EXAMPLES[name].text).frame(EXAMPLES[name].position)


@settings(max_examples=25)
@given(any_input)
def test_each_stop_is_the_same_from_either_direction(text):
    run = loaded(text)
    forwards = [seen(run.frame(stop)) for stop in stops(run)]
    assert [seen(run.frame(stop)) for stop in reversed(stops(run))] == forwards[::-1]


@settings(max_examples=25)
@given(any_input)
def test_input_line_output_line_and_stop_lead_to_each_other(text):
    run = loaded(text)
    assert run.summary().tracks[0].output == solve(text).output
    out = 0
    for stop in stops(run):
        frame = run.frame(stop)
        assert (frame.position, frame.printed[0]) == (stop, out)
        out = frame.printed[1]
        assert all(run.position_of_output("input", n) == stop for n in range(*frame.printed))
        assert run.position_of_source(frame.source[0]).step == stop.step
        assert stop.step == 0 or text[slice(*frame.source)] == frame.command
        assert frame.explanation.en.isprintable()
        assert not frame.explanation.zh.isascii()
    assert out == solve(text).output.count("\n")
    assert encode(frame)[0]


@settings(max_examples=40)
@given(any_input, st.integers(0, 200), st.integers(0, 200))
def test_resuming_after_an_edit_is_like_starting_afresh(text, step, dropped):
    source, run = parse(text), loaded(text)
    run.frame(Position(step=step))
    edited = str(Input(source.site, source.commands[:dropped] + source.commands[dropped + 1 :]))
    run.load(edited)
    run.advance(60)
    fresh = loaded(edited)
    assert run.summary() == fresh.summary()
    assert seen(run.frame(Position(step=step))) == seen(fresh.frame(Position(step=step)))


def test_an_edit_keeps_earlier_work_and_a_faulty_text_changes_nothing():
    text = "4 5 0 0 3 3 1000" + " MAKE_ICE_BLOCK" * 1000
    run = IceRun()
    run.load(text)
    assert run.frame(Position(step=900)) is None
    run.advance(60)
    run.load(text.removesuffix("MAKE_ICE_BLOCK") + "MAKE_ROOF")
    assert run.frame(Position(step=900)).position.step == 900
    with pytest.raises(InputError):
        run.load("4 5")
    assert run.frame(Position(step=5000, substep=3)).command == "MAKE_ROOF"


@pytest.mark.parametrize(
    ("name", "kind", "cells"),
    [
        ("barrage-stopped", "blocker", {(4, 1, 0)}),
        ("already-full", "full", {(4, 2, 0), (4, 3, 0), (4, 4, 0)}),
        ("floating", "refused", {(4, 3, 2)}),
        ("hanging", "support", {(4, 3, 2)}),
        ("falling-loop", "taken", {(4, 2, 0)}),
        ("loose-wall", "taken", {(3, 5, 1), (4, 5, 1)}),
        ("wall-too-dear", "lacking", {(2, 5, 2)}),
        ("corner-hidden", "exposed", {(4, 1, 1)}),
    ],
)
def test_a_step_points_at_the_cells_concerned(name, kind, cells):
    assert marks_of(opened(name).picture.effect)[kind] == cells


def test_the_skyline_takes_in_a_roof_that_she_cannot_pay_for():
    assert list(loaded("2 5 0 0 1 2 1 MAKE_ROOF").summary().scene.skyline) == [1, 1, 0, 0]


def test_the_roofs_account_adds_up():
    roof = opened("eight-stages").picture.roof
    assert roof.opening_stock == 21
    changes = [(entry.paid, entry.gained, entry.stock) for entry in roof.entries]
    assert changes == [
        (20, 0, 1),
        (0, 0, 1),
        (0, 4, 5),
        (0, 0, 5),
        (0, 0, 5),
        (2, 1, 4),
        (1, 0, 3),
        (0, 0, 3),
    ]


def test_the_door_substep_ranks_every_site():
    candidates = opened("two-doorways").picture.roof.doors.candidates
    ranked = [(site.square, site.bill, site.standing) for site in candidates]
    assert ranked[:3] == [((2, 5), 2, "chosen"), ((4, 2), 3, "dearer"), ((1, 3), 4, "smaller")]
    assert len(ranked) == 10


def test_the_other_reading_shows_from_the_open_decision_on():
    example = EXAMPLES["biggest-or-cheapest"]
    before = loaded(example.text).frame(Position(step=example.position.step, substep=4))
    assert before.picture.roof.alternatives == []
    (other,) = opened(example.id).picture.roof.alternatives
    assert (other.ours[0], other.theirs[0]) == ("DOOR IS OK", "HOUSE HAS NO DOOR")


def test_the_flood_runs_downwards_and_misses_what_fell():
    def distances(name):
        cells = loaded(EXAMPLES[name].text).queries["flood"](EXAMPLES[name].position)
        return {tuple(cells[at : at + 3]): cells[at + 3] for at in range(0, len(cells), 4)}

    assert distances("support-downwards")[4, 5, 1] == 7
    assert list(distances("falling-loop").values()) == [-1] * 8
