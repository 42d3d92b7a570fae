"""Each rule by name. The inputs are the gallery's, so this also keeps its captions true."""

import json

import pytest

from frostboard.problems.ice import parse, play, solve
from frostboard.problems.ice.content.examples import gallery
from frostboard.problems.ice.engine.lines import printed

EXAMPLES = {example.id: example for example in gallery()}


def strays(inside=0, outside=0):
    return [
        f"{inside} ICE_BLOCK(S) INSIDE THE HOUSE NEED TO BE REMOVED",
        f"{outside} ICE_BLOCK(S) OUTSIDE THE HOUSE NEED TO BE REMOVED",
    ]


def built(left, *flaws, inside=0, outside=0):
    return [
        *strays(inside, outside),
        "GOOD JOB CIRNO,SUCCESSFULLY BUILT THE HOUSE",
        "HOUSE HAS NO DOOR" if "door" in flaws else "DOOR IS OK",
        "WALL NEED TO BE FIXED" if "wall" in flaws else "WALL IS OK",
        "CORNER NEED TO BE FIXED" if "corner" in flaws else "CORNER IS OK",
        f"CIRNO FINALLY HAS {left} ICE_BLOCK(S)",
    ]


PERFECT = ["CIRNO IS PERFECT!"]
TOO_SMALL = ["SORRY CIRNO,HOUSE IS TOO SMALL"]
NO_ROOF = ["SORRY CIRNO,NOT ENOUGH ICE_BLOCK(S) TO MAKE ROOF"]
ENDINGS = {
    "frost": ["CIRNO MADE 1 ICE BLOCK(S),NOW SHE HAS 1 ICE BLOCK(S)"],
    "barrage-stopped": ["CIRNO FREEZED 5 BLOCK(S)"],
    "barrage-origin": ["CIRNO FREEZED 0 BLOCK(S)"],
    "already-full": ["CIRNO FREEZED 4 BLOCK(S)"],
    "no-stock": ["CIRNO HAS NO ICE_BLOCK"],
    "floating": ["BAKA CIRNO,CAN'T PUT HERE"],
    "hanging": ["CIRNO SUCCESSFULLY PUT AN ICE_BLOCK,NOW SHE HAS 0 ICE_BLOCK(S)"],
    "no-block": ["BAKA CIRNO,THERE IS NO ICE_BLOCK"],
    "support-downwards": ["CIRNO REMOVED AN ICE_BLOCK"],
    "two-ways-down": ["CIRNO REMOVED AN ICE_BLOCK"],
    "falling-loop": ["CIRNO REMOVED AN ICE_BLOCK,AND 8 BLOCK(S) ARE BROKEN"],
    "roof-too-dear": NO_ROOF,
    "too-low": TOO_SMALL,
    "one-by-one": TOO_SMALL,
    "bare-ring": TOO_SMALL,
    "roof-falls": [*strays(3), "SORRY CIRNO,HOUSE IS BROKEN WHEN REMOVING BLOCKS"],
    "wall-too-dear": [*strays(), "SORRY CIRNO,NOT ENOUGH ICE_BLOCKS TO FIX THE WALL"],
    "showpiece": built(1) + PERFECT,
    "height-20": built(0) + PERFECT,
    "single-square": built(0) + PERFECT,
    "off-centre": built(0),
    "eight-stages": built(3, "door", "wall", "corner", inside=2, outside=2),
    "oblong": built(2, inside=1, outside=1),
    "through-the-roof": built(4, inside=2, outside=1),
    "one-pillar": built(5, "wall", "corner"),
    "loose-wall": built(2, "wall", "corner", outside=2),
    "corner-shortage": built(0, "corner"),
    "corner-seen": built(1, "wall"),
    "corner-hidden": built(2, "door", "wall", "corner"),
    "corner-above": built(1, "wall", "corner"),
    "two-corners": built(1, "wall"),
    "two-doorways": built(1, "wall", "corner"),
    "no-opening": built(2, "door"),
    "door-pays-corner": built(0, "door", "corner"),
    "biggest-or-cheapest": built(2, "wall"),
}


@pytest.mark.parametrize("name", ENDINGS)
def test_rule(name):
    assert solve(EXAMPLES[name].text).output.splitlines()[-len(ENDINGS[name]) :] == ENDINGS[name]


def test_a_block_on_the_ground_wipes_only_its_own_frost():
    world = play(parse(EXAMPLES["frost-wiped"].text)).world
    assert [world.frost_at((4, column)) for column in (2, 3, 4)] == [3, 0, 3]


@pytest.mark.parametrize("strength", [4, 10**30])
def test_a_barrage_of_any_strength_stops_at_the_edge(strength):
    answer = solve(f"4 5 0 0 3 3 1 ICE_BARRAGE 3 3 1 {strength}")
    assert answer == ("CIRNO FREEZED 4 BLOCK(S)\n", ())


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("biggest-or-cheapest", built(2, "door", "wall", "corner")),
        ("bare-ring", NO_ROOF),
        ("single-square", TOO_SMALL),
    ],
)
def test_an_open_input_gives_its_other_reading(name, other):
    simulation = play(parse(EXAMPLES[name].text))
    assert [printed(reading.substeps) for reading in simulation.other_readings] == [other]


def test_only_the_examples_that_say_so_are_open():
    found = {name for name, example in EXAMPLES.items() if solve(example.text).is_open}
    assert found == {"biggest-or-cheapest", "bare-ring", "single-square"}


@pytest.mark.parametrize("collection", ["public", "traps", "disputed"])
def test_shared_cases(shared, collection):
    for line in (shared / f"cases/ice/{collection}.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        answer = solve(case["input"])
        assert answer.output == case["output"], case["name"]
        if {"other-reading", "door-choice"} & set(case["tags"]):
            assert answer.is_open, case["name"]


def test_official_sample(shared):
    output = solve((shared / "cases/ice/official-sample.in").read_text("utf-8")).output
    expected = (shared / "cases/ice/official-sample.out").read_text("utf-8")
    assert output.splitlines() == expected.splitlines()
