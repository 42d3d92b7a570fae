"""The one tokenizer: whitespace-separated tokens, as the judges read them."""

import json
import re
import sys
from array import array
from bisect import bisect_right
from collections.abc import Iterator

from frostboard.core.errors import Change, FrostboardError, InputError
from frostboard.core.limits import MAX_TEXT_BYTES, check_size, check_text
from frostboard.core.messages import Text

# Small enough that one chunk's tokens stay cheap in memory and quick to search for a position.
_CHUNK_CHARACTERS = 1 << 13
_LONGEST_QUOTE = 24
_SPACE = re.compile(r"\s")
_FILLED_LINE = re.compile(r"\S[^\r\n]*")
_GLANCED_TOKENS = 512
_SEPARATED_NUMBER = re.compile(r"[0-9][,;、]")
# Python itself refuses to convert more digits than this.
_INTEGER = re.compile(r"[+-]?[0-9]{1,4300}")
# One character for one, so that offsets into the result are offsets into the user's text.
_PLAIN = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys((0xFEFF, 0x200B), ord(" ")),
    **dict.fromkeys((0x00A0, 0x3000), ord(" ")),
    0x2212: ord("-"),
}
# Makes digits and white space the inside of a JSON list, and anything else a syntax error.
_AS_JSON = bytes(
    byte if byte in b"0123456789" else ord("," if byte in b" \t\n" else "!") for byte in range(256)
)


def read_file(path: str, errors: str = "strict") -> str:
    """The text of a file, or of standard input for "-". Raises OSError, and what `decode` does."""
    if path != "-":
        with open(path, "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
            return decode(file.read(MAX_TEXT_BYTES + 1), errors)
    if sys.stdin is None:
        raise FrostboardError(
            Text("Standard input is closed. Name a file.", "标准输入已关闭，请指定一个文件。")
        )
    return decode(sys.stdin.buffer.read(MAX_TEXT_BYTES + 1), errors)


def decode(data: bytes, errors: str = "strict") -> str:
    """The text of a file in UTF-8 or UTF-16. Raises FrostboardError if it is too large or neither.

    `errors` is as for `bytes.decode`.
    """
    check_size(len(data))
    try:
        text = data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(error.encoding).removeprefix("\ufeff")
        byte = f"0x{error.object[error.start]:02X}"
        reason = Text(
            f"expected UTF-8 text, found the byte {byte}. Save the file as UTF-8 and try again.",
            f"应为 UTF-8 文本，却读到字节 {byte}。请把文件另存为 UTF-8 编码后重试。",
        )
        raise InputError(reason, before, (len(before), len(before))) from None
    check_text(text)
    return text


def as_integer(token: str) -> int | None:
    """The value of a plain decimal token. Stricter than `int`, which also takes "1_0"."""
    return int(token) if _INTEGER.fullmatch(token) else None


def glance(text: str) -> list[str]:
    """All the tokens of a short text, or the first and last 512, however they are spaced."""
    plain = _make_plain(text)
    words = plain.split(None, 2 * _GLANCED_TOKENS)
    if len(words) > 2 * _GLANCED_TOKENS:
        words[_GLANCED_TOKENS:] = plain.rsplit(None, _GLANCED_TOKENS)[1:]
    return words


class Tokens:
    """Reads a text's tokens in order, and finds where one stands only when asked.

    Tokens are numbered from 0, and `index` is the number of the next one. They come back with
    full-width characters made plain, in the case they were typed in. `output_openings` are the
    words that the problem's output can start with, to say so if one is given as an input.
    """

    def __init__(self, text: str, output_openings: tuple[str, ...] = ()) -> None:
        check_text(text)
        self.text = text
        self._output_openings = output_openings
        self.index = 0
        self._plain = _make_plain(text)
        # `int` also takes "1_0" and the digits of other scripts, which most texts do not hold.
        self._int_is_strict = self._plain.isascii() and "_" not in self._plain
        # Chunk k is _plain[_offsets[k]:_offsets[k + 1]], and its first token is _firsts[k].
        self._offsets = [0]
        self._firsts = [0]
        self._held_first = 0
        self._held: list[str] = []

    def at(self, index: int) -> str | None:
        """Token number `index`, or None past the end."""
        if not 0 <= index - self._held_first < len(self._held) and not self._hold(index):
            return None
        return self._held[index - self._held_first]

    def peek(self) -> str | None:
        return self.at(self.index)

    def take(self, expected: Text) -> str:
        """The next token. Raises InputError at the end of the text."""
        token = self.peek()
        if token is None:
            raise self.unexpected(self.index, expected)
        self.index += 1
        return token

    def take_integer(self, name: Text, low: int | None = None, high: int | None = None) -> int:
        """The next token as a whole number within the bounds, or InputError."""
        value = as_integer(self.peek() or "")
        if (
            value is None
            or (low is not None and value < low)
            or (high is not None and value > high)
        ):
            raise self.unexpected(self.index, _describe_number(name, low, high))
        self.index += 1
        return value

    def take_records(self, count: int, width: int) -> Iterator[list[str]]:
        """Up to `count` records of `width` tokens, in flat batches for conversion in bulk.

        Only the last batch can end inside a record, and only where the text does.
        """
        stop = self.index + count * width
        batch: list[str] = []
        while self.index < stop and self.peek() is not None:
            taken = self._held[self.index - self._held_first : stop - self._held_first]
            self.index += len(taken)
            batch += taken
            whole = len(batch) - len(batch) % width
            rest = batch[whole:]
            del batch[whole:]
            if batch:
                yield batch
            batch = rest
        if batch:
            yield batch

    def take_naturals(self, count: int) -> "array[int]":
        """Up to `count` numbers from 0 up. Raises ValueError or OverflowError for anything else."""
        numbers, stop = array("I"), self.index + count
        while self.index < stop:
            values = self._take_tidy_chunk(stop - self.index)
            if not values:
                if self.peek() is None:
                    break
                taken = self._held[self.index - self._held_first : stop - self._held_first]
                self.index += len(taken)
                values = self.integers(taken)
            numbers.fromlist(values)
        return numbers

    def integers(self, batch: list[str]) -> list[int]:
        """The values of many tokens at once. Raises ValueError if one is not a whole number."""
        if not self._int_is_strict and not all(map(_INTEGER.fullmatch, batch)):
            raise ValueError("not a plain decimal number")
        return list(map(int, batch))

    def line_widths(self, most: int) -> list[int]:
        """How many tokens each line has, up to `most`, without blank lines. For error messages."""
        return [len(line[0].split(None, most - 1)) for line in _FILLED_LINE.finditer(self._plain)]

    def total(self) -> int:
        """How many tokens the whole text has."""
        self._hold(len(self._plain))
        return self._firsts[-1]

    def span(self, index: int) -> tuple[int, int]:
        """Where token `index` starts and ends. Past the end, the spot after the last token."""
        token = self.at(index)
        if token is None:
            end = len(self._plain.rstrip())
            return end, end
        chunk = bisect_right(self._firsts, index) - 1
        onwards = self._chunk(chunk).split(None, index - self._firsts[chunk])[-1]
        start = self._offsets[chunk + 1] - len(onwards)
        return start, start + len(token)

    def span_of(self, first: int, stop: int) -> tuple[int, int]:
        """The span of the tokens from `first` up to `stop`."""
        return self.span(first)[0], self.span(stop - 1)[1]

    def index_at(self, offset: int) -> int:
        """The last token that starts at or before a character offset; -1 if none does."""
        while self._offsets[-1] <= offset and self._hold(self._firsts[-1]):
            pass
        chunk = bisect_right(self._offsets, offset) - 1
        return self._firsts[chunk] + len(self._plain[self._offsets[chunk] : offset + 1].split()) - 1

    def starts_line(self, index: int) -> bool:
        """Whether a line break stands before this token. Only error messages may rest on it."""
        gap = self._plain[self.span(index - 1)[1] : self.span(index)[0]] if index else "\n"
        return "\n" in gap or "\r" in gap

    def error(self, index: int, reason: Text, fix: Change | None = None) -> InputError:
        return InputError(reason, self.text, self.span(index), fix)

    def unexpected(self, index: int, expected: Text, advice: Text | None = None) -> InputError:
        """The error for finding token `index` where `expected` should be."""
        found = self._quote(index)
        reason = Text(
            f"expected {expected.en}, found {found.en}.",
            f"这里应是{expected.zh}，却读到{found.zh}。",
        )
        token = self.at(index)
        if advice is None and token is not None and _SEPARATED_NUMBER.search(token):
            advice = Text("Separate the values with spaces alone.", "数值之间请只用空格分隔。")
        if advice is None and index == 0 and token in self._output_openings:
            advice = Text(
                "This looks like an output. To have it judged, open its input here and give the "
                "output to Find my bug.",
                "这像是输出。想检查它，请在这里放入对应的输入，再把输出交给“帮我找错”。",
            )
        if advice is None and index == 0 and token is not None and as_integer(token) is None:
            advice = Text(
                "If this is a heading, delete it: the input starts with a number.",
                "如果这是标题，请删掉它：输入应以数字开头。",
            )
        return self.error(index, reason + advice if advice else reason)

    def wrong_count(self, index: int, name: Text, declared: int, found: int) -> InputError:
        """The error for a count, token `index`, that disagrees with what follows it."""
        gap = " " if name.zh[-1].isascii() else ""
        reason = Text(
            f"{name.en} is given as {declared:,}, but the input has {found:,}.",
            f"{name.zh}{gap}写的是 {declared}，但后面实际有 {found} 条。",
        )
        return self.error(index, reason, Change(*self.span(index), str(found)))

    def _quote(self, index: int) -> Text:
        start, end = self.span(index)
        if start == end:
            return Text("the end of the input", "输入的末尾")
        typed = self.text[start : min(end, start + _LONGEST_QUOTE)]
        shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in typed)
        shown += "…" if end - start > _LONGEST_QUOTE else ""
        return Text(f'"{shown}"', f"“{shown}”")

    def _chunk(self, chunk: int) -> str:
        return self._plain[self._offsets[chunk] : self._offsets[chunk + 1]]

    def _next_chunk_end(self) -> int:
        space = _SPACE.search(self._plain, self._offsets[-1] + _CHUNK_CHARACTERS)
        return space.start() if space else len(self._plain)

    def _take_tidy_chunk(self, most: int) -> list[int]:
        """A fresh chunk's values, if it is only numbers with one space between; else nothing.

        The JSON reader makes no string for each token, and so is twice as quick as `int`.
        """
        if self.index != self._firsts[-1]:
            return []
        end = self._next_chunk_end()
        chunk = self._plain[self._offsets[-1] : end].strip().replace("\r\n", "\n")
        try:
            values: list[int] = json.loads(b"[%b]" % chunk.encode().translate(_AS_JSON))
        except ValueError:
            return []
        if not 0 < len(values) <= most:
            return []
        self.index += len(values)
        self._offsets.append(end)
        self._firsts.append(self.index)
        return values

    def _hold(self, index: int) -> bool:
        """Split the chunk that has token `index`, if there is such a token."""
        if index < 0:
            return False
        if index < self._firsts[-1]:
            chunk = bisect_right(self._firsts, index) - 1
            self._held_first, self._held = self._firsts[chunk], self._chunk(chunk).split()
            return True
        while self._offsets[-1] < len(self._plain):
            self._offsets.append(self._next_chunk_end())
            self._held_first = self._firsts[-1]
            self._held = self._chunk(len(self._firsts) - 1).split()
            self._firsts.append(self._held_first + len(self._held))
            if index < self._firsts[-1]:
                return True
        return False


def _make_plain(text: str) -> str:
    text = text.replace("\x1a", " ")  # the Ctrl-Z that closes a file typed at a Windows console
    return text if text.isascii() else text.translate(_PLAIN)


def _describe_number(name: Text, low: int | None, high: int | None) -> Text:
    if low is None:
        return Text(f"{name.en} (a whole number)", f"{name.zh}（整数）")
    if high is None:
        return Text(
            f"{name.en} (a whole number, {low:,} or more)", f"{name.zh}（不小于 {low} 的整数）"
        )
    return Text(
        f"{name.en} (a whole number from {low:,} to {high:,})",
        f"{name.zh}（{low} 到 {high} 的整数）",
    )
