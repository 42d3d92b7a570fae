"""Find my bug: judge an output, stress a solution, shrink an input. The same for every problem."""

from dataclasses import replace

from frostboard.checking.checker import Checker
from frostboard.checking.evidence import fits
from frostboard.checking.judgement import Judgement, Verdict
from frostboard.checking.pasted import unwrap, without_echo
from frostboard.checking.runs import RunResult, Status
from frostboard.core.messages import Text

__all__ = ["Judgement", "Verdict", "check"]

_ECHO = Text(
    "This output holds the input too: a console shows what is typed into it. Copy only what the "
    "program prints.",
    "这份输出里混有输入：控制台会把键入的内容也显示出来。请只复制程序输出的部分。",
)
_REST_IS_RIGHT = Text("Apart from the input, it has no mistake.", "去掉输入后，其余部分没有错误。")
_ONE_INPUT = Text(
    "That is for this input; on others the mistake may cost more.",
    "这只是就这份输入而言，实际丢分可能更多。",
)


def check(checker: Checker, text: str, output: str) -> Judgement:
    """Judge an output, and explain its first mistake. Raises FrostboardError for a bad input."""
    output, lines_before, notes = unwrap(output)
    judgement = _judge(checker, text, output)
    if judgement.verdict is Verdict.WRONG and (rest := without_echo(output, text)) is not None:
        is_right = _judge(checker, text, rest).verdict is not Verdict.WRONG
        headline = Text("The input is mixed into the output", "输出里混入了输入")
        judgement = Judgement(
            Verdict.WRONG, headline, _ECHO + _REST_IS_RIGHT if is_right else _ECHO
        )
    if difference := judgement.difference:
        difference = replace(difference, line=difference.line + lines_before)
    return replace(judgement, difference=difference, notes=notes + judgement.notes)


def _judge(checker: Checker, text: str, output: str) -> Judgement:
    case = checker.read(text)
    mismatches = case.compare(output)
    if not mismatches:
        return case.explain(output, None)
    first = min(mismatches, key=lambda mismatch: mismatch.verdict is not Verdict.WRONG)
    result = RunResult(Status.FINISHED, output)
    mistakes = [
        trap.mistake
        for trap in checker.traps()
        if trap.text == case.text and trap.mistake and fits(trap, case, result)
    ]
    subtask = case.subtask(first)
    judgement = case.explain(output, first)
    return replace(
        judgement,
        likely_mistake=_any_of(mistakes) if mistakes else None,
        subtask=subtask and (subtask.cost + _ONE_INPUT if subtask.number else subtask.cost),
    )


def _any_of(mistakes: list[Text]) -> Text:
    return Text(
        " Or: ".join(each.en for each in mistakes), "或者：".join(each.zh for each in mistakes)
    )
