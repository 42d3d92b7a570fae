"""What comes along when an output is copied from a console or a chat, and is no part of it."""

import re
from io import StringIO
from typing import NamedTuple

from frostboard.checking.lines import each_line, printable
from frostboard.core.messages import Text

_FENCE = r"[^\S\n]*+(?:```|~~~)\w*+"
_FENCED = re.compile(rf"(?P<above>\n*+){_FENCE}\n(?:(?P<inside>.*)\n)?{_FENCE}", re.DOTALL)
_LINE_END = re.compile(r"\r++\n?")
_SPACE_AT_END = re.compile(r"(?<![^\S\n])[^\S\n]++$", re.MULTILINE)
_DOTS = r" ?\. ?\. ?\."
# What consoles write after a program that ended well. Nothing else is left out.
_CLEAN_ENDINGS = (
    rf"(Press any key to continue|请按任意键继续){_DOTS}",
    rf"\ufffd밴\ufffd{{9}}{_DOTS}",  # the same in GBK, read as UTF-8
    r"(-{32}\n)?Process exited (after [\d.]+ seconds )?with return value 0",  # Dev-C++
    r"Process returned 0 \(0x0\) +execution time : [\d.]+ s",  # Code::Blocks
    r"Press (any key|ENTER) to continue\.",
    r"Process finished with exit code 0|进程已结束[，,] ?退出代码为? ?0",  # CLion, PyCharm
    r"[A-Z]:\\.*\((process|进程) \d+\) ?(exited with code|已退出，代码为) 0( \(0x0\))?[.。]",
    r"(To automatically close the console|要在调试停止时自动关闭控制台).*",  # Visual Studio
    rf"(Press any key to close this window|按任意键关闭此窗口){_DOTS}",
    r"\[Done\] exited with code=0 in [\d.]+ seconds",  # Code Runner
    r"\[Finished in [\d.]+m?s\]",  # Sublime Text
    r"Program ended with exit code: 0",  # Xcode
    r"(PS )?[A-Z]:\\[^>\n]*>",  # the next prompt on Windows
)
_CLEAN_ENDING = re.compile(rf"(?:{'|'.join(_CLEAN_ENDINGS)})[ \n]*\Z")
_CLOSING_CHARACTERS = 1000
_LONGEST_QUOTE = 60


class Unwrapped(NamedTuple):
    output: str
    lines_before: int  # that were left out above it
    notes: tuple[Text, ...]


def unwrap(output: str) -> Unwrapped:
    """With plain line ends, and without byte-order mark, fence, clean ending or closing Ctrl-Z."""
    output = _LINE_END.sub("\n", output.removeprefix("\ufeff").rstrip("\x1a \t\r\n"))
    output, before = _SPACE_AT_END.sub("", output), 0
    if fenced := _FENCED.fullmatch(output):
        output, before = fenced["inside"] or "", len(fenced["above"]) + 1
    end = len(output)
    while ending := _CLEAN_ENDING.search(output, len(output) - _CLOSING_CHARACTERS, end):
        end = ending.start()
    return Unwrapped(output[:end], before, (_left_out(output[end:]),) if output[end:] else ())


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


def quote(tail: str) -> str:
    """Its beginning, on one line."""
    words = re.sub(r"\n+", " ", tail.strip("\n")[: _LONGEST_QUOTE + 1])
    return printable(words[:_LONGEST_QUOTE]) + "…" * (len(words) > _LONGEST_QUOTE)


def _left_out(ending: str) -> Text:
    start = quote(ending.lstrip("-"))
    return Text(
        f'From "{start}" on, the text was taken for the console\'s closing lines and left out. If '
        'your program printed it, as `system("pause")` does, remove that before you submit.',
        f"从“{start}”起的内容被当作控制台的结束提示，已忽略。"
        '如果它是程序自己输出的（比如 `system("pause")`），提交前请删掉。',
    )
