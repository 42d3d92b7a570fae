"""A verdict on a board's output, in words, with the step that shows why."""

from dataclasses import replace
from itertools import islice

from frostboard.checking.checker import Mismatch
from frostboard.checking.judgement import (
    ANOTHER_READING,
    RIGHT_OUTPUT,
    Difference,
    Judgement,
    Replay,
    Verdict,
)
from frostboard.checking.lines import difference, each_line, headline
from frostboard.core.messages import Text, plural
from frostboard.core.problem import find_rule
from frostboard.core.run import Position

from ..content.rules import RULES
from ..live.tracks import PLAN_TRACK
from ..narration.explanations import explain_outcome, name_cell
from ..narration.notices import find_notices
from ..narration.story import tell_story
from .comparing import FIRST, Miscount
from .game import BLOCKED, TOUCHING, Game
from .output import Claim, Unreadable, read_output

_FEW_PAIRS = 4
_TOTALS_ONLY = Text(
    "A total cannot tell where the program goes astray. A stress test finds a smaller input.",
    "只看总数无法确定程序错在哪一步。评测代码可以找到更小的输入。",
)
_TOUCHING_VOTE = Text(
    "The statement leaves no cell to stand on between touching pieces, and two of three published "
    "solutions agree. The third counts them, so the judge's data may have no such pair.",
    "按题面，相邻的两枚棋子之间没有可选的空格，三份公开题解中有两份如此。"
    "另一份把它们算作能消去，所以评测数据里可能没有这种情况。",
)


def explain(game: Game, output: str, mismatch: Mismatch | None) -> Judgement:
    claim = read_output(game, output)
    notices = tuple(notice.message for notice in find_notices(game.parsed, game.played.open_steps))
    if isinstance(claim, Unreadable):
        return _unreadable(game, output, claim)
    theirs = claim.plan
    if mismatch is None:
        judgement = Judgement(Verdict.RIGHT, RIGHT_OUTPUT, _confirm(game, theirs))
    elif mismatch.verdict is Verdict.OTHER_READING:
        step = game.played.open_steps[0]
        judgement = Judgement(
            mismatch.verdict, ANOTHER_READING, _tell_move(game, step), position=Position(step=step)
        )
    elif isinstance(mismatch.symptom, Miscount) and mismatch.symptom.answer == FIRST:
        judgement = _first_answer(game, claim)
    elif theirs is None:
        judgement = _second_answer(game, claim, mismatch)
    else:
        judgement = _short_plan(game, theirs)
    if mismatch and mismatch.rule and not judgement.difference:
        judgement = replace(judgement, difference=_answers_side_by_side(game, claim))
    if theirs and not judgement.replay:
        judgement = replace(judgement, replay=Replay(str(theirs.parsed), Position()))
    return replace(
        judgement,
        rule=find_rule(RULES, mismatch.rule) if mismatch and mismatch.rule else None,
        notes=judgement.notes + notices,
    )


def _answers_side_by_side(game: Game, claim: Claim) -> Difference:
    first, second = game.answers
    if claim.plan is None:
        return difference(0, f"{first} {second}", f"{claim.first} {claim.second}")
    return difference(0, str(first), str(claim.first))


def _unreadable(game: Game, output: str, fault: Unreadable) -> Judgement:
    found = next(islice(each_line(output), fault.line, None), None)
    return Judgement(
        Verdict.WRONG,
        headline(fault.line, fault.expected, found),
        fault.reason,
        difference(fault.line, fault.expected, found),
        find_rule(RULES, fault.rule),
        position=Position(step=game.played.steps),
    )


def _confirm(game: Game, theirs: Game | None) -> Text:
    first, second = game.answers
    words = Text(
        f"The moves remove {plural(first, 'pair')}, and the best play removes {second:,}.",
        f"给定的操作消去 {first} 对，最优方案消去 {second} 对。",
    )
    if theirs is None:
        return words
    words += Text("Replayed, your plan does just that.", "回放你的方案，恰好消去这么多。")
    if failed := theirs.played.steps - second:
        words += Text(
            f"It has {plural(failed, 'failed move')}, which we skip; a judge's checker may not.",
            f"其中有 {failed} 次操作失败，这里直接跳过，评测机未必如此。",
        )
    return words


def _tell_move(game: Game, step: int) -> Text:
    move = game.parsed.moves[step - 1]
    lead = Text(f"Move {step:,} is `{move}`.", f"第 {step} 次操作是 `{move}`。")
    return lead + explain_outcome(game.outcome(step))[1]


def _tell_pair(game: Game, colour: int) -> Text:
    one, other = map(name_cell, game.layout.pair(colour))
    return Text(f"pair {colour}, at {one} and {other}", f"颜色 {colour}（位于 {one} 和 {other}）")


def _miscount(answer: Text, found: int, right: int) -> Text:
    way = Text("high", "大") if found > right else Text("low", "小")
    return Text(f"The {answer.en} answer is too {way.en}", f"{answer.zh}的答案偏{way.zh}")


def _first_answer(game: Game, claim: Claim) -> Judgement:
    right = game.answers[0]
    words = Text(
        f"The moves remove {plural(right, 'pair')}, not {claim.first:,}.",
        f"给定的操作消去 {right} 对，而不是 {claim.first} 对。",
    )
    steps = game.suspect_steps(too_high=claim.first > right)
    if len(steps) == 1 and game.played.steps == len(game.outcomes):
        step, notes = steps[0], tuple[Text, ...]()
        words += _tell_move(game, step)
    else:
        step, notes = game.played.steps, (_TOTALS_ONLY,) if len(steps) > 1 else ()
    title = _miscount(Text("first", "第一问"), claim.first, right)
    return Judgement(Verdict.WRONG, title, words, notes=notes, position=Position(step=step))


def _second_answer(game: Game, claim: Claim, mismatch: Mismatch) -> Judgement:
    right = game.answers[1]
    words = Text(
        f"The best play removes {plural(right, 'pair')}, not {claim.second:,}.",
        f"最优方案消去 {right} 对，而不是 {claim.second} 对。",
    )
    position = Position(PLAN_TRACK, right)
    suspects = [colour for colour, rule in enumerate(game.pair_rules, 1) if rule == mismatch.rule]
    if suspects:
        colour = max(suspects, key=game.plan.rounds.__getitem__)
        pair = _tell_pair(game, colour)
        words += Text(f"Look at {pair.en}.", f"请看{pair.zh}。")
        best = game.with_moves(game.plan.moves())
        if mismatch.rule in (TOUCHING, BLOCKED):
            words += tell_story(best.history(right), game.plan, colour).words
        else:
            position = Position(PLAN_TRACK, best.played.gone_at[colour])
            if game.plan.rounds[colour] > 1:
                words += tell_story(best.history(0), game.plan, colour).words
            words += explain_outcome(best.outcome(position.step))[1]
    notes = (_TOUCHING_VOTE,) * (claim.second - right == game.pair_rules.count(TOUCHING))
    notes += (_TOTALS_ONLY,) * (len(suspects) > _FEW_PAIRS)
    title = _miscount(Text("second", "第二问"), claim.second, right)
    return Judgement(Verdict.WRONG, title, words, notes=notes, position=position)


def _short_plan(game: Game, theirs: Game) -> Judgement:
    """The first failed move is to blame or, if none fails, the move that never came."""
    removed, best, count = theirs.played.score, game.answers[1], theirs.played.steps
    words = Text(
        f"Replayed, your plan removes {plural(removed, 'pair')}; the best play removes {best:,}.",
        f"回放你的方案，消去了 {removed} 对，而最优方案能消去 {best} 对。",
    )
    gone_at = theirs.played.gone_at

    def free_pair(after: int) -> int:
        """The first remaining pair of the best plan, which nothing blocks any more."""
        return next(colour for colour in game.plan.colours if not 0 < gone_at[colour] <= after)

    colour = free_pair(after=count)
    position = Position(PLAN_TRACK, game.plan.colours.index(colour) + 1)
    successes = set(gone_at)
    if step := next((step for step in range(1, count + 1) if step not in successes), 0):
        title = Text(f"Move {step:,} of the plan fails", f"方案的第 {step} 次操作失败")
        words += _tell_move(theirs, step)
        working = game.plan.move(free_pair(after=step))
        words += Text(f"`{working}` would work here.", f"这里可以走 `{working}`。")
        lines = difference(step + 1, str(working), str(theirs.parsed.moves[step - 1]))
    else:
        title, step = Text("The plan stops too early", "方案提前结束了"), count
        lines = difference(count + 2, str(game.plan.move(colour)), None)
    pair = _tell_pair(game, colour)
    words += Text(f"At the end, {pair.en}, can still go.", f"方案结束时，{pair.zh}还能消去。")
    words += tell_story(theirs.history(count), game.plan, colour).words
    replay = Replay(str(theirs.parsed), Position(step=step))
    return Judgement(Verdict.WRONG, title, words, lines, position=position, replay=replay)
