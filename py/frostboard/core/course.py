"""A problem's long lesson, from no code to a full score: on the stage, and in the guide."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from frostboard.core.guide import Block
from frostboard.core.messages import NO_TEXT, Text
from frostboard.core.problem import Example
from frostboard.core.programs import Sources
from frostboard.core.run import Position


@dataclass(frozen=True)
class Script:
    """One chapter's example. It opens at its first note, and the task follows its last."""

    title: Text
    minutes: int
    text: str
    notes: Mapping[Position, Text]
    asks: Position  # the stop that its question is about; the note here gives the answer
    task: Text
    goal: Text


@dataclass(frozen=True)
class Listing:
    """A part of a chapter's program, shown in the reader's programming language."""

    sources: Sources


@dataclass(frozen=True)
class Bars:
    """Counts on one scale. Each row has a label, and a count for each series."""

    title: Text
    series: Sequence[Text]
    rows: Sequence[tuple[str, Sequence[int]]]


@dataclass(frozen=True)
class Chapter:
    name: Text  # one word, for the contents
    script: Script
    idea: Sequence[Block | Listing | Bars]
    program: Sources  # once its task is done
    green: int  # how many rows of the scoreboard `program` passes, from the top


@dataclass(frozen=True)
class Course:
    lesson_id: str
    opening: Text
    starter: Sources
    chapters: Sequence[Chapter]
    model: Sources


def long_lesson(lesson_id: str, group: Text, scripts: Sequence[Script]) -> Example:
    minutes = sum(script.minutes for script in scripts)
    chapters = [_example(script, group) for script in scripts]
    return replace(
        chapters[0],
        id=lesson_id,
        title=Text("Lesson: from no code to a full score", "课程：从零写到满分"),
        notice=Text(
            f"{minutes} minutes in {len(scripts)} chapters. The guide has each chapter's code.",
            f"共 {len(scripts)} 章，约 {minutes} 分钟。每章的讲解和代码见“指南”。",
        ),
        chapters=chapters,
    )


def _example(script: Script, group: Text) -> Example:
    first, *_, last = script.notes
    task = script.task + script.goal
    plain = Text(f"Task: {task.en}".replace("`", ""), f"任务：{task.zh}".replace("`", ""))
    notes = {**script.notes, last: script.notes[last] + plain}
    return Example("", group, script.title, NO_TEXT, script.text, first, notes)
