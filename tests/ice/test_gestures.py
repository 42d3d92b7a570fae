import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frostboard.core.errors import FrostboardError
from frostboard.core.run import Position
from frostboard.problems.ice import parse, play, solve
from frostboard.problems.ice.engine.house import RING, Footprint
from frostboard.problems.ice.engine.input import DIRECTIONS, Site
from frostboard.problems.ice.engine.outcomes import has_failed
from frostboard.problems.ice.engine.world import World
from frostboard.problems.ice.live.composer import Composer, wall_cells
from tests.ice.inputs import any_input, cells_of, generated, loaded, marks_of, perform, tangles

END = Position(step=10**6)
BLANK = "5\n5\n0 0 4 4\n0\n"
STOCKED = perform(BLANK, END, "supply", 5)[0]
cells = st.tuples(*[st.integers(0, 4)] * 3)


def within(text, cell):
    site = parse(text).site
    return cell[0] % site.size, cell[1] % site.size, cell[2] % site.height_limit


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


def test_dragging_out_a_footprint_rewrites_only_the_footprint():
    text, _ = perform(STOCKED, END, "build", "footprint", (4, 1, 0), (2, 9, 0))
    assert text == STOCKED.replace("0 0 4 4", "2 1 3 4", 1)


@settings(max_examples=60)
@given(tangles(), st.sampled_from(["put", "remove"]), cells, cells)
def test_a_ghost_shows_what_the_gesture_then_does(text, tool, start, end):
    start = within(text, start)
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
    finished = parse(perform(text, Position(step=step), "finish")[0])
    step = len(source.commands) - source.has_roof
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


def test_a_drag_up_a_pillar_takes_every_block_that_it_covers_and_says_what_falls():
    pillar, _ = perform(STOCKED, END, "build", "put", (1, 1, 0), (1, 1, 4))
    ghost = loaded(pillar).queries["preview"](END, "remove", (1, 1, 0), (1, 1, 4))
    assert (ghost.title.en, ghost.refused) == ("5 blocks back to stock", False)
    ghost = loaded(pillar).queries["preview"](END, "remove", (1, 1, 0), (1, 1, 1))
    assert ghost.title.en == "2 blocks back to stock, and a collapse: 3 more broken"
    assert ghost.surprising
    text, _ = perform(pillar, END, "build", "remove", (1, 1, 0), (1, 1, 1))
    assert added(pillar, text) == ["REMOVE_ICE_BLOCK 1 1 1", "REMOVE_ICE_BLOCK 1 1 0"]


def test_a_row_stops_with_the_stock_and_says_so():
    two, _ = perform(BLANK, END, "supply", 2)
    ghost = loaded(two).queries["preview"](END, "put", (4, 0, 0), (4, 4, 0))
    assert ghost.title.en == "Only 2 of 5 blocks: the stock runs out"
    assert len(added(two, perform(two, END, "build", "put", (4, 0, 0), (4, 4, 0))[0])) == 2


@settings(max_examples=100)
@given(tangles(), st.sampled_from(["put", "remove"]), cells, cells)
def test_a_drag_writes_a_refused_line_only_alone_and_as_previewed(text, tool, start, end):
    start = within(text, start)
    ghost = loaded(text).queries["preview"](END, tool, start, end)
    edited, there = perform(text, END, "build", tool, start, end)
    written = play(parse(edited)).steps[there.step - ghost.more - 1 : there.step]
    assert len(parse(edited).commands) - len(parse(text).commands) == ghost.more + 1
    assert list(map(has_failed, written)) == ([True] if ghost.refused else [False] * len(written))


@pytest.mark.parametrize(
    ("cell", "words"),
    [((0, 0, 5), "HM is 5"), ((0, 0, -1), "under the ground"), ((0, 5, 0), "off the field")],
)
def test_putting_out_of_reach_says_why(cell, words):
    ghost = loaded(STOCKED).queries["preview"](END, "put", cell, cell)
    assert ghost.refused
    assert words in ghost.title.en
    with pytest.raises(FrostboardError, match=words):
        perform(STOCKED, END, "build", "put", cell, cell)


@pytest.mark.parametrize(("doors", "tied"), [([], 8), ([(0, 1), (3, 2)], 2), ([(0, 1)], 0)])
def test_a_tie_between_door_sites_is_explained(doors, tied):
    footprint = Footprint(0, 0, 4, 4)
    composer = Composer(World(Site(5, 5, footprint)))
    composer.stock_up(60)
    composer.put(cell for cell in wall_cells(footprint, 3) if cell[:2] not in doors or cell[2] == 2)
    source = composer.finish(roof=True)
    words = loaded(str(source)).frame(Position(step=len(source.commands), substep=5)).explanation
    assert re.findall(r"(\d+) sites tie", words.en) == ([str(tied)] if tied else [])
