"""The distinct faults of a program, and the words for them."""

import re
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Annotated, NamedTuple

from frostboard.checking.checker import Subtask
from frostboard.checking.failure import Failure
from frostboard.checking.judgement import Judgement, Verdict
from frostboard.checking.lines import printable
from frostboard.checking.runs import Status
from frostboard.core.messages import NO_TEXT, Text
from frostboard.core.run import Position
from frostboard.core.traps import Trap

_KEPT_OUTPUT = 1 << 16
_ENDINGS = {
    Status.CRASH: (
        Text("Crash", "运行错误"),
        Text("The program crashed on this input.", "程序在这个输入上崩溃了。"),
    ),
    Status.TIMEOUT: (
        Text("Time-out", "运行超时"),
        Text("The program did not finish in time.", "程序没有在时限内结束。"),
    ),
    Status.MEMORY_LIMIT: (
        Text("Too much memory", "内存超限"),
        Text("The program used more memory than the limit.", "程序使用的内存超过了限制。"),
    ),
    Status.OUTPUT_LIMIT: (
        Text("Endless output", "输出超限"),
        Text(
            "The program printed far more than any answer needs.",
            "程序的输出远远超过了答案的长度。",
        ),
    ),
    Status.STACK_OVERFLOW: (
        Text("Stack overflow", "栈溢出"),
        Text("The program ran out of stack.", "程序的调用栈溢出了。"),
    ),
}
_ENDLESS_LOOP = Text(
    "On so small an input, that is probably an endless loop.", "输入这么小，多半是死循环。"
)
_CAUSES_ON_TINY_INPUT = {
    Status.TIMEOUT: Text(
        "The input is small, so look for a loop that never ends, a huge array that is set up "
        "first, or a `freopen` that leaves `getchar` with nothing to read.",
        "输入很小，请检查：是否有退不出的循环，是否一开始就初始化了巨大的数组，"
        "是否因为 `freopen` 而让 `getchar` 读不到数据。",
    ),
    Status.MEMORY_LIMIT: Text(
        "The input is small, so look for a huge array, or something that grows without end.",
        "输入很小，请检查数组是否开得过大，或者有没有东西在无限增长。",
    ),
    Status.STACK_OVERFLOW: Text(
        "On so small an input, that is probably endless recursion.", "输入这么小，多半是无限递归。"
    ),
}
_RECURSION_LIMIT = Text(
    "Python allows 1,000 levels, at a judge too, unless `sys.setrecursionlimit` raises that.",
    "Python 默认只允许递归 1000 层，评测机上也一样，可以用 `sys.setrecursionlimit` 调高。",
)
_UNDEFINED = Text(
    "The statement does not cover this input, and published solutions fail on such inputs too, "
    "so this is not counted as a mistake.",
    "题面没有规定这种输入，公开题解遇到它也会出错，所以不算作错误。",
)
LET_THROUGH = Text(
    "Luogu's data seems to let this fault through, so it may cost no points there.",
    "洛谷的数据似乎查不出这个错误，在那里未必丢分。",
)
_TINY_LINES = 100
_LONGEST_QUOTE = 80
_WORDS_OF_CONTEXT = 2
_LARGE_NUMBER = re.compile(r"\d{4}")  # a board of few lines can still have 10**10 cells
_NUMBERING = re.compile(r"^\d+\. ")  # of a rule that is a substep


class Signature(NamedTuple):
    """What is saved of a fault, to know it again in another version of the program."""

    symptom: str
    trap: str | None
    is_shrunk: bool


@dataclass(frozen=True)
class Finding:
    """One distinct fault, or one other reading, as it is shown."""

    id: int
    kind: Annotated[str, Verdict | Status]  # a Status if the run itself failed
    title: Text
    hint: Text  # tells it from others of the same title
    line: int | None  # of the source, if one is to blame
    signature: Signature
    input: str
    position: Position
    judgement: Judgement
    output: str
    message: str
    size: Text
    original_size: Text
    shrinking: bool
    freak: bool  # the judge may well have no such input
    tiny: bool  # so small that a stack overflow means endless recursion
    remark: Text | None  # if the fault may cost nothing at Luogu


class Fault:
    """All that is known of one fault: its best input so far, and the other ways it has shown."""

    def __init__(self, number: int, failure: Failure, trap: Trap | None) -> None:
        """`trap` is the one whose mistake the failure fits."""
        self.number = number
        self.best = self.original = failure
        self.trap = trap
        self.shrinking = True
        self.is_shrunk = False  # shrinking can be stopped
        self.blamed: int | None = None  # the line of the source, by a recorded run
        self.finishes_elsewhere = False  # the program is known to get through other inputs
        self.forms: list[Failure] = []  # each shrunk
        self._subtask: Subtask | None = None
        self._described: tuple[Failure, Judgement] | None = None
        self.seen_in(failure)

    @property
    def mistake(self) -> Text | None:
        """Shrinking refutes a mistake if it takes away what that needs, and the failure stays."""
        trap, mismatch = self.trap, self.best.mismatch
        if trap is None or (
            trap.needs and mismatch.rule and trap.needs not in mismatch.circumstances
        ):
            return None
        return trap.mistake

    @property
    def is_let_through(self) -> bool:
        return bool(self.trap and self.mistake and self.trap.let_through)

    @property
    def is_only_deep(self) -> bool:
        """A browser's stack is shallow, as is Windows's. Python's limit holds at a judge too."""
        best = self.best
        is_overflow = best.result.status is Status.STACK_OVERFLOW
        return is_overflow and not (_met_pythons_limit(best) or _is_tiny(best))

    def is_same_as(self, other: "Fault") -> bool:
        """Whether a newly shrunk fault is probably this one again."""
        if self.mistake and other.mistake:
            return self.trap == other.trap
        new = other.best
        for form in self.forms:
            if form.accounts_for(new) or new.accounts_for(form):
                return True
            # Alike to the eye. Only a named mistake that cannot be at work tells them apart.
            shared = form.mismatch.circumstances & new.mismatch.circumstances
            if form.looks_like(new) and (shared or not self.mistake):
                return True
        return False

    def shares_line_with(self, other: "Fault") -> bool:
        """Two known mistakes stay two, even on one line."""
        is_named_apart = self.mistake and other.mistake and self.trap != other.trap
        return self.blamed is not None and self.blamed == other.blamed and not is_named_apart

    def absorb(self, other: "Fault") -> None:
        """Takes in another way in which this fault has shown."""
        self.forms += other.forms
        self.seen_in(other.original)
        self.seen_in(other.best)
        if other.mistake and not self.mistake:
            self.trap = other.trap
        if self.best.case.freak and not other.best.case.freak:
            self.best, self.original = other.best, other.original

    def seen_in(self, failure: Failure) -> None:
        """A fault costs every subtask in which it can show, not only that of its smallest input."""
        subtask = failure.case.subtask(failure.mismatch)
        if subtask and (self._subtask is None or subtask.number < self._subtask.number):
            self._subtask = subtask

    def finding(self) -> Finding:
        best = self.best
        case, result = best.case, best.result
        if self._described is None or self._described[0] is not best:
            self._described = best, _judge(best, finishes_elsewhere=self.finishes_elsewhere)
        cost = self._subtask.cost if self._subtask else None
        judgement = replace(self._described[1], likely_mistake=self.mistake, subtask=cost)
        crashed = best.is_fault and best.status is not Status.FINISHED
        return Finding(
            id=self.number,
            kind=best.status.value if crashed else judgement.verdict.value,
            title=_title(best, judgement, shrinking=self.shrinking),
            hint=_hint(best, judgement),
            line=self.blamed or result.crash_line,
            signature=Signature(
                best.symptom, self.trap.name if self.trap else None, self.is_shrunk
            ),
            input=case.text,
            position=judgement.position or case.end,
            judgement=judgement,
            output=result.output[:_KEPT_OUTPUT],
            message=result.message,
            size=case.size,
            original_size=self.original.case.size,
            shrinking=self.shrinking,
            freak=case.freak,
            tiny=_is_tiny(best),
            remark=LET_THROUGH if self.is_let_through else None,
        )


def _met_pythons_limit(failure: Failure) -> bool:
    return "maximum recursion depth exceeded" in failure.result.message


def _is_tiny(failure: Failure) -> bool:
    text = failure.case.text
    return text.count("\n") <= _TINY_LINES and not _LARGE_NUMBER.search(text)


def _judge(failure: Failure, *, finishes_elsewhere: bool) -> Judgement:
    if failure.status is Status.FINISHED:
        return failure.case.explain(failure.result.output, failure.mismatch)
    headline, explanation = _ENDINGS[failure.status]
    if not failure.is_fault:
        explanation += _UNDEFINED
    elif _is_tiny(failure):
        loops = failure.status is Status.TIMEOUT and finishes_elsewhere
        explanation += (
            _ENDLESS_LOOP if loops else _CAUSES_ON_TINY_INPUT.get(failure.status, NO_TEXT)
        )
    if failure.is_fault and _met_pythons_limit(failure):
        explanation += _RECURSION_LIMIT
    step = failure.step
    if step is None:
        return Judgement(failure.mismatch.verdict, headline, explanation, position=failure.case.end)
    explanation += _placed_at(step)
    return Judgement(failure.mismatch.verdict, headline, explanation, position=Position(step=step))


def _placed_at(step: int) -> Text:
    if step == 0:
        return Text(
            "It fails in the same way with no steps at all, so the picture shows the start.",
            "一步都不执行时它也会这样出错，所以画面停在开始处。",
        )
    return Text(
        f"That takes step {step}: with the input cut off before it, this does not happen.",
        f"问题从第 {step} 步开始出现：把输入截断在这一步之前，就不会这样。",
    )


def _hint(failure: Failure, judgement: Judgement) -> Text:
    if judgement.likely_mistake:
        return judgement.likely_mistake
    difference = judgement.difference
    if difference and difference.found and difference.expected:
        found, expected = map(_quoted, _from_difference(difference.found, difference.expected))
        return Text(
            f"It prints {found} in place of {expected}.", f"输出了 {found}，而不是 {expected}。"
        )
    if difference and difference.expected and difference.found is None:
        expected = _quoted(difference.expected)
        return Text(f"It does not print {expected}.", f"没有输出 {expected}。")
    if difference and difference.found:
        found = _quoted(difference.found)
        return Text(f"It also prints {found}.", f"多输出了 {found}。")
    if failure.status is Status.CRASH and (message := failure.result.message.strip()):
        reason = _quoted(message.rpartition("\n")[2])
        return Text(reason, reason)
    return judgement.explanation


def _from_difference(one: str, other: str) -> tuple[str, str]:
    """A folded finding shows only the start of its hint, and two long lines often start alike."""
    pairs = zip(one.split(" ")[:-1], other.split(" ")[:-1], strict=False)
    shared = [word for word, _ in takewhile(lambda pair: pair[0] == pair[1], pairs)]
    start = len(" ".join(shared[:-_WORDS_OF_CONTEXT]))
    if len(shared) <= _WORDS_OF_CONTEXT + 1:
        return one, other
    return f"…{one[start + 1 :]}", f"…{other[start + 1 :]}"


def _quoted(lines: str) -> str:
    line = printable(lines.partition("\n")[0]).replace("`", "'")
    return f"`{line[:_LONGEST_QUOTE]}{'…' * (len(line) > _LONGEST_QUOTE)}`"


def _title(failure: Failure, judgement: Judgement, *, shrinking: bool) -> Text:
    """Shrinking keeps the kind of a failure, but its rule or line can change, so those wait."""
    if not failure.is_fault:
        kind = Text("Another reading", "另一种理解")
    elif failure.status is not Status.FINISHED:
        return judgement.headline
    else:
        kind = Text("Wrong answer", "答案错误")
    if shrinking:
        return kind
    topic = judgement.rule.title if judgement.rule and failure.mismatch.rule else judgement.headline
    en, zh = (_NUMBERING.sub("", words) for words in (topic.en, topic.zh))
    return Text(f"{kind.en}: {en}", f"{kind.zh}：{zh}")
