import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frostboard.app.registry import find_problem, solve
from frostboard.checking import Verdict
from frostboard.core.errors import InputError
from frostboard.problems.ice.content import traps
from frostboard.problems.ice.content.setups import column, hut
from frostboard.problems.ice.engine.lines import LineKind
from tests.checking.driver import check, in_this_process
from tests.checking.solutions import OTHER_READINGS, WRONG

TRAPS = {trap.name: trap for trap in traps.TRAPS}
HOUSE = str(hut(2, holes=[*column((0, 2), 0, 1), (0, 3, 1)], stock=40)[0])
RIGHT = solve("ice", HOUSE).output
LINES = RIGHT.splitlines()


def judged(lines):
    return check("ice", HOUSE, "\n".join(lines))


def of_solution(solution, trap):
    text = TRAPS[trap].text
    return check("ice", text, in_this_process(solution.source)(text).output)


@pytest.mark.parametrize(
    "output",
    [RIGHT, RIGHT.strip(), "\ufeff" + RIGHT + "\n \n"]
    + [RIGHT.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", " \t\n")],
)
def test_line_ends_and_trailing_space_do_not_count(output):
    assert check("ice", HOUSE, output).verdict is Verdict.RIGHT


def test_the_first_difference_is_shown_at_its_step():
    judgement = judged([*LINES[:2], "CIRNO FREEZED 14 BLOCK(S)", *LINES[3:-1], "nonsense"])
    difference = judgement.difference
    assert (judgement.verdict, judgement.rule.id) == (Verdict.WRONG, "barrage")
    assert (difference.line, judgement.position.step) == (3, 3)
    assert difference.expected[slice(*difference.expected_mark)] == "4"
    assert difference.found[slice(*difference.found_mark)] == "14"


@pytest.mark.parametrize(
    ("before", "made", "rule"),
    [
        ("REMOVE_ICE_BLOCK 0 0 0", 0, "remove"),
        ("REMOVE_ICE_BLOCK 0 0 0", 1, "gather"),
        ("REMOVE_ICE_BLOCK 3 3 0", 0, "gather"),
        ("PUT_ICE_BLOCK 3 3 0", 0, "put"),
    ],
)
def test_a_wrong_stock_points_back_to_the_command_that_changed_it_unseen(before, made, rule):
    commands = ["ICE_BARRAGE 3 0 6 3"] * 4 + ["MAKE_ICE_BLOCK", "PUT_ICE_BLOCK 0 0 0", before]
    text = "\n".join(["4 5 0 0 3 3 8", *commands, "MAKE_ICE_BLOCK"])
    wrong = f"CIRNO MADE {made} ICE BLOCK(S),NOW SHE HAS 9 ICE BLOCK(S)"
    judgement = check("ice", text, "\n".join([*solve("ice", text).output.splitlines()[:-1], wrong]))
    assert (judgement.rule.id, judgement.position.step) == (rule, 8)


def test_a_corner_seen_through_the_door_opens_at_the_choice_of_door():
    judgement = of_solution(WRONG["ice-corners-never-seen"], "corners-never-seen")
    run = find_problem("ice").new_run()
    run.load(TRAPS["corners-never-seen"].text)
    run.advance(60)
    assert judgement.position.substep == 5
    assert judgement.explanation.en.endswith(run.frame(judgement.position).explanation.en)
    assert judgement.likely_mistake is None  # one output cannot tell it from its neighbours
    assert "the last 10 points" in judgement.subtask.en


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("CIRNO FREEZD 4 BLOCK(S)", 'At character 12, "E" is missing.'),
        ("CIRNO  FREEZED 4 BLOCK(S)", "At character 7, a space is extra."),
        (" CIRNO FREEZED 4 BLOCK(S)", "At character 1, a space is extra."),
        ("CIRNO FREEZED 4 BLOCK(s)", 'At character 23, "s" should be "S".'),
        ("CIRNO FREEZED 4 BLOCK（S)", 'At character 22, "（" (U+FF08) should be "(".'),
    ],
)
def test_a_slip_of_spelling_is_pointed_out_by_character(line, said):
    judgement = judged([line, *LINES[1:]])
    assert (judgement.verdict, judgement.explanation.en) == (Verdict.WRONG, said)


@pytest.mark.parametrize(
    ("lines", "headline"),
    [
        ([], "Output line 1 is missing"),
        (LINES[:-1], f"Output line {len(LINES)} is missing"),
        (LINES[:16] + LINES[17:], "Output line 17 is missing"),
        ([*LINES, "CIRNO IS PERFECT!"], f"Output line {len(LINES) + 1} is extra"),
        ([*LINES[:5], "", *LINES[5:]], "Output line 6 is extra"),
        ([each for line in LINES for each in ("debug", line)], "Output line 1 is extra"),
    ],
)
def test_missing_and_extra_lines_are_named(lines, headline):
    assert judged(lines).headline.en == headline


def test_hostile_text_is_shown_short_and_harmless():
    found = judged(["\x1b[2J😀" + "9" * 100_000]).difference.found
    assert found.startswith("\\x1b[2J😀9")
    assert len(found) < 300


def test_an_input_without_commands():
    assert check("ice", "4 5 0 0 3 3 0", "").verdict is Verdict.RIGHT
    assert check("ice", "4 5 0 0 3 3 0", "DOOR IS OK").headline.en == "Output line 1 is extra"


def test_a_bad_input_is_refused():
    with pytest.raises(InputError):
        check("ice", "4 5 0 0 3 3 1 JUMP", "")


@pytest.mark.parametrize(
    ("name", "trap", "rule"),
    [
        ("ice-cheapest-door", "door-clash-ample", "open-door"),
        ("ice-biggest-opening-or-fail", "door-clash-tight", "open-door"),
        ("ice-any-gap-or-fail", "half-gap-two-corners-tight", "open-door"),
        ("ice-bare-roof-at-one", "roof-at-one", "open-bare-ring"),
        ("ice-room-is-floor-area", "room-height", "open-single-square"),
    ],
)
def test_another_reading_is_shown_beside_ours(name, trap, rule):
    judgement = of_solution(OTHER_READINGS[name], trap)
    assert (judgement.verdict, judgement.rule.id) == (Verdict.OTHER_READING, rule)
    assert solve("ice", TRAPS[trap].text).output.strip().endswith(judgement.difference.expected)
    assert judgement.difference.found != judgement.difference.expected


@pytest.mark.parametrize("slip", [("FREEZED 7", "FREEZED 3"), ("FINALLY HAS ", "FINALLY HAS 1")])
def test_an_open_input_excuses_nothing_else(slip):
    solution = OTHER_READINGS["ice-cheapest-door"]
    text = TRAPS["door-clash-ample"].text
    output = in_this_process(solution.source)(text).output.replace(*slip)
    judgement = check("ice", text, output)
    assert judgement.verdict is Verdict.WRONG
    assert slip[1] in judgement.difference.found


@pytest.mark.parametrize("trap", ["no-refund", "refund-first", "refund-last"])
def test_a_verdict_that_rests_on_a_vote_says_so(trap):
    assert "most published solutions" in of_solution(WRONG[f"ice-{trap}"], trap).notes[0].en


def test_a_verdict_that_rests_on_the_text_mentions_no_vote():
    assert of_solution(WRONG["ice-corners-never-seen"], "corners-never-seen").notes == ()


@pytest.mark.parametrize(
    ("trap", "said"),
    [
        ("barrage-origin", "subtask 1 on"),
        ("flood-no-down", "subtask 2 on"),
        ("no-gap-fails", "subtask 3 on"),
        ("neighbour-only-support", "subtask 4 on"),
        ("one-corner", "only in subtask 5"),
    ],
)
def test_the_subtask_is_the_first_that_could_hold_the_input(trap, said):
    assert said in of_solution(WRONG[f"ice-{trap}"], trap).subtask.en


def test_a_misspelt_line_costs_every_subtask_that_prints_it():
    misspelt = RIGHT.replace("GOOD JOB CIRNO,", "GOOD JOB CIRNO，")
    assert "subtask 3 on" in check("ice", HOUSE, misspelt).subtask.en


@given(st.sampled_from(list(TRAPS)), st.data())
def test_any_damage_to_an_output_gets_a_verdict_at_a_real_position(name, data):
    text = TRAPS[name].text
    lines = solve("ice", text).output.splitlines()
    kept = data.draw(st.integers(max(0, len(lines) - 9), len(lines)))
    forms = [kind.value.format(1, 1) for kind in LineKind]
    ending = data.draw(
        st.lists(st.sampled_from([*forms, *lines[-8:], "?", "WAL IS OK"]), max_size=4)
    )
    judgement = check("ice", text, "\n".join(lines[:kept] + ending))
    assert (judgement.verdict is Verdict.RIGHT) == (lines[:kept] + ending == lines)
    if judgement.position:
        run = find_problem("ice").new_run()
        run.load(text)
        run.advance(60)
        assert run.frame(judgement.position).position == judgement.position


def test_the_reference_traps_and_disputed_points(shared):
    def cases(name):
        lines = (shared / "cases/ice" / name).read_text(encoding="utf-8").splitlines()
        return map(json.loads, lines)

    for case in cases("traps.jsonl"):
        judgement = check("ice", case["input"], case["wrong_output"])
        if "other-reading" in case["tags"]:
            assert judgement.verdict is Verdict.OTHER_READING, case["name"]
        elif not case.get("crashes"):
            assert judgement.verdict is Verdict.WRONG, case["name"]
    for case in cases("disputed.jsonl"):
        is_open = bool({"door-choice", "no-wall", "too-small"} & set(case["tags"]))
        assert check("ice", case["input"], case["output"]).verdict is Verdict.RIGHT
        for other in case["alternatives"]:
            verdict = check("ice", case["input"], other["output"]).verdict
            assert verdict is (Verdict.OTHER_READING if is_open else Verdict.WRONG), case["name"]
