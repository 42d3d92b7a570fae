"""What we say of a run: a sentence for each fault, the earliest first, with where it leads."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from frostboard.checking.judgement import Judgement, Verdict
from frostboard.checking.lines import printable
from frostboard.checking.runs import Status
from frostboard.core.messages import Text
from frostboard.core.run import INPUT_TRACK, Position
from frostboard.tracing.alignment.visits import Visit

from .drift import Drift
from .faults import Ending, Faults, FirstDifference
from .sentences import Sentence

_LONGEST_REASON = 160
_RIGHT = Text("The output is right on this input.", "在这份输入上，输出正确。")
_HELPED = Text(
    "At a judge this fails, for the marked line. Nothing else went wrong on this input.",
    "因为标出的那一行，在评测机上会失败。除此之外，这份输入上没有发现错误。",
)
_UNTIDY = Text(
    "The answers are right, but a judge fails this output for the rest that it prints.",
    "答案本身是对的，但输出里还有多余的内容，评测机会判为错误。",
)
_ENDINGS = {
    Status.CRASH: Text("It crashed.", "程序崩溃了。"),
    Status.TIMEOUT: Text("It ran out of time.", "程序超时了。"),
    Status.MEMORY_LIMIT: Text("It ran out of memory.", "程序内存超限了。"),
    Status.OUTPUT_LIMIT: Text("It printed too much.", "程序的输出过多。"),
    Status.STACK_OVERFLOW: Text("Its calls went too deep.", "程序递归过深，栈溢出了。"),
    Status.NOT_JUDGED: Text("This run is not judged.", "这次运行无法判定。"),
}


class Claim(NamedTuple):
    about: Literal["first-drift", "first-difference", "run-ending", "run-verdict"]
    sentence: Sentence
    line: int | None = None  # the one that the sentence names
    visit: Visit | None = None  # to that line, if the record has it
    position: Position | None = None  # on the stage
    variable: str | None = None  # of a drift
    status: Status | None = None  # of an ending


def claims(
    judgement: Judgement, faults: Faults, *, was_helped: bool = False, is_untidy: bool = False
) -> Iterator[Claim]:
    drift, difference, ending = faults
    # A run that was cut short lacks the rest of its output, which is no second fault.
    is_cut_short = ending and not (judgement.difference and judgement.difference.found is not None)
    if drift:
        yield _of_drift(drift)
    if difference and not is_cut_short:
        yield _of_difference(difference, judgement.headline)
    if ending:
        yield _of_ending(ending, difference if is_cut_short else None)
    elif not difference:
        words = _RIGHT if judgement.verdict is Verdict.RIGHT else judgement.headline
        yield Claim(
            "run-verdict", Sentence.of(_HELPED if was_helped else _UNTIDY if is_untidy else words)
        )


def _of_drift(drift: Drift) -> Claim:
    sentence, line = Sentence.of(drift.message), drift.write.line if drift.write else None
    if line:
        sentence += Sentence(("Line ", line, " wrote it."), ("这是第 ", line, " 行写入的。"))
    if drift.unwatched:
        en = " or ".join(f"“{name.en}”" for name in drift.unwatched)
        zh = "".join(f"“{name.zh}”" for name in drift.unwatched)
        sentence += Sentence(
            (f"It is the first drift that we can see: we could not watch {en}.",),
            (f"这只是我们能看到的最早一处偏离：{zh}没能跟踪到。",),
        )
    return Claim("first-drift", sentence, line, drift.write, drift.position, drift.variable)


def _of_difference(difference: FirstDifference, headline: Text) -> Claim:
    position, _, made = difference
    if position.track == INPUT_TRACK and (step := position.step):
        words = Text(f"The output goes wrong at step {step}.", f"输出在第 {step} 步出错。")
    else:
        words = Text(headline.en.removesuffix(".") + ".", headline.zh.removesuffix("。") + "。")
    sentence, line = Sentence.of(words), made.line if made else None
    if line:
        sentence += Sentence(("Line ", line, " produced it."), ("这行输出由第 ", line, " 行生成。"))
    return Claim("first-difference", sentence, line, made, position)


def _of_ending(ending: Ending, missing: FirstDifference | None) -> Claim:
    """`missing` is the first line of output that the run did not get to print."""
    status, reason, line, visit = ending
    sentence = Sentence.of(_ENDINGS[status])
    if line:
        sentence += Sentence(("It was at line ", line, "."), ("当时执行到第 ", line, " 行。"))
    if reason:
        shown = printable(" ".join(reason[:_LONGEST_REASON].split())).replace("`", "'")
        sentence += Sentence.of(Text(f"`{shown}`", f"`{shown}`"))
    position = Position(step=visit.step) if visit else missing.position if missing else None
    if missing:
        return Claim("first-difference", sentence, line, visit, position, status=status)
    return Claim("run-ending", sentence, line, visit, position, status=status)
