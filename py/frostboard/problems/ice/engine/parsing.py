"""From text to an `Input`, or to one error that says where, what and why."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from itertools import chain, compress, count, takewhile
from operator import ne

from frostboard.core.errors import Change, InputError
from frostboard.core.messages import Text
from frostboard.core.tokens import Tokens, as_integer

from .house import Footprint
from .input import LIMIT, Barrage, Command, Gather, Input, MakeRoof, Put, Remove, Site
from .spelling import names_like

FOOTPRINT_TOKEN = 2  # where HR stands
COUNT_TOKEN = 6  # where M stands
OUTPUT_OPENINGS = ("CIRNO", "BAKA", "SORRY")
# The letters of the values that follow each command word.
VALUES = {
    "ICE_BARRAGE": "RCDS",
    "MAKE_ICE_BLOCK": "",
    "PUT_ICE_BLOCK": "RCH",
    "REMOVE_ICE_BLOCK": "RCH",
    "MAKE_ROOF": "",
}
_WIDTHS = {word: 1 + len(letters) for word, letters in VALUES.items()}  # in tokens
_MOST_WORDS = 3  # in a command's name
_COUNT = Text("the number of commands M", "指令条数 M")
_VALUE_NAMES = {
    "R": Text("the row R", "行号 R"),
    "C": Text("the column C", "列号 C"),
    "H": Text("the height H", "高度 H"),
    "D": Text("the direction D", "方向 D"),
    "S": Text("the strength S", "强度 S"),
}


@dataclass(frozen=True)
class ParsedText:
    """An input together with the text that it was read from."""

    input: Input
    tokens: Tokens
    starts: list[int]  # the first token of each command, then the end of the last
    words: tuple[str, ...]  # the commands' tokens

    def span(self, index: int) -> tuple[int, int]:
        """The characters of a command, counted from 0."""
        return self.tokens.span_of(self.starts[index], self.starts[index + 1])


def parse(text: str) -> Input:
    """Raises FrostboardError if the text is no ice-house input."""
    return read(text).input


def read(text: str, earlier: ParsedText | None = None) -> ParsedText:
    """Like `parse`. Commands that start or end an `earlier` text too are not read again."""
    tokens = Tokens(text, OUTPUT_OPENINGS)
    site = _read_site(tokens)
    declared = _take_limited(tokens, _COUNT, 0, LIMIT.commands)
    first = tokens.index
    most = (LIMIT.commands + 1) * max(_WIDTHS.values())
    words = tuple(chain.from_iterable(tokens.take_records(most, 1)))
    if not earlier or earlier.input.site != site:
        earlier = ParsedText(Input(site, ()), tokens, [first], ())

    # After a click nearly all of the text is as before, and reading it again would be the wait.
    old, old_starts = earlier.input.commands, earlier.starts
    kept = bisect_right(old_starts, first + _common_length(words, earlier.words)) - 1
    unchanged_from = len(words) - _common_length(words[::-1], earlier.words[::-1])
    shift = len(words) - len(earlier.words)

    commands, starts = list(old[:kept]), old_starts[: kept + 1]
    while (at := starts[-1] - first) < len(words):
        previous = words[starts[-2] - first].upper() if commands else None
        word = words[at].upper()
        if word not in _WIDTHS or previous == "MAKE_ROOF":
            raise _not_a_command(tokens, first + at, previous)
        if len(commands) == LIMIT.commands:
            raise tokens.error(first + at, _too_many_commands())
        if at >= unchanged_from:
            # Only a command starts with a command's word, so the rest lines up with old commands.
            resumed = bisect_left(old_starts, first + at - shift)
            stop = resumed + LIMIT.commands - len(commands)
            commands += old[resumed:stop]
            starts += [start + shift for start in old_starts[resumed + 1 : stop + 1]]
        else:
            commands.append(_read_command(tokens, first + at, words[at : at + _WIDTHS[word]], site))
            starts.append(first + at + _WIDTHS[word])
    if len(commands) != declared:
        raise tokens.wrong_count(COUNT_TOKEN, _COUNT, declared, len(commands))
    return ParsedText(Input(site, tuple(commands)), tokens, starts, words)


def _common_length(one: tuple[str, ...], other: tuple[str, ...]) -> int:
    """How many leading words are the same."""
    differing = compress(count(), map(ne, one, other))
    return next(differing, min(len(one), len(other)))


def _read_site(tokens: Tokens) -> Site:
    size = _take_limited(tokens, Text("the field size N", "场地边长 N"), 1, LIMIT.size)
    height = _take_limited(
        tokens, Text("the height limit HM", "高度上限 HM"), 1, LIMIT.height_limit
    )
    top = tokens.take_integer(Text("the house's top row HR", "房屋左上角的行号 HR"), 0, size - 1)
    left = tokens.take_integer(
        Text("the house's left column HC", "房屋左上角的列号 HC"), 0, size - 1
    )
    rows = _take_length(tokens, Text("the house's rows HX", "房屋的行数 HX"), size - top)
    columns = _take_length(tokens, Text("the house's columns HY", "房屋的列数 HY"), size - left)
    return Site(size, height, Footprint(top, left, rows, columns))


def _take_limited(tokens: Tokens, name: Text, low: int, limit: int) -> int:
    advice = Text(f"Frostboard's limit is {limit:,}.", f"Frostboard 的上限是 {limit}。")
    return _take_up_to(tokens, name, low, limit, advice)


def _take_length(tokens: Tokens, name: Text, room: int) -> int:
    advice = Text("The house would reach off the field.", "这样房屋会超出场地。")
    return _take_up_to(tokens, name, 1, room, advice)


def _take_up_to(tokens: Tokens, name: Text, low: int, high: int, if_above: Text) -> int:
    if (as_integer(tokens.peek() or "") or 0) > high:
        expected = Text(f"{name.en} (at most {high:,})", f"{name.zh}（不超过 {high}）")
        raise tokens.unexpected(tokens.index, expected, if_above)
    return tokens.take_integer(name, low, high)


def _read_command(tokens: Tokens, index: int, spelling: tuple[str, ...], site: Site) -> Command:
    word = spelling[0].upper()
    highest = {"R": site.size - 1, "C": site.size - 1, "H": site.height_limit - 1, "D": 7}
    values = []
    tokens.index = index + 1
    for letter in VALUES[word]:
        following = tokens.peek()
        if following is None or following.upper() in VALUES:
            raise tokens.error(index, _missing_value(word, _VALUE_NAMES[letter]))
        values.append(tokens.take_integer(_VALUE_NAMES[letter], 0, highest.get(letter)))
    match word, values:
        case "ICE_BARRAGE", _:
            return Barrage(*values)
        case "PUT_ICE_BLOCK", [row, column, height]:
            return Put((row, column, height))
        case "REMOVE_ICE_BLOCK", [row, column, height]:
            return Remove((row, column, height))
    return MakeRoof() if word == "MAKE_ROOF" else Gather()


def _missing_value(word: str, name: Text) -> Text:
    """Said at the short command, since what follows it is a line with nothing wrong."""
    return Text(
        f"expected {name.en}, found the end of the command. A value is missing:",
        f"这条指令还应有{name.zh}，却提前结束了。少了一个数：",
    ) + _usage(word)


def _not_a_command(tokens: Tokens, index: int, previous: str | None) -> InputError:
    word = (tokens.at(index) or "").upper()
    expected = Text("a command", "一条指令")
    if as_integer(word) is not None:
        usage = _usage(previous) if previous else _HEADER_USAGE
        return tokens.unexpected(
            index, expected, Text("This value is one too many:", "多了一个数：") + usage
        )
    if previous == "MAKE_ROOF":
        advice = Text("MAKE_ROOF must be the last command.", "MAKE_ROOF 必须是最后一条指令。")
        return tokens.unexpected(index, Text("the end of the input", "输入的末尾"), advice)
    return _misspelt(tokens, index, expected)


def _misspelt(tokens: Tokens, index: int, expected: Text) -> InputError:
    """A repair is offered only if just one command fits both the spelling and the values."""
    stop = index + 1
    while stop < index + _MOST_WORDS and _continues_name(tokens, stop):
        stop += 1
    start, end = tokens.span_of(index, stop)
    typed = " ".join(tokens.at(each) or "" for each in range(index, stop))
    following = (
        as_integer(tokens.at(stop + offset) or "") for offset in range(max(_WIDTHS.values()))
    )
    values = len(list(takewhile(lambda value: value is not None, following)))
    alike = [name for name in names_like(typed, VALUES) if len(VALUES[name]) >= values]
    fitting = [name for name in alike if len(VALUES[name]) == values]
    guesses = fitting or alike
    if len(guesses) != 1:
        advice = Text(
            f"The commands are {', '.join(VALUES)}.", f"可用的指令：{'、'.join(VALUES)}。"
        )
        return tokens.unexpected(index, expected, advice)
    error = tokens.unexpected(
        index, expected, Text(f"Did you mean {guesses[0]}?", f"是不是想写 {guesses[0]}？")
    )
    # A value may be stuck to the word, and a correction must not lose it.
    if fitting and not any(character.isdigit() for character in typed):
        error.fix = Change(start, end, guesses[0])
    return error


def _continues_name(tokens: Tokens, index: int) -> bool:
    word = (tokens.at(index) or "").upper()
    return word.replace("_", "").isalpha() and word not in VALUES and not tokens.starts_line(index)


_HEADER_USAGE = Text(
    "an input starts with N, HM, HR, HC, HX, HY and M.", "输入的开头是 N、HM、HR、HC、HX、HY 和 M。"
)


def _usage(word: str) -> Text:
    if not VALUES[word]:
        return Text(f"{word} takes none.", f"{word} 后面不跟数字。")
    form = " ".join([word, *VALUES[word]])
    return Text(f"the form is {form}.", f"格式是 {form}。")


def _too_many_commands() -> Text:
    return Text(
        f"there are more than {LIMIT.commands:,} commands, which is Frostboard's limit.",
        f"指令超过了 {LIMIT.commands} 条，这是 Frostboard 的上限。",
    )
