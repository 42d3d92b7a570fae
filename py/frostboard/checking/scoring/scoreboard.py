"""What a solution scored. It holds no measurement, so it is the same on any machine."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from frostboard.checking.remarks.messages import GARBLED
from frostboard.checking.remarks.remark import Remark
from frostboard.checking.runs import Status
from frostboard.checking.testset import Group
from frostboard.core.messages import Text

STRICTER = Text(
    "These tests are Frostboard's own, and stricter than Luogu's: your score there may differ.",
    "这些测试点是 Frostboard 自己造的，比洛谷的更严格，在洛谷的得分可能不同。",
)
TOO_DEEP = Text(
    "Not judged: the program ran out of stack, and a judge's stack may be deeper than this one.",
    "无法判定：程序栈溢出了，而评测机的栈可能比这里的深。",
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
    note: Text | None = None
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
    score: int
    undecided: int  # the points of the rows without a grade
    grade: Grade | None  # AC, or the first failure; None while neither is established
    summary: Text
    remark: Text
    warnings: Sequence[Text]  # they cost no points
    faults: Sequence[FaultLabel]
    caveat: Text | None  # why a judge would probably give another score


def tally(
    rows: Sequence[GroupRow],
    warnings: Sequence[Text] = (),
    faults: Sequence[FaultLabel] = (),
    remarks: Sequence[Remark] = (),
) -> Scoreboard:
    score = sum(row.points for row in rows if row.grade is Grade.AC)
    undecided = sum(row.points for row in rows if row.grade is None)
    total = sum(row.points for row in rows)
    failed = (row.grade for row in rows if row.grade not in (None, Grade.AC))
    grade = next(failed, None if undecided else Grade.AC)
    if undecided:
        summary = Text(
            f"{score} of {total} on Frostboard's tests, with {undecided} points not judged.",
            f"在 Frostboard 的测试点上得 {score} 分（满分 {total}），另有 {undecided} 分未判定。",
        )
    else:
        summary = Text(
            f"{score} of {total} on Frostboard's tests.",
            f"在 Frostboard 的测试点上得 {score} 分（满分 {total}）。",
        )
    caveat = _caveat(remarks, score, grade)
    return Scoreboard(
        tuple(rows),
        score,
        undecided,
        grade,
        summary,
        STRICTER,
        tuple(warnings),
        tuple(faults),
        caveat,
    )


def _caveat(remarks: Sequence[Remark], score: int, grade: Grade | None) -> Text | None:
    for kind, line, message in remarks:
        if kind == "judge" and score:
            return Text(
                f"A judge will probably give less, because of line {line}.",
                f"因为第 {line} 行的写法，在评测机上很可能拿不到这个分数。",
            )
        if kind == "browser" and message != GARBLED and grade in FAILING_GRADES.values():
            doubt = Text(
                f"At a judge it may pass: line {line} may be the cause here.",
                f"在评测机上也许能过：这里的失败可能只是第 {line} 行造成的。",
            )
            return doubt + message
    return None
