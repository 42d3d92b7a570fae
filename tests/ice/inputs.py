"""Inputs and runs for the ice house's tests."""

from itertools import product

from hypothesis import strategies as st

from frostboard.core.edits import apply_changes
from frostboard.problems.ice.content.generators import FAMILIES, generate
from frostboard.problems.ice.engine.house import Footprint, neighbours
from frostboard.problems.ice.engine.input import Barrage, Gather, Put, Remove, Site
from frostboard.problems.ice.engine.world import World
from frostboard.problems.ice.live.composer import Composer
from frostboard.problems.ice.live.run import IceRun

generated = st.builds(
    generate,
    st.sampled_from([family.id for family in FAMILIES]),
    st.integers(4, 6),
    st.integers(0, 10**6),
).map(str)


@st.composite
def tangles(draw, least_side=1):
    """Small crowded fields, where most commands touch what is already there."""
    random = draw(st.randoms(use_true_random=True))
    size, height_limit = draw(st.integers(3, 5)), draw(st.integers(2, 4))
    rows, columns = random.randint(least_side, size), random.randint(least_side, size)
    footprint = Footprint(
        random.randint(0, size - rows), random.randint(0, size - columns), rows, columns
    )
    composer = Composer(World(Site(size, height_limit, footprint)))
    composer.stock_up(draw(st.integers(0, 90)))
    limits = (size, size, height_limit)
    in_reach = set(product(*map(range, limits)))
    for _ in range(random.randrange(120)):
        cell = tuple(map(random.randrange, limits))
        block = random.choice(sorted(composer.world.blocks) or [cell])
        beside = [c for c in neighbours(block) if c in in_reach]
        barrage = Barrage(*cell[:2], random.randrange(8), random.randint(0, size + 1))
        choices = [
            Put(random.choice(beside)),
            Put(cell),
            Remove(block),
            Remove(cell),
            barrage,
            Gather(),
        ]
        composer.do(random.choices(choices, (16, 3, 3, 1, 3, 1))[0])
    return str(composer.finish(roof=random.random() < 0.8))


any_input = generated | tangles()


def loaded(text):
    run = IceRun()
    run.load(text)
    while run.advance(1) < 1:
        pass
    return run


def perform(text, position, query, *arguments):
    """The text after a gesture, and the position that it leads to."""
    edit = loaded(text).queries[query](position, *arguments)
    return apply_changes(text, edit.changes), edit.position


def cells_of(packed):
    return {tuple(packed[at : at + 3]) for at in range(0, len(packed), 4)}


def marks_of(effect):
    return {mark.kind: cells_of(mark.cells) for mark in effect.marks}
