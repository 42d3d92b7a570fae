"""What a search concludes once it has ended."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from frostboard.checking.failure import Failure
from frostboard.checking.judgement import Verdict
from frostboard.core.messages import NO_TEXT, Text, plural
from frostboard.core.problem import Rule

_NOT_JUDGED = Text(
    "No verdict: no mistake was found, but some runs could not be judged.",
    "没有结论：没有发现错误，但有些运行无法判定。",
)


class Coverage(NamedTuple):
    tried: int
    planned: int
    was_stopped: bool
    reached: Set[str]  # ids of rules
    has_unjudged: bool = False


@dataclass(frozen=True)
class Report:
    verdict: Verdict | None  # None if no mistake was found, but on too little evidence
    summary: Text
    reached: list[Text]
    unreached: list[Text]


def write_report(faults: Sequence[Failure], coverage: Coverage, rules: Sequence[Rule]) -> Report:
    wrong = sum(fault.is_fault and not fault.is_only_deep for fault in faults)
    has_readings = not all(fault.is_fault for fault in faults)
    tried, reached = coverage.tried, coverage.reached
    inputs = plural(tried, "input")
    verdict: Verdict | None
    if wrong:
        verdict = Verdict.WRONG
        # A fault can come from the test set, before the search has tried anything.
        among = Text(f" in {inputs}", f"试了 {tried} 份输入，") if tried else NO_TEXT
        summary = Text(
            f"{plural(wrong, 'distinct fault' if wrong > 1 else 'fault')}{among.en}.",
            f"{among.zh}找到 {wrong} 处{'不同的' * (wrong > 1)}错误。",
        ) + Text(
            "One fault can hide another, so run again after mending.",
            "一处错误可能掩盖另一处，改完后请再评测一次。",
        )
        if coverage.was_stopped:
            summary = Text("Stopped early.", "评测提前停止。") + summary
    else:
        if coverage.has_unjudged:
            verdict, summary = None, _NOT_JUDGED
        elif coverage.was_stopped or tried < coverage.planned:
            verdict, summary = None, _unfinished(coverage)
        else:
            verdict = Verdict.OTHER_READING if has_readings else Verdict.RIGHT
            count = sum(rule.id in reached for rule in rules)
            summary = Text(
                f"No mistake found in {inputs}, which reached {count} of the {len(rules)} rules. "
                "This is no proof that the solution is right.",
                f"试了 {tried} 份输入，覆盖 {len(rules)} 条规则中的 {count} 条，没有发现错误。"
                "这并不能证明程序正确。",
            )
        if any(fault.is_only_deep for fault in faults):
            verdict = None
            summary += Text(
                "It ran out of stack on a large input, but a judge's stack may be deeper.",
                "它在较大的输入上栈溢出了，不过评测机的栈可能更深。",
            )
        if has_readings:
            summary += Text(
                "It does take another reading where the problem is open, which may cost points.",
                "不过在题意有歧义的地方，它采用了另一种理解，这也可能丢分。",
            )
    return Report(
        verdict,
        summary,
        [rule.title for rule in rules if rule.id in reached],
        [rule.title for rule in rules if rule.id not in reached],
    )


def _unfinished(coverage: Coverage) -> Text:
    tried, planned = coverage.tried, coverage.planned
    done = Text(plural(tried, "input"), f"{tried} 份输入")
    if tried < planned:
        done = Text(f"{tried:,} of {planned:,} inputs", f"{planned} 份输入中的 {tried} 份")
    how = Text("was stopped", "被停止") if coverage.was_stopped else Text("ended", "提前结束")
    return Text(
        f"No verdict: the search {how.en} after {done.en}.",
        f"没有结论：评测{how.zh}了，试了 {done.zh}。",
    )
