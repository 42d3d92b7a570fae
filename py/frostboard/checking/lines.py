"""Output as lines, and the characters in which two lines differ."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from frostboard.checking.judgement import Difference
from frostboard.core.messages import Text

_LONGEST_LINE = 200
_PIECE_CHARACTERS = 1 << 16
_IGNORED_AT_END = " \r\0"
_NUMBER = re.compile(r"-?[0-9]+")


def each_line(output: str) -> Iterator[str]:
    """The lines as Luogu compares them. To it, a closing tab or a byte-order mark is a mistake."""
    return chain.from_iterable(_batches(output))


def split_lines(output: str, most: int | None = None) -> list[str]:
    """The same as a list, which takes some 60 bytes for each line, however short."""
    return list(islice(each_line(output), most))


def count_lines(output: str) -> int:
    return sum(map(len, _batches(output)))


def _batches(output: str) -> Iterator[list[str]]:
    output, start = output.rstrip(_IGNORED_AT_END + "\n"), 0
    while start < len(output):
        end = output.find("\n", start + _PIECE_CHARACTERS)
        piece = output[start:end] if end >= 0 else output[start:]
        start += len(piece) + 1
        yield [line.rstrip(_IGNORED_AT_END) for line in piece.split("\n")]


def differing_parts(expected: str, found: str) -> tuple[int, str, str]:
    """Where two lines part, and what each has there before they agree again to their ends."""
    start = _common_start(expected, found)
    tail = _common_start(expected[start:][::-1], found[start:][::-1])
    return start, expected[start : len(expected) - tail], found[start : len(found) - tail]


def difference(index: int, expected: str | None, found: str | None) -> Difference:
    """For line `index`, from 0. None stands for no line."""
    if expected is None or found is None:
        return Difference(index + 1, expected and _shown(expected), found and _shown(found))
    expected, found = _shown(expected), _shown(found)
    start, ours, theirs = differing_parts(expected, found)
    marks = _mark(expected, start, start + len(ours)), _mark(found, start, start + len(theirs))
    return Difference(index + 1, expected, found, *marks)


def headline(index: int, expected: str | None, found: str | None) -> Text:
    number = index + 1
    if found is None:
        return Text(f"Output line {number:,} is missing", f"输出缺少第 {number} 行")
    if expected is None:
        return Text(f"Output line {number:,} is extra", f"输出的第 {number} 行是多余的")
    return Text(f"Output line {number:,} differs", f"输出的第 {number} 行不一致")


def describe_slip(expected: str, found: str) -> Text:
    start, ours, theirs = differing_parts(expected, found)
    right, wrong, place = _quote(ours), _quote(theirs), start + 1
    if not theirs:
        return Text(
            f"At character {place}, {right.en} is missing.", f"第 {place} 个字符处少了{right.zh}。"
        )
    if not ours:
        return Text(
            f"At character {place}, {wrong.en} is extra.", f"第 {place} 个字符处多了{wrong.zh}。"
        )
    return Text(
        f"At character {place}, {wrong.en} should be {right.en}.",
        f"第 {place} 个字符处的{wrong.zh}应为{right.zh}。",
    )


def printable(text: str) -> str:
    """With escapes for control characters, which would hide on a page or steer a terminal."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def _common_start(one: str, other: str) -> int:
    unlike = (place for place, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(unlike, min(len(one), len(other)))


def _shown(line: str) -> str:
    return printable(line[:_LONGEST_LINE]) + "…" * (len(line) > _LONGEST_LINE)


def _quote(part: str) -> Text:
    if part == " ":
        return Text("a space", "一个空格")
    shown = _shown(part)
    # A full-width comma and its like look almost right.
    code = f"U+{ord(part):04X}" if len(part) == 1 and not part.isascii() else ""
    return Text(f'"{shown}"' + (code and f" ({code})"), f"“{shown}”" + (code and f"（{code}）"))


def _mark(line: str, start: int, end: int) -> tuple[int, int]:
    """A span, widened so that it cuts no number in two."""
    for number in _NUMBER.finditer(line):
        if number.start() <= end and start <= number.end():
            start, end = min(start, number.start()), max(end, number.end())
    return _utf16_length(line[:start]), _utf16_length(line[:end])


def _utf16_length(text: str) -> int:
    return len(text) + sum(character > "\uffff" for character in text)
