"""Everything that a link restores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from frostboard.core.messages import NO_TEXT, Text
from frostboard.core.run import INPUT_TRACK, Position

Kind = TypeVar("Kind")
ViewValue = str | int | float | bool
# Links keep the names that their fields were released with.
_LINK_NAMES = {"substep": "stage"}


@dataclass(frozen=True)
class Note:
    """A teacher's note, tied to its command's characters. An empty span is the start."""

    start: int
    end: int
    substep: int
    text: Text
    track: str = INPUT_TRACK
    step: int = 0  # on another track, where the span is only what that step is about, or is empty
    waiting: str | None = None  # once its step is gone: the command that it stood on

    def is_on_a_command(self) -> bool:
        """Whether the span says all about its place."""
        return (self.track, self.step, self.waiting) == (INPUT_TRACK, 0, None)


@dataclass(frozen=True)
class State:
    problem: str
    text: str
    position: Position = field(default_factory=Position)
    view: Mapping[str, ViewValue] = field(default_factory=dict)
    notes: Sequence[Note] = ()


@dataclass(frozen=True)
class Chapter:
    state: State
    title: Text = NO_TEXT


@dataclass(frozen=True)
class Lesson:
    """A plain input is an untitled lesson of one untitled chapter."""

    title: Text
    chapters: Sequence[Chapter]
    current: int = 0  # the chapter that it opens at, from 0

    def plain_input(self) -> State | None:
        """Its only chapter, if there is no more to it than that."""
        first, *others = self.chapters
        return first.state if not others and self.title == first.title == NO_TEXT else None

    def opening_on(self, state: State) -> "Lesson":
        """With this state in the chapter that it opens at."""
        chapters = list(self.chapters)
        chapters[self.current] = replace(chapters[self.current], state=state)
        return replace(self, chapters=tuple(chapters))


def plain_lesson(state: State) -> Lesson:
    return Lesson(NO_TEXT, (Chapter(state),))


def lesson_to_fields(lesson: Lesson, sizes: Sequence[int]) -> dict[str, object]:
    """All but the texts, of which `sizes` are the lengths in bytes."""
    chapters = [
        {**_title_to_fields(chapter.title), **state_to_fields(chapter.state), "bytes": size}
        for chapter, size in zip(lesson.chapters, sizes, strict=True)
    ]
    current = {"current": lesson.current} if lesson.current else {}
    return {**_title_to_fields(lesson.title), **current, "chapters": chapters}


def lesson_from_fields(fields: object, texts: bytes) -> Lesson:
    """The reverse, given the texts end to end. Raises ValueError for a malformed field."""
    chapters = []
    end = 0
    for each in _read(fields, "chapters", list):
        start, end = end, end + _read(each, "bytes", int)
        if end < start:
            raise ValueError("bytes")
        state = state_from_fields(each, texts[start:end].decode())
        chapters.append(Chapter(state, _read_title(each)))
    current = _read(fields, "current", int, 0)
    if end != len(texts) or not 0 <= current < len(chapters):
        raise ValueError("chapters")
    return Lesson(_read_title(fields), tuple(chapters), current)


def state_to_fields(state: State) -> dict[str, object]:
    """All but the text, as JSON values. Defaults are left out, to keep links short."""
    position = {
        _LINK_NAMES.get(name, name): value
        for name, value in vars(state.position).items()
        if value != getattr(Position(), name)
    }
    notes = [_note_to_fields(note) for note in state.notes]
    fields = {"problem": state.problem, "position": position, "view": state.view, "notes": notes}
    return {name: value for name, value in fields.items() if value}


def state_from_fields(fields: object, text: str) -> State:
    """The reverse. Skips fields it does not know, and raises ValueError for a malformed one."""
    position = _read(fields, "position", dict, {})
    view = _read(fields, "view", dict, {})
    if not all(isinstance(value, ViewValue) for value in view.values()):
        raise ValueError("view")
    return State(
        _read(fields, "problem", str),
        text,
        Position(
            _read(position, "track", str, Position().track),
            max(0, _read(position, "step", int, 0)),
            max(0, _read(position, "stage", int, 0)),
        ),
        view,
        tuple(_read_note(note, text) for note in _read(fields, "notes", list, [])),
    )


def _note_to_fields(note: Note) -> dict[str, object]:
    words = {"en": note.text.en, "zh": note.text.zh}
    fields = {"start": note.start, "end": note.end, "stage": note.substep, "text": words}
    for name in ("track", "step", "waiting"):
        if getattr(note, name) != getattr(Note, name):
            fields[name] = getattr(note, name)
    return fields


def _read_note(fields: Any, text: str) -> Note:
    start, end = _read(fields, "start", int), _read(fields, "end", int)
    waiting = _read(fields, "waiting", str) if "waiting" in fields else None
    # The page counts UTF-16 units, of which a character has at most two.
    if not 0 <= start <= end or (waiting is None and end > 2 * len(text)):
        raise ValueError("note")
    return Note(
        start,
        end,
        _read(fields, "stage", int),
        _read_words(_read(fields, "text", dict)),
        _read(fields, "track", str, INPUT_TRACK),
        max(0, _read(fields, "step", int, 0)),
        waiting,
    )


def _title_to_fields(title: Text) -> dict[str, object]:
    return {} if title == NO_TEXT else {"title": {"en": title.en, "zh": title.zh}}


def _read_title(fields: Any) -> Text:
    return _read_words(fields["title"]) if "title" in fields else NO_TEXT


def _read_words(fields: object) -> Text:
    return Text(_read(fields, "en", str), _read(fields, "zh", str))


def _read(fields: Any, name: str, kind: type[Kind], default: Kind | None = None) -> Kind:
    value = fields.get(name, default) if isinstance(fields, dict) else None
    if not isinstance(value, kind) or isinstance(value, bool):
        raise ValueError(name)
    return value
