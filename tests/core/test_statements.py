"""The guide's statements: every figure runs and shows what its caption says."""

import re

import pytest

from frostboard.app import registry
from frostboard.app.bridge import guide
from frostboard.app.examples import finished_run
from frostboard.core.guide import Code, Figure, Figures, Items, Tip
from frostboard.core.messages import Text
from frostboard.problems.chess.guide import figures as board
from frostboard.problems.ice.engine.lines import LineKind
from frostboard.problems.ice.engine.parsing import read
from frostboard.problems.ice.engine.simulation import play
from frostboard.problems.ice.guide import figures as ice
from tests.chess.model import Model as BoardModel
from tests.ice.model import STEPS
from tests.ice.model import Model as IceModel


def sections(problem):
    return [each for topic in registry.find_statement(problem).topics for each in topic.sections]


def blocks(problem, *kinds):
    return [b for section in sections(problem) for b in section.blocks if isinstance(b, kinds)]


def figures(problem):
    return [figure for block in blocks(problem, Figures) for figure in block.figures]


def prose(problem):
    items = [item for block in blocks(problem, Items) for item in block.items]
    return blocks(problem, Text) + [tip.words for tip in blocks(problem, Tip)] + items


def texts(section):
    return [block.text for block in section.blocks if isinstance(block, Code)]


def content(problem, figure):
    return guide.figure(problem, figure.text, figure.position, figure.query)


@pytest.mark.parametrize(("problem", "module"), [("ice", ice), ("chess", board)])
def test_every_figure_is_shown_runs_and_quotes_its_own_moment(problem, module):
    shown = figures(problem)
    assert [f for f in vars(module).values() if isinstance(f, Figure) and f not in shown] == []
    for figure in shown:
        frame = content(problem, figure).frame
        assert frame.position == figure.position
        output = registry.solve(problem, figure.text).output.splitlines()
        if figure.printed:
            assert figure.printed.splitlines() == output[slice(*frame.printed)]
        for words in (figure.caption.en, figure.caption.zh):
            for command in re.findall(r"`(ICE_BARRAGE[^`]*|\d+ \d+ [UDLR] [UDLR])`", words):
                assert command == frame.command


@pytest.mark.parametrize("problem", registry.PROBLEMS)
def test_both_languages_quote_the_same_code(problem):
    for words in prose(problem) + [figure.caption for figure in figures(problem)]:
        en, zh = (set(re.findall(r"`[^`]*`", half)) for half in (words.en, words.zh))
        assert en == zh


def test_every_output_line_is_explained_once_and_listed_ready_for_printf():
    quoted = [line for words in prose("ice") for line in re.findall(r"\n`([^`]*)`", words.en)]
    explained = sorted(re.sub(r"\{\w+\}", "{}", line) for line in quoted)
    assert explained == sorted(kind.value for kind in LineKind)
    [listed] = texts(next(each for each in sections("ice") if each.id == "lines"))
    assert sorted(listed.replace("%d", "{}").splitlines()) == explained
    assert len(explained) == 25


def test_the_ice_samples_are_within_bounds_and_agree_with_the_plain_model():
    samples = [texts(each) for each in sections("ice") if each.id == "sample"]
    assert len(samples) == 2
    for text, output in samples:
        assert output.splitlines() == IceModel(text).lines
        assert not finished_run("ice", text).summary().notices
        assert len(read(text).input.commands) >= 10


def outcome(figure):
    step, substep = figure.position.step, figure.position.substep
    source = read(figure.text).input
    outcomes = play(source).outcomes
    return outcomes[step + substep - 2] if substep else outcomes[-1]


def test_the_compass_points_where_its_captions_say():
    arms = [figure for figure in ice.COMPASS if "D = " in figure.caption.en]
    assert len(arms) == 8
    for figure in arms:
        direction, down, across = map(int, re.findall(r"-?\d", figure.caption.en.replace("−", "-")))
        assert STEPS[direction] == (down, across)
        assert outcome(figure).path[1] == (2 + down, 2 + across)


def test_the_ice_captions_are_true():
    assert outcome(ice.COORDINATES).cell == (4, 1, 2)
    assert ice.RING.text.splitlines()[2] == "1 1 4 5"
    assert outcome(ice.HANGING).supports == ((4, 3, 2),)
    assert outcome(ice.STOPPED).blocker == (4, 1, 0)
    assert (len(outcome(ice.FULL).path), len(outcome(ice.FULL).full)) == (6, 2)
    assert outcome(ice.FLOATING).reason.value == "floating"
    assert (outcome(ice.COLLAPSE).cell, len(outcome(ice.COLLAPSE).fallen)) == ((4, 1, 1), 4)
    assert (outcome(ice.ROOF).height, len(outcome(ice.ROOF).cells)) == (3, 19)
    assert (outcome(ice.TOO_LOW).height, outcome(ice.TOO_LOW).failed) == (1, True)
    assert (len(outcome(ice.STRAYS).inside), len(outcome(ice.STRAYS).outside)) == (3, 2)
    assert ice.ROOF_FALLS.printed == LineKind.ROOF_FELL.value
    assert (outcome(ice.LOOSE).loose, outcome(ice.LOOSE).failed) == (((4, 2, 1),), False)
    assert len(outcome(ice.DOOR_CUT).delta.removed) == 2
    assert len(outcome(ice.CORNERS_SHORT).delta.added) == 2
    assert (outcome(ice.PERFECT).perfect, outcome(ice.PERFECT).door) == (True, (4, 3))
    for figure, square, gaps, bill, seen in (
        (ice.HALF_GAP, (4, 3), 1, 1, ()),
        (ice.CORNER_SEEN, (4, 4), 2, 1, ((4, 5, 1),)),
        (ice.BIGGEST_OR_CHEAPEST, (4, 4), 2, 3, ((4, 5, 0), (4, 5, 1))),
        (ice.HOUSE_SAMPLE_DOOR, (2, 1), 2, 1, ()),
    ):
        door = outcome(figure).door
        assert (door.square, door.gaps, door.bill, door.exposed) == (square, gaps, bill, seen)
    cheapest = outcome(ice.BIGGEST_OR_CHEAPEST).cheapest
    assert (cheapest.square, cheapest.bill) == ((2, 5), 2)


@pytest.mark.parametrize("problem", registry.PROBLEMS)
def test_a_figure_is_open_just_where_it_shows_an_open_point(problem):
    for topic in registry.find_statement(problem).topics:
        shown = [b for each in topic.sections for b in each.blocks if isinstance(b, Figures)]
        for figure in (figure for block in shown for figure in block.figures):
            notices = finished_run(problem, figure.text).summary().notices
            is_open = any(notice.kind == "open" for notice in notices)
            assert is_open == (topic.title.en == "Open points"), figure.caption.en


def plain_board(text):
    lines = [line.split() for line in text.splitlines()]
    count = int(lines[1][0])
    numbers = [tuple(map(int, line)) for line in lines[2 : 2 + count]]
    return BoardModel(*map(int, lines[0]), [(each[:2], each[2:]) for each in numbers])


def played(model, lines):
    return [model.play((int(x), int(y), *ways)) for x, y, *ways in map(str.split, lines)]


def test_the_board_captions_and_sample_agree_with_the_plain_model():
    def removed(figure):
        return played(plain_board(figure.text), figure.text.splitlines()[-figure.position.step :])

    assert removed(board.RAYS) == [1]
    for figure in (board.OCCUPIED, board.NOTHING_MET, board.COLOURS_DIFFER, board.SAME_DIRECTION):
        assert removed(figure) == [None]
    assert plain_board(board.IN_LINE.text).free() == {1}
    corners = plain_board(board.CORNERS.text)
    assert [corners.would_remove(1, 6, "L", "D"), corners.would_remove(4, 2, "U", "R")] == [None, 1]
    assert plain_board(board.TOUCHING.text).free() == set()
    ring = content("chess", board.RING).answer
    assert (ring.chain, ring.ring_start) == ([1, 2, 3, 4], 0)

    text, output, plan = texts(next(each for each in sections("chess") if each.id == "sample"))
    assert removed(board.SAMPLE) == [None, 2, None, 1, None]
    assert (output, sorted(plain_board(text).clear())) == ("2 3\n", [1, 2, 3])
    assert plan.splitlines()[:2] == ["2", "3"]
    assert sorted(played(plain_board(text), plan.splitlines()[2:])) == [1, 2, 3]
