"""What each release made. Its files are never edited: a later release adds a folder of its own."""

import json
from pathlib import Path

from frostboard.app.links import read_lesson, read_link

FOLDER = Path(__file__).parent
RELEASES = sorted(path.name for path in FOLDER.glob("[0-9]*"))


def read(release, name):
    return (FOLDER / release / name).read_text("utf-8")


def load(release, name):
    return json.loads(read(release, name))


def state_of(link):
    """The chapter that a link opens at, in the shape of the frozen records."""
    fields = _fields_of(read_link(link))
    return {**fields, "notes": [note[:5] for note in fields["notes"]]}


def lesson_of(link):
    """All that a link holds. Records have this from release 1.1 on."""
    lesson = read_lesson(link)
    chapters = [
        {"title": [each.title.en, each.title.zh], **_fields_of(each.state)}
        for each in lesson.chapters
    ]
    title = [lesson.title.en, lesson.title.zh]
    return {"title": title, "current": lesson.current, "chapters": chapters}


def _fields_of(state):
    return {
        "problem": state.problem,
        "text": state.text,
        "position": [state.position.track, state.position.step, state.position.substep],
        "view": dict(state.view),
        "notes": [
            [n.start, n.end, n.substep, n.text.en, n.text.zh, n.track, n.step, n.waiting]
            for n in state.notes
        ],
    }
