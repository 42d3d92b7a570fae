from hypothesis import given, settings
from hypothesis import strategies as st

from frostboard.core.run import Position
from frostboard.problems.ice import parse, play
from frostboard.problems.ice.engine.readings import OpenPoint
from frostboard.problems.ice.engine.support import cut_off
from tests.ice.inputs import any_input, cells_of, loaded
from tests.ice.model import Model, grounded


@settings(max_examples=300)
@given(any_input)
def test_the_engine_prints_what_the_model_does(text):
    model, simulation = Model(text), play(parse(text))
    assert simulation.output().splitlines() == model.lines
    points = {other.point for other in simulation.other_readings}
    assert (OpenPoint.DOOR in points) == model.door_is_open


@settings(max_examples=40)
@given(any_input)
def test_the_picture_after_any_step_shows_the_models_state(text):
    model, run = Model(text), loaded(text)
    for step, (blocks, frost, stock) in enumerate(model.history, 1):
        picture = run.frame(Position(step=step)).picture
        levels = {divmod(at, model.size): level for at, level in enumerate(picture.frost) if level}
        assert (cells_of(picture.blocks), levels, picture.stock) == (blocks, frost, stock)
    assert cells_of(run.frame(Position(step=10**6)).picture.blocks) == model.blocks


@settings(max_examples=40)
@given(st.randoms(use_true_random=True), st.floats(0.3, 0.7))
def test_the_local_search_finds_what_a_whole_flood_does(random, density):
    cells = [(r, c, h) for r in range(4) for c in range(3) for h in range(6)]
    blocks = grounded({cell for cell in cells if random.random() < density})
    for block in blocks:
        rest = blocks - {block}
        assert cut_off(blocks, block) == sorted(rest - grounded(rest))
