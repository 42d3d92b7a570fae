"""Each problem's opening example, run here, so that the page can play it before Python arrives.

web/engine/recording.js reads this.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from builder.assets import Asset, pack, read_assets
from builder.cache import cached, files_under
from builder.paths import PACKAGE
from frostboard.app import registry
from frostboard.app.bridge import course, guide, library
from frostboard.app.bridge.encoding import encode
from frostboard.app.examples import finished_run
from frostboard.core.run import Frame, Own, Position, Summary, Track


@dataclass(frozen=True)
class Recorded:
    calls: dict[str, object]  # answers to the calls whose one argument is the problem
    text: str
    summary: Summary[Own]
    frames: list[Frame[Own]]
    at_cursor: list[tuple[int, Position | None]]  # each holds from its offset to the next one's
    at_output: dict[str, list[Position]]  # by track and line


def recording_assets() -> list[Asset]:
    def make(out: Path) -> None:
        answers: dict[str, object] = {
            "recordings": {problem: _record(problem) for problem in registry.PROBLEMS}
        }
        for problem in registry.PROBLEMS:
            answers[f"library.catalogue-{problem}"] = library.catalogue(problem)
            answers[f"guide.statement-{problem}"] = guide.statement(problem)
            answers[f"course.read-{problem}"] = course.read(problem)
        pack({name: _as_reply(answer) for name, answer in answers.items()}, out, zstd=False)

    return read_assets(cached("recordings", files_under(PACKAGE), make))


def _as_reply(answer: object) -> bytes:
    """As a reply of the bridge, with each array as its type code and its numbers."""
    text, arrays = encode(answer)
    return json.dumps({"json": text, "arrays": [(a.typecode, a.tolist()) for a in arrays]}).encode()


def _record(problem_id: str) -> Recorded:
    text = registry.find_problem(problem_id).welcome().text
    run = finished_run(problem_id, text)
    summary = run.summary()

    at_cursor: list[tuple[int, Position | None]] = []
    for offset in range(len(text) + 1):
        position = run.position_of_source(offset)
        if position and position.step > len(summary.tracks[0].tones):
            break  # past the last command, whose position holds to the end of the text
        if not at_cursor or position != at_cursor[-1][1]:
            at_cursor.append((offset, position))
    return Recorded(
        {"library.welcome": library.welcome(problem_id)},
        text,
        summary,
        [frame for track in summary.tracks for at in _stops(track) if (frame := run.frame(at))],
        at_cursor,
        {
            track.id: [run.position_of_output(track.id, n) for n in range(track.output.count("\n"))]
            for track in summary.tracks
        },
    )


def _stops(track: Track) -> Iterator[Position]:
    for step in range(len(track.tones) + 1):
        for substep in range(track.inner_stops.get(step, 0) + 1):
            yield Position(track.id, step, substep)
