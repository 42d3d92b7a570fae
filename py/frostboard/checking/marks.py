"""What is kept of a pupil's assessment once it has ended."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from frostboard.checking.assessment import Assessment, Submission
from frostboard.checking.assessment.cards import Finding
from frostboard.checking.judgement import Judgement
from frostboard.checking.remarks import Remark
from frostboard.checking.scoring.scoreboard import FaultLabel, Grade, Scoreboard
from frostboard.checking.timing import Allowance
from frostboard.core.messages import Text
from frostboard.core.run import Position

# A full-size input is megabytes, and a whole class is stored again with each new mark.
_LONGEST_EXAMPLE = 30_000  # characters


class Example(NamedTuple):
    """An input that shows a fault."""

    input: str
    size: Text
    position: Position
    judgement: Judgement
    note: Text


class GroupMark(NamedTuple):
    name: Text
    grade: Grade | None


@dataclass(frozen=True)
class Mark:
    version: str  # of the source that it came from
    allowance: Allowance
    limits: Text
    score: int | None
    grade: Grade | None
    groups: Sequence[GroupMark]
    reason: Text | None  # for a CE, an RE or a missing score
    warnings: Sequence[Text]
    faults: Sequence[FaultLabel]
    examples: Sequence[Example | None]  # one for each fault; None if its input is large


def mark_of(assessment: Assessment, submission: Submission) -> Mark:
    board, findings = assessment.scoreboard(), assessment.findings()
    assert board is not None
    undefined = (
        _placed(each.line, each.message) for each in submission.remarks if each.kind == "undefined"
    )
    return Mark(
        submission.version,
        submission.allowance,
        board.remark + assessment.limits(),
        board.score,
        board.grade,
        [GroupMark(row.name, row.grade) for row in board.rows],
        _reason(board, findings, submission.remarks),
        [*board.warnings, *undefined],
        board.faults,
        [_example(finding) for finding in findings],
    )


def _reason(
    board: Scoreboard, findings: Sequence[Finding], remarks: Sequence[Remark]
) -> Text | None:
    if board.cause:
        return _placed(board.cause.line, board.cause.message)
    crashes = [
        _placed(each.card.calls[-1].line if each.card.calls else None, fault.hint)
        for each in findings
        if each.card and (fault := each.test.fault) and fault.kind in ("crash", "stack-overflow")
    ]
    doubts = [each.message for each in remarks if each.kind == "problem" and not board.score]
    if crashes and doubts:  # an error's text has no full stop
        return crashes[0] + Text("·", " · ") + doubts[0]
    return next(iter(crashes + doubts), None)


def _placed(line: int | None, message: Text) -> Text:
    return Text(f"Line {line}:", f"第 {line} 行：") + message if line else message


def _example(finding: Finding) -> Example | None:
    test, card = finding.test, finding.card
    if not (card and test.fault) or len(test.input) > _LONGEST_EXAMPLE:
        return None
    return Example(test.input, test.size, test.fault.position, card.judgement, card.note)
