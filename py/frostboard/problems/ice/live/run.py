"""The live run of the ice house."""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import accumulate
from time import perf_counter
from typing import Annotated, Literal

from frostboard.core.edits import Edit
from frostboard.core.errors import FrostboardError
from frostboard.core.messages import Text
from frostboard.core.quiz import Question
from frostboard.core.run import INPUT_TRACK, Frame, Position, Summary, Tone, Track

from ..engine.house import Cell
from ..engine.lines import lines_of, printed
from ..engine.outcomes import Removed, RoofLaid, SupportChecked
from ..engine.parsing import COUNT_TOKEN, read
from ..engine.simulation import Simulation
from ..engine.support import flood
from ..engine.world import World
from ..narration.explanations import START_TITLE, explain, explain_start, tone_of
from ..narration.notices import find_notices
from ..narration.report import report_roof, substep_name
from ..narration.roof_explanations import explain_substep
from . import gestures
from .finisher import finish
from .picture import Effect, Picture, take_picture

# `frame` plays this many commands by itself, so that a click need not wait for `advance`.
_WITHIN_REACH = 100
_UNREACHED = -1

Tool = Literal["barrage", "gather", "put", "remove", "footprint"]


@dataclass(frozen=True)
class Scene:
    skyline: bytes  # for each square, how high blocks ever stand on it: what the camera must fit
    commands: int


class IceRun:
    """Meets `frostboard.core.run.Run`."""

    def __init__(self) -> None:
        self._source = read(str(gestures.blank_field(1, 1)))
        self._simulation = Simulation(self._source.input)
        # Of the building commands, kept across edits like their outcomes.
        self._lines: list[str] = []
        self._tones = bytearray()

    @property
    def queries(self) -> Mapping[str, Callable[..., object]]:
        return {
            "preview": self._preview,
            "build": self._build,
            "supply": self._supply,
            "roof": self._roof,
            "finish": self._finish,
            "cut": self._cut,
            "flood": self._flood,
            "blank": _blank,
        }

    def load(self, text: str) -> None:
        self._source = read(text, self._source)
        if self._source.input.site == self._simulation.input.site:
            self._simulation.replace_commands(self._source.input)
        else:
            self._simulation = Simulation(self._source.input)
        kept = len(self._simulation.steps)
        del self._lines[kept:], self._tones[kept:]

    def advance(self, seconds: float) -> float:
        deadline = perf_counter() + seconds
        simulation, total = self._simulation, len(self._source.input.commands)
        while simulation.played < total:
            self._play_to(simulation.played + 1)
            if perf_counter() > deadline:
                break
        return simulation.played / total if total else 1.0

    def frame(self, position: Position) -> Frame[Picture] | None:
        simulation = self._simulation
        if self._step(position) > simulation.played + _WITHIN_REACH:
            return None
        stop = self._stop(position)
        world = simulation.seek(stop)
        if stop == 0:
            header = self._source.tokens.span_of(0, COUNT_TOKEN + 1)
            explanation, picture = explain_start(world.site), take_picture(world)
            return Frame(
                Position(), "", header, (0, 0), START_TITLE, explanation, Tone.PLAIN, picture
            )

        position = simulation.position(stop)
        command = simulation.input.commands[position.step - 1]
        outcome = simulation.outcome(stop)
        building = len(simulation.steps)
        if stop <= building:
            lines, roof = (stop - 1, stop), None
            title, explanation = explain(simulation.steps[stop - 1])
        else:
            number = stop - building
            ends = self._substep_line_ends()
            lines = (ends[number - 1], ends[number])
            roof = report_roof(simulation.substeps, simulation.other_readings, number)
            title, explanation = explain_substep(
                simulation.substeps[number - 1], world.site.footprint
            )
        picture = take_picture(world, command, outcome, roof)
        span = self._source.span(position.step - 1)
        words = title, explanation, tone_of(outcome)
        frame = Frame(position, str(command), span, lines, *words, picture)
        if roof:
            return replace(frame, substep_name=substep_name(number), substep_number=number)
        return frame

    def question(self, position: Position) -> Question | None:
        from ..narration.questions import ask_about

        stop = self._stop(position)
        return ask_about(self._simulation, stop) if stop else None

    def summary(self) -> Summary[Scene]:
        simulation = self._simulation
        substeps = simulation.substeps
        # The roof is always marked on the timeline, so that it can be jumped to.
        roof_tone = [max(Tone.NOTABLE, tone_of(substep)) for substep in substeps[-1:]]
        track = Track(
            id=INPUT_TRACK,
            title=Text("Commands", "指令"),
            tones=bytes(self._tones) + bytes(roof_tone),
            output="\n".join([*self._lines, *printed(substeps), ""]),
            inner_stops={simulation.played: len(substeps) - 1} if substeps else {},
        )
        scene = Scene(self._skyline(), len(simulation.input.commands))
        return Summary([track], find_notices(simulation), scene)

    def position_of_source(self, offset: int) -> Position | None:
        token = self._source.tokens.index_at(offset)
        step = bisect_right(self._source.starts, token)
        return Position(step=min(step, len(self._source.input.commands)))

    def position_of_output(self, track: str, line: int) -> Position:
        self._play_to(len(self._source.input.commands))
        building = len(self._simulation.steps)
        if line < building:
            return Position(step=max(0, line) + 1)
        return self._simulation.position(building + bisect_right(self._substep_line_ends(), line))

    def _play_to(self, step: int) -> None:
        simulation = self._simulation
        while simulation.played < step:
            simulation.play_next()
            if not simulation.substeps:
                self._lines.append(str(lines_of(simulation.steps[-1])[0]))
                self._tones.append(tone_of(simulation.steps[-1]))

    def _step(self, position: Position) -> int:
        return min(max(0, position.step), len(self._source.input.commands))

    def _stop(self, position: Position) -> int:
        step = self._step(position)
        self._play_to(step)
        building, substeps = len(self._simulation.steps), len(self._simulation.substeps)
        if step <= building:
            return step
        inside = position.step == step and 0 < position.substep < substeps
        return building + (position.substep if inside else substeps)

    def _substep_line_ends(self) -> list[int]:
        """How many lines are out before the roof, and after each of its substeps."""
        counts = (len(lines_of(substep)) for substep in self._simulation.substeps)
        return list(accumulate(counts, initial=len(self._simulation.steps)))

    def _skyline(self) -> bytes:
        size = self._source.input.site.size
        skyline = bytearray(size**2)
        for outcome in self._simulation.outcomes:
            # A roof that she cannot pay for is drawn too.
            drawn = outcome.cells if isinstance(outcome, RoofLaid) else outcome.delta.added
            for row, column, height in drawn:
                if skyline[row * size + column] <= height:
                    skyline[row * size + column] = height + 1
        return bytes(skyline)

    def _workplace(self, position: Position) -> tuple[int, World]:
        """Where a gesture acts: after this many commands, and never after the roof."""
        source = self._source.input
        step = min(self._step(position), len(source.commands) - source.has_roof)
        self._play_to(step)
        return step, self._simulation.seek(step)

    def _cell(self, values: Cell) -> Cell:
        site = self._source.input.site
        limits = (site.size, site.size, site.height_limit)
        row, column, height = (
            min(max(0, v), top - 1) for v, top in zip(values, limits, strict=True)
        )
        return row, column, height

    def _preview(self, position: Position, tool: Tool, start: Cell, end: Cell) -> gestures.Ghost:
        _, world = self._workplace(position)
        cells = self._cell(start), self._cell(end)
        if tool == "footprint":
            return gestures.preview_footprint(world.site, gestures.footprint_between(*cells))
        if tool == "put" and (reason := gestures.why_out_of_reach(world.site, start)):
            return gestures.Ghost(Effect([]), "", 0, reason, refused=True)
        return gestures.preview(world, tool, *cells)

    def _build(self, position: Position, tool: Tool, start: Cell, end: Cell) -> Edit:
        step, world = self._workplace(position)
        cells = self._cell(start), self._cell(end)
        if tool == "footprint":
            return gestures.write_footprint(self._source, gestures.footprint_between(*cells), step)
        if tool == "put" and (reason := gestures.why_out_of_reach(world.site, start)):
            raise FrostboardError(reason)
        return gestures.write(self._source, step, step, gestures.commands_for(world, tool, *cells))

    def _supply(self, position: Position, count: int) -> Edit:
        step, world = self._workplace(position)
        return gestures.write(self._source, step, step, gestures.supply(world, count))

    def _roof(self, _: Position) -> Edit:
        return gestures.end_with_roof(self._source, [])

    def _finish(self, _: Position) -> Edit:
        end = Position(step=len(self._source.input.commands))
        return gestures.end_with_roof(self._source, finish(self._workplace(end)[1])[:-1])

    def _cut(self, position: Position) -> Edit:
        return gestures.cut_after(self._source, self._step(position))

    def _flood(self, position: Position) -> Annotated["array[int]", "h"]:
        """Row, column, height and distance from the ground of each block, and of what just fell."""
        stop = self._stop(position)
        blocks = self._simulation.seek(stop).blocks
        distances = flood(blocks)
        cells = [*distances, *blocks.difference(distances)]
        match self._simulation.outcome(stop) if stop else None:
            case Removed(fallen=lost) | SupportChecked(loose=lost):
                cells += lost
        return array("h", [n for cell in cells for n in (*cell, distances.get(cell, _UNREACHED))])


def _blank(_: Position, size: int, height_limit: int) -> str:
    return str(gestures.blank_field(size, height_limit))
