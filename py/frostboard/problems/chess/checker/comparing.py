"""Whether an output is right for a board, and if not, which rules it may have broken."""

from dataclasses import replace
from typing import NamedTuple

from frostboard.checking.checker import Mismatch
from frostboard.checking.judgement import Verdict

from ..engine.history import OutcomeKind
from .game import BLOCKED, COUNTING, FREE, FREED_LATER, MOVE_RULES, PLAN, TOUCHING, Game
from .output import Claim, Unreadable, read_output

FIRST, SECOND, FAILED_MOVE, UNREADABLE = "first", "second", "failed-move", "unreadable"


class Miscount(NamedTuple):
    """The symptom of a readable output. FAILED_MOVE is a short plan in which a move fails."""

    answer: str
    too_high: bool


def compare(game: Game, output: str) -> list[Mismatch]:
    claim = read_output(game, output)
    if isinstance(claim, Unreadable):
        return [Mismatch(UNREADABLE, line=claim.line)]
    (first, second), (right_first, right_second) = claim.answers, game.answers
    mismatches = []
    if first != right_first:
        if not (game.played.open_steps and 0 <= first <= len(game.parsed.moves)):
            # Many programs carry on from the player's board, so the second answer says no more.
            return [_first_answer(game, too_high=first > right_first)]
        rule = MOVE_RULES[game.outcome(game.played.open_steps[0]).result]
        mismatches.append(Mismatch(FIRST, Verdict.OTHER_READING, 0, rule))
        if claim.plan is None and claim.answers == game.answers_if_equal_directions_score():
            return mismatches
    if second != right_second:
        mismatches.append(replace(_second_answer(game, claim, second), place=1))
    return mismatches


def _first_answer(game: Game, *, too_high: bool) -> Mismatch:
    symptom, steps = Miscount(FIRST, too_high), game.suspect_steps(too_high=too_high)
    rules = {MOVE_RULES[game.outcomes[step - 1].result] for step in steps}
    if not rules:
        return Mismatch(symptom, line=0, rule=COUNTING)
    rule = min(rules) if len(rules) == 1 else MOVE_RULES[OutcomeKind.REMOVED]
    events = frozenset(outcome.result.value for outcome in game.outcomes)
    return Mismatch(symptom, line=0, rule=rule, circumstances=events)


def _second_answer(game: Game, claim: Claim, claimed: int) -> Mismatch:
    line = 0 if claim.plan is None else 1
    if claim.plan is not None and claimed < claim.second:
        return Mismatch(Miscount(FAILED_MOVE, too_high=False), line=line, rule=PLAN)
    surplus = claimed - game.answers[1]
    if surplus > 1 and surplus == game.pair_rules.count(TOUCHING):
        suspects: tuple[str, ...] = (TOUCHING,)
    elif surplus > 0:
        suspects = (BLOCKED, TOUCHING)
    else:  # where nothing at all is removed, the trouble begins with a pair that is free at once
        suspects = (FREED_LATER, FREE) if claimed else (FREE,)
    rules = [rule for rule in suspects if rule in game.pair_rules]
    return Mismatch(
        Miscount(SECOND, surplus > 0),
        line=line,
        rule=(*rules, COUNTING)[0],
        circumstances=frozenset(rules),
    )
