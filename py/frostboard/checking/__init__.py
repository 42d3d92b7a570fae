"""Find my bug: judge an output, stress a solution, shrink an input. The same for every problem."""

from dataclasses import replace

from frostboard.checking.checker import find_checker
from frostboard.checking.evidence import fits
from frostboard.checking.judgement import Judgement, Verdict
from frostboard.checking.runs import RunResult, Status
from frostboard.messages import Text

__all__ = ["Judgement", "Verdict", "check"]


def check(problem_id: str, text: str, output: str) -> Judgement:
    """Judge an output, and explain its first mistake. Raises FrostboardError for a bad input."""
    checker = find_checker(problem_id)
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
    return replace(
        case.explain(output, first),
        likely_mistake=_any_of(mistakes) if mistakes else None,
        subtask=subtask.cost if subtask else None,
    )


def _any_of(mistakes: list[Text]) -> Text:
    return Text(
        " Or: ".join(each.en for each in mistakes), "或者：".join(each.zh for each in mistakes)
    )
