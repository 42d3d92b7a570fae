"""A fault in words, ready to show."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from frostboard.checking.assessment.faults import Fault
from frostboard.checking.assessment.kept import KeptFault, KeptTest, Signature
from frostboard.checking.checker import Checker
from frostboard.checking.failure import Failure
from frostboard.checking.judgement import Judgement
from frostboard.checking.lines import printable
from frostboard.checking.notes import share_note, title_of
from frostboard.checking.runs import Call, Status
from frostboard.checking.scoring.scoreboard import FaultLabel
from frostboard.core.messages import NO_TEXT, Text
from frostboard.core.run import Position

_ENDINGS = {
    Status.CRASH: (
        Text("Crash", "运行错误"),
        Text("The program crashed on this input.", "程序在这份输入上崩溃了。"),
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
_SHALLOW_STACK = Text(
    "A judge's stack may be deeper than this one, so the program may pass there.",
    "评测机的栈可能比这里的深，在那里也许能过。",
)
_SILENT = Text("Wrong answer: the program prints nothing", "答案错误：程序没有任何输出")
_SHRINKING = Text("shrinking…", "正在缩小…")
_FREAK = Text("a freak input, which the judge may not have", "极端输入，评测数据里未必有")
_LONGEST_QUOTE = 80
_WORDS_OF_CONTEXT = 2


@dataclass(frozen=True)
class Card:
    judgement: Judgement
    calls: Sequence[Call]  # where a failed run stood, the outermost first
    error: str  # the reason of a crash
    about: Text  # the input
    cost: Text | None
    is_shrinking: bool
    note: Text  # for a shared link


@dataclass(frozen=True)
class Finding:
    test: KeptTest
    is_kept: bool  # False while it shrinks, for another reading, and if there is no room
    card: Card | None  # None unless it failed in this assessment


def describe(checker: Checker, fault: Fault) -> tuple[KeptFault, Card]:
    best, mistake, judgement = fault.best, fault.mistake, _judge(fault)
    if mistake:  # it can show at a later stage, so cite the mistake's own rule
        rule = next(rule for rule in checker.rules if rule.id == mistake.flaw.rule)
        judgement = replace(judgement, likely_mistake=mistake.words, rule=rule)
    title = _title(checker, fault, judgement)
    has_ended_badly = best.is_fault and best.status is not Status.FINISHED
    kept = KeptFault(
        kind=best.status.value if has_ended_badly else judgement.verdict.value,
        title=title,
        hint=_hint(best, judgement),
        position=judgement.position or best.case.end,
        signature=Signature(best.symptom, mistake and mistake.name, fault.is_shrunk),
        is_minor=fault.is_minor,
    )
    return kept, Card(
        judgement=judgement,
        calls=best.result.calls,
        error=best.result.message if best.status is Status.CRASH else "",
        about=_about(fault),
        cost=_cost(fault),
        is_shrinking=fault.is_shrinking,
        note=share_note(title, judgement),
    )


def label(checker: Checker, fault: Fault) -> FaultLabel:
    title = _title(checker, fault, _judge(fault))
    words = fault.mistake and fault.mistake.words
    return FaultLabel(fault.key, title, words, LET_THROUGH if fault.is_let_through else None)


def _title(checker: Checker, fault: Fault, judgement: Judgement) -> Text:
    best, headline = fault.best, judgement.headline
    if fault.is_silent:
        return _SILENT
    if best.status is Status.FINISHED:
        if (mistake := fault.mistake) and not fault.is_shrinking:
            title = title_of(checker, replace(best.mismatch, rule=mistake.flaw.rule))
            if not mistake.flaw.is_missing:
                return title
            return Text(f"{title.en} (a rule is missing)", f"{title.zh}（漏了一条规则）")
        # The broken rule can change while the input shrinks, so it is named only afterwards.
        return title_of(checker, best.mismatch, is_brief=fault.is_shrinking)
    if best.is_fault:
        return headline
    return Text(
        f"{headline.en}, on an input that the statement does not cover",
        f"{headline.zh}（题面没有规定的输入）",
    )


def _about(fault: Fault) -> Text:
    size, first = fault.best.case.size, fault.first_size
    if size != first and not fault.is_shrinking:
        size = Text(f"{size.en}, shrunk from {first.en}", f"{size.zh}（原为 {first.zh}）")
    parts = [size, *[_SHRINKING] * fault.is_shrinking, *[_FREAK] * fault.best.case.freak]
    return Text(" · ".join(part.en for part in parts), " · ".join(part.zh for part in parts))


def _cost(fault: Fault) -> Text | None:
    """No points are named for a fault that may cost none."""
    if fault.is_let_through:
        return LET_THROUGH
    if fault.best.is_only_deep:
        return _SHALLOW_STACK
    return fault.subtask.cost if fault.subtask and not fault.is_minor else None


def _judge(fault: Fault) -> Judgement:
    failure = fault.best
    if failure.status is Status.FINISHED:
        return failure.explained
    headline, explanation = _ENDINGS[failure.status]
    if not failure.is_fault:
        explanation += _UNDEFINED
    elif failure.is_tiny:
        loops = failure.status is Status.TIMEOUT and fault.finishes_elsewhere
        explanation += (
            _ENDLESS_LOOP if loops else _CAUSES_ON_TINY_INPUT.get(failure.status, NO_TEXT)
        )
    if failure.is_fault and failure.met_pythons_limit:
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
        f"错误从第 {step} 步开始出现：把输入截断在这一步之前，就不会这样。",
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
