from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from frostboard.core.run import Position
from frostboard.problems.ice import parse, play
from frostboard.problems.ice.engine.house import Footprint, neighbours
from frostboard.problems.ice.engine.input import Put, Remove, Site
from frostboard.problems.ice.engine.readings import OpenPoint
from frostboard.problems.ice.engine.support import cut_off
from frostboard.problems.ice.engine.world import World
from frostboard.problems.ice.live.composer import Composer
from frostboard.problems.ice.live.run import IceRun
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


def cut_and_mend(random, composer, count):
    """Sparse scaffolding on few feet, where a removal may open a loop or bring a piece down."""
    cells = list(product(range(4), range(4), range(1, 5)))
    for _ in range(count):
        blocks = sorted(composer.world.blocks)
        if not blocks or random.random() < 0.02:
            composer.do(Put((random.randrange(4), random.randrange(4), 0)))
        elif random.random() < len(blocks) / 80:
            composer.do(Remove(cell := random.choice([*blocks, random.choice(cells)])))
            if random.random() < 0.6:
                composer.do(Put(cell))
        else:
            beside = [cell for cell in neighbours(random.choice(blocks)) if cell in cells]
            composer.do(Put(random.choice(beside)))


@settings(max_examples=25)
@given(st.randoms(use_true_random=True))
def test_cutting_and_mending_agrees_with_the_model_through_seeks_and_edits(random):
    composer, run = Composer(World(Site(4, 5, Footprint(0, 0, 3, 3)))), IceRun()
    composer.stock_up(200)
    stocked = len(composer.commands)
    for _ in range(3):
        kept = composer.commands[: random.randint(stocked, len(composer.commands))]
        composer = Composer(World(composer.world.site))
        for command in kept:
            composer.do(command)
        cut_and_mend(random, composer, 150)
        text = str(composer.finish(roof=False))
        run.load(text)
        while run.advance(0) < 1:
            if random.random() < 0.05:
                run.frame(Position(step=random.randrange(len(kept) + 1)))
        assert run.summary().tracks[0].output.splitlines() == Model(text).lines
