"""What comes along when an output is copied from a console or a chat, and is no part of it."""

import re
from io import StringIO
from typing import NamedTuple

from frostboard.checking.lines import each_line, printable, tidy
from frostboard.core.messages import Text

_FENCE = r"[^\S\n]*+(?:```|~~~)\w*+"
_FENCED = re.compile(rf"(?P<above>\n*+){_FENCE}\n(?:(?P<inside>.*)\n)?{_FENCE}", re.DOTALL)
# Every right line of either problem is capitals, digits and a little punctuation.
_ANSWER = re.compile(r"[A-Z0-9][A-Z0-9 _,.'()!?-]*")
_AFTER_ANSWER = re.compile(rf"({_ANSWER.pattern}?)([A-Z][a-z].*|[^\0-\x7f].*)")
_WORD = re.compile(r"[A-Za-z][a-z]+|[^\0-\x7f]")
_PROMPT = re.compile(r"(\. ?\. ?\.|…)$")
_STATUS = re.compile(r"(exit|return|退出)\D*0(?!\.?[0-9])")
# Whole, and with no bad news: it ends in a full stop, or its last number is 0.
_CALM_SENTENCE = re.compile(r"(?![a-z])(\D*[.。]|.*(?<![\d.])0\D*)")
_LEAST_WORDS = 4
_MOST_CLOSING_LINES = 8
_LAST_LINES = 100  # for closing words, and for the rules and blank lines above them
_LONGEST_CLOSING_LINE = 400
_LONGEST_QUOTE = 60


class Unwrapped(NamedTuple):
    output: str
    lines_before: int  # that were left out above it
    notes: tuple[Text, ...]


def unwrap(output: str) -> Unwrapped:
    """Without a Markdown fence around it, a console's closing words, or a closing Ctrl-Z."""
    output, before = tidy(output.rstrip("\x1a \t\r\n")), 0
    if fenced := _FENCED.fullmatch(output):
        output, before = fenced["inside"] or "", len(fenced["above"]) + 1
    lines, closing = _split_closing_words(output.rsplit("\n", _LAST_LINES))
    return Unwrapped("\n".join(lines), before, (_left_out(closing),) if closing else ())


def without_echo(output: str, text: str) -> str | None:
    """The other lines of an output that holds the whole input `text`, else None."""
    typed, place, rest = text.split(), 0, StringIO()
    for line in each_line(output):
        words = line.split(None, len(typed) - place)
        if words == typed[place : place + len(words)]:
            place += len(words)
        else:
            rest.write(f"{line}\n")
    return rest.getvalue() if place == len(typed) else None


def _split_closing_words(lines: list[str]) -> tuple[list[str], str]:
    """A console, in any language, closes with a sentence after the answer's last line.

    Unlike a debugging line or a crash's, that reports an exit with 0, waits with three dots, or
    stands apart and is calm.
    """
    start = len(lines)
    while start > max(0, len(lines) - _MOST_CLOSING_LINES) and not _ANSWER.fullmatch(
        lines[start - 1]
    ):
        start -= 1
    for index in range(start, len(lines)):
        line, kept = lines[index], lines[:index]
        if len(line) > _LONGEST_CLOSING_LINE or len(_WORD.findall(line)) < _LEAST_WORDS:
            continue
        waits = _PROMPT.search(line)
        # A prompt follows the answer on its own line, if the program did not end that.
        if waits and (joined := _AFTER_ANSWER.fullmatch(line)):
            return [*kept, joined[1]], joined[2]
        while kept and not kept[-1].strip("-="):
            kept.pop()
        if waits or _STATUS.search(line) or (len(kept) < index and _CALM_SENTENCE.fullmatch(line)):
            return kept, line
    return lines, ""


def _left_out(words: str) -> Text:
    quote = printable(words[:_LONGEST_QUOTE]) + "…" * (len(words) > _LONGEST_QUOTE)
    return Text(
        f'From "{quote}" on, the text was taken for the console\'s closing lines and left out. If '
        'your program printed it, as `system("pause")` does, remove that before you submit.',
        f"从“{quote}”起的内容被当作控制台的结束提示，已忽略。"
        '如果它是程序自己输出的（比如 `system("pause")`），提交前请删掉。',
    )
