"""What the page says about each example, as text. As a script, it rewrites the stored files:

PYTHONPATH=py .venv/bin/python -m tests.transcripts.transcript
"""

import re
from dataclasses import fields, is_dataclass, replace
from pathlib import Path

from frostboard.app.registry import PROBLEMS, find_problem
from frostboard.core.messages import Text
from frostboard.core.run import Position

HERE = Path(__file__).parent
LANGUAGES = ("en", "zh")
# A stop is left out if an earlier one says the same but for these.
PARTICULARS = re.compile(r"\d+|\b(up|down|left|right)\b|[上下左右]")


def transcripts(problem_id):
    """The text that each of a problem's files should have, by path."""
    problem = find_problem(problem_id)
    examples = {each.id: each for each in (problem.welcome(), *problem.examples())}
    seen = set()
    inputs = [
        replace(chapter, id=each.id)
        for each in examples.values()
        for chapter in each.chapters or [each]
    ]
    lines = [line for each in inputs for line in _tell(problem, each, seen)]
    return {
        HERE / problem_id / f"{language}.txt": "".join(_render(line, language) for line in lines)
        for language in LANGUAGES
    }


def _render(line, language):
    parts = (part.in_language(language) if isinstance(part, Text) else part for part in line)
    return "".join(parts).rstrip() + "\n"


def _tell(problem, example, seen):
    """Lines, each a tuple of strings and Texts."""
    run = problem.new_run()
    run.load(example.text)
    while run.advance(1) < 1:
        pass
    summary = run.summary()
    yield f"=== {example.id}: ", example.title, " (", example.group, ")"
    yield (example.notice,)
    yield from (("notice: ", notice.message) for notice in summary.notices)
    for track in summary.tracks:
        yield f"--- {track.id}: ", track.title, *((" (", track.form, ")") if track.form else ())
        for position in _stops(track):
            heading, *rest = lines = list(_tell_stop(run.frame(position), example))
            wording = PARTICULARS.sub("", repr([heading[1:], rest]))
            if wording not in seen or position == example.position:
                yield from lines
            seen.add(wording)
    yield ()


def _stops(track):
    for step in range(len(track.tones) + 1):
        for substep in (*range(1, track.inner_stops.get(step, 0) + 1), 0):
            yield Position(track.id, step, substep)


def _tell_stop(frame, example):
    position = frame.position
    number = f"{position.step}.{position.substep}" if position.substep else position.step
    yield f"[{number}] {frame.command}".rstrip() + " | ", frame.title
    if frame.substep_name:
        yield "  substep: ", frame.substep_name
    yield "  ", frame.explanation
    for label in sorted(set(_texts_in(frame.picture)), key=repr):
        yield "  picture: ", label
    if position in example.notes:
        yield "  note: ", example.notes[position]


def _texts_in(value):
    if isinstance(value, Text):
        yield value
    elif is_dataclass(value):
        yield from _texts_in([getattr(value, field.name) for field in fields(value)])
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _texts_in(each)


def rewrite():
    for problem_id in PROBLEMS:
        for path, text in transcripts(problem_id).items():
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    rewrite()
