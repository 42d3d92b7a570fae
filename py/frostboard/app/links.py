"""Links: the plain form that any script can write, our compressed one, and those to examples.

`docs/formats.md` defines them. A released version is never changed, only joined by a new one.
"""

import json
import math
import re
import zlib
from base64 import b32decode, b32encode
from dataclasses import replace
from urllib.parse import parse_qsl

from frostboard.app.examples import examples_with_texts, find_example, lesson_of, state_of
from frostboard.app.registry import PROBLEMS, find_problem
from frostboard.app.state import (
    Lesson,
    State,
    lesson_from_fields,
    lesson_to_fields,
    plain_lesson,
    state_from_fields,
    state_to_fields,
)
from frostboard.core.errors import LinkError
from frostboard.core.limits import MAX_TEXT_BYTES, TOO_MANY_LINES, has_too_many_lines
from frostboard.core.messages import Text
from frostboard.core.problem import Example
from frostboard.core.run import INPUT_TRACK, Position

VERSION = 3
LOCAL_BASE = "http://127.0.0.1:8000/"

_MAX_FIELD_BYTES = 2**20
_CHECKSUM_BYTES = 4
# Chat programs glue the sentence's punctuation to a link; the checksum vouches for the rest.
_PACKED = re.compile(r"([0-9]{1,6})-([A-Za-z0-9-]*)[^A-Za-z0-9]*")
_STEP = re.compile(r"([0-9]{1,15})[^A-Za-z0-9]*")
_NAME = re.compile(r"(.*?[a-z0-9])[^a-z0-9]*")
_LINK_ALONE = re.compile(r"[\w:/.~%+?=&@-]*#([!-~]*)", re.ASCII)
# Among words, a link ends where prose can begin: Chinese is written with no space before it.
_FRAGMENT = re.compile(r"""#([^\s#"<>()\[\]`\u200b-\u9fff\uff01-\uff0f\uff1a-\uff20\uff5e]+)""")
_LINK_PARAMETER = re.compile(r"(^|&)(z|p|text|example)=")
_CLOSING_PUNCTUATION = ".,;:!?'*"

DAMAGED = Text(
    "This link is cut short or damaged. Ask the sender for the whole link.",
    "这个链接不完整或已损坏，请向对方要完整的链接。",
)
NEWER = Text(
    "This link was made by a newer version of Frostboard. Update this copy to open it.",
    "这个链接来自较新版本的 Frostboard，请更新后再打开。",
)
SEVERAL = Text(
    "This text holds several links. Paste one at a time.",
    "这段文字里有多个链接，请一次只粘贴一个。",
)
PAST_LIMIT = Text(
    "This link's contents are past the limit of 64 MB of input and 1 MB of notes.",
    "这个链接的内容超过了上限：输入 64 MB，批注 1 MB。",
)


def make_link(state: State, base: str = LOCAL_BASE) -> str:
    """The compressed link to `state` on the site at `base`. Raises LinkError past the limit."""
    return make_lesson_link(plain_lesson(state), base)


def make_lesson_link(lesson: Lesson, base: str = LOCAL_BASE) -> str:
    """The same for a whole lesson, in the oldest version that holds all of it."""
    lesson = lesson.simplest()
    texts = [chapter.state.text.encode(errors="replace") for chapter in lesson.chapters]
    state = lesson.plain_input()
    if state and all(note.is_on_a_command() for note in state.notes):
        version, fields = 1, state_to_fields(state)
    else:
        version = 3 if lesson.at or lesson.questions else 2
        fields = lesson_to_fields(lesson, [len(text) for text in texts])
    return f"{base.partition('#')[0]}#z={version}-{_pack(fields, b''.join(texts))}"


def make_short_link(lesson: Lesson, base: str = LOCAL_BASE) -> str:
    """A link by name if this is a built-in example, untouched; or else the compressed link."""
    for example in examples_with_texts(lesson):
        fragment = _fragment_by_name(lesson, example)
        if _contents(read_lesson(fragment)) == _contents(lesson):
            return f"{base.partition('#')[0]}#{fragment}"
    return make_lesson_link(lesson, base)


def _fragment_by_name(lesson: Lesson, example: Example) -> str:
    state = lesson.opened()
    position, view = state.position, dict(state.view)
    opening = (example.chapters or [example])[lesson.current].position
    is_question = view.pop("guess", False) is True
    parameters = {
        "p": state.problem,
        "example": example.id,
        "chapter": lesson.current and lesson.current + 1,
        "track": position.track != INPUT_TRACK and position.track,
        "step": not position == opening == Position() and str(position.step),
        "stage": position.substep,
        "guess": int(is_question),
        "zview": view and f"1-{_pack({'problem': state.problem, 'view': view}, b'')}",
    }
    return "&".join(f"{name}={value}" for name, value in parameters.items() if value)


def _contents(lesson: Lesson) -> object:
    """What to compare of two lessons: not the order of notes, nor a plain input's start twice."""
    opened = lesson.opened()
    starts = [(each.state.position, {**each.state.view, "guess": 0}) for each in lesson.chapters]
    return (
        (lesson.title, lesson.questions, opened.position, opened.view),
        [(each.title, each.state.problem, set(each.state.notes)) for each in lesson.chapters],
        lesson.plain_input() is None and starts,
    )


def find_fragments(text: str) -> list[str]:
    """What follows the `#` in each link of ours that a text holds, as a chat message may."""
    if alone := _LINK_ALONE.fullmatch(text.strip()):
        found = [alone[1]]
    else:
        found = [each.rstrip(_CLOSING_PUNCTUATION) for each in _FRAGMENT.findall(text)]
    return list(dict.fromkeys(filter(_LINK_PARAMETER.search, found)))


def read_link(link: str) -> State:
    """The chapter that a link opens at. Raises LinkError."""
    return read_lesson(link).opened()


def read_lesson(link: str) -> Lesson:
    """All that is in a link of any form, among words or as just its fragment. Raises LinkError."""
    fragment, *others = find_fragments(link) or [link.strip().split("#", 1)[-1]]
    if others:
        raise LinkError(SEVERAL)
    try:
        parameters = dict(parse_qsl(fragment, keep_blank_values=True, errors="strict"))
    except UnicodeDecodeError:
        raise LinkError(DAMAGED) from None
    if "z" in parameters:
        lesson = _read_packed(parameters["z"])
    elif "example" in parameters and "text" not in parameters:
        lesson = _read_example(parameters)
    else:
        lesson = plain_lesson(_read_plain(parameters))
    for chapter in lesson.chapters:
        _check_problem(chapter.state.problem)
    return lesson.guessing() if _read_name(parameters, "guess") == "1" else lesson


def _check_problem(problem: str) -> None:
    if problem not in PROBLEMS:
        name, known = problem[:24], ", ".join(PROBLEMS)
        raise LinkError(
            Text(
                f'This link is for a problem "{name}", but this version has only: {known}.',
                f"这个链接指向题目“{name}”，但当前版本只有：{known}。",
            )
        )


def _read_plain(parameters: dict[str, str]) -> State:
    if "p" not in parameters:
        raise LinkError(DAMAGED)
    problem = parameters["p"].lower()
    if "text" not in parameters:
        _check_problem(problem)
        return state_of(problem, find_problem(problem).welcome())
    _check_sizes(b"", parameters["text"].encode(errors="replace"))
    return State(problem, parameters["text"], Position(step=_read_number(parameters, "step")))


def _read_example(parameters: dict[str, str]) -> Lesson:
    name, problem = _read_name(parameters, "example"), _read_name(parameters, "p")
    lesson = lesson_of(*find_example(name, problem))
    chapter = min(max(1, _read_number(parameters, "chapter")), len(lesson.chapters))
    lesson = replace(lesson, current=chapter - 1)
    state = lesson.chapters[lesson.current].state
    if parameters.keys() & {"track", "step", "stage"}:
        track = _read_name(parameters, "track") or INPUT_TRACK
        step, substep = _read_number(parameters, "step"), _read_number(parameters, "stage")
        state = replace(state, position=Position(track, step, substep))
    if "zview" in parameters:
        state = replace(state, view=_read_packed(parameters["zview"]).chapters[0].state.view)
    return lesson.pointing_at(state.position, state.view)


def _read_name(parameters: dict[str, str], name: str) -> str:
    """Without what a chat program has glued to its end."""
    value = parameters.get(name, "").lower()
    return match[1] if (match := _NAME.fullmatch(value[:100])) else value


def _read_number(parameters: dict[str, str], name: str) -> int:
    number = _STEP.fullmatch(parameters.get(name) or "0")
    if not number:
        raise LinkError(
            Text(
                f"The {name} in this link is not a whole number from 0 up.",
                f"这个链接里的 {name} 不是非负整数。",
            )
        )
    return int(number[1])


def _read_packed(value: str) -> Lesson:
    match = _PACKED.fullmatch(value)
    if match and int(match[1]) > VERSION:
        raise LinkError(NEWER)
    if not match or int(match[1]) == 0:
        raise LinkError(DAMAGED)
    try:
        fields, _, text = _unpack(match[2].rstrip("-")).partition(b"\n")
        _check_sizes(fields, text)
        parsed = json.loads(fields, parse_float=_finite, parse_constant=_finite)
        if int(match[1]) == 1:
            return plain_lesson(state_from_fields(parsed, text.decode()))
        return lesson_from_fields(parsed, text)
    except LinkError:
        raise
    except (ValueError, RecursionError, zlib.error):
        raise LinkError(DAMAGED) from None


def _pack(fields: object, text: bytes) -> str:
    line = json.dumps(fields, separators=(",", ":"), ensure_ascii=False).encode(errors="replace")
    _check_sizes(line, text)
    content = line + b"\n" + text
    # The best level gains a few percent, and takes ten times as long on a full board.
    packed = zlib.compress(content, 9 if len(content) < 2**17 else 1, wbits=-15)
    checksum = zlib.crc32(content).to_bytes(_CHECKSUM_BYTES)
    return b32encode(packed + checksum).decode().rstrip("=").lower()


def _unpack(payload: str) -> bytes:
    data = b32decode(payload + "=" * (-len(payload) % 8), casefold=True)
    room = MAX_TEXT_BYTES + _MAX_FIELD_BYTES + 2
    stream = zlib.decompressobj(wbits=-15)
    content = stream.decompress(data, room)
    if len(content) == room:
        raise LinkError(PAST_LIMIT)
    if not stream.eof or stream.unused_data != zlib.crc32(content).to_bytes(_CHECKSUM_BYTES):
        raise LinkError(DAMAGED)
    return content


def _check_sizes(fields: bytes, text: bytes) -> None:
    if len(fields) > _MAX_FIELD_BYTES or len(text) > MAX_TEXT_BYTES:
        raise LinkError(PAST_LIMIT)
    if has_too_many_lines(text.decode("latin-1")):  # line ends are the same bytes as in UTF-8
        raise LinkError(TOO_MANY_LINES)


def _finite(literal: str) -> float:
    """Python's JSON has NaN and infinities, which the page's does not."""
    if not math.isfinite(number := float(literal)):
        raise ValueError(literal)
    return number
