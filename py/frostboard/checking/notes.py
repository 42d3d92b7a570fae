"""The title of a wrong output, and the note that goes with its input in a shared link."""

import re

from frostboard.checking.checker import Checker, Mismatch
from frostboard.checking.judgement import Judgement, Verdict
from frostboard.core.messages import Text
from frostboard.core.run import INPUT_TRACK

_KINDS = {
    Verdict.WRONG: Text("Wrong answer", "答案错误"),
    Verdict.OTHER_READING: Text("Another reading", "另一种理解"),
}
_MISSPELT = Text("a misspelt line", "有一行拼写有误")
_NO_ANSWER = Text("the output is not in the required form", "输出格式不符合要求")
_EXPECTED, _OUR_READING = Text("Expected", "期望输出"), Text("Our reading", "我们的理解")
_NO_LINE = Text("no such line", "没有这一行")
_OTHER_TEXT = Text("(something else)", "（其他内容）")
# The judges' lines are all like this. Any other may be a crash report, which quotes the code.
_LIKE_AN_ANSWER = re.compile(r"[A-Z0-9 ,.!'()_-]{0,120}")


def title_of(checker: Checker, mismatch: Mismatch, *, is_brief: bool = False) -> Text:
    kind = _KINDS[mismatch.verdict]
    if is_brief:
        return kind
    if mismatch.rule:
        return _labelled(kind, checker.topics[mismatch.rule])
    return _labelled(kind, _MISSPELT if mismatch.is_slip else _NO_ANSWER)


def share_note(title: Text, judgement: Judgement) -> Text:
    """A link shows only the right run, so this tells what the program did. It holds no code."""
    lines = [title]
    difference, position = judgement.difference, judgement.position
    # On the input's own track, the step's narration already explains a line that differs.
    explains = not difference or judgement.replay or (position and position.track != INPUT_TRACK)
    if difference:
        our_label = _EXPECTED if judgement.verdict is Verdict.WRONG else _OUR_READING
        found = _first_line(difference.found)
        if difference.found and not _LIKE_AN_ANSWER.fullmatch(found.en):
            found, explains = _OTHER_TEXT, False  # the explanation may quote it
        lines.append(_labelled(our_label, _first_line(difference.expected)))
        lines.append(_labelled(Text("The program", "程序输出"), found))
    if explains:
        lines.append(judgement.explanation)
    if judgement.likely_mistake:
        lines.append(_labelled(Text("Likely mistake", "可能的错误"), judgement.likely_mistake))
    return Text("\n".join(line.en for line in lines), "\n".join(line.zh for line in lines))


def _first_line(lines: str | None) -> Text:
    """Another reading comes with the lines after it too, which would crowd out the step."""
    if lines is None:
        return _NO_LINE
    line = lines.partition("\n")[0]
    return Text(line, line)


def _labelled(label: Text, words: Text) -> Text:
    return Text(f"{label.en}: {words.en}", f"{label.zh}：{words.zh}")
