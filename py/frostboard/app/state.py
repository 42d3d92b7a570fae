"""Everything that a link restores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from frostboard.core.messages import NO_TEXT, Text
from frostboard.core.run import INPUT_TRACK, Position, Run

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

    def step_in(self, run: Run) -> int | None:
        """The step that it stands on, or None if its track has no such step now."""
        if self.waiting is not None:
            return None
        if self.track == INPUT_TRACK:
            position = run.position_of_source(self.start)
            return 0 if self.end == 0 else (position.step if position else 0) or None
        wanted = Position(self.track, self.step)
        found = run.frame(wanted)
        if found is None or found.position != wanted:
            return None
        start, end = found.source if self.step and found.source else (0, 0)
        return self.step if (start <= self.start < end or self.end == end == 0) else None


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
class Viewpoint:
    position: Position
    view: Mapping[str, ViewValue]


@dataclass(frozen=True)
class Asked:
    """One question of homework: what happens at this stop?"""

    chapter: int
    position: Position


@dataclass(frozen=True)
class Lesson:
    """A plain input is an untitled lesson of one untitled chapter."""

    title: Text
    chapters: Sequence[Chapter]
    current: int = 0  # the chapter that it opens at, from 0
    at: Viewpoint | None = None  # where in that chapter, if not at the chapter's own start
    questions: Sequence[Asked] = ()  # with any, it is homework

    def plain_input(self) -> State | None:
        """Its only chapter, if there is no more to it than that."""
        first, *others = self.chapters
        is_plain = not (others or self.questions) and self.title == first.title == NO_TEXT
        return first.state if is_plain else None

    def opened(self) -> State:
        """The chapter that it opens at, with the position and view that it opens on."""
        state = self.chapters[self.current].state
        return replace(state, position=self.at.position, view=self.at.view) if self.at else state

    def pointing_at(self, position: Position, view: Mapping[str, ViewValue]) -> "Lesson":
        """A copy that opens here. A plain input's start moves; a lesson's chapter keeps its own."""
        start = self.chapters[self.current].state
        if self.plain_input():
            return replace(self, at=None).opening_on(replace(start, position=position, view=view))
        is_start = (position, view) == (start.position, start.view)
        return replace(self, at=None if is_start else Viewpoint(position, view))

    def simplest(self) -> "Lesson":
        """Without `at`, wherever the chapter's start can say the same."""
        return self.pointing_at(self.at.position, self.at.view) if self.at else self

    def guessing(self) -> "Lesson":
        """Opening on a question."""
        state = self.opened()
        view = {**state.view, "guess": True}
        if self.at:
            return self.pointing_at(state.position, view)
        return self.opening_on(replace(state, view=view))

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
    fields = {
        "current": lesson.current,
        "at": lesson.at
        and {"position": _position_to_fields(lesson.at.position), "view": lesson.at.view},
        "questions": [
            {"chapter": each.chapter, **_position_to_fields(each.position)}
            for each in lesson.questions
        ],
        "chapters": chapters,
    }
    return _title_to_fields(lesson.title) | {name: value for name, value in fields.items() if value}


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
    questions = tuple(
        Asked(_read(each, "chapter", int), _read_position(each))
        for each in _read(fields, "questions", list, [])
    )
    named = [current, *(question.chapter for question in questions)]
    if end != len(texts) or not all(0 <= index < len(chapters) for index in named):
        raise ValueError("chapters")
    at = _read(fields, "at", dict, {})
    viewpoint = _read_viewpoint(at) if at else None
    return Lesson(_read_title(fields), tuple(chapters), current, viewpoint, questions)


def state_to_fields(state: State) -> dict[str, object]:
    """All but the text, as JSON values. Defaults are left out, to keep links short."""
    position = _position_to_fields(state.position)
    notes = [_note_to_fields(note) for note in state.notes]
    fields = {"problem": state.problem, "position": position, "view": state.view, "notes": notes}
    return {name: value for name, value in fields.items() if value}


def state_from_fields(fields: object, text: str) -> State:
    """The reverse. Skips fields it does not know, and raises ValueError for a malformed one."""
    start = _read_viewpoint(fields)
    notes = tuple(_read_note(note, text) for note in _read(fields, "notes", list, []))
    return State(_read(fields, "problem", str), text, start.position, start.view, notes)


def _position_to_fields(position: Position) -> dict[str, object]:
    return {
        _LINK_NAMES.get(name, name): value
        for name, value in vars(position).items()
        if value != getattr(Position(), name)
    }


def _read_position(fields: object) -> Position:
    step, substep = (max(0, _read(fields, name, int, 0)) for name in ("step", "stage"))
    return Position(_read(fields, "track", str, INPUT_TRACK), step, substep)


def _read_viewpoint(fields: object) -> Viewpoint:
    view = _read(fields, "view", dict, {})
    if not all(isinstance(value, ViewValue) for value in view.values()):
        raise ValueError("view")
    return Viewpoint(_read_position(_read(fields, "position", dict, {})), view)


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
