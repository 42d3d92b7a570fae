"""Links: the plain form that any script can write, and the compressed form that we write.

`docs/formats.md` defines both. A released version is never changed, only joined by a new one.
"""

import json
import math
import re
import zlib
from base64 import b32decode, b32encode
from urllib.parse import parse_qsl

from frostboard.app.registry import PROBLEMS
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
from frostboard.core.messages import NO_TEXT, Text
from frostboard.core.run import Position
from frostboard.core.tokens import MAX_TEXT_BYTES

VERSION = 2
LOCAL_BASE = "http://127.0.0.1:8000/"

_MAX_FIELD_BYTES = 2**20
_CHECKSUM_BYTES = 4
# Chat programs glue the sentence's punctuation to a link; the checksum vouches for the rest.
_PACKED = re.compile(r"([0-9]{1,6})-([A-Za-z0-9-]*)[^A-Za-z0-9]*")
_STEP = re.compile(r"([0-9]{1,15})[^A-Za-z0-9]*")

DAMAGED = Text(
    "This link is cut short or damaged. Ask the sender for the whole link.",
    "这个链接不完整或已损坏，请向对方要完整的链接。",
)
NEWER = Text(
    "This link was made by a newer version of Frostboard. Update this copy to open it.",
    "这个链接来自较新版本的 Frostboard，请更新后再打开。",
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
    texts = [chapter.state.text.encode(errors="replace") for chapter in lesson.chapters]
    first = lesson.chapters[0]
    is_plain = len(texts) == 1 and lesson.title == first.title == NO_TEXT
    if is_plain and all(note.is_on_a_command() for note in first.state.notes):
        version, fields = 1, state_to_fields(first.state)
    else:
        version, fields = 2, lesson_to_fields(lesson, [len(text) for text in texts])
    return f"{base.partition('#')[0]}#z={version}-{_pack(fields, b''.join(texts))}"


def read_link(link: str) -> State:
    """The chapter that a link opens at. Raises LinkError."""
    lesson = read_lesson(link)
    return lesson.chapters[lesson.current].state


def read_lesson(link: str) -> Lesson:
    """All that is in a link of any form, or in just its fragment. Raises LinkError."""
    fragment = link.strip().split("#", 1)[-1]
    try:
        parameters = dict(parse_qsl(fragment, keep_blank_values=True, errors="strict"))
    except UnicodeDecodeError:
        raise LinkError(DAMAGED) from None
    if "z" in parameters:
        lesson = _read_packed(parameters["z"])
    else:
        lesson = plain_lesson(_read_plain(parameters))
    for chapter in lesson.chapters:
        _check_problem(chapter.state.problem)
    return lesson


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
    if "p" not in parameters or "text" not in parameters:
        raise LinkError(DAMAGED)
    step = _STEP.fullmatch(parameters.get("step") or "0")
    if not step:
        raise LinkError(
            Text(
                "The step in this link is not a whole number from 0 up.",
                "这个链接里的 step 不是非负整数。",
            )
        )
    _check_sizes(b"", parameters["text"].encode(errors="replace"))
    return State(parameters["p"].lower(), parameters["text"], Position(step=int(step[1])))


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


def _finite(literal: str) -> float:
    """Python's JSON has NaN and infinities, which the page's does not."""
    if not math.isfinite(number := float(literal)):
        raise ValueError(literal)
    return number
