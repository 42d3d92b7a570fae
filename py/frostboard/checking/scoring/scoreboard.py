"""What a solution scored. It holds no measurement, so it is the same on any machine."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from frostboard.checking.remarks.remark import Remark
from frostboard.checking.runs import Status
from frostboard.checking.testset import Group
from frostboard.core.messages import Text

STRICTER = Text(
    "These tests are Frostboard's own, and stricter than Luogu's: your score there may differ.",
    "这些测试点是 Frostboard 自己造的，比洛谷的更严格，在洛谷的得分可能不同。",
)


class Grade(Enum):
    AC = "AC"
    WA = "WA"
    RE = "RE"
    TLE = "TLE"
    MLE = "MLE"
    OLE = "OLE"
    CE = "CE"


# Of a run that failed, by how it ended.
FAILING_GRADES = {
    Status.FINISHED: Grade.WA,
    Status.CRASH: Grade.RE,
    Status.STACK_OVERFLOW: Grade.RE,
    Status.TIMEOUT: Grade.TLE,
    Status.MEMORY_LIMIT: Grade.MLE,
    Status.OUTPUT_LIMIT: Grade.OLE,
}


@dataclass(frozen=True)
class GroupRow:
    name: Text
    about: Text
    points: int
    tests: int
    passed: int = 0
    grade: Grade | None = None  # AC once all have passed, or the first failure; None if unknown
    finding: str | None = None  # the id of the one that it first failed on

    @classmethod
    def of(cls, group: Group) -> "GroupRow":
        return cls(group.name, group.about, group.points, len(group.tests))


@dataclass(frozen=True)
class FaultLabel:
    key: str  # the same for two solutions with the same fault
    title: Text
    mistake: Text | None  # if the outputs fit a known one
    remark: Text | None  # if the fault may cost nothing at Luogu; such faults come last


@dataclass(frozen=True)
class Scoreboard:
    rows: Sequence[GroupRow]
    score: int | None  # None unless every row has a grade
    grade: Grade | None  # AC, or the first failure; None while neither is established
    summary: Text
    remark: Text
    warnings: Sequence[Text]  # they cost no points
    faults: Sequence[FaultLabel]
    cause: Remark | None  # why there is no score, or the one line that loses the points


def tally(
    rows: Sequence[GroupRow],
    warnings: Sequence[Text] = (),
    faults: Sequence[FaultLabel] = (),
    remarks: Sequence[Remark] = (),
) -> Scoreboard:
    is_judged = all(row.grade for row in rows)
    score = sum(row.points for row in rows if row.grade is Grade.AC) if is_judged else None
    total = sum(row.points for row in rows)
    failed = (row.grade for row in rows if row.grade not in (None, Grade.AC))
    grade = next(failed, Grade.AC if is_judged else None)
    if is_judged:
        summary = Text(
            f"{score} of {total} on Frostboard's tests.",
            f"在 Frostboard 的测试点上得 {score} 分（满分 {total}）。",
        )
        kinds = [] if grade is Grade.AC else ["error", "refused", "judge"]
    else:
        summary = Text("Not judged: there is no score.", "无法判定，没有分数。")
        kinds = ["unjudged"]
    cause = next((remark for remark in remarks if remark.kind in kinds), None)
    return Scoreboard(
        tuple(rows), score, grade, summary, STRICTER, tuple(warnings), tuple(faults), cause
    )
