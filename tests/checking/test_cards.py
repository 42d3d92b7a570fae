"""The words of a finding, and of the note that is shared with it."""

import re

import pytest

from frostboard.app.bridge.checking import check
from frostboard.app.registry import find_checker, solve
from frostboard.checking.assessment.cards import LET_THROUGH
from frostboard.checking.runs import Call, RunResult, RunWarning, Status
from frostboard.problems.chess.checker import game
from frostboard.problems.ice.checker import events
from tests.checking.driver import after, assess, faults, in_this_process
from tests.checking.solutions import WRONG

# The rules that a mismatch can name.
CITED = {
    "ice": {*events._RULES.values(), *events.OPEN_RULES.values()},
    "chess": {
        *game.MOVE_RULES.values(),
        *(game.FREE, game.FREED_LATER, game.TOUCHING, game.BLOCKED, game.COUNTING, game.PLAN),
    },
}
INPUTS = {"ice": "4 5  0 0 3 3  1  ICE_BARRAGE 3 0 6 2", "chess": "1 3 1 1 1 1 3 0"}


@pytest.mark.parametrize("problem", CITED)
def test_every_title_is_its_own_and_leans_on_no_other_sentence(problem):
    topics = find_checker(problem).topics
    assert topics.keys() == CITED[problem]
    english, chinese = ({getattr(each, half) for each in topics.values()} for half in ("en", "zh"))
    assert len(english) == len(chinese) == len(topics)
    assert [each for each in english if re.search(r"^[^a-z]|\b(nor|too)\b|\?", each)] == []
    assert [each for each in chinese if re.search(r"[0-9a-z也它？]", each)] == []


@pytest.mark.parametrize(
    ("name", "cost"), [("ice-barrage-origin", LET_THROUGH.en), ("ice-no-refund", "up to 50 points")]
)
def test_a_card_says_one_thing_about_points(name, cost):
    all_traps = after(len(find_checker("ice").traps()))
    card = faults(assess("ice", in_this_process(WRONG[name].source), all_traps))[0].card
    assert cost in card.cost.en
    assert repr(card).count(" points") == 1


@pytest.mark.parametrize("reason", ["Assertion failed: secret > 0", "NameError: name 'secret'"])
def test_the_note_of_a_crash_holds_no_code(reason):
    crash = RunResult(Status.CRASH, "", reason, calls=(Call("secret", 3),))
    (finding,) = assess("chess", lambda *_: crash).findings()
    assert (finding.card.error, finding.card.note.en[:5]) == (reason, "Crash")
    assert "secret" not in repr(finding.card.note)


@pytest.mark.parametrize("problem", INPUTS)
@pytest.mark.parametrize("line", ["a.cpp:5: Assertion `secret' failed.", "secret", "0 secret"])
def test_the_note_of_a_pasted_output_holds_no_code(problem, line):
    assert "secret" not in repr(check(problem, INPUTS[problem], line).note)


def test_the_note_of_a_pasted_output_tells_what_was_printed():
    assert check("ice", INPUTS["ice"], "CIRNO FREEZED 2 BLOCK(S)").note.en.splitlines()[1:] == [
        "Expected: CIRNO FREEZED 3 BLOCK(S)",
        "The program: CIRNO FREEZED 2 BLOCK(S)",
    ]


def test_each_undefined_thing_is_one_remark_however_often_it_is_done():
    def run(text, *_):
        warnings = RunWarning("index", 4, f"{len(text)} 3"), RunWarning("null", 9)
        return RunResult(Status.FINISHED, solve("ice", text).output, warnings=warnings)

    assert [each.line for each in assess("ice", run, after(5)).remarks] == [4, 9]
