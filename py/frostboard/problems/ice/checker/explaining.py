"""A verdict on an ice-house output, in words, with the step that shows why."""

from collections.abc import Sequence
from dataclasses import replace

from frostboard.checking.checker import Mismatch
from frostboard.checking.judgement import (
    ANOTHER_READING,
    NO_OUTPUT,
    RIGHT_OUTPUT,
    Difference,
    Judgement,
    Verdict,
)
from frostboard.checking.lines import describe_slip, difference, headline
from frostboard.core.messages import NO_TEXT, Text, plural
from frostboard.core.problem import find_rule
from frostboard.core.run import Position

from ..content.rules import RULES
from ..engine.lines import Line
from ..engine.simulation import Simulation
from ..narration.explanations import explain as explain_step
from ..narration.notices import OPEN_POINTS, find_notices
from ..narration.roof_explanations import explain_substep
from .comparing import Transcript, compare, line_pair, read_line
from .events import deciding_stop, rule_at_stake
from .votes import vote_notes

_ON_OTHER_READING = Text(
    "Your output takes another reading of this open input, and is compared with that reading. "
    "The picture and its explanation follow ours.",
    "你的输出采用了另一种理解，所以这里按那种理解来比较；画面和解释仍按本站的理解。",
)


def explain(
    simulation: Simulation,
    readings: Sequence[Transcript],
    found: list[str],
    total_lines: int,
    mismatch: Mismatch | None,
) -> Judgement:
    notices = tuple(notice.message for notice in find_notices(simulation))
    if mismatch is None:
        lines = Text(
            f"All of it matches: {plural(len(found), 'line')}.", f"全部 {len(found)} 行都一致。"
        )
        return Judgement(Verdict.RIGHT, RIGHT_OUTPUT, lines, notes=notices)
    index = mismatch.line or 0
    transcript, slips, _ = compare(readings, found)
    if mismatch.verdict is Verdict.OTHER_READING:
        return _other_reading(simulation, readings[0], transcript, mismatch)
    if index in slips:
        ours, theirs = transcript.lines[index], found[index]
        judgement = _at_line(simulation, transcript, index, None)
        return replace(
            judgement,
            headline=Text(f"Line {index + 1:,} is misspelt", f"第 {index + 1} 行拼写有误"),
            explanation=describe_slip(ours, theirs),
            difference=difference(index, ours, theirs),
        )
    judgement = _parting(simulation, transcript, found, total_lines, index)
    if index >= len(simulation.steps):
        on_other = (_ON_OTHER_READING,) * bool(transcript.other)
        return replace(judgement, notes=judgement.notes + on_other + notices)
    return judgement


def _parting(
    simulation: Simulation, transcript: Transcript, found: list[str], given: int, index: int
) -> Judgement:
    ours, theirs = line_pair(transcript.lines, found, index)
    line = None if theirs is None else read_line(theirs)
    notes = []
    if not found:
        notes = [NO_OUTPUT]
    elif ours is not None and line:
        notes = vote_notes(transcript.outcomes, transcript.printed[index].line, line)
    elif theirs is None or ours is None:
        right = len(transcript.printed)
        notes = [
            Text(
                f"Your output has {plural(given, 'line')}; it should have {right:,}.",
                f"你的输出有 {given} 行，应为 {right} 行。",
            )
        ]
    return replace(
        _at_line(simulation, transcript, index, line),
        headline=headline(index, ours, theirs),
        difference=difference(index, ours, theirs),
        notes=tuple(notes),
    )


def _other_reading(
    simulation: Simulation, ours: Transcript, theirs: Transcript, mismatch: Mismatch
) -> Judgement:
    index = mismatch.line or 0
    our_ending, their_ending = ("\n".join(each.lines[index:]) or None for each in (ours, theirs))
    judgement = _at_line(
        simulation, ours, index, theirs.printed[index].line if index < len(theirs.printed) else None
    )
    return replace(
        judgement,
        verdict=Verdict.OTHER_READING,
        headline=ANOTHER_READING,
        difference=Difference(index + 1, our_ending, their_ending),
        rule=find_rule(RULES, mismatch.rule) if mismatch.rule else None,
        notes=(OPEN_POINTS[theirs.other.point],) if theirs.other else (),
    )


def _at_line(
    simulation: Simulation, transcript: Transcript, index: int, found: Line | None
) -> Judgement:
    """A wrong verdict with the position, explanation and rule of a line, under the step's title."""
    if not transcript.outcomes:
        return Judgement(Verdict.WRONG, NO_TEXT, position=Position())
    stop = deciding_stop(transcript, index, found)
    rule = find_rule(RULES, rule_at_stake(transcript, index, found))
    substep = min(stop - len(simulation.steps) + 1, len(simulation.substeps))
    position = simulation.position(stop + 1)
    if substep <= 0:
        words = explain_step(simulation.steps[stop])
    else:
        words = explain_substep(simulation.substeps[substep - 1], simulation.input.site.footprint)
    command = simulation.input.commands[position.step - 1]
    lead = Text(
        f"Command {position.step:,} is `{command}`.", f"第 {position.step} 条指令是 `{command}`。"
    )
    title, explanation = words
    if substep > 0:  # the command alone does not say which stage of the roof is meant
        lead += Text(f"{title.en.rstrip('!')}.", f"{title.zh.rstrip('！')}。")
    return Judgement(Verdict.WRONG, title, lead + explanation, rule=rule, position=position)
