"""Find my bug: judge an output, stress a solution, shrink an input. The same for every problem."""

import re
from dataclasses import replace

from frostboard.checking.checker import Checker
from frostboard.checking.evidence import fits
from frostboard.checking.judgement import Judgement, Verdict
from frostboard.checking.runs import RunResult, Status
from frostboard.core.messages import Text

__all__ = ["Judgement", "Verdict", "check"]

_UTF_16 = Text(
    "Every other character is a NUL: this output was saved as UTF-16, as PowerShell's > does. "
    "Save it as UTF-8 and try again.",
    "每隔一个字符就有一个 NUL：这份输出是按 UTF-16 保存的（PowerShell 的 > 就会这样）。"
    "请另存为 UTF-8 后重试。",
)
# What Dev-C++, Code::Blocks and `system("pause")` write after a program's own output.
_CONSOLE_FOOTER = re.compile(
    r"^(-{20,80}\s{1,4}Process exited |Process returned -?\d|Press any key to |请按任意键继续)",
    re.MULTILINE,
)
_LONGEST_FOOTER = 300
_FOOTER_LEFT_OUT = Text(
    'The console\'s closing lines, such as "Press any key", were left out. '
    'If `system("pause")` printed them, remove it before you submit.',
    "已忽略控制台末尾的“请按任意键继续”等提示。"
    '如果它们来自 `system("pause")`，提交前请删掉这一句。',
)
_ONE_INPUT = Text(
    "That is for this input; on others the mistake may cost more.",
    "这只是就这份输入而言，实际丢分可能更多。",
)


def check(checker: Checker, text: str, output: str) -> Judgement:
    """Judge an output, and explain its first mistake. Raises FrostboardError for a bad input."""
    footer = _CONSOLE_FOOTER.search(output, max(0, len(output) - _LONGEST_FOOTER))
    if footer is None:
        return _judge(checker, text, output)
    judgement = _judge(checker, text, output[: footer.start()])
    return replace(judgement, notes=(_FOOTER_LEFT_OUT, *judgement.notes))


def _judge(checker: Checker, text: str, output: str) -> Judgement:
    case = checker.read(text)
    mismatches = case.compare(output)
    if not mismatches:
        return case.explain(output, None)
    first = min(mismatches, key=lambda mismatch: mismatch.verdict is not Verdict.WRONG)
    result = RunResult(Status.FINISHED, output)
    mistakes = [
        trap.mistake
        for listed in checker.traps()
        for trap in (listed, listed.smaller)
        if trap and trap.text == case.text and trap.mistake and fits(trap, case, result)
    ]
    subtask = case.subtask(first)
    judgement = case.explain(output, first)
    return replace(
        judgement,
        notes=(_UTF_16,) * (3 * output.count("\0") > len(output)) + judgement.notes,
        likely_mistake=_any_of(mistakes) if mistakes else None,
        subtask=subtask and (subtask.cost + _ONE_INPUT if subtask.number else subtask.cost),
    )


def _any_of(mistakes: list[Text]) -> Text:
    return Text(
        " Or: ".join(each.en for each in mistakes), "或者：".join(each.zh for each in mistakes)
    )
