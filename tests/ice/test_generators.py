from frostboard.problems.ice import parse, play
from frostboard.problems.ice.content.generators import FAMILIES, generate
from frostboard.problems.ice.engine.house import Zone
from frostboard.problems.ice.engine.lines import LineKind, lines_of


def field_is_whole(site):
    """Whether the squares off the plot hang together."""
    footprint, size = site.footprint, site.size
    across = (
        footprint.columns == size
        and footprint.zone(0, 0) is footprint.zone(size - 1, 0) is Zone.OUTSIDE
    )
    down = (
        footprint.rows == size
        and footprint.zone(0, 0) is footprint.zone(0, size - 1) is Zone.OUTSIDE
    )
    return not across and not down


def test_generators_keep_the_judges_bounds_and_reach_every_kind_of_line():
    kinds = set()
    for family in FAMILIES:
        for seed in range(39):
            made = generate(family.id, 4 + seed % 13, seed)
            assert parse(str(made)) == made
            assert 5 <= made.site.height_limit <= 20
            assert 10 <= len(made.commands) <= 1000
            assert field_is_whole(made.site)
            assert all(
                getattr(command, "strength", 0) < made.site.size for command in made.commands
            )
            lines = [line.kind for outcome in play(made).outcomes for line in lines_of(outcome)]
            assert family.id != "perfect" or lines[-1] is LineKind.PERFECT
            kinds.update(lines)
    assert kinds == set(LineKind)
    assert len(kinds) == 25


def test_a_seed_decides_the_input():
    assert generate("house", 8, 1) == generate("house", 8, 1) != generate("house", 8, 2)
