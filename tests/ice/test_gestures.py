import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frostboard.core.errors import FrostboardError
from frostboard.core.run import Position
from frostboard.problems.ice import parse, play, solve
from frostboard.problems.ice.engine.house import RING, Footprint
from frostboard.problems.ice.engine.input import DIRECTIONS, Site
from frostboard.problems.ice.engine.world import World
from frostboard.problems.ice.live.composer import Composer
from tests.ice.inputs import any_input, cells_of, generated, loaded, marks_of, perform, tangles

END = Position(step=10**6)
BLANK = "5\n5\n0 0 4 4\n0\n"
STOCKED = perform(BLANK, END, "supply", 5)[0]
cells = st.tuples(*[st.integers(0, 4)] * 3)


def added(before, after):
    return [str(command) for command in parse(after).commands[len(parse(before).commands) :]]


@pytest.mark.parametrize("direction", range(8))
def test_a_drag_aims_a_barrage(direction):
    down, across = DIRECTIONS[direction]
    text, _ = perform(BLANK, END, "build", "barrage", (2, 2, 0), (2 + 2 * down, 2 + 2 * across, 0))
    assert added(BLANK, text) == [f"ICE_BARRAGE 2 2 {direction} 2"]


def test_a_row_skips_blocks_that_are_there():
    one, _ = perform(STOCKED, END, "build", "put", (0, 1, 0), (0, 1, 0))
    row, _ = perform(one, END, "build", "put", (0, 2, 0), (1, 0, 0))
    assert added(one, row) == ["PUT_ICE_BLOCK 0 2 0", "PUT_ICE_BLOCK 0 0 0"]


def test_acting_inserts_where_one_stands_and_leaves_the_rest_as_typed():
    text = "5 5  0 0 4 4\r\n2\r\nice_barrage 0 0 6 1 \r\n\r\nmake_roof"
    edited, position = perform(text, Position(), "build", "gather", (0, 0, 0), (0, 0, 0))
    assert edited == text.replace("\n2", "\n3\nMAKE_ICE_BLOCK")
    assert position.step == 1
    edited, position = perform(text, END, "build", "gather", (0, 0, 0), (0, 0, 0))
    assert edited == text.replace("\n2", "\n3").replace("6 1", "6 1\nMAKE_ICE_BLOCK")
    assert position.step == 2


def test_the_roof_replaces_what_follows():
    text, position = perform(STOCKED, Position(step=1), "roof")
    assert text.splitlines()[3:] == ["2", STOCKED.splitlines()[4], "MAKE_ROOF"]
    assert position == Position(step=2)


def test_dragging_out_a_footprint_rewrites_only_the_footprint():
    text, _ = perform(STOCKED, END, "build", "footprint", (4, 1, 0), (2, 9, 0))
    assert text == STOCKED.replace("0 0 4 4", "2 1 3 4", 1)


@settings(max_examples=60)
@given(tangles(), st.sampled_from(["put", "remove"]), cells, cells)
def test_a_ghost_shows_what_the_gesture_then_does(text, tool, start, end):
    run = loaded(text)
    source = parse(text)
    here = Position(step=len(source.commands) - source.has_roof)
    marks = marks_of(run.queries["preview"](here, tool, start, end).effect)
    before = cells_of(run.frame(here).picture.blocks)
    edited, there = perform(text, here, "build", tool, start, end)
    after = cells_of(loaded(edited).frame(there).picture.blocks)
    assert after - before == marks.get("added", set())
    assert before - after == marks.get("taken", set()) | marks.get("fallen", set())


@settings(max_examples=40)
@given(generated, st.integers(0, 80), st.integers(1, 60))
def test_getting_blocks_adds_that_many(text, step, count):
    source = parse(text)
    here = Position(step=min(step, len(source.commands) - source.has_roof))
    before = loaded(text).frame(here).picture
    edited, there = perform(text, here, "supply", count)
    gained = loaded(edited).frame(there).picture.stock - before.stock
    assert gained == max(count, before.frost.count(4))


@settings(max_examples=200)
@given(any_input | tangles(least_side=3), st.integers(0, 250))
def test_finishing_ends_perfect_from_any_position(text, step):
    source = parse(text)
    if source.site.footprint.floor_area == 0:
        with pytest.raises(FrostboardError, match="no room inside"):
            perform(text, Position(step=step), "finish")
        return
    step = min(step, len(source.commands) - source.has_roof)
    finished = parse(perform(text, Position(step=step), "finish")[0])
    simulation = play(finished)
    assert simulation.output().endswith("CIRNO IS PERFECT!\n")
    assert finished.commands[:step] == source.commands[:step]

    house = set(simulation.world.blocks)
    ring = {cell for cell in house if source.site.footprint.zone(*cell[:2]) in RING}
    lost = {cell for outcome in simulation.steps[step:] for cell in outcome.delta.removed}
    ground = [cell for cell in simulation.seek(step).blocks if cell[2] == 0]
    # Only with no square left to freeze may a right block have to go.
    assert not lost & ring or len(ground) == source.site.size**2


def test_finishing_frees_a_square_when_all_the_ground_is_covered():
    composer = Composer(World(Site(3, 3, Footprint(0, 0, 3, 3))))
    composer.stock_up(9)
    composer.put((row, column, 0) for row in range(3) for column in range(3))
    text = str(composer.finish(roof=False))
    assert solve(perform(text, END, "finish")[0]).output.endswith("PERFECT!\n")
    with pytest.raises(FrostboardError, match="nothing to freeze"):
        perform(text, END, "supply", 1)


def test_what_cannot_be_written_says_why():
    with pytest.raises(FrostboardError, match="HM allows only 1"):
        perform("4 1 0 0 3 3 0", END, "finish")
    with pytest.raises(FrostboardError, match="the limit is 20,000"):
        perform("4 5 0 0 3 3 20000" + " MAKE_ICE_BLOCK" * 20_000, END, "roof")
