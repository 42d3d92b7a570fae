"""Find my bug: judge an output, stress a solution, shrink an input. The same for every problem."""

from dataclasses import replace

from frostboard.checking.checker import Case, Checker
from frostboard.checking.judgement import Judgement, Verdict
from frostboard.checking.pasted import quote, unwrap, without_echo
from frostboard.core.messages import Text

__all__ = ["Judgement", "Verdict", "check", "judge"]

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
    """`judge` for an output that a person saved or pasted, and so may have altered."""
    output, lines_before, notes = unwrap(output)
    judgement = judge(checker, text, output)
    if judgement.verdict is Verdict.WRONG and (rest := without_echo(output, text)) is not None:
        is_right = judge(checker, text, rest).verdict is not Verdict.WRONG
        headline = Text("The input is mixed into the output", "输出里混入了输入")
        judgement = Judgement(
            Verdict.WRONG, headline, _ECHO + _REST_IS_RIGHT if is_right else _ECHO
        )
    elif judgement.verdict is Verdict.WRONG:
        judgement = _with_tail_named(checker.read(text), output, judgement)
    if difference := judgement.difference:
        difference = replace(difference, line=difference.line + lines_before)
    return replace(judgement, difference=difference, notes=notes + judgement.notes)


def judge(checker: Checker, text: str, output: str) -> Judgement:
    """Compare a program's output as Luogu does. Raises FrostboardError for a bad input.

    It names no mistake, since similar mistakes can give the same output on one input.
    """
    case = checker.read(text)
    mismatches = case.compare(output)
    if not mismatches:
        return case.explain(output, None)
    first = min(mismatches, key=lambda mismatch: mismatch.verdict is not Verdict.WRONG)
    subtask = case.subtask(first)
    judgement = case.explain(output, first)
    return replace(
        judgement,
        subtask=subtask and (subtask.cost + _ONE_INPUT if subtask.number else subtask.cost),
    )


def _with_tail_named(case: Case, output: str, judgement: Judgement) -> Judgement:
    """If a whole right answer is followed by something else, say just that."""
    if not (difference := judgement.difference):
        return judgement
    tail = output.split("\n", difference.line - 1)[-1]
    tail = tail.removeprefix(difference.expected or "")
    answer = output[: len(output) - len(tail)]
    is_right = all(each.verdict is not Verdict.WRONG for each in case.compare(answer))
    breaks_rule = any(each.rule and each.verdict is Verdict.WRONG for each in case.compare(output))
    # A console's words join the last line of a program that did not end it.
    is_joined = difference.expected and tail[:1].isalpha()
    if not (answer and is_right) or (breaks_rule and not is_joined):
        return judgement
    headline = Text(
        "The answer is right up to its end, but more follows", "答案本身正确，但后面还有别的内容"
    )
    explanation = Text(
        f'After it comes "{quote(tail)}". If the program printed that, or crashed, a judge fails '
        "it. If not, copy only what the program prints.",
        f"答案后面是“{quote(tail)}”。如果这是程序输出的，或者程序崩溃了，评测就不会通过；"
        "否则请只复制程序输出的部分。",
    )
    return Judgement(Verdict.WRONG, headline, explanation, difference, position=judgement.position)
